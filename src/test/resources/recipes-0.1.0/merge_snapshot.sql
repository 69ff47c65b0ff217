-- Merges the full extracts of first_day to last_day into dim_user, and closes the keys that they lack.

-- max_missing catches a cut-off extract, but judges only a task with 20 keys or more.
SELECT zipper_assert(date_shift('${hivevar:first_day}', count(DISTINCT dt) - 1) = '${hivevar:last_day}',
  'a snapshot of ${hivevar:first_day}..${hivevar:last_day} is empty or missing in ods_user_full. Load it first') AS ready
FROM (
  SELECT dt FROM ods_user_full WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}'
  -- Counting makes Hive read rows. It could take a bare DISTINCT dt from the list of partitions.
  GROUP BY dt HAVING count(*) > 0
) days;

-- Few rows differ from one extract to the next. Finding them first lets Hive copy the rest vectorised.
DROP TABLE IF EXISTS tmp_snapshot_diff;
CREATE TEMPORARY TABLE tmp_snapshot_diff STORED AS ORC AS
SELECT zipper_diff('op(kind), key(userid), addr, start(start_dt), end(end_dt),
                    snapshots=${hivevar:first_day}..${hivevar:last_day}', *)
FROM (
  SELECT 'old' kind, userid, addr, start_dt, end_dt FROM dim_user
  UNION ALL
  SELECT 'new', userid, addr, dt, NULL
  FROM ods_user_full WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}'
  CLUSTER BY userid
) t;

-- A union would otherwise write subfolders, which Spark and other readers skip. Older Hives lack the setting.
SET hive.conf.validation=false;
SET hive.tez.union.flatten.subdirectories=true;
SET hive.conf.validation=true;

INSERT OVERWRITE TABLE dim_user
SELECT d.* FROM dim_user d
LEFT JOIN (SELECT * FROM tmp_snapshot_diff WHERE action IN ('update', 'delete')) replaced
  -- The same as <=> on the key, but faster.
  ON nvl(d.userid, '') = nvl(replaced.userid, '') AND (d.userid IS NULL) = (replaced.userid IS NULL)
  AND d.start_dt = replaced.start_dt
WHERE replaced.action IS NULL
UNION ALL
SELECT userid, addr, start_dt, end_dt FROM tmp_snapshot_diff WHERE action IN ('insert', 'update');

DROP TABLE tmp_snapshot_diff;
