-- redo.sql for dim_user_by_end.
--
-- A dynamic overwrite would leave a partition that gets no rows as it was. So the new rows are put
-- aside, the partitions are dropped, and the rows are put back. Readers miss them in between. If the
-- script is stopped, run it again: it goes on with the rows that it put aside, so run it
-- once more if the source has changed since.

-- The oldest partition to rewrite. 0 means all. On a large table, have the scheduler put the day
-- before first_day here: DROP PARTITION takes only a literal, so Hive cannot work that out.
SET hivevar:rewrite_from=0;
SET hivevar:job=redo_partitioned.sql with first_day=${hivevar:first_day} last_day=${hivevar:last_day} rewrite_from=${hivevar:rewrite_from};

SET hive.exec.dynamic.partition.mode=nonstrict;
SET hive.exec.max.dynamic.partitions=100000;
SET hive.exec.max.dynamic.partitions.pernode=100000;

SELECT zipper_assert('${hivevar:rewrite_from}' <= date_shift('${hivevar:first_day}', -1),
  'rewrite_from must be before first_day') AS ready;

SELECT zipper_assert(false, concat('dim_user_by_end is half rewritten. First run ', job)) AS stopped_redo
FROM dim_user_by_end_redo WHERE job != '${hivevar:job}';

SELECT zipper_assert(false, concat(dt, ' came from a full extract, which a redo of changes would lose.',
  ' Start after that day')) AS loaded_in_full
FROM ods_user_full WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}';

INSERT OVERWRITE TABLE dim_user_by_end_redo PARTITION (job = '${hivevar:job}') IF NOT EXISTS
SELECT * FROM (
  SELECT zipper_merge('op(kind), key(userid), addr, start(start_dt), end(end_dt), order(ts),
                       redo=${hivevar:first_day}..${hivevar:last_day}', *)
  FROM (
    SELECT 'old' kind, userid, addr, start_dt, end_dt, NULL ts
    FROM dim_user_by_end WHERE end_dt >= '${hivevar:rewrite_from}'
    UNION ALL
    SELECT kind, userid, addr, dt, NULL, ts
    FROM user_changes WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}'
    CLUSTER BY userid
  ) t
) merged
-- This row shows other scripts that the job is under way, even if it leaves no history. It needs
-- its FROM: on MapReduce, a union with a bare SELECT can write nothing at all.
UNION ALL SELECT NULL userid, NULL addr, NULL start_dt, max(end_dt) end_dt FROM dim_user_by_end WHERE false;

SELECT zipper_assert(count(*) = 1,
  'the new rows were not put aside. Drop the partition of dim_user_by_end_redo, and run this again') AS ready
FROM dim_user_by_end_redo WHERE end_dt IS NULL;

ALTER TABLE dim_user_by_end DROP IF EXISTS PARTITION (end_dt >= '${hivevar:rewrite_from}');

INSERT OVERWRITE TABLE dim_user_by_end PARTITION (end_dt)
SELECT userid, addr, start_dt, end_dt FROM dim_user_by_end_redo WHERE end_dt IS NOT NULL;

ALTER TABLE dim_user_by_end_redo DROP PARTITION (job = '${hivevar:job}');
