-- Written by zipper_sql('setup', 'dim_user', 'key(userid), start(start_dt), end(end_dt), format=yyyyMMdd, source=ods_user, holds=changes, op(type), order(ts)').
-- Release: hive-zipper 0.2.0, for Hive 4 on Tez.
-- Declaration: 'key(userid), start(start_dt), end(end_dt), format=yyyyMMdd, source=dw.ods_user, holds=changes, op(type), order(ts)'.
-- Do not edit it. When the table, its source or its declaration changes, regenerate it.
-- It changes these settings, and resets each after the statements that need it:
--   hive.auto.convert.sortmerge.join: this join misses matches if its keys are expressions.
--   hive.convert.join.bucket.mapjoin.tez: this join misses matches if its keys are expressions.
--   hive.stats.autogather: the ledger needs no statistics.
--   hive.stats.column.autogather: the ledger and the patch need no column statistics.
--   hive.vectorized.reuse.scratch.columns: reuse can corrupt values (HIVE-28880, HIVE-29598).

-- The ledger holds the declaration, and how far the table is merged.
CREATE EXTERNAL TABLE IF NOT EXISTS `dw`.`dim_user__zipper` (
  format_version BIGINT, run BIGINT, job STRING, first_day STRING, last_day STRING,
  merged_through STRING, loaded_through STRING, versions_opened BIGINT,
  versions_closed BIGINT, declaration STRING, counts STRING
)
COMMENT 'hive-zipper keeps here how far a history is merged. Do not change it.'
PARTITIONED BY (step STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' STORED AS TEXTFILE
TBLPROPERTIES ('auto.purge' = 'true', 'external.table.purge' = 'true');

SET hive.auto.convert.sortmerge.join=false;
SET hive.convert.join.bucket.mapjoin.tez=false;
SET hive.stats.autogather=false;
SET hive.stats.column.autogather=false;
SET hive.vectorized.reuse.scratch.columns=false;
-- Lock the table, and see whether it has rows.
INSERT OVERWRITE TABLE `dw`.`dim_user__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim_user', 'setup 716da8a5-e97d2844-b02d802f-a695d810-49f835f8',
    'start', 'counts', '', '', 'key(userid), start(start_dt), end(end_dt), format=yyyyMMdd, source=dw.ods_user, holds=changes, op(type), order(ts)', counts)
FROM (
  SELECT collect_list(concat(CAST(n AS STRING), ' ', item)) counts
  FROM (
    SELECT concat(what, ' ', coalesce(label, '')) item, sum(n) n
    FROM (
      SELECT 'any' what, '' label, if(h.`start_dt` IS NULL, 2L, 1L) n
      FROM `dw`.`dim_user` h
    ) counted
    GROUP BY concat(what, ' ', coalesce(label, ''))
  ) sums
) t;

RESET hive.auto.convert.sortmerge.join;
RESET hive.convert.join.bucket.mapjoin.tez;
RESET hive.stats.autogather;
RESET hive.stats.column.autogather;
RESET hive.vectorized.reuse.scratch.columns;
-- Validate the last count, commit, release the lock and show the result.
SELECT zipper_step('dw.dim_user', 'setup 716da8a5-e97d2844-b02d802f-a695d810-49f835f8',
    'commit', 'job') job,
  nullif(zipper_step('dw.dim_user', 'setup 716da8a5-e97d2844-b02d802f-a695d810-49f835f8',
    'commit', 'merged_through'), '') merged_through;
