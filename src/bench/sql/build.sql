-- A history from a log with as many changes as the other jobs have keys: four for each key, over 30 days.

-- == setup
SET hivevar:last_day=20220330;
SET hivevar:log=SELECT * FROM (${hivevar:last_changes}) latest;
INSERT OVERWRITE TABLE changes PARTITION (dt)
SELECT 'new', [[col: ~]], ts, dt
FROM (
  SELECT n DIV 4 n, pmod(${hivevar:hash}(n), 3) v, n ts, date_shift('20220301', pmod(${hivevar:hash}(n * 7), 30)) dt FROM ids
) t;
SET hivevar:source=source=changes, holds=changes, op(kind), order(ts);
SOURCE plain.sql;
SOURCE ours.sql;

-- == run published
SET hivevar:day_before_next=from_unixtime(unix_timestamp(next_dt, 'yyyyMMdd') - 86400, 'yyyyMMdd');
SOURCE windows.sql;

-- == run best
SOURCE large_map_joins.sql;
SOURCE quick_day_before.sql;
SOURCE windows.sql;
