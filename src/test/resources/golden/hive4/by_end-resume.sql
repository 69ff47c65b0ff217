SET hive.auto.convert.sortmerge.join=false;
SET hive.convert.join.bucket.mapjoin.tez=false;
SET hive.stats.autogather=false;
SET hive.stats.column.autogather=false;
SET hive.vectorized.reuse.scratch.columns=false;
-- Written by zipper_sql('resume', 'dim').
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

-- Take the lock from the stopped job, and count the table and its patch.
INSERT OVERWRITE TABLE `dw`.`dim__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim', 'resume da40d74c-c78adaf4-37a6259c-a695d810-0bb7cf7b',
    'start', 'counts', '', '', 'run=2 lock=0', counts)
FROM (
  SELECT collect_list(concat(CAST(n AS STRING), ' ', item)) counts
  FROM (
    SELECT concat(what, ' ', coalesce(label, '')) item, sum(n) n
    FROM (
      SELECT 'end' what, h.`e` label, 1L n
      FROM `dw`.`dim` h
      WHERE h.`e` >= '20240302'
      UNION ALL
      SELECT 'checksum' what, h.`e` label, pmod(zipper_fingerprint(h.`id`, h.`v`, h.`s`, h.`e`), 2147483648L) n
      FROM `dw`.`dim` h
      WHERE h.`e` >= '20240302'
        AND zipper_step('dw.dim', 'resume da40d74c-c78adaf4-37a6259c-a695d810-0bb7cf7b',
          'start', 'scans_checksums', '', '', 'run=2 lock=0')
      UNION ALL
      SELECT 'run' what, substr(zipper_action, 5) label, 1L n
      FROM `dw`.`dim__zipper_93ab49de` h
      WHERE zipper_action LIKE 'run %'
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
-- Overwrite the partitions, applying the patch.
INSERT OVERWRITE TABLE `dw`.`dim` PARTITION (`e`)
SELECT * FROM (
  SELECT h.*
  FROM (
    SELECT *
    FROM `dw`.`dim` h
    WHERE h.`e` >= '20240302'
  ) h
  LEFT JOIN (
    SELECT zipper_action, `id`, `s`
    FROM `dw`.`dim__zipper_93ab49de` h
    WHERE zipper_action = 'delete'
      OR zipper_action = 'insert' AND zipper_step('dw.dim', 'resume da40d74c-c78adaf4-37a6259c-a695d810-0bb7cf7b',
          'write', 'is_retry')
  ) p ON nvl(h.`id`, '') = nvl(p.`id`, '') AND (h.`id` IS NULL) = (p.`id` IS NULL)
    AND h.`s` = p.`s`
  WHERE p.zipper_action IS NULL
  UNION ALL
  SELECT `id`, `v`, `s`, `e`
  FROM `dw`.`dim__zipper_93ab49de` h
  WHERE zipper_action = 'insert'
) u
WHERE zipper_step('dw.dim', 'resume da40d74c-c78adaf4-37a6259c-a695d810-0bb7cf7b',
    'write', 'guard');

RESET hive.exec.dynamic.partition.mode;
RESET hive.exec.max.dynamic.partitions;
RESET hive.exec.max.dynamic.partitions.pernode;
RESET hive.tez.union.flatten.subdirectories;
SET hive.stats.autogather=false;
SET hive.stats.column.autogather=false;
-- Count what was written.
INSERT OVERWRITE TABLE `dw`.`dim__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim', 'resume da40d74c-c78adaf4-37a6259c-a695d810-0bb7cf7b',
    'verify', 'counts', counts)
FROM (
  SELECT collect_list(concat(CAST(n AS STRING), ' ', item)) counts
  FROM (
    SELECT concat(what, ' ', coalesce(label, '')) item, sum(n) n
    FROM (
      SELECT 'end' what, h.`e` label, 1L n
      FROM `dw`.`dim` h
      WHERE h.`e` >= '20240302'
      UNION ALL
      SELECT 'checksum' what, h.`e` label, pmod(zipper_fingerprint(h.`id`, h.`v`, h.`s`, h.`e`), 2147483648L) n
      FROM `dw`.`dim` h
      WHERE h.`e` >= '20240302'
        AND zipper_step('dw.dim', 'resume da40d74c-c78adaf4-37a6259c-a695d810-0bb7cf7b',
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
SELECT zipper_step('dw.dim', 'resume da40d74c-c78adaf4-37a6259c-a695d810-0bb7cf7b',
    'commit', 'job') job,
  nullif(zipper_step('dw.dim', 'resume da40d74c-c78adaf4-37a6259c-a695d810-0bb7cf7b',
    'commit', 'merged_through'), '') merged_through;
