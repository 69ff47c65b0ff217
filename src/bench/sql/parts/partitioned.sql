-- Each key also has a closed version, which no contender reads.
CREATE TABLE dim ([[col: # @]], start_dt STRING) PARTITIONED BY (end_dt STRING) STORED AS ${hivevar:storage};
INSERT OVERWRITE TABLE dim PARTITION (end_dt = '20211130') SELECT [[col: #]], '20210101' FROM open_versions;
SET hivevar:empty=ALTER TABLE dim DROP IF EXISTS PARTITION (end_dt = '20220228');
SET hivevar:fill=INSERT OVERWRITE TABLE dim PARTITION (end_dt = '99991231') SELECT [[col: #]], start_dt FROM open_versions;
SET hivevar:overwrite=INSERT OVERWRITE TABLE dim PARTITION (end_dt);
SET hivevar:kept=false;
