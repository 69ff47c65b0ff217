-- Merges Debezium's MySQL events for shop.user, landed on first_day to last_day, into dim_user.
-- A change is dated by its partition. Running any day again changes nothing. See docs/change-feeds.md.

WITH landed AS (
  -- Wrapped, because Hive would read the first of two messages on one line and ignore the second.
  SELECT get_json_object(concat('{"m":', line, '}'), '$.m') msg,
    INPUT__FILE__NAME file_name, BLOCK__OFFSET__INSIDE__FILE byte_no, dt
  FROM ods_debezium WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}'
    -- A tombstone only repeats the delete before it.
    AND line NOT IN ('', 'null', '{"schema":null,"payload":null}')
), changes AS (
  SELECT kind, userid, addr, dt, get_json_object(old_row, '$.userid') old_userid,
    coalesce(CAST(regexp_extract(log_name, '[.]([0-9]+)', 1) AS BIGINT), 0) log_no, CAST(pos AS BIGINT) log_pos,
    -- A snapshot read comes before the change at its position.
    IF(kind = 'r', -1, CAST(event_row AS INT)) row_no
  FROM landed
  LATERAL VIEW json_tuple(coalesce(get_json_object(msg, '$.payload'), msg), 'op', 'before', 'after', 'source', 'ddl') m
    AS kind, old_row, new_row, origin, ddl_text
  LATERAL VIEW json_tuple(origin, 'db', 'table', 'file', 'pos', 'row') s AS db, tbl, log_name, pos, event_row
  LATERAL VIEW json_tuple(IF(kind = 'd', old_row, new_row), 'userid', 'addr') c AS userid, addr
  -- Only what is known to be harmless is skipped. Anything else must be a sound change.
  WHERE IF(db <> 'shop' OR tbl <> 'user' OR ddl_text IS NOT NULL, false,
    zipper_assert(kind IN ('r', 'c', 'u', 'd') AND userid IS NOT NULL AND pos IS NOT NULL,
      concat('the line at byte ', byte_no, ' of ', file_name,
        ' is not a Debezium read, create, update or delete with a userid and a pos. Correct or remove it')))
)
INSERT OVERWRITE TABLE dim_user
SELECT zipper_merge('op(kind), key(userid), addr, start(start_dt), end(end_dt), order(log_no, log_pos, row_no),
                     dates=${hivevar:first_day}..${hivevar:last_day}', *)
FROM (
  SELECT 'old' kind, userid, addr, start_dt, end_dt, NULL log_no, NULL log_pos, NULL row_no FROM dim_user
  UNION ALL
  -- Debezium sends a new primary key as a delete and a create, but any other new key as an update.
  SELECT IF(touched = userid, kind, 'delete'), touched, addr, dt, NULL, log_no, log_pos, row_no
  FROM changes
  LATERAL VIEW explode(IF(old_userid <> userid, array(old_userid, userid), array(userid))) k AS touched
  CLUSTER BY userid
) t;
