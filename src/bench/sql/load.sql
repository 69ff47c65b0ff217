-- The first load of a full extract into an empty table.

-- == setup
SOURCE snapshot.sql;
SOURCE plain.sql;
SET hivevar:fill=TRUNCATE TABLE dim;
SET hivevar:taken_over=;
SET hivevar:job='load', 'dim', 'snapshots', '20220301';
SOURCE ours.sql;

-- == run best
INSERT OVERWRITE TABLE dim SELECT [[col: #]], dt, '99991231' FROM snapshots WHERE dt = '20220301';
