-- Takes dim_user back to how it stood before first_day. Everything since is erased.

INSERT OVERWRITE TABLE dim_user
SELECT zipper_merge('op(kind), key(userid), addr, start(start_dt), end(end_dt), redo=${hivevar:first_day}..', *)
FROM (
  SELECT 'old' kind, userid, addr, start_dt, end_dt FROM dim_user
  CLUSTER BY userid
) t;
