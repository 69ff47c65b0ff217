-- Written by zipper_sql('merge', 'dim_user_by_end', '20240301', '20240301').
-- Release: hive-zipper 0.2.0, for Hive 4 on Tez.
-- Declaration: 'key(userid), start(start_dt), end(end_dt), format=yyyyMMdd, source=dw.ods_user_full, holds=snapshots'.
-- Do not edit it. When the table, its source or its declaration changes, regenerate it.
-- It changes these settings, and resets each after the statements that need it:
--   hive.auto.convert.join.noconditionaltask.size: joins the changed keys in memory, in a quarter of a task.
--   hive.auto.convert.sortmerge.join: this join misses matches if its keys are expressions.
--   hive.convert.join.bucket.mapjoin.tez: this join misses matches if its keys are expressions.
--   hive.exec.dynamic.partition.mode: each row determines its partition.
--   hive.exec.max.dynamic.partitions: a catch-up writes a partition for each day.
--   hive.exec.max.dynamic.partitions.pernode: a catch-up writes a partition for each day.
--   hive.map.aggr: a task sees each key once or twice, so it has nothing to aggregate.
--   hive.stats.autogather: the ledger needs no statistics.
--   hive.stats.column.autogather: the ledger and the patch need no column statistics.
--   hive.tez.union.flatten.subdirectories: Spark and Trino skip the subdirectories of a union.
--   hive.vectorized.reuse.scratch.columns: reuse can corrupt values (HIVE-28880, HIVE-29598).

-- Create the table for the patch.
CREATE EXTERNAL TABLE IF NOT EXISTS `dw`.`dim_user_by_end__zipper_f4e325fe` (
  zipper_action STRING,
  `userid` string, `addr` string, `start_dt` string, `end_dt` string
) STORED AS ORC
TBLPROPERTIES ('orc.compress' = 'SNAPPY', 'orc.dictionary.key.threshold' = '0', 'auto.purge' = 'true', 'external.table.purge' = 'true');

SET hive.auto.convert.sortmerge.join=false;
SET hive.convert.join.bucket.mapjoin.tez=false;
SET hive.stats.autogather=false;
SET hive.stats.column.autogather=false;
SET hive.vectorized.reuse.scratch.columns=false;
-- Under the lock, count the rows of the table and of the source.
INSERT OVERWRITE TABLE `dw`.`dim_user_by_end__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
    'start', 'counts', '2024-03-01', '2024-03-01', counts)
FROM (
  SELECT collect_list(concat(CAST(n AS STRING), ' ', item)) counts
  FROM (
    SELECT concat(what, ' ', coalesce(label, '')) item, sum(n) n
    FROM (
      SELECT 'end' what, h.`end_dt` label, 1L n
      FROM `dw`.`dim_user_by_end` h
      WHERE h.`end_dt` >= date_shift(zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
          'start', 'history_from', '2024-03-01', '2024-03-01'), -1, 'yyyyMMdd')
      UNION ALL
      SELECT 'checksum' what, h.`end_dt` label, pmod(zipper_fingerprint(h.`userid`, h.`addr`, h.`start_dt`, h.`end_dt`), 2147483648L) n
      FROM `dw`.`dim_user_by_end` h
      WHERE h.`end_dt` >= date_shift(zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
          'start', 'history_from', '2024-03-01', '2024-03-01'), -1, 'yyyyMMdd')
        AND zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
          'start', 'scans_checksums', '2024-03-01', '2024-03-01')
      UNION ALL
      SELECT 'start' what, substr(h.`start_dt`, 1, 10) label, 1L n
      FROM `dw`.`dim_user_by_end` h
      WHERE h.`end_dt` >= date_shift(zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
          'start', 'history_from', '2024-03-01', '2024-03-01'), -1, 'yyyyMMdd')
        AND h.`start_dt` >= date_shift(zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
          'start', 'history_from', '2024-03-01', '2024-03-01'), 0, 'yyyyMMdd')
      UNION ALL
      SELECT 'source' what, substr(s.`dt`, 1, 10) label, 1L n
      FROM `dw`.`ods_user_full` s
      WHERE s.`dt` >= date_shift(zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
          'start', 'source_from', '2024-03-01', '2024-03-01'), 0, 'yyyyMMdd') AND s.`dt` < date_shift(zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
          'start', 'source_to', '2024-03-01', '2024-03-01'), 1, 'yyyyMMdd')
      UNION ALL
      SELECT 'misformatted' what, nvl(substr(regexp_replace(trim(s.`dt`), '[ T][0-9]+:.*', ''), 1, 40), 'NULL') label, 1L n
      FROM `dw`.`ods_user_full` s
      WHERE NOT nvl(s.`dt` RLIKE '^[0-9]{4}(0[1-9]|1[0-2])(0[1-9]|[12][0-9]|3[01])([ T].*)?$', false)
    ) counted
    GROUP BY concat(what, ' ', coalesce(label, ''))
  ) sums
) t;

RESET hive.stats.autogather;
SET hive.map.aggr=false;
-- Find the keys that may have changed.
DROP TABLE IF EXISTS `dw`.`dim_user_by_end__zipper_staged`;
CREATE TEMPORARY TABLE `dw`.`dim_user_by_end__zipper_staged` STORED AS ORC
TBLPROPERTIES ('orc.compress' = 'SNAPPY', 'orc.dictionary.key.threshold' = '0') AS
SELECT `userid`
FROM (
  SELECT h.`userid`, zipper_fingerprint(h.`userid`, h.`addr`) zipper_print,
    if(NOT (h.`end_dt` = '99991231')
      OR h.`start_dt` >= date_shift(zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
      'stage', 'first_day'), 0, 'yyyyMMdd'), 0L, 1L) zipper_bit
  FROM `dw`.`dim_user_by_end` h
  WHERE h.`end_dt` >= date_shift(zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
      'stage', 'first_day'), -1, 'yyyyMMdd')
  UNION ALL
  SELECT s.`userid`, zipper_fingerprint(s.`userid`, s.`addr`) zipper_print,
    shiftleft(1L, find_in_set(date_shift(substr(s.`dt`, 1, 10), 0, 'yyyy-MM-dd'),
    zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
      'stage', 'snapshot_days'))) zipper_bit
  FROM `dw`.`ods_user_full` s
  WHERE s.`dt` >= date_shift(zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
      'stage', 'first_day'), 0, 'yyyyMMdd') AND s.`dt` < '20240302'
) fingerprints
GROUP BY `userid`
HAVING min(zipper_print) != max(zipper_print)
  OR sum(zipper_bit) != CAST(zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
      'stage', 'snapshot_mask') AS BIGINT)
  OR count(*) != 1 + CAST(zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
      'stage', 'snapshot_count') AS INT);

RESET hive.map.aggr;
SET hive.auto.convert.join.noconditionaltask.size=268435456;
SET hive.tez.union.flatten.subdirectories=true;
-- Validate the counts, and compute the patch: the rows to delete and to insert.
INSERT OVERWRITE TABLE `dw`.`dim_user_by_end__zipper_f4e325fe`
SELECT * FROM (
  SELECT zipper_action, `userid`, `addr`, `start_dt`, `end_dt`
  FROM (
    SELECT zipper_merge(
      concat('op(zipper_kind), key(userid), addr, start(start_dt), end(end_dt), format=yyyyMMdd, ',
        'output=patch, max_missing=100, redo=', zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
          'stage', 'first_day'), '..', '2024-03-01', ', ', zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
          'stage', 'snapshots')), *)
    FROM (
      SELECT 'old' zipper_kind, h.`userid`, h.`addr`, h.`start_dt`, h.`end_dt`
      FROM `dw`.`dim_user_by_end` h
      LEFT SEMI JOIN `dw`.`dim_user_by_end__zipper_staged` differing ON nvl(h.`userid`, '') = nvl(differing.`userid`, '') AND (h.`userid` IS NULL) = (differing.`userid` IS NULL)
      WHERE h.`end_dt` >= date_shift(zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
          'stage', 'first_day'), -1, 'yyyyMMdd')
      UNION ALL
      SELECT 'new' zipper_kind, s.`userid`, s.`addr`, s.`dt` `start_dt`, NULL `end_dt`
      FROM `dw`.`ods_user_full` s
      LEFT SEMI JOIN `dw`.`dim_user_by_end__zipper_staged` differing ON nvl(s.`userid`, '') = nvl(differing.`userid`, '') AND (s.`userid` IS NULL) = (differing.`userid` IS NULL)
      WHERE s.`dt` >= date_shift(zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
          'stage', 'first_day'), 0, 'yyyyMMdd') AND s.`dt` < '20240302'
      CLUSTER BY `userid`
    ) t
  ) patch
  UNION ALL
  SELECT concat('run ', CAST(run AS STRING)) zipper_action,
    NULL `userid`, NULL `addr`, NULL `start_dt`, NULL `end_dt`
  FROM `dw`.`dim_user_by_end__zipper` WHERE step = 'checked'
) u
WHERE zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
    'stage', 'guard');

RESET hive.auto.convert.join.noconditionaltask.size;
RESET hive.auto.convert.sortmerge.join;
RESET hive.convert.join.bucket.mapjoin.tez;
RESET hive.stats.column.autogather;
RESET hive.tez.union.flatten.subdirectories;
RESET hive.vectorized.reuse.scratch.columns;
-- Drop the rows that only the patch needed.
DROP TABLE IF EXISTS `dw`.`dim_user_by_end__zipper_staged`;

SET hive.auto.convert.sortmerge.join=false;
SET hive.convert.join.bucket.mapjoin.tez=false;
SET hive.stats.autogather=false;
SET hive.stats.column.autogather=false;
SET hive.vectorized.reuse.scratch.columns=false;
-- Count the patch.
INSERT OVERWRITE TABLE `dw`.`dim_user_by_end__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
    'stage', 'counts', 'named/99991231=1 patch_table=f4e325fe', counts)
FROM (
  SELECT collect_list(concat(CAST(n AS STRING), ' ', item)) counts
  FROM (
    SELECT concat(what, ' ', coalesce(label, '')) item, sum(n) n
    FROM (
      SELECT 'end' what, h.`end_dt` label, if(zipper_action = 'insert', 1L, -1L) n
      FROM `dw`.`dim_user_by_end__zipper_f4e325fe` h
      WHERE zipper_action IN ('insert', 'delete', 'duplicate')
      UNION ALL
      SELECT 'start' what, substr(h.`start_dt`, 1, 10) label, if(zipper_action = 'insert', 1L, -1L) n
      FROM `dw`.`dim_user_by_end__zipper_f4e325fe` h
      WHERE zipper_action IN ('insert', 'delete', 'duplicate')
        AND h.`start_dt` >= date_shift(zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
          'stage', 'first_day'), 0, 'yyyyMMdd')
      UNION ALL
      SELECT 'missing' what, h.`end_dt` label, 1L n
      FROM `dw`.`dim_user_by_end__zipper_f4e325fe` h
      WHERE zipper_action = 'missing'
      UNION ALL
      SELECT 'checksum' what, h.`end_dt` label, if(zipper_action = 'insert', 1L, -1L) * pmod(zipper_fingerprint(h.`userid`, h.`addr`, h.`start_dt`, h.`end_dt`), 2147483648L) n
      FROM `dw`.`dim_user_by_end__zipper_f4e325fe` h
      WHERE zipper_action IN ('insert', 'delete', 'duplicate')
      UNION ALL
      SELECT 'run' what, substr(zipper_action, 5) label, 1L n
      FROM `dw`.`dim_user_by_end__zipper_f4e325fe` h
      WHERE zipper_action LIKE 'run %'
    ) counted
    GROUP BY concat(what, ' ', coalesce(label, ''))
  ) sums
) t;

RESET hive.stats.autogather;
RESET hive.stats.column.autogather;
SET hive.auto.convert.join.noconditionaltask.size=268435456;
SET hive.exec.dynamic.partition.mode=nonstrict;
SET hive.exec.max.dynamic.partitions=100000;
SET hive.exec.max.dynamic.partitions.pernode=100000;
SET hive.tez.union.flatten.subdirectories=true;
-- Overwrite the partitions. One that may get no rows is named, or it would stay as it is.
FROM (
  SELECT * FROM (
    SELECT h.*
    FROM (
      SELECT *
      FROM `dw`.`dim_user_by_end` h
      WHERE h.`end_dt` >= date_shift(zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
          'write', 'first_day'), -1, 'yyyyMMdd')
    ) h
    LEFT JOIN (
      SELECT zipper_action, `userid`, `start_dt`
      FROM `dw`.`dim_user_by_end__zipper_f4e325fe` h
      WHERE zipper_action = 'delete'
        OR zipper_action = 'insert' AND zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
            'write', 'is_retry')
    ) p ON nvl(h.`userid`, '') = nvl(p.`userid`, '') AND (h.`userid` IS NULL) = (p.`userid` IS NULL)
      AND h.`start_dt` = p.`start_dt`
    WHERE p.zipper_action IS NULL
    UNION ALL
    SELECT `userid`, `addr`, `start_dt`, `end_dt`
    FROM `dw`.`dim_user_by_end__zipper_f4e325fe` h
    WHERE zipper_action = 'insert'
  ) u
  WHERE zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
      'write', 'guard')
) t
INSERT OVERWRITE TABLE `dw`.`dim_user_by_end` PARTITION (`end_dt`)
SELECT * WHERE CAST(`end_dt` AS STRING) NOT IN ('99991231')
INSERT OVERWRITE TABLE `dw`.`dim_user_by_end` PARTITION (`end_dt` = '99991231')
SELECT `userid`, `addr`, `start_dt`
WHERE CAST(`end_dt` AS STRING) = '99991231';

RESET hive.auto.convert.join.noconditionaltask.size;
RESET hive.exec.dynamic.partition.mode;
RESET hive.exec.max.dynamic.partitions;
RESET hive.exec.max.dynamic.partitions.pernode;
RESET hive.tez.union.flatten.subdirectories;
SET hive.stats.autogather=false;
SET hive.stats.column.autogather=false;
-- Count what was written.
INSERT OVERWRITE TABLE `dw`.`dim_user_by_end__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
    'verify', 'counts', counts)
FROM (
  SELECT collect_list(concat(CAST(n AS STRING), ' ', item)) counts
  FROM (
    SELECT concat(what, ' ', coalesce(label, '')) item, sum(n) n
    FROM (
      SELECT 'end' what, h.`end_dt` label, 1L n
      FROM `dw`.`dim_user_by_end` h
      WHERE h.`end_dt` >= date_shift(zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
          'verify', 'first_day'), -1, 'yyyyMMdd')
      UNION ALL
      SELECT 'checksum' what, h.`end_dt` label, pmod(zipper_fingerprint(h.`userid`, h.`addr`, h.`start_dt`, h.`end_dt`), 2147483648L) n
      FROM `dw`.`dim_user_by_end` h
      WHERE h.`end_dt` >= date_shift(zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
          'verify', 'first_day'), -1, 'yyyyMMdd')
        AND zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
          'verify', 'scans_checksums')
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
SELECT zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
    'commit', 'first_day') first_day,
  zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
    'commit', 'last_day') last_day,
  CAST(zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
    'commit', 'versions_opened') AS BIGINT) versions_opened,
  CAST(zipper_step('dw.dim_user_by_end', 'merge 8b0b37c0-08591b40-17785d79-a695d810-5cac5e86',
    'commit', 'versions_closed') AS BIGINT) versions_closed;
