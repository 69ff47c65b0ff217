-- Merges the changes of first_day to last_day into dim_user_acid, and writes only the rows that
-- change. Running any day again changes nothing.

MERGE INTO dim_user_acid stored
USING (
  SELECT * FROM (
    SELECT zipper_diff('op(kind), key(userid), addr, start(start_dt), end(end_dt), order(ts),
                        dates=${hivevar:first_day}..${hivevar:last_day}', *)
    FROM (
      SELECT 'old' kind, d.userid, d.addr, d.start_dt, d.end_dt, NULL ts
      FROM dim_user_acid d
      LEFT JOIN (
        SELECT DISTINCT userid, true has_changes
        FROM user_changes WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}'
      ) k ON d.userid = k.userid
      -- Only the keys that have changes. Joining with <=> would be slower, so a NULL key always counts.
      WHERE (k.has_changes IS NOT NULL OR d.userid IS NULL)
        AND d.end_dt >= date_shift('${hivevar:first_day}', -1)
      UNION ALL
      SELECT kind, userid, addr, dt, NULL, ts
      FROM user_changes WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}'
      CLUSTER BY userid
    ) t
  ) actions
  WHERE action IN ('insert', 'update', 'delete')
) diff
ON stored.userid <=> diff.userid AND stored.start_dt = diff.start_dt
WHEN MATCHED AND diff.action = 'update' THEN UPDATE SET addr = diff.addr, end_dt = diff.end_dt
WHEN MATCHED AND diff.action = 'delete' THEN DELETE
WHEN NOT MATCHED THEN INSERT VALUES (diff.userid, diff.addr, diff.start_dt, diff.end_dt);
