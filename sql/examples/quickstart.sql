-- Builds a history from a log, merges one more day, and queries it.
--   bin/hive-local sql/examples/quickstart.sql

CREATE TABLE ods_user (userid STRING, addr STRING, ts BIGINT, dt STRING) STORED AS ORC;
CREATE TABLE dim_user (userid STRING, addr STRING, start_dt STRING, end_dt STRING) STORED AS ORC;

INSERT INTO ods_user VALUES
  ('01', 'Beijing',  1, '20220101'),
  ('01', 'Beijing',  2, '20220103'),  -- says nothing new
  ('01', 'Shanghai', 3, '20220108'),
  ('02', 'Wuhan',    4, '20220101'),
  ('02', 'Xiamen',   5, '20220101');  -- the day's last row wins

-- 1. Build the history from the whole log.
INSERT OVERWRITE TABLE dim_user
SELECT zipper_merge('op(kind), key(userid), addr, start(start_dt), end(end_dt), order(ts)', *)
FROM (
  SELECT 'new' kind, userid, addr, dt start_dt, NULL end_dt, ts FROM ods_user
  CLUSTER BY userid
) t;

SELECT * FROM dim_user ORDER BY userid, start_dt;

-- 2. Merge the next day. Running this statement again changes nothing.
INSERT INTO ods_user VALUES
  ('01', 'Beijing', 6, '20220121'),  -- moves back
  ('02', 'Xiamen',  7, '20220121'),  -- stays
  ('03', NULL,      8, '20220121');  -- is new

INSERT OVERWRITE TABLE dim_user
SELECT zipper_merge('op(kind), key(userid), addr, start(start_dt), end(end_dt), order(ts)', *)
FROM (
  SELECT 'old' kind, userid, addr, start_dt, end_dt, NULL ts FROM dim_user
  UNION ALL
  SELECT 'new', userid, addr, dt, NULL, ts FROM ods_user WHERE dt = '20220121'
  CLUSTER BY userid
) t;

SELECT * FROM dim_user ORDER BY userid, start_dt;

-- 3. The current rows.
SELECT userid, addr, start_dt AS since FROM dim_user WHERE end_dt = '99991231' ORDER BY userid;

-- 4. The rows as of a date: a week before that merge.
SELECT userid, addr AS addr_a_week_before
FROM dim_user
WHERE date_shift('20220121', -7) BETWEEN start_dt AND end_dt
ORDER BY userid;
