-- The tables of the samples and queries in this folder, all empty. Dates are yyyyMMdd strings.

-- A source of each day's new, changed and deleted rows, and its history in one plain table.
CREATE TABLE IF NOT EXISTS ods_user (type STRING, userid STRING, addr STRING, ts BIGINT)
PARTITIONED BY (dt STRING) STORED AS ORC;

CREATE TABLE IF NOT EXISTS dim_user (userid STRING, addr STRING, start_dt STRING, end_dt STRING)
STORED AS ORC;

-- A source of all rows every day, and its history in a partition for each end.
CREATE TABLE IF NOT EXISTS ods_user_full (userid STRING, addr STRING)
PARTITIONED BY (dt STRING) STORED AS ORC;

CREATE TABLE IF NOT EXISTS dim_user_by_end (userid STRING, addr STRING, start_dt STRING)
PARTITIONED BY (end_dt STRING) STORED AS ORC;

-- Facts with a day, and facts with a time of day.
CREATE TABLE IF NOT EXISTS fact_order (orderid STRING, userid STRING, order_dt STRING) STORED AS ORC;
CREATE TABLE IF NOT EXISTS fact_payment (paymentid STRING, userid STRING, paid_at TIMESTAMP) STORED AS ORC;

-- The same history with half-open intervals, and with a surrogate key.
CREATE TABLE IF NOT EXISTS dim_user_half_open (userid STRING, addr STRING, start_dt STRING, end_dt STRING)
STORED AS ORC;

CREATE TABLE IF NOT EXISTS dim_user_keyed (user_sk STRING, userid STRING, addr STRING, start_dt STRING, end_dt STRING)
STORED AS ORC;
