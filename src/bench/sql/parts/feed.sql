-- A day with as many changed rows as the other jobs have keys, four for each key, in Canal's messages.
-- == setup
CREATE TABLE feed (line STRING) PARTITIONED BY (dt STRING) STORED AS TEXTFILE;
INSERT OVERWRITE TABLE feed PARTITION (dt = '20220301')
SELECT concat('{"data":[', concat_ws(',', collect_list(data_row)), '],"database":"shop","es":', 1646136000000 + batch,
              ',"id":', batch, ',"isDdl":false,"mysqlType":{[[col: "#":"varchar(255)"]]},"old":null,"pkNames":["key0"],',
              '"sql":"","sqlType":{[[col: "#":12]]},"table":"user","ts":', 1646136000000 + batch, ',"type":"UPDATE"}')
FROM (
  SELECT batch, concat('{', concat_ws(',', [[col: concat('"#":', nvl(concat('"', ~, '"'), 'null'))]]), '}') data_row
  FROM (SELECT n % (${hivevar:keys} DIV 4) n, n DIV (${hivevar:keys} DIV 4) v, n DIV ${hivevar:rows} batch FROM ids) t
) t
GROUP BY batch;
SET hivevar:source=source=feed, holds=canal, from=shop.user;
SOURCE plain.sql;
SOURCE ours.sql;

-- == run zipper_feed by hand
INSERT OVERWRITE TABLE dim
SELECT zipper_merge('op(kind), key([[key: #]]), ..., start(start_dt), end(end_dt), delivery(d)', *)
FROM (
  SELECT 'old' kind, [[col: #]], start_dt, end_dt, NULL d FROM dim
  UNION ALL
  SELECT zipper_kind, [[col: #]], zipper_day, NULL, zipper_delivery
  FROM (
    SELECT zipper_feed('[[col: # @]]', 'holds=canal, from=shop.user, key([[key: #]])', line, dt, INPUT__FILE__NAME, BLOCK__OFFSET__INSIDE__FILE)
    FROM feed WHERE dt = '20220301'
  ) f
  CLUSTER BY [[key: #]]
) t;
