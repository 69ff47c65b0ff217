-- Ways to read a history, on the tables of tables.sql. dim_user has closed intervals, and dim_user_half_open has
-- half-open ones. A query that is given only once is right for both. To try both on one history:
--   INSERT INTO dim_user_half_open SELECT userid, addr, start_dt, date_shift(end_dt, 1) FROM dim_user

-- The current rows.
SELECT userid, addr FROM dim_user WHERE end_dt = '99991231' ORDER BY userid;

-- The rows as of a date.
SELECT userid, addr FROM dim_user WHERE '${hivevar:last_day}' BETWEEN start_dt AND end_dt ORDER BY userid;

SELECT userid, addr FROM dim_user_half_open
WHERE start_dt <= '${hivevar:last_day}' AND '${hivevar:last_day}' < end_dt ORDER BY userid;

-- Each fact with the version that was in force. The dates go in ON, so that a fact with none is kept.
SELECT o.orderid, u.addr
FROM fact_order o
LEFT JOIN dim_user u ON o.userid = u.userid AND o.order_dt BETWEEN u.start_dt AND u.end_dt
ORDER BY o.orderid;

SELECT o.orderid, u.addr
FROM fact_order o
LEFT JOIN dim_user_half_open u ON o.userid = u.userid AND u.start_dt <= o.order_dt AND o.order_dt < u.end_dt
ORDER BY o.orderid;

-- The same for facts with a time of day. Cut each to its day first: 08:00 on a version's last day is later than a
-- closed end, so that day's facts would find no version.
SELECT p.paymentid, u.addr
FROM (SELECT paymentid, userid, date_shift(paid_at, 0, 'yyyyMMdd') paid_dt FROM fact_payment) p
LEFT JOIN dim_user u ON p.userid = u.userid AND p.paid_dt BETWEEN u.start_dt AND u.end_dt
ORDER BY p.paymentid;

SELECT p.paymentid, u.addr
FROM (SELECT paymentid, userid, date_shift(paid_at, 0, 'yyyyMMdd') paid_dt FROM fact_payment) p
LEFT JOIN dim_user_half_open u ON p.userid = u.userid AND u.start_dt <= p.paid_dt AND p.paid_dt < u.end_dt
ORDER BY p.paymentid;

-- The number of keys on each day of the month of last_day. It is a running sum of starts and ends, which needs no
-- cross join. The third branch gives every day a row, even one on which nothing happened.
SELECT dt, users
FROM (
  SELECT dt, sum(sum(step)) OVER (ORDER BY dt) users
  FROM (
    SELECT start_dt dt, 1 step FROM dim_user
    UNION ALL
    SELECT date_shift(end_dt, 1), -1 FROM dim_user
    UNION ALL
    SELECT date_shift(concat(substr('${hivevar:last_day}', 1, 6), '01'), n), 0
    FROM (SELECT posexplode(split(space(30), ' ')) AS (n, blank)) offsets
  ) steps
  GROUP BY dt
) sums
WHERE substr(dt, 1, 6) = substr('${hivevar:last_day}', 1, 6)
ORDER BY dt;

SELECT dt, users
FROM (
  SELECT dt, sum(sum(step)) OVER (ORDER BY dt) users
  FROM (
    SELECT start_dt dt, 1 step FROM dim_user_half_open
    UNION ALL
    SELECT end_dt, -1 FROM dim_user_half_open
    UNION ALL
    SELECT date_shift(concat(substr('${hivevar:last_day}', 1, 6), '01'), n), 0
    FROM (SELECT posexplode(split(space(30), ' ')) AS (n, blank)) offsets
  ) steps
  GROUP BY dt
) sums
WHERE substr(dt, 1, 6) = substr('${hivevar:last_day}', 1, 6)
ORDER BY dt;

-- Version numbers, from 1 for each key. Number all versions first and filter outside, or every key starts again at
-- the first row that the filter leaves.
SELECT userid, addr, version_number
FROM (SELECT *, row_number() OVER (PARTITION BY userid ORDER BY start_dt) version_number FROM dim_user) numbered
WHERE end_dt = '99991231'
ORDER BY userid;

-- A correction shown on all of a key's versions, even if the key has been deleted since (type 6). With last_value,
-- the window would end at each row, and give that row's own value.
SELECT userid, start_dt, addr, first_value(addr) OVER (PARTITION BY userid ORDER BY start_dt DESC) latest_addr
FROM dim_user
ORDER BY userid, start_dt;

-- Deleted keys as flagged rows. Each time without a version gets a row with the last values, up to the key's return.
SELECT userid, addr, start_dt, end_dt, false is_deleted FROM dim_user
UNION ALL
SELECT userid, addr, date_shift(end_dt, 1), coalesce(date_shift(next_dt, -1), '99991231'), true
FROM (SELECT *, lead(start_dt) OVER (PARTITION BY userid ORDER BY start_dt) next_dt FROM dim_user) versions
WHERE date_shift(end_dt, 1) < coalesce(next_dt, '99991231')
ORDER BY userid, start_dt;

SELECT userid, addr, start_dt, end_dt, false is_deleted FROM dim_user_half_open
UNION ALL
SELECT userid, addr, end_dt, coalesce(next_dt, '99991231'), true
FROM (SELECT *, lead(start_dt) OVER (PARTITION BY userid ORDER BY start_dt) next_dt FROM dim_user_half_open) versions
WHERE end_dt < coalesce(next_dt, '99991231')
ORDER BY userid, start_dt;

-- The other three ways to keep a changing dimension. Each has one row for every key that exists now.

-- The latest value only (type 1).
CREATE OR REPLACE VIEW dim_user_latest AS
SELECT userid, addr FROM dim_user WHERE end_dt = '99991231';

-- The first value only (type 0).
CREATE OR REPLACE VIEW dim_user_original AS
SELECT userid, first_addr AS addr
FROM (
  SELECT userid, end_dt, first_value(addr) OVER (PARTITION BY userid ORDER BY start_dt) first_addr
  FROM dim_user
) t
WHERE end_dt = '99991231';

-- The previous value in an extra column (type 3).
CREATE OR REPLACE VIEW dim_user_with_previous AS
SELECT userid, addr, previous_addr
FROM (
  SELECT userid, addr, end_dt, lag(addr) OVER (PARTITION BY userid ORDER BY start_dt) previous_addr
  FROM dim_user
) t
WHERE end_dt = '99991231';

-- A surrogate key for each version. A view offers one with every change, and fixed(...) keeps the one that opened the
-- version. Make it from the key and the day: with row_number or uuid, a rerun would give other keys than your facts hold.
CREATE OR REPLACE VIEW ods_user_keyed AS
SELECT concat(dt, '-', userid) user_sk, type, userid, addr, ts, dt FROM ods_user;

-- Run what this prints. For half-open intervals, add intervals=half_open.
SELECT zipper_sql('setup', 'dim_user_keyed', 'key(userid), fixed(user_sk), start(start_dt), end(end_dt),
  format=yyyyMMdd, source=ods_user_keyed, holds=changes, op(type), order(ts)');
