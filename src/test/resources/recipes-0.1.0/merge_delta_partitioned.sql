-- Merges the changes of first_day to last_day into dim_user_by_end. It reads and rewrites only the
-- partitions from the day before first_day on. Running any day again changes nothing.

-- A catch-up writes a partition for each day, and Hive allows only 100 by default.
SET hive.exec.dynamic.partition.mode=nonstrict;
SET hive.exec.max.dynamic.partitions=100000;
SET hive.exec.max.dynamic.partitions.pernode=100000;
-- A union would otherwise write subfolders, which Spark and other readers skip. Older Hives lack the setting.
SET hive.conf.validation=false;
SET hive.tez.union.flatten.subdirectories=true;
SET hive.conf.validation=true;

SELECT zipper_assert(false, concat('dim_user_by_end is half rewritten. First run ', job)) AS stopped_redo
FROM dim_user_by_end_redo;

WITH changes AS (
  SELECT * FROM user_changes WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}'
),
recent AS (
  SELECT * FROM dim_user_by_end WHERE end_dt >= date_shift('${hivevar:first_day}', -1)
),
untouched AS (
  SELECT d.* FROM recent d LEFT JOIN changes c ON d.userid = c.userid
  WHERE c.kind IS NULL AND d.userid IS NOT NULL
),
merged AS (
  -- dates refuses an earlier change, which would overwrite a partition that was not read.
  SELECT zipper_merge('op(kind), key(userid), addr, start(start_dt), end(end_dt), order(ts),
                       dates=${hivevar:first_day}..${hivevar:last_day}', *)
  FROM (
    SELECT 'old' kind, d.*, NULL ts FROM recent d LEFT SEMI JOIN changes c ON d.userid = c.userid
    UNION ALL
    -- No join finds a NULL key, and joining with <=> would be slower.
    SELECT 'old' kind, d.*, NULL ts FROM recent d WHERE d.userid IS NULL
    UNION ALL
    SELECT kind, userid, addr, dt, NULL, ts FROM changes
    CLUSTER BY userid
  ) t
)
FROM (SELECT * FROM untouched UNION ALL SELECT * FROM merged) history
INSERT OVERWRITE TABLE dim_user_by_end PARTITION (end_dt)
SELECT userid, addr, start_dt, end_dt WHERE end_dt != '99991231'
-- Named, because a dynamic overwrite would leave it as it was on a day when every key closes.
INSERT OVERWRITE TABLE dim_user_by_end PARTITION (end_dt = '99991231')
SELECT userid, addr, start_dt WHERE end_dt = '99991231';
