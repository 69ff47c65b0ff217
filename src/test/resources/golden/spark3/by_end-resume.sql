-- Written by zipper_sql('resume', 'dim').
-- Release: hive-zipper 0.2.0, for Spark 3.
-- Declaration: 'key(id), start(s), end(e), format=yyyyMMdd, source=src, holds=changes'.
-- Do not edit it. When the table, its source or its declaration changes, regenerate it.
-- It changes these settings, and resets each after the statements that need it:
--   hive.exec.dynamic.partition.mode: each row determines its partition.
--   hive.exec.max.dynamic.partitions: a catch-up writes a partition for each day.
--   hive.exec.max.dynamic.partitions.pernode: a catch-up writes a partition for each day.
--   spark.sql.sources.partitionOverwriteMode: each overwrite must replace only its own partitions.

-- Drop the rows that a failed job may have left in the cache.
DROP VIEW IF EXISTS zipper_staged_0b98bf0b;

-- A session that has run for long may remember old lists of files.
REFRESH TABLE `dw`.`dim`;
REFRESH TABLE `dw`.`dim__zipper_ca2c1828`;

-- Take the lock from the stopped job, and count the table and its patch.
INSERT OVERWRITE TABLE `dw`.`dim__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim', 'resume da40d74c-24013bb5-37a6259c-4c998e38-0bb7cf7b',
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
      SELECT 'checksum' what, h.`e` label, pmod(zipper_fingerprint(CAST(h.`id` AS binary), CAST(h.`v` AS binary), h.`s`, h.`e`), 2147483648L) n
      FROM `dw`.`dim` h
      WHERE h.`e` >= '20240302'
        AND zipper_step('dw.dim', 'resume da40d74c-24013bb5-37a6259c-4c998e38-0bb7cf7b',
          'start', 'scans_checksums', '', '', 'run=2 lock=0')
      UNION ALL
      SELECT 'run' what, substr(zipper_action, 5) label, 1L n
      FROM `dw`.`dim__zipper_ca2c1828` h
      WHERE zipper_action LIKE 'run %'
    ) counted
    GROUP BY concat(what, ' ', coalesce(label, ''))
  ) sums
) t;

SET hive.exec.dynamic.partition.mode=nonstrict;
SET hive.exec.max.dynamic.partitions=100000;
SET hive.exec.max.dynamic.partitions.pernode=100000;
SET spark.sql.sources.partitionOverwriteMode=dynamic;
-- Overwrite the partitions, applying the patch.
INSERT OVERWRITE TABLE `dw`.`dim`
SELECT * FROM (
  SELECT h.*
  FROM (
    SELECT *
    FROM `dw`.`dim` h
    WHERE h.`e` >= '20240302'
  ) h
  LEFT JOIN (
    SELECT zipper_action, `id`, `s`
    FROM `dw`.`dim__zipper_ca2c1828` h
    WHERE zipper_action = 'delete'
      OR zipper_action = 'insert' AND zipper_step('dw.dim', 'resume da40d74c-24013bb5-37a6259c-4c998e38-0bb7cf7b',
          'write', 'is_retry')
  ) p ON h.`id` <=> p.`id`
    AND h.`s` = p.`s`
  WHERE p.zipper_action IS NULL
  UNION ALL
  SELECT `id`, `v`, `s`, `e`
  FROM `dw`.`dim__zipper_ca2c1828` h
  WHERE zipper_action = 'insert'
) u
WHERE zipper_step('dw.dim', 'resume da40d74c-24013bb5-37a6259c-4c998e38-0bb7cf7b',
    'write', 'partition_guard');

RESET hive.exec.dynamic.partition.mode;
RESET hive.exec.max.dynamic.partitions;
RESET hive.exec.max.dynamic.partitions.pernode;
RESET spark.sql.sources.partitionOverwriteMode;
-- Count what was written.
INSERT OVERWRITE TABLE `dw`.`dim__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim', 'resume da40d74c-24013bb5-37a6259c-4c998e38-0bb7cf7b',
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
      SELECT 'checksum' what, h.`e` label, pmod(zipper_fingerprint(CAST(h.`id` AS binary), CAST(h.`v` AS binary), h.`s`, h.`e`), 2147483648L) n
      FROM `dw`.`dim` h
      WHERE h.`e` >= '20240302'
        AND zipper_step('dw.dim', 'resume da40d74c-24013bb5-37a6259c-4c998e38-0bb7cf7b',
          'verify', 'scans_checksums')
    ) counted
    GROUP BY concat(what, ' ', coalesce(label, ''))
  ) sums
) t;

-- Validate the last count, commit, release the lock and show the result.
SELECT zipper_step('dw.dim', 'resume da40d74c-24013bb5-37a6259c-4c998e38-0bb7cf7b',
    'commit', 'job') job,
  nullif(zipper_step('dw.dim', 'resume da40d74c-24013bb5-37a6259c-4c998e38-0bb7cf7b',
    'commit', 'merged_through'), '') merged_through;
