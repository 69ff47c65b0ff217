-- Written by zipper_sql('merge', 'dim').
-- Release: hive-zipper 0.2.0, for Spark 3.
-- Declaration: 'key(id), start(s), end(e), format=yyyyMMdd, source=src, holds=snapshots'.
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
REFRESH TABLE `dw`.`src`;

-- Create the table for the patch.
CREATE TABLE IF NOT EXISTS `dw`.`dim__zipper_ca2c1828` (
  zipper_action STRING,
  `id` string, `v` string, `s` string, `e` string
) USING ORC
TBLPROPERTIES ('orc.compress' = 'SNAPPY', 'orc.dictionary.key.threshold' = '0', 'auto.purge' = 'true');

-- Under the lock, count the rows of the table and of the source.
INSERT OVERWRITE TABLE `dw`.`dim__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
    'start', 'counts', '${hivevar:first_day}', '${hivevar:last_day}', counts)
FROM (
  SELECT collect_list(concat(CAST(n AS STRING), ' ', item)) counts
  FROM (
    SELECT concat(what, ' ', coalesce(label, '')) item, sum(n) n
    FROM (
      SELECT 'end' what, h.`e` label, 1L n
      FROM `dw`.`dim` h
      WHERE h.`e` >= date_shift(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
          'start', 'history_from', '${hivevar:first_day}', '${hivevar:last_day}'), -1, 'yyyyMMdd')
      UNION ALL
      SELECT 'checksum' what, h.`e` label, pmod(zipper_fingerprint(CAST(h.`id` AS binary), CAST(h.`v` AS binary), h.`s`, h.`e`), 2147483648L) n
      FROM `dw`.`dim` h
      WHERE h.`e` >= date_shift(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
          'start', 'history_from', '${hivevar:first_day}', '${hivevar:last_day}'), -1, 'yyyyMMdd')
        AND zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
          'start', 'scans_checksums', '${hivevar:first_day}', '${hivevar:last_day}')
      UNION ALL
      SELECT 'start' what, substr(h.`s`, 1, 10) label, 1L n
      FROM `dw`.`dim` h
      WHERE h.`e` >= date_shift(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
          'start', 'history_from', '${hivevar:first_day}', '${hivevar:last_day}'), -1, 'yyyyMMdd')
        AND h.`s` >= date_shift(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
          'start', 'history_from', '${hivevar:first_day}', '${hivevar:last_day}'), 0, 'yyyyMMdd')
      UNION ALL
      SELECT 'source' what, substr(s.`dt`, 1, 10) label, 1L n
      FROM `dw`.`src` s
      WHERE s.`dt` >= date_shift(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
          'start', 'source_from', '${hivevar:first_day}', '${hivevar:last_day}'), 0, 'yyyyMMdd') AND s.`dt` < date_shift(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
          'start', 'source_to', '${hivevar:first_day}', '${hivevar:last_day}'), 1, 'yyyyMMdd')
      UNION ALL
      SELECT 'misformatted' what, nvl(substr(regexp_replace(trim(s.`dt`), '[ T][0-9]+:.*', ''), 1, 40), 'NULL') label, 1L n
      FROM `dw`.`src` s
      WHERE NOT nvl(s.`dt` RLIKE '^[0-9]{4}(0[1-9]|1[0-2])(0[1-9]|[12][0-9]|3[01])([ T].*)?$', false)
    ) counted
    GROUP BY concat(what, ' ', coalesce(label, ''))
  ) sums
) t;

-- Find the keys that may have changed.
CACHE TABLE zipper_staged_0b98bf0b AS
SELECT /*+ REPARTITION(16) */ `id`
FROM (
  SELECT CAST(h.`id` AS binary) `id`,
    zipper_fingerprint(CAST(h.`id` AS binary), CAST(h.`v` AS binary)) zipper_print,
    if(NOT (h.`e` = '99991231')
      OR h.`s` >= date_shift(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
      'stage', 'first_day'), 0, 'yyyyMMdd'), 0L, 1L) zipper_bit
  FROM `dw`.`dim` h
  WHERE h.`e` >= date_shift(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
      'stage', 'first_day'), -1, 'yyyyMMdd')
  UNION ALL
  SELECT CAST(s.`id` AS binary) `id`,
    zipper_fingerprint(CAST(s.`id` AS binary), CAST(s.`v` AS binary)) zipper_print,
    shiftleft(1L, find_in_set(date_shift(substr(s.`dt`, 1, 10), 0, 'yyyy-MM-dd'),
    zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
      'stage', 'snapshot_days'))) zipper_bit
  FROM `dw`.`src` s
  WHERE s.`dt` >= date_shift(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
      'stage', 'first_day'), 0, 'yyyyMMdd') AND s.`dt` < date_shift(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
      'stage', 'last_day'), 1, 'yyyyMMdd')
) fingerprints
GROUP BY `id`
HAVING min(zipper_print) != max(zipper_print)
  OR sum(zipper_bit) != CAST(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
      'stage', 'snapshot_mask') AS BIGINT)
  OR count(*) != 1 + CAST(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
      'stage', 'snapshot_count') AS INT);

-- Validate the counts, and compute the patch: the rows to delete and to insert.
INSERT OVERWRITE TABLE `dw`.`dim__zipper_ca2c1828`
SELECT * FROM (
  SELECT zipper_action, CAST(`id` AS string) `id`, CAST(`v` AS string) `v`, `s`, `e`
  FROM (
    SELECT zipper_merge(
      concat('op(zipper_kind), key(id), v, start(s), end(e), format=yyyyMMdd, ',
        'output=patch, max_missing=100, redo=', zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
          'stage', 'first_day'), '..', zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
          'stage', 'last_day'), ', ', zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
          'stage', 'snapshots')), zipper_rows)
    FROM (
      SELECT collect_list(struct(*)) zipper_rows
      FROM (
        SELECT 'old' zipper_kind, CAST(h.`id` AS binary) `id`, CAST(h.`v` AS binary) `v`, h.`s`, h.`e`
        FROM `dw`.`dim` h
        LEFT SEMI JOIN zipper_staged_0b98bf0b differing ON CAST(h.`id` AS binary) <=> differing.`id`
        WHERE h.`e` >= date_shift(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
            'stage', 'first_day'), -1, 'yyyyMMdd')
        UNION ALL
        SELECT 'new' zipper_kind, CAST(s.`id` AS binary) `id`, CAST(s.`v` AS binary) `v`, s.`dt` `s`,
          NULL `e`
        FROM `dw`.`src` s
        LEFT SEMI JOIN zipper_staged_0b98bf0b differing ON CAST(s.`id` AS binary) <=> differing.`id`
        WHERE s.`dt` >= date_shift(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
            'stage', 'first_day'), 0, 'yyyyMMdd') AND s.`dt` < date_shift(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
            'stage', 'last_day'), 1, 'yyyyMMdd')
      ) u
      GROUP BY `id`
    ) t
  ) patch
  UNION ALL
  SELECT concat('run ', CAST(run AS STRING)) zipper_action,
    NULL `id`, NULL `v`, NULL `s`, NULL `e`
  FROM `dw`.`dim__zipper` WHERE step = 'checked'
) u
WHERE zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
    'stage', 'guard');

-- Drop the rows that only the patch needed.
DROP VIEW IF EXISTS zipper_staged_0b98bf0b;

-- Count the patch.
INSERT OVERWRITE TABLE `dw`.`dim__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
    'stage', 'counts', 'patch_table=ca2c1828', counts)
FROM (
  SELECT collect_list(concat(CAST(n AS STRING), ' ', item)) counts
  FROM (
    SELECT concat(what, ' ', coalesce(label, '')) item, sum(n) n
    FROM (
      SELECT 'end' what, h.`e` label, if(zipper_action = 'insert', 1L, -1L) n
      FROM `dw`.`dim__zipper_ca2c1828` h
      WHERE zipper_action IN ('insert', 'delete', 'duplicate')
      UNION ALL
      SELECT 'start' what, substr(h.`s`, 1, 10) label, if(zipper_action = 'insert', 1L, -1L) n
      FROM `dw`.`dim__zipper_ca2c1828` h
      WHERE zipper_action IN ('insert', 'delete', 'duplicate')
        AND h.`s` >= date_shift(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
          'stage', 'first_day'), 0, 'yyyyMMdd')
      UNION ALL
      SELECT 'missing' what, h.`e` label, 1L n
      FROM `dw`.`dim__zipper_ca2c1828` h
      WHERE zipper_action = 'missing'
      UNION ALL
      SELECT 'checksum' what, h.`e` label, if(zipper_action = 'insert', 1L, -1L) * pmod(zipper_fingerprint(CAST(h.`id` AS binary), CAST(h.`v` AS binary), h.`s`, h.`e`), 2147483648L) n
      FROM `dw`.`dim__zipper_ca2c1828` h
      WHERE zipper_action IN ('insert', 'delete', 'duplicate')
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
    WHERE h.`e` >= date_shift(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
        'write', 'first_day'), -1, 'yyyyMMdd')
  ) h
  LEFT JOIN (
    SELECT zipper_action, `id`, `s`
    FROM `dw`.`dim__zipper_ca2c1828` h
    WHERE zipper_action = 'delete'
      OR zipper_action = 'insert' AND zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
          'write', 'is_retry')
  ) p ON h.`id` <=> p.`id`
    AND h.`s` = p.`s`
  WHERE p.zipper_action IS NULL
  UNION ALL
  SELECT `id`, `v`, `s`, `e`
  FROM `dw`.`dim__zipper_ca2c1828` h
  WHERE zipper_action = 'insert'
) u
WHERE zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
    'write', 'partition_guard');

RESET hive.exec.dynamic.partition.mode;
RESET hive.exec.max.dynamic.partitions;
RESET hive.exec.max.dynamic.partitions.pernode;
RESET spark.sql.sources.partitionOverwriteMode;
-- Count what was written.
INSERT OVERWRITE TABLE `dw`.`dim__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
    'verify', 'counts', counts)
FROM (
  SELECT collect_list(concat(CAST(n AS STRING), ' ', item)) counts
  FROM (
    SELECT concat(what, ' ', coalesce(label, '')) item, sum(n) n
    FROM (
      SELECT 'end' what, h.`e` label, 1L n
      FROM `dw`.`dim` h
      WHERE h.`e` >= date_shift(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
          'verify', 'first_day'), -1, 'yyyyMMdd')
      UNION ALL
      SELECT 'checksum' what, h.`e` label, pmod(zipper_fingerprint(CAST(h.`id` AS binary), CAST(h.`v` AS binary), h.`s`, h.`e`), 2147483648L) n
      FROM `dw`.`dim` h
      WHERE h.`e` >= date_shift(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
          'verify', 'first_day'), -1, 'yyyyMMdd')
        AND zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
          'verify', 'scans_checksums')
    ) counted
    GROUP BY concat(what, ' ', coalesce(label, ''))
  ) sums
) t;

-- Validate the last count, commit, release the lock and show the result.
SELECT zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
    'commit', 'first_day') first_day,
  zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
    'commit', 'last_day') last_day,
  CAST(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
    'commit', 'versions_opened') AS BIGINT) versions_opened,
  CAST(zipper_step('dw.dim', 'merge 70d408a9-24013bb5-e10aefcf-4c998e38-c99f774e',
    'commit', 'versions_closed') AS BIGINT) versions_closed;
