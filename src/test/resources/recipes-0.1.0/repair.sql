-- Rewrites dim_user as a sound history. Run check.sql first, and correct each bad_date yourself.

-- A repair drops rows, so keep them. A second run with the same last_day leaves this copy alone.
CREATE TABLE IF NOT EXISTS dim_user_before_repair_${hivevar:last_day} STORED AS ORC AS SELECT * FROM dim_user;

INSERT OVERWRITE TABLE dim_user
SELECT zipper_repair('key(userid), addr, start(start_dt), end(end_dt)', *)
FROM (SELECT userid, addr, start_dt, end_dt FROM dim_user CLUSTER BY userid) t;
