-- Written by zipper_sql('merge', 'dim').
-- Release: hive-zipper 0.2.0, for Hive 4 on Tez.
-- Declaration: 'key(id), start(s), end(e), format=yyyyMMdd, source=src, holds=changes, by_end(p)'.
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
CREATE EXTERNAL TABLE IF NOT EXISTS `dw`.`dim__zipper_513b4f84` (
  zipper_action STRING,
  `id` string, `v` string, `s` string, `e` string, `p` string
) STORED AS ORC
TBLPROPERTIES ('orc.compress' = 'SNAPPY', 'orc.dictionary.key.threshold' = '0', 'auto.purge' = 'true', 'external.table.purge' = 'true');

SET hive.auto.convert.sortmerge.join=false;
SET hive.convert.join.bucket.mapjoin.tez=false;
SET hive.stats.autogather=false;
SET hive.stats.column.autogather=false;
SET hive.vectorized.reuse.scratch.columns=false;
-- Under the lock, count the rows of the table and of the source.
INSERT OVERWRITE TABLE `dw`.`dim__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
    'start', 'counts', '${hivevar:first_day}', '${hivevar:last_day}', counts)
FROM (
  SELECT collect_list(concat(CAST(n AS STRING), ' ', item)) counts
  FROM (
    SELECT concat(what, ' ', coalesce(label, '')) item, sum(n) n
    FROM (
      SELECT 'end' what, h.`p` label, 1L n
      FROM `dw`.`dim` h
      WHERE h.`p` >= date_shift(zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
          'start', 'history_from', '${hivevar:first_day}', '${hivevar:last_day}'), -1, 'yyyyMMdd')
      UNION ALL
      SELECT 'checksum' what, h.`p` label, pmod(zipper_fingerprint(h.`id`, h.`v`, h.`s`, h.`e`), 2147483648L) n
      FROM `dw`.`dim` h
      WHERE h.`p` >= date_shift(zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
          'start', 'history_from', '${hivevar:first_day}', '${hivevar:last_day}'), -1, 'yyyyMMdd')
        AND zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
          'start', 'scans_checksums', '${hivevar:first_day}', '${hivevar:last_day}')
      UNION ALL
      SELECT 'start' what, substr(h.`s`, 1, 10) label, 1L n
      FROM `dw`.`dim` h
      WHERE h.`p` >= date_shift(zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
          'start', 'history_from', '${hivevar:first_day}', '${hivevar:last_day}'), -1, 'yyyyMMdd')
        AND h.`s` >= date_shift(zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
          'start', 'history_from', '${hivevar:first_day}', '${hivevar:last_day}'), 0, 'yyyyMMdd')
      UNION ALL
      SELECT 'source' what, substr(s.`dt`, 1, 10) label, 1L n
      FROM `dw`.`src` s
      WHERE s.`dt` >= date_shift(zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
          'start', 'source_from', '${hivevar:first_day}', '${hivevar:last_day}'), 0, 'yyyyMMdd') AND s.`dt` < date_shift(zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
          'start', 'source_to', '${hivevar:first_day}', '${hivevar:last_day}'), 1, 'yyyyMMdd')
      UNION ALL
      SELECT 'misformatted' what, nvl(substr(regexp_replace(trim(s.`dt`), '[ T][0-9]+:.*', ''), 1, 40), 'NULL') label, 1L n
      FROM `dw`.`src` s
      WHERE NOT nvl(s.`dt` RLIKE '^[0-9]{4}(0[1-9]|1[0-2])(0[1-9]|[12][0-9]|3[01])([ T].*)?$', false)
    ) counted
    GROUP BY concat(what, ' ', coalesce(label, ''))
  ) sums
) t;

RESET hive.stats.autogather;
SET hive.tez.union.flatten.subdirectories=true;
-- Validate the counts, and compute the patch: the rows to delete and to insert.
INSERT OVERWRITE TABLE `dw`.`dim__zipper_513b4f84`
SELECT * FROM (
  SELECT zipper_action, `id`, `v`, `s`, `e`, `e` `p`
  FROM (
    SELECT zipper_merge(
      concat('op(zipper_kind), key(id), v, start(s), end(e), format=yyyyMMdd, ',
        'output=patch, max_missing=100, redo=', zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
          'stage', 'first_day'), '..', zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
          'stage', 'last_day')), *)
    FROM (
      SELECT 'old' zipper_kind, h.`id`, h.`v`, h.`s`, h.`e`
      FROM `dw`.`dim` h
      LEFT JOIN (
        SELECT DISTINCT s.`id`, true zipper_changed
        FROM `dw`.`src` s
        WHERE s.`dt` >= date_shift(zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
            'stage', 'first_day'), 0, 'yyyyMMdd') AND s.`dt` < date_shift(zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
            'stage', 'last_day'), 1, 'yyyyMMdd')
      ) c ON nvl(h.`id`, '') = nvl(c.`id`, '') AND (h.`id` IS NULL) = (c.`id` IS NULL)
      WHERE h.`p` >= date_shift(zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
          'stage', 'first_day'), -1, 'yyyyMMdd')
        AND (c.zipper_changed IS NOT NULL
          OR NOT (h.`e` = '99991231')
          OR h.`s` >= date_shift(zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
          'stage', 'first_day'), 0, 'yyyyMMdd'))
      UNION ALL
      SELECT 'new' zipper_kind, s.`id`, s.`v`, s.`dt` `s`, NULL `e`
      FROM `dw`.`src` s
      WHERE s.`dt` >= date_shift(zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
          'stage', 'first_day'), 0, 'yyyyMMdd') AND s.`dt` < date_shift(zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
          'stage', 'last_day'), 1, 'yyyyMMdd')
      CLUSTER BY `id`
    ) t
  ) patch
  UNION ALL
  SELECT concat('run ', CAST(run AS STRING)) zipper_action,
    NULL `id`, NULL `v`, NULL `s`, NULL `e`, NULL `p`
  FROM `dw`.`dim__zipper` WHERE step = 'checked'
) u
WHERE zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
    'stage', 'guard');

RESET hive.tez.union.flatten.subdirectories;
SET hive.stats.autogather=false;
-- Count the patch.
INSERT OVERWRITE TABLE `dw`.`dim__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
    'stage', 'counts', 'named/99991231=1 patch_table=513b4f84', counts)
FROM (
  SELECT collect_list(concat(CAST(n AS STRING), ' ', item)) counts
  FROM (
    SELECT concat(what, ' ', coalesce(label, '')) item, sum(n) n
    FROM (
      SELECT 'end' what, h.`p` label, if(zipper_action = 'insert', 1L, -1L) n
      FROM `dw`.`dim__zipper_513b4f84` h
      WHERE zipper_action IN ('insert', 'delete', 'duplicate')
      UNION ALL
      SELECT 'start' what, substr(h.`s`, 1, 10) label, if(zipper_action = 'insert', 1L, -1L) n
      FROM `dw`.`dim__zipper_513b4f84` h
      WHERE zipper_action IN ('insert', 'delete', 'duplicate')
        AND h.`s` >= date_shift(zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
          'stage', 'first_day'), 0, 'yyyyMMdd')
      UNION ALL
      SELECT 'checksum' what, h.`p` label, if(zipper_action = 'insert', 1L, -1L) * pmod(zipper_fingerprint(h.`id`, h.`v`, h.`s`, h.`e`), 2147483648L) n
      FROM `dw`.`dim__zipper_513b4f84` h
      WHERE zipper_action IN ('insert', 'delete', 'duplicate')
      UNION ALL
      SELECT 'run' what, substr(zipper_action, 5) label, 1L n
      FROM `dw`.`dim__zipper_513b4f84` h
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
-- Overwrite the partitions. One that may get no rows is named, or it would stay as it is.
FROM (
  SELECT * FROM (
    SELECT h.*
    FROM (
      SELECT *
      FROM `dw`.`dim` h
      WHERE h.`p` >= date_shift(zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
          'write', 'first_day'), -1, 'yyyyMMdd')
    ) h
    LEFT JOIN (
      SELECT zipper_action, `id`, `s`
      FROM `dw`.`dim__zipper_513b4f84` h
      WHERE zipper_action = 'delete'
        OR zipper_action = 'insert' AND zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
            'write', 'is_retry')
    ) p ON nvl(h.`id`, '') = nvl(p.`id`, '') AND (h.`id` IS NULL) = (p.`id` IS NULL)
      AND h.`s` = p.`s`
    WHERE p.zipper_action IS NULL
    UNION ALL
    SELECT `id`, `v`, `s`, `e`, `p`
    FROM `dw`.`dim__zipper_513b4f84` h
    WHERE zipper_action = 'insert'
  ) u
  WHERE zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
      'write', 'guard')
) t
INSERT OVERWRITE TABLE `dw`.`dim` PARTITION (`p`)
SELECT * WHERE CAST(`p` AS STRING) NOT IN ('99991231')
INSERT OVERWRITE TABLE `dw`.`dim` PARTITION (`p` = '99991231')
SELECT `id`, `v`, `s`, `e`
WHERE CAST(`p` AS STRING) = '99991231';

RESET hive.exec.dynamic.partition.mode;
RESET hive.exec.max.dynamic.partitions;
RESET hive.exec.max.dynamic.partitions.pernode;
RESET hive.tez.union.flatten.subdirectories;
SET hive.stats.autogather=false;
SET hive.stats.column.autogather=false;
-- Count what was written.
INSERT OVERWRITE TABLE `dw`.`dim__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
    'verify', 'counts', counts)
FROM (
  SELECT collect_list(concat(CAST(n AS STRING), ' ', item)) counts
  FROM (
    SELECT concat(what, ' ', coalesce(label, '')) item, sum(n) n
    FROM (
      SELECT 'end' what, h.`p` label, 1L n
      FROM `dw`.`dim` h
      WHERE h.`p` >= date_shift(zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
          'verify', 'first_day'), -1, 'yyyyMMdd')
      UNION ALL
      SELECT 'checksum' what, h.`p` label, pmod(zipper_fingerprint(h.`id`, h.`v`, h.`s`, h.`e`), 2147483648L) n
      FROM `dw`.`dim` h
      WHERE h.`p` >= date_shift(zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
          'verify', 'first_day'), -1, 'yyyyMMdd')
        AND zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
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
SELECT zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
    'commit', 'first_day') first_day,
  zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
    'commit', 'last_day') last_day,
  CAST(zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
    'commit', 'versions_opened') AS BIGINT) versions_opened,
  CAST(zipper_step('dw.dim', 'merge 62ebcc9c-16743a85-e10aefcf-a695d810-c99f774e',
    'commit', 'versions_closed') AS BIGINT) versions_closed;
