-- The day before each of five times as many yyyyMMdd dates as the other jobs have keys.

-- == setup
CREATE TABLE dates STORED AS ORC AS
SELECT date_shift('20000101', pmod(${hivevar:hash}(n * 5 + copy), 9000)) next_dt
FROM ids LATERAL VIEW explode(array(0, 1, 2, 3, 4)) copies AS copy;
CREATE TABLE shifted (d STRING) STORED AS ORC;
SOURCE quick_day_before.sql;

-- == rows
SELECT * FROM shifted;

-- == run date_shift
INSERT OVERWRITE TABLE shifted SELECT date_shift(next_dt, -1) FROM dates;

-- == run published
INSERT OVERWRITE TABLE shifted SELECT from_unixtime(unix_timestamp(next_dt, 'yyyyMMdd') - 86400, 'yyyyMMdd') FROM dates;

-- == run best
INSERT OVERWRITE TABLE shifted SELECT ${hivevar:day_before_next} FROM dates;

-- == unchecked scan and write
INSERT OVERWRITE TABLE shifted SELECT next_dt FROM dates;
