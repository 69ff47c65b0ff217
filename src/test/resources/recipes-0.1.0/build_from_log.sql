-- Fills an empty dim_user with the history that the changes of first_day to last_day tell.

SELECT zipper_assert(false, 'dim_user already has a history, which a build would erase. Use redo.sql, or TRUNCATE it') AS in_use
FROM dim_user;

INSERT OVERWRITE TABLE dim_user
SELECT zipper_merge('op(kind), key(userid), addr, start(start_dt), end(end_dt), order(ts)', *)
FROM (
  SELECT kind, userid, addr, dt start_dt, NULL end_dt, ts
  FROM user_changes WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}'
  CLUSTER BY userid
) t;
