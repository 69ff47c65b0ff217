-- Replaces what was merged into dim_user for first_day to last_day with the full extracts of those days.
-- last_day is the latest day merged.

-- max_missing catches a cut-off extract, but judges only a task with 20 keys or more.
SELECT zipper_assert(date_shift('${hivevar:first_day}', count(DISTINCT dt) - 1) = '${hivevar:last_day}',
  'a snapshot of ${hivevar:first_day}..${hivevar:last_day} is empty or missing in ods_user_full. Load it first') AS ready
FROM (
  SELECT dt FROM ods_user_full WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}'
  -- Counting makes Hive read rows. It could take a bare DISTINCT dt from the list of partitions.
  GROUP BY dt HAVING count(*) > 0
) days;

INSERT OVERWRITE TABLE dim_user
SELECT zipper_merge('op(kind), key(userid), addr, start(start_dt), end(end_dt),
                     snapshots=${hivevar:first_day}..${hivevar:last_day},
                     redo=${hivevar:first_day}..${hivevar:last_day}', *)
FROM (
  SELECT 'old' kind, userid, addr, start_dt, end_dt FROM dim_user
  UNION ALL
  SELECT 'new', userid, addr, dt, NULL
  FROM ods_user_full WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}'
  CLUSTER BY userid
) t;
