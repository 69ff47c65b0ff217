-- The tables that the recipes use, all empty. Dates are yyyyMMdd strings unless a comment says otherwise.

-- What the source sends: each day's new and changed rows, and the keys that it deleted.
CREATE TABLE IF NOT EXISTS ods_user (userid STRING, addr STRING, ts BIGINT)
PARTITIONED BY (dt STRING) STORED AS ORC;

CREATE TABLE IF NOT EXISTS ods_user_deleted (userid STRING, ts BIGINT)
PARTITIONED BY (dt STRING) STORED AS ORC;

-- The recipes read changes through this view, so another source needs only another view.
CREATE VIEW IF NOT EXISTS user_changes AS
SELECT 'new' kind, userid, addr, ts, dt FROM ods_user
UNION ALL
SELECT 'delete' kind, userid, CAST(NULL AS STRING) addr, ts, dt FROM ods_user_deleted;

-- Or the source sends all of its rows, once or every day.
CREATE TABLE IF NOT EXISTS ods_user_full (userid STRING, addr STRING)
PARTITIONED BY (dt STRING) STORED AS ORC;

-- The history, in four layouts. A warehouse needs one of them.
CREATE TABLE IF NOT EXISTS dim_user (userid STRING, addr STRING, start_dt STRING, end_dt STRING)
STORED AS ORC;

CREATE TABLE IF NOT EXISTS dim_user_by_end (userid STRING, addr STRING, start_dt STRING)
PARTITIONED BY (end_dt STRING) STORED AS ORC;

CREATE TABLE IF NOT EXISTS dim_user_acid (userid STRING, addr STRING, start_dt STRING, end_dt STRING)
CLUSTERED BY (userid) INTO 4 BUCKETS STORED AS ORC TBLPROPERTIES ('transactional' = 'true');

-- yyyy-MM-dd dates, half-open intervals, and the whole history again in each partition.
CREATE TABLE IF NOT EXISTS dim_user_daily (
  userid STRING, addr STRING, start_date STRING, end_date STRING, is_current STRING
) PARTITIONED BY (etl_date STRING) STORED AS ORC;

-- Holds the new rows of dim_user_by_end during a redo or a rollback, and is empty otherwise.
CREATE TABLE IF NOT EXISTS dim_user_by_end_redo (userid STRING, addr STRING, start_dt STRING, end_dt STRING)
PARTITIONED BY (job STRING) STORED AS ORC;

-- The same for dim_user during a merge on Spark.
CREATE TABLE IF NOT EXISTS dim_user_next (userid STRING, addr STRING, start_dt STRING, end_dt STRING)
PARTITIONED BY (job STRING) STORED AS ORC;

-- A fact table, for queries.sql.
CREATE TABLE IF NOT EXISTS fact_order (orderid STRING, userid STRING, order_dt STRING) STORED AS ORC;

-- Change feeds as they land: one JSON message a line, in the partition of the day on which it arrived.
CREATE TABLE IF NOT EXISTS ods_canal (line STRING) PARTITIONED BY (dt STRING) STORED AS TEXTFILE;
CREATE TABLE IF NOT EXISTS ods_maxwell (line STRING) PARTITIONED BY (dt STRING) STORED AS TEXTFILE;
CREATE TABLE IF NOT EXISTS ods_debezium (line STRING) PARTITIONED BY (dt STRING) STORED AS TEXTFILE;
