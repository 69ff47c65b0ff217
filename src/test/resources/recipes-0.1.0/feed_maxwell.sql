-- Merges Maxwell's messages for shop.user, landed on first_day to last_day, into dim_user.
-- A change is dated by its partition. Running any day again changes nothing. See docs/change-feeds.md.

WITH landed AS (
  -- Wrapped, because Hive would read the first of two messages on one line and ignore the second.
  SELECT get_json_object(concat('{"m":', line, '}'), '$.m') msg,
    INPUT__FILE__NAME file_name, BLOCK__OFFSET__INSIDE__FILE byte_no, dt
  FROM ods_maxwell WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}'
), changes AS (
  SELECT kind, userid, addr, dt, get_json_object(msg, '$.old.userid') old_userid,
    -- A bootstrap row may be older than a change that streams past it, so it ranks below them all.
    IF(kind = 'bootstrap-insert', 0, CAST(regexp_extract(binlog, '([0-9]+):', 1) AS BIGINT)) log_no,
    CAST(IF(kind = 'bootstrap-insert', ts, regexp_extract(binlog, ':([0-9]+)', 1)) AS BIGINT) log_pos,
    -- The last row of a transaction has no xoffset.
    coalesce(CAST(xoffset AS BIGINT), 9223372036854775807) row_no
  FROM landed
  LATERAL VIEW json_tuple(msg, 'database', 'table', 'type', 'ts', 'position', 'xoffset', 'data') m
    AS db, tbl, kind, ts, binlog, xoffset, data
  LATERAL VIEW json_tuple(data, 'userid', 'addr') c AS userid, addr
  -- Only what is known to be harmless is skipped. Anything else must be a sound change.
  WHERE IF(db <> 'shop' OR tbl <> 'user' OR kind IN ('bootstrap-start', 'bootstrap-complete',
      'database-create', 'database-alter', 'table-create', 'table-alter'), false,
    zipper_assert(userid IS NOT NULL AND (kind = 'bootstrap-insert' OR binlog RLIKE '[0-9]:[0-9]'),
      concat('the line at byte ', byte_no, ' of ', file_name,
        ' is not a Maxwell change with a userid and a position (output_binlog_position). Correct or remove it')))
)
INSERT OVERWRITE TABLE dim_user
SELECT zipper_merge('op(kind), key(userid), addr, start(start_dt), end(end_dt), order(log_no, log_pos, row_no),
                     dates=${hivevar:first_day}..${hivevar:last_day}', *)
FROM (
  SELECT 'old' kind, userid, addr, start_dt, end_dt, NULL log_no, NULL log_pos, NULL row_no FROM dim_user
  UNION ALL
  -- An update that changes the key also deletes the old key.
  SELECT IF(touched = userid, kind, 'delete'), touched, addr, dt, NULL, log_no, log_pos, row_no
  FROM changes
  LATERAL VIEW explode(IF(old_userid <> userid, array(old_userid, userid), array(userid))) k AS touched
  CLUSTER BY userid
) t;
