-- Merges Canal's flat messages for shop.user, landed on first_day to last_day, into dim_user.
-- A change is dated by its partition. Running any day again changes nothing. See docs/change-feeds.md.

WITH landed AS (
  -- Wrapped, because Hive would read the first of two messages on one line and ignore the second.
  SELECT get_json_object(concat('{"m":', line, '}'), '$.m') msg,
    INPUT__FILE__NAME file_name, BLOCK__OFFSET__INSIDE__FILE byte_no, dt
  FROM ods_canal WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}'
), changes AS (
  SELECT kind, userid, addr, dt, CAST(ts AS BIGINT) ts, CAST(id AS BIGINT) batch, file_name, byte_no, row_no,
    get_json_object(msg, concat('$.old[', row_no, '].userid')) old_userid
  FROM landed
  LATERAL VIEW json_tuple(msg, 'database', 'table', 'type', 'ts', 'id', 'data') m AS db, tbl, kind, ts, id, data
  -- The split only numbers the rows of data. Braces in a value add spare numbers, which find no row.
  LATERAL VIEW posexplode(split(coalesce(data, ''), '[}],[{]')) n AS row_no, piece
  LATERAL VIEW explode(array(get_json_object(msg, concat('$.data[', row_no, ']')))) r AS data_row
  LATERAL VIEW json_tuple(data_row, 'userid', 'addr') c AS userid, addr
  -- Only what is known to be harmless is skipped. Anything else must be a sound change.
  WHERE IF(db <> 'shop' OR tbl <> 'user' OR kind IN ('QUERY', 'CREATE', 'ALTER', 'CINDEX', 'DINDEX')
      OR (row_no > 0 AND data_row IS NULL), false,
    zipper_assert(kind IN ('INSERT', 'UPDATE', 'DELETE') AND userid IS NOT NULL AND ts IS NOT NULL,
      concat('the line at byte ', byte_no, ' of ', file_name,
        ' is not a Canal insert, update or delete with a userid and a ts. Correct or remove it')))
)
INSERT OVERWRITE TABLE dim_user
-- A flat message has no binlog position, and one batch's messages often share a ts. The file has their order.
SELECT zipper_merge('op(kind), key(userid), addr, start(start_dt), end(end_dt),
                     order(ts, batch, file_name, byte_no, row_no),
                     dates=${hivevar:first_day}..${hivevar:last_day}', *)
FROM (
  SELECT 'old' kind, userid, addr, start_dt, end_dt, NULL ts, NULL batch, NULL file_name, NULL byte_no, NULL row_no
  FROM dim_user
  UNION ALL
  -- An update that changes the key also deletes the old key.
  SELECT IF(touched = userid, kind, 'delete'), touched, addr, dt, NULL, ts, batch, file_name, byte_no, row_no
  FROM changes
  LATERAL VIEW explode(IF(old_userid <> userid, array(old_userid, userid), array(userid))) k AS touched
  CLUSTER BY userid
) t;
