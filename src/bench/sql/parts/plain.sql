CREATE TABLE dim LIKE open_versions;
SET hivevar:empty=TRUNCATE TABLE dim;
SET hivevar:fill=INSERT OVERWRITE TABLE dim SELECT * FROM open_versions;
SET hivevar:overwrite=INSERT OVERWRITE TABLE dim;
SET hivevar:kept=end_dt != '99991231';
