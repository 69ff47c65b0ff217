-- == run parsed in SQL
-- The Canal recipe of 0.1.0, with this table's columns.
WITH landed AS (
  SELECT get_json_object(concat('{"m":', line, '}'), '$.m') msg, INPUT__FILE__NAME file_name, BLOCK__OFFSET__INSIDE__FILE byte_no, dt
  FROM feed WHERE dt = '20220301'
), parsed AS (
  SELECT kind, [[col: CAST(# AS @) #]], dt, CAST(ts AS BIGINT) ts, CAST(id AS BIGINT) batch, file_name, byte_no, row_no,
    get_json_object(msg, concat('$.old[', row_no, '].key0')) old_key
  FROM landed
  LATERAL VIEW json_tuple(msg, 'database', 'table', 'type', 'ts', 'id', 'data') m AS db, tbl, kind, ts, id, data
  LATERAL VIEW posexplode(split(coalesce(data, ''), '[}],[{]')) n AS row_no, piece
  LATERAL VIEW explode(array(get_json_object(msg, concat('$.data[', row_no, ']')))) r AS data_row
  LATERAL VIEW json_tuple(data_row, [[col: '#']]) c AS [[col: #]]
  WHERE IF(db <> 'shop' OR tbl <> 'user' OR kind IN ('QUERY', 'CREATE', 'ALTER', 'CINDEX', 'DINDEX') OR (row_no > 0 AND data_row IS NULL), false,
    zipper_assert(kind IN ('INSERT', 'UPDATE', 'DELETE') AND key0 IS NOT NULL AND ts IS NOT NULL, concat('the line at byte ', byte_no, ' of ', file_name)))
)
INSERT OVERWRITE TABLE dim
SELECT zipper_merge('op(kind), key(key0), ..., start(start_dt), end(end_dt), order(ts, batch, file_name, byte_no, row_no)', *)
FROM (
  SELECT 'old' kind, [[col: #]], start_dt, end_dt, NULL ts, NULL batch, NULL file_name, NULL byte_no, NULL row_no FROM dim
  UNION ALL
  SELECT IF(touched = key0, kind, 'delete'), touched, [[attr: #]], dt, NULL, ts, batch, file_name, byte_no, row_no
  FROM parsed LATERAL VIEW explode(IF(old_key <> key0, array(old_key, key0), array(key0))) k AS touched
  CLUSTER BY key0
) t;
