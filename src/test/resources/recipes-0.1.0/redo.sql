-- Replaces what was merged into dim_user for first_day to last_day with what the source holds now.
--   A corrected or skipped day: first_day is that day, and last_day is the latest day merged.
--   Several loads a day: run this after each, with today as both.
-- It fails if the history goes on after last_day, so an old job cannot erase newer days.

SELECT zipper_assert(false, concat(dt, ' came from a full extract, which a redo of changes would lose.',
  ' Start after that day, or use redo_snapshot.sql')) AS loaded_in_full
FROM ods_user_full WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}';

INSERT OVERWRITE TABLE dim_user
SELECT zipper_merge('op(kind), key(userid), addr, start(start_dt), end(end_dt), order(ts),
                     redo=${hivevar:first_day}..${hivevar:last_day}', *)
FROM (
  SELECT 'old' kind, userid, addr, start_dt, end_dt, NULL ts FROM dim_user
  UNION ALL
  SELECT kind, userid, addr, dt, NULL, ts
  FROM user_changes WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}'
  CLUSTER BY userid
) t;
