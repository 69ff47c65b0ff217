-- merge_delta.sql for Spark SQL, in the array form. Running any day again changes nothing.
--
-- Spark does not overwrite a table that it reads, and empties a table before it writes. So the new
-- history is put aside first. Readers miss it while it is put back. If the script is stopped, run it
-- again with the same days: it goes on with the rows that it put aside.

SET hivevar:job=merge_delta_spark.sql with first_day=${hivevar:first_day} last_day=${hivevar:last_day};

SELECT zipper_assert(false, concat('dim_user is half rewritten. First run ', job)) AS stopped_merge
FROM dim_user_next WHERE job != '${hivevar:job}';

INSERT OVERWRITE TABLE dim_user_next PARTITION (job = '${hivevar:job}') IF NOT EXISTS
SELECT * FROM (
  SELECT zipper_merge('op(kind), key(userid), addr, start(start_dt), end(end_dt), order(ts),
                       dates=${hivevar:first_day}..${hivevar:last_day}', key_rows)
  FROM (
    SELECT collect_list(struct(*)) key_rows
    FROM (
      SELECT 'old' kind, userid, addr, start_dt, end_dt, NULL ts FROM dim_user
      UNION ALL
      SELECT kind, userid, addr, dt, NULL, ts
      FROM user_changes WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}'
    ) u
    GROUP BY userid
  ) t
) merged
-- This row shows other runs that the job is under way, even if it leaves no history.
UNION ALL SELECT NULL userid, NULL addr, NULL start_dt, max(end_dt) end_dt FROM dim_user WHERE false;

SELECT zipper_assert(count(*) = 1,
  'the new rows were not put aside. Drop the partition of dim_user_next, and run this again') AS ready
FROM dim_user_next WHERE end_dt IS NULL;

INSERT OVERWRITE TABLE dim_user
SELECT userid, addr, start_dt, end_dt FROM dim_user_next WHERE end_dt IS NOT NULL;

ALTER TABLE dim_user_next DROP IF EXISTS PARTITION (job = '${hivevar:job}');
