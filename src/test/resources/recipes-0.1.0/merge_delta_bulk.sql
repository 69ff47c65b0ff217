-- merge_delta.sql for a batch that touches more than a third or so of the keys, as a long catch-up does.
-- It sends the whole table through the function, which also checks every key's history.

INSERT OVERWRITE TABLE dim_user
SELECT zipper_merge('op(kind), key(userid), addr, start(start_dt), end(end_dt), order(ts),
                     dates=${hivevar:first_day}..${hivevar:last_day}', *)
FROM (
  SELECT 'old' kind, userid, addr, start_dt, end_dt, NULL ts FROM dim_user
  UNION ALL
  SELECT kind, userid, addr, dt, NULL, ts
  FROM user_changes WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}'
  CLUSTER BY userid
) t;
