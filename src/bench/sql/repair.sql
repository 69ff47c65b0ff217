-- Mends a plain table that has one day's new versions twice. The rival knows that nothing else is wrong.

-- == setup
SOURCE merged.sql;
SET hivevar:damage=INSERT INTO dim SELECT * FROM dim WHERE start_dt = '20220301';
SET hivevar:job='repair', 'dim';
SOURCE ours.sql;

-- == run best
INSERT OVERWRITE TABLE dim SELECT DISTINCT [[col: #]], start_dt, end_dt FROM dim;
