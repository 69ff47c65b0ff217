-- One table from its set-up to a correction and a question. RUN runs the script that a query prints.
--   bin/hive-local sql/examples/declared_table.sql

CREATE TABLE user_extract (userid BIGINT, addr STRING, last_ip STRING) STORED AS ORC;
CREATE TABLE user_inc (type STRING, userid BIGINT, addr STRING, last_ip STRING, ts BIGINT)
PARTITIONED BY (dt STRING) STORED AS ORC;
CREATE TABLE dim_user (userid BIGINT, addr STRING, last_ip STRING, start_dt STRING)
PARTITIONED BY (end_dt STRING) STORED AS ORC;

-- 1. Declare the table, once. Every column that is not named here is tracked.
RUN SELECT zipper_sql('setup', 'dim_user',
  'key(userid), start(start_dt), end(end_dt), untracked(last_ip), format=yyyyMMdd,
   source=user_inc, holds=changes, op(type), order(ts)');

-- 2. Load the users that exist on 1 March.
INSERT INTO user_extract VALUES (1, 'Beijing', '10.0.0.1'), (2, 'Xiamen', '10.0.0.2');
RUN SELECT zipper_sql('load', 'dim_user', 'user_extract', '20240301');

-- 3. Merge two days, as a scheduler would.
INSERT INTO user_inc PARTITION (dt = '20240302') VALUES
  ('update', 1, 'Shanghia', '10.0.0.1', 1),
  ('update', 2, 'Xiamen', '10.0.0.9', 2);
INSERT INTO user_inc PARTITION (dt = '20240303') VALUES
  ('update', 1, 'Beijing', '10.0.0.1', 3),
  ('delete', 2, NULL, NULL, 4);

SET hivevar:first_day=20240302;
SET hivevar:last_day=20240303;
RUN SELECT zipper_sql('merge', 'dim_user');

-- 4. The source corrects its typo of 2 March. Merge again from that day to the last one.
INSERT OVERWRITE TABLE user_inc PARTITION (dt = '20240302') VALUES
  ('update', 1, 'Shanghai', '10.0.0.1', 1),
  ('update', 2, 'Xiamen', '10.0.0.9', 2);
RUN SELECT zipper_sql('merge', 'dim_user', '20240302', '20240303');

SELECT * FROM dim_user ORDER BY userid, start_dt;

-- 5. How far is the table merged?
SELECT merged_through FROM dim_user__zipper WHERE step = 'done';

-- 6. What changed on 2 and 3 March?
RUN SELECT zipper_sql('changes', 'dim_user', '20240302', '20240303');
