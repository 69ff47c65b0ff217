-- Finishes a merge whose move reached only the open partition. The rival knows which rows are missing.

-- == setup
SOURCE changes.sql;
SOURCE partitioned.sql;
CREATE TABLE lost ([[col: # @]], start_dt STRING) STORED AS ORC;
SET hivevar:job='resume', 'dim';
SOURCE ours.sql;

-- == reset
RUN SELECT regexp_replace(concat_ws('\n', collect_list(line)), '(?s)-- Count what was written.*', '')
FROM (SELECT zipper_sql('merge', 'dim', '20220301', '20220301')) script;
INSERT OVERWRITE TABLE lost SELECT [[col: #]], start_dt FROM dim WHERE end_dt = '20220228';
ALTER TABLE dim DROP PARTITION (end_dt = '20220228');

-- == run best
INSERT OVERWRITE TABLE dim PARTITION (end_dt = '20220228') SELECT * FROM lost;
