-- redo.sql for dim_user_acid. It writes only the rows that change.

SELECT zipper_assert(false, concat(dt, ' came from a full extract, which a redo of changes would lose.',
  ' Start after that day')) AS loaded_in_full
FROM ods_user_full WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}';

MERGE INTO dim_user_acid stored
USING (
  SELECT * FROM (
    SELECT zipper_diff('op(kind), key(userid), addr, start(start_dt), end(end_dt), order(ts),
                        redo=${hivevar:first_day}..${hivevar:last_day}', *)
    FROM (
      SELECT 'old' kind, userid, addr, start_dt, end_dt, NULL ts
      FROM dim_user_acid WHERE end_dt >= date_shift('${hivevar:first_day}', -1)
      UNION ALL
      SELECT kind, userid, addr, dt, NULL, ts
      FROM user_changes WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}'
      CLUSTER BY userid
    ) t
  ) d
  WHERE action IN ('insert', 'update', 'delete')
) diff
ON stored.userid <=> diff.userid AND stored.start_dt = diff.start_dt
WHEN MATCHED AND diff.action = 'update' THEN UPDATE SET addr = diff.addr, end_dt = diff.end_dt
WHEN MATCHED AND diff.action = 'delete' THEN DELETE
WHEN NOT MATCHED THEN INSERT VALUES (diff.userid, diff.addr, diff.start_dt, diff.end_dt);
