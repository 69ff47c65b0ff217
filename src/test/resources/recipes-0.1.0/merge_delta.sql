-- Merges the changes of first_day to last_day into dim_user. Running any day again changes nothing.
-- Only the keys that have changes are shuffled; the rest are copied.

-- A union would otherwise write subfolders, which Spark and other readers skip. Older Hives lack the setting.
SET hive.conf.validation=false;
SET hive.tez.union.flatten.subdirectories=true;
SET hive.conf.validation=true;

WITH changes AS (
  SELECT * FROM user_changes WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}'
),
untouched AS (
  SELECT d.* FROM dim_user d LEFT JOIN changes c ON d.userid = c.userid
  WHERE c.kind IS NULL AND d.userid IS NOT NULL
),
merged AS (
  SELECT zipper_merge('op(kind), key(userid), addr, start(start_dt), end(end_dt), order(ts),
                       dates=${hivevar:first_day}..${hivevar:last_day}', *)
  FROM (
    SELECT 'old' kind, d.*, NULL ts FROM dim_user d LEFT SEMI JOIN changes c ON d.userid = c.userid
    UNION ALL
    -- No join finds a NULL key, and joining with <=> would be slower.
    SELECT 'old' kind, d.*, NULL ts FROM dim_user d WHERE d.userid IS NULL
    UNION ALL
    SELECT kind, userid, addr, dt, NULL, ts FROM changes
    CLUSTER BY userid
  ) t
)
INSERT OVERWRITE TABLE dim_user
SELECT * FROM untouched UNION ALL SELECT * FROM merged;
