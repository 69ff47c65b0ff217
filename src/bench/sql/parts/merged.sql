-- A plain table with one day's changes in it.
SOURCE changes.sql;
SOURCE plain.sql;
${hivevar:fill};
CREATE TABLE merged LIKE dim;
INSERT OVERWRITE TABLE merged
SOURCE changed.sql;
;
SET hivevar:fill=INSERT OVERWRITE TABLE dim SELECT * FROM merged;
SET hivevar:taken_over=, '20220301';
