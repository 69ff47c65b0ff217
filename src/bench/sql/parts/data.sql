-- What every job starts from. All values come from hashes of the key's number, so runs are alike.
SET hive.exec.dynamic.partition.mode=nonstrict;
SET hivevar:first_day=20220301;
SET hivevar:last_day=20220301;
SET hivevar:day=20220301;
SET hivevar:days=1;
SET hivevar:job='merge', 'dim';
SET hivevar:taken_over=, '20220228';
SET hivevar:damage=SELECT 1;
SET hivevar:roles=key([[key: #]]), start(start_dt), end(end_dt), format=yyyyMMdd;

CREATE VIEW ids AS
SELECT CAST(thousand * 1000 + unit AS BIGINT) n
FROM (SELECT posexplode(split(space(CAST(${hivevar:keys} / 1000 AS INT) - 1), ' ')) AS (thousand, blank)) thousands
LATERAL VIEW posexplode(split(space(999), ' ')) units AS unit, blank2;

CREATE TABLE open_versions ([[col: # @]], start_dt STRING, end_dt STRING) STORED AS ${hivevar:storage};
CREATE TABLE changes (kind STRING, [[col: # @]], ts BIGINT) PARTITIONED BY (dt STRING) STORED AS ${hivevar:storage};
CREATE TABLE snapshots ([[col: # @]]) PARTITIONED BY (dt STRING) STORED AS ${hivevar:storage};

-- What the hand-written merges start from. A view of 1,000 columns would not fit the metastore.
SET hivevar:last_changes=SELECT kind, [[col: #]], dt FROM (SELECT *, row_number() OVER (PARTITION BY dt, [[key: #]] ORDER BY ts DESC) rn FROM changes) t WHERE rn = 1;
