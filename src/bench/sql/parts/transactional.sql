CREATE TABLE dim ([[col: # @]], start_dt STRING, end_dt STRING) ${hivevar:takes_merge};
SET hivevar:empty=TRUNCATE TABLE dim;
SET hivevar:fill=INSERT OVERWRITE TABLE dim SELECT * FROM open_versions;
