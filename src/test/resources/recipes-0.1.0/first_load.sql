-- Starts a history from a source table: every row of first_day's extract becomes an open version.

SELECT zipper_assert(count(*) = 0,
  'dim_user already has a history, which a first load would erase. Use merge_snapshot.sql') AS ready
FROM dim_user
WHERE start_dt != '${hivevar:first_day}' OR end_dt != '99991231';

-- Unlike a plain copy, this refuses a key that the extract has twice with different values.
INSERT OVERWRITE TABLE dim_user
SELECT zipper_merge('op(kind), key(userid), addr, start(start_dt), end(end_dt)', *)
FROM (
  SELECT 'new' kind, userid, addr, dt start_dt, NULL end_dt
  FROM ods_user_full WHERE dt = '${hivevar:first_day}'
  CLUSTER BY userid
) t;
