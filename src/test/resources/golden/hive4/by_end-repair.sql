-- Written by zipper_sql('repair', 'dim').
-- Release: hive-zipper 0.2.0, for Hive 4 on Tez.
-- Declaration: 'key(id), start(s), end(e), format=yyyyMMdd, source=src, holds=changes'.
-- Do not edit it. When the table, its source or its declaration changes, regenerate it.
-- It changes these settings, and resets each after the statements that need it:
--   hive.auto.convert.sortmerge.join: this join misses matches if its keys are expressions.
--   hive.convert.join.bucket.mapjoin.tez: this join misses matches if its keys are expressions.
--   hive.exec.dynamic.partition.mode: each row determines its partition.
--   hive.exec.max.dynamic.partitions: a catch-up writes a partition for each day.
--   hive.exec.max.dynamic.partitions.pernode: a catch-up writes a partition for each day.
--   hive.stats.autogather: the ledger needs no statistics.
--   hive.stats.column.autogather: the ledger and the patch need no column statistics.
--   hive.tez.union.flatten.subdirectories: Spark and Trino skip the subdirectories of a union.
--   hive.vectorized.reuse.scratch.columns: reuse can corrupt values (HIVE-28880, HIVE-29598).

-- Create the table for the patch.
CREATE EXTERNAL TABLE IF NOT EXISTS `dw`.`dim__zipper_93ab49de` (
  zipper_action STRING,
  `id` string, `v` string, `s` string, `e` string
) STORED AS ORC
TBLPROPERTIES ('orc.compress' = 'SNAPPY', 'orc.dictionary.key.threshold' = '0', 'auto.purge' = 'true', 'external.table.purge' = 'true');

SET hive.auto.convert.sortmerge.join=false;
SET hive.convert.join.bucket.mapjoin.tez=false;
SET hive.stats.autogather=false;
SET hive.stats.column.autogather=false;
SET hive.vectorized.reuse.scratch.columns=false;
-- Under the lock, count the rows of the table and of the source.
INSERT OVERWRITE TABLE `dw`.`dim__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim', 'repair da40d74c-c78adaf4-37a6259c-a695d810-c99f774e',
    'start', 'counts', '', '', counts)
FROM (
  SELECT collect_list(concat(CAST(n AS STRING), ' ', item)) counts
  FROM (
    SELECT concat(what, ' ', coalesce(label, '')) item, sum(n) n
    FROM (
      SELECT 'end' what, h.`e` label, 1L n
      FROM `dw`.`dim` h
      WHERE coalesce(CAST(h.`e` AS STRING), '') >= ''
      UNION ALL
      SELECT 'checksum' what, h.`e` label, pmod(zipper_fingerprint(h.`id`, h.`v`, h.`s`, h.`e`), 2147483648L) n
      FROM `dw`.`dim` h
      WHERE coalesce(CAST(h.`e` AS STRING), '') >= ''
    ) counted
    GROUP BY concat(what, ' ', coalesce(label, ''))
  ) sums
) t;

RESET hive.stats.autogather;
SET hive.tez.union.flatten.subdirectories=true;
-- Validate the counts, and compute the patch: the rows to delete and to insert.
INSERT OVERWRITE TABLE `dw`.`dim__zipper_93ab49de`
SELECT * FROM (
  SELECT zipper_action, `id`, `v`, `s`, `e`
  FROM (
    SELECT zipper_repair(
      concat('key(id), v, start(s), end(e), format=yyyyMMdd, ',
        'output=patch, valid_keys=keep'), *)
    FROM (
      SELECT h.`id`, h.`v`, h.`s`, h.`e`
      FROM `dw`.`dim` h
      WHERE coalesce(CAST(h.`e` AS STRING), '') >= ''
      CLUSTER BY `id`
    ) t
  ) patch
  UNION ALL
  SELECT concat('run ', CAST(run AS STRING)) zipper_action,
    NULL `id`, NULL `v`, NULL `s`, NULL `e`
  FROM `dw`.`dim__zipper` WHERE step = 'checked'
) u
WHERE zipper_step('dw.dim', 'repair da40d74c-c78adaf4-37a6259c-a695d810-c99f774e',
    'stage', 'guard');

RESET hive.tez.union.flatten.subdirectories;
SET hive.stats.autogather=false;
-- Count the patch.
INSERT OVERWRITE TABLE `dw`.`dim__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim', 'repair da40d74c-c78adaf4-37a6259c-a695d810-c99f774e',
    'stage', 'counts', 'named/20240301=1 named/99991231=1 patch_table=93ab49de', counts)
FROM (
  SELECT collect_list(concat(CAST(n AS STRING), ' ', item)) counts
  FROM (
    SELECT concat(what, ' ', coalesce(label, '')) item, sum(n) n
    FROM (
      SELECT 'end' what, h.`e` label, if(zipper_action = 'insert', 1L, -1L) n
      FROM `dw`.`dim__zipper_93ab49de` h
      WHERE zipper_action IN ('insert', 'delete', 'duplicate')
      UNION ALL
      SELECT 'checksum' what, h.`e` label, if(zipper_action = 'insert', 1L, -1L) * pmod(zipper_fingerprint(h.`id`, h.`v`, h.`s`, h.`e`), 2147483648L) n
      FROM `dw`.`dim__zipper_93ab49de` h
      WHERE zipper_action IN ('insert', 'delete', 'duplicate')
      UNION ALL
      SELECT 'run' what, substr(zipper_action, 5) label, 1L n
      FROM `dw`.`dim__zipper_93ab49de` h
      WHERE zipper_action LIKE 'run %'
      UNION ALL
      SELECT 'rows_deleted' what, '' label, 1L n
      FROM `dw`.`dim__zipper_93ab49de` h
      WHERE zipper_action IN ('delete', 'duplicate')
      UNION ALL
      SELECT 'rows_inserted' what, '' label, 1L n
      FROM `dw`.`dim__zipper_93ab49de` h
      WHERE zipper_action = 'insert'
      UNION ALL
      SELECT 'keys_changed' what, '' label, 1L n
      FROM (
        SELECT DISTINCT h.`id`
        FROM `dw`.`dim__zipper_93ab49de` h
        WHERE zipper_action IN ('insert', 'delete', 'duplicate')
      ) k
    ) counted
    GROUP BY concat(what, ' ', coalesce(label, ''))
  ) sums
) t;

RESET hive.stats.autogather;
RESET hive.stats.column.autogather;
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
      FROM `dw`.`dim` h
      WHERE coalesce(CAST(h.`e` AS STRING), '') >= ''
    ) h
    LEFT JOIN (
      SELECT zipper_action, `id`, `s`
      FROM `dw`.`dim__zipper_93ab49de` h
      WHERE zipper_action = 'delete'
        OR zipper_action = 'insert' AND zipper_step('dw.dim', 'repair da40d74c-c78adaf4-37a6259c-a695d810-c99f774e',
            'write', 'is_retry')
    ) p ON nvl(h.`id`, '') = nvl(p.`id`, '') AND (h.`id` IS NULL) = (p.`id` IS NULL)
      AND h.`s` = p.`s`
    WHERE p.zipper_action IS NULL
    UNION ALL
    SELECT `id`, `v`, `s`, `e`
    FROM `dw`.`dim__zipper_93ab49de` h
    WHERE zipper_action = 'insert'
  ) u
  WHERE zipper_step('dw.dim', 'repair da40d74c-c78adaf4-37a6259c-a695d810-c99f774e',
      'write', 'guard')
) t
INSERT OVERWRITE TABLE `dw`.`dim` PARTITION (`e`)
SELECT * WHERE CAST(`e` AS STRING) NOT IN ('20240301', '99991231')
INSERT OVERWRITE TABLE `dw`.`dim` PARTITION (`e` = '20240301')
SELECT `id`, `v`, `s`
WHERE CAST(`e` AS STRING) = '20240301'
INSERT OVERWRITE TABLE `dw`.`dim` PARTITION (`e` = '99991231')
SELECT `id`, `v`, `s`
WHERE CAST(`e` AS STRING) = '99991231';

RESET hive.exec.dynamic.partition.mode;
RESET hive.exec.max.dynamic.partitions;
RESET hive.exec.max.dynamic.partitions.pernode;
RESET hive.tez.union.flatten.subdirectories;
SET hive.stats.autogather=false;
SET hive.stats.column.autogather=false;
-- Count what was written.
INSERT OVERWRITE TABLE `dw`.`dim__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim', 'repair da40d74c-c78adaf4-37a6259c-a695d810-c99f774e',
    'verify', 'counts', counts)
FROM (
  SELECT collect_list(concat(CAST(n AS STRING), ' ', item)) counts
  FROM (
    SELECT concat(what, ' ', coalesce(label, '')) item, sum(n) n
    FROM (
      SELECT 'end' what, h.`e` label, 1L n
      FROM `dw`.`dim` h
      WHERE coalesce(CAST(h.`e` AS STRING), '') >= ''
      UNION ALL
      SELECT 'checksum' what, h.`e` label, pmod(zipper_fingerprint(h.`id`, h.`v`, h.`s`, h.`e`), 2147483648L) n
      FROM `dw`.`dim` h
      WHERE coalesce(CAST(h.`e` AS STRING), '') >= ''
        AND zipper_step('dw.dim', 'repair da40d74c-c78adaf4-37a6259c-a695d810-c99f774e',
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
SELECT zipper_step('dw.dim', 'repair da40d74c-c78adaf4-37a6259c-a695d810-c99f774e',
    'commit', 'job') job,
  nullif(zipper_step('dw.dim', 'repair da40d74c-c78adaf4-37a6259c-a695d810-c99f774e',
    'commit', 'merged_through'), '') merged_through,
  CAST(zipper_step('dw.dim', 'repair da40d74c-c78adaf4-37a6259c-a695d810-c99f774e',
    'commit', 'keys_changed') AS BIGINT) keys_changed,
  CAST(zipper_step('dw.dim', 'repair da40d74c-c78adaf4-37a6259c-a695d810-c99f774e',
    'commit', 'rows_deleted') AS BIGINT) rows_deleted,
  CAST(zipper_step('dw.dim', 'repair da40d74c-c78adaf4-37a6259c-a695d810-c99f774e',
    'commit', 'rows_inserted') AS BIGINT) rows_inserted;
