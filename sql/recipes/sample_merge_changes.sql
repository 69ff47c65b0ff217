-- Written by zipper_sql('merge', 'dim_user').
-- Release: hive-zipper 0.2.0, for Hive 4 on Tez.
-- Declaration: 'key(userid), start(start_dt), end(end_dt), format=yyyyMMdd, source=dw.ods_user, holds=changes, op(type), order(ts)'.
-- Do not edit it. When the table, its source or its declaration changes, regenerate it.
-- It changes these settings, and resets each after the statements that need it:
--   hive.auto.convert.join.noconditionaltask.size: joins the changed keys in memory, in a quarter of a task.
--   hive.auto.convert.sortmerge.join: this join misses matches if its keys are expressions.
--   hive.convert.join.bucket.mapjoin.tez: this join misses matches if its keys are expressions.
--   hive.stats.autogather: the ledger needs no statistics.
--   hive.stats.column.autogather: the ledger and the patch need no column statistics.
--   hive.tez.union.flatten.subdirectories: Spark and Trino skip the subdirectories of a union.
--   hive.vectorized.reuse.scratch.columns: reuse can corrupt values (HIVE-28880, HIVE-29598).

-- Create the table for the patch.
CREATE EXTERNAL TABLE IF NOT EXISTS `dw`.`dim_user__zipper_f4e325fe` (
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
INSERT OVERWRITE TABLE `dw`.`dim_user__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
    'start', 'counts', '${hivevar:first_day}', '${hivevar:last_day}', counts)
FROM (
  SELECT collect_list(concat(CAST(n AS STRING), ' ', item)) counts
  FROM (
    SELECT concat(what, ' ', coalesce(label, '')) item, sum(n) n
    FROM (
      SELECT 'end' what, h.`end_dt` label, 1L n
      FROM `dw`.`dim_user` h
      WHERE h.`end_dt` >= date_shift(zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
          'start', 'history_from', '${hivevar:first_day}', '${hivevar:last_day}'), -1, 'yyyyMMdd')
      UNION ALL
      SELECT 'checksum' what, h.`end_dt` label, pmod(zipper_fingerprint(h.`userid`, h.`addr`, h.`start_dt`, h.`end_dt`), 2147483648L) n
      FROM `dw`.`dim_user` h
      WHERE h.`end_dt` >= date_shift(zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
          'start', 'history_from', '${hivevar:first_day}', '${hivevar:last_day}'), -1, 'yyyyMMdd')
        AND zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
          'start', 'scans_checksums', '${hivevar:first_day}', '${hivevar:last_day}')
      UNION ALL
      SELECT 'start' what, substr(h.`start_dt`, 1, 10) label, 1L n
      FROM `dw`.`dim_user` h
      WHERE h.`end_dt` >= date_shift(zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
          'start', 'history_from', '${hivevar:first_day}', '${hivevar:last_day}'), -1, 'yyyyMMdd')
        AND h.`start_dt` >= date_shift(zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
          'start', 'history_from', '${hivevar:first_day}', '${hivevar:last_day}'), 0, 'yyyyMMdd')
      UNION ALL
      SELECT 'source' what, substr(s.`dt`, 1, 10) label, 1L n
      FROM `dw`.`ods_user` s
      WHERE s.`dt` >= date_shift(zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
          'start', 'source_from', '${hivevar:first_day}', '${hivevar:last_day}'), 0, 'yyyyMMdd') AND s.`dt` < date_shift(zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
          'start', 'source_to', '${hivevar:first_day}', '${hivevar:last_day}'), 1, 'yyyyMMdd')
      UNION ALL
      SELECT 'misformatted' what, nvl(substr(regexp_replace(trim(s.`dt`), '[ T][0-9]+:.*', ''), 1, 40), 'NULL') label, 1L n
      FROM `dw`.`ods_user` s
      WHERE NOT nvl(s.`dt` RLIKE '^[0-9]{4}(0[1-9]|1[0-2])(0[1-9]|[12][0-9]|3[01])([ T].*)?$', false)
    ) counted
    GROUP BY concat(what, ' ', coalesce(label, ''))
  ) sums
) t;

RESET hive.stats.autogather;
SET hive.auto.convert.join.noconditionaltask.size=268435456;
SET hive.tez.union.flatten.subdirectories=true;
-- Validate the counts, and compute the patch: the rows to delete and to insert.
INSERT OVERWRITE TABLE `dw`.`dim_user__zipper_f4e325fe`
SELECT * FROM (
  SELECT zipper_action, `userid`, `addr`, `start_dt`, `end_dt`
  FROM (
    SELECT zipper_merge(
      concat('op(zipper_kind), key(userid), addr, start(start_dt), end(end_dt), order(zipper_order1), format=yyyyMMdd, ',
        'output=patch, max_missing=100, redo=', zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
          'stage', 'first_day'), '..', zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
          'stage', 'last_day')), *)
    FROM (
      SELECT 'old' zipper_kind, h.`userid`, h.`addr`, h.`start_dt`, h.`end_dt`, NULL zipper_order1
      FROM `dw`.`dim_user` h
      LEFT JOIN (
        SELECT DISTINCT s.`userid`, true zipper_changed
        FROM `dw`.`ods_user` s
        WHERE s.`dt` >= date_shift(zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
            'stage', 'first_day'), 0, 'yyyyMMdd') AND s.`dt` < date_shift(zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
            'stage', 'last_day'), 1, 'yyyyMMdd')
      ) c ON nvl(h.`userid`, '') = nvl(c.`userid`, '') AND (h.`userid` IS NULL) = (c.`userid` IS NULL)
      WHERE h.`end_dt` >= date_shift(zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
          'stage', 'first_day'), -1, 'yyyyMMdd')
        AND (c.zipper_changed IS NOT NULL
          OR NOT (h.`end_dt` = '99991231')
          OR h.`start_dt` >= date_shift(zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
          'stage', 'first_day'), 0, 'yyyyMMdd'))
      UNION ALL
      SELECT if(lower(trim(s.`type`)) = 'old', 'old, in the source', CAST(s.`type` AS STRING)) zipper_kind,
        s.`userid`, s.`addr`, s.`dt` `start_dt`, NULL `end_dt`, s.`ts` zipper_order1
      FROM `dw`.`ods_user` s
      WHERE s.`dt` >= date_shift(zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
          'stage', 'first_day'), 0, 'yyyyMMdd') AND s.`dt` < date_shift(zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
          'stage', 'last_day'), 1, 'yyyyMMdd')
      CLUSTER BY `userid`
    ) t
  ) patch
  UNION ALL
  SELECT concat('run ', CAST(run AS STRING)) zipper_action,
    NULL `userid`, NULL `addr`, NULL `start_dt`, NULL `end_dt`
  FROM `dw`.`dim_user__zipper` WHERE step = 'checked'
) u
WHERE zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
    'stage', 'guard');

RESET hive.auto.convert.join.noconditionaltask.size;
RESET hive.tez.union.flatten.subdirectories;
SET hive.stats.autogather=false;
-- Count the patch.
INSERT OVERWRITE TABLE `dw`.`dim_user__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
    'stage', 'counts', 'patch_table=f4e325fe', counts)
FROM (
  SELECT collect_list(concat(CAST(n AS STRING), ' ', item)) counts
  FROM (
    SELECT concat(what, ' ', coalesce(label, '')) item, sum(n) n
    FROM (
      SELECT 'end' what, h.`end_dt` label, if(zipper_action = 'insert', 1L, -1L) n
      FROM `dw`.`dim_user__zipper_f4e325fe` h
      WHERE zipper_action IN ('insert', 'delete', 'duplicate')
      UNION ALL
      SELECT 'start' what, substr(h.`start_dt`, 1, 10) label, if(zipper_action = 'insert', 1L, -1L) n
      FROM `dw`.`dim_user__zipper_f4e325fe` h
      WHERE zipper_action IN ('insert', 'delete', 'duplicate')
        AND h.`start_dt` >= date_shift(zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
          'stage', 'first_day'), 0, 'yyyyMMdd')
      UNION ALL
      SELECT 'checksum' what, h.`end_dt` label, if(zipper_action = 'insert', 1L, -1L) * pmod(zipper_fingerprint(h.`userid`, h.`addr`, h.`start_dt`, h.`end_dt`), 2147483648L) n
      FROM `dw`.`dim_user__zipper_f4e325fe` h
      WHERE zipper_action IN ('insert', 'delete', 'duplicate')
      UNION ALL
      SELECT 'run' what, substr(zipper_action, 5) label, 1L n
      FROM `dw`.`dim_user__zipper_f4e325fe` h
      WHERE zipper_action LIKE 'run %'
    ) counted
    GROUP BY concat(what, ' ', coalesce(label, ''))
  ) sums
) t;

RESET hive.stats.autogather;
RESET hive.stats.column.autogather;
SET hive.auto.convert.join.noconditionaltask.size=268435456;
SET hive.tez.union.flatten.subdirectories=true;
-- Overwrite the table, applying the patch.
INSERT OVERWRITE TABLE `dw`.`dim_user`
SELECT * FROM (
  SELECT h.*
  FROM (
    SELECT *
    FROM `dw`.`dim_user` h
  ) h
  LEFT JOIN (
    SELECT zipper_action, `userid`, `start_dt`
    FROM `dw`.`dim_user__zipper_f4e325fe` h
    WHERE zipper_action = 'delete'
      OR zipper_action = 'insert' AND zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
          'write', 'is_retry')
  ) p ON nvl(h.`userid`, '') = nvl(p.`userid`, '') AND (h.`userid` IS NULL) = (p.`userid` IS NULL)
    AND h.`start_dt` = p.`start_dt`
  WHERE p.zipper_action IS NULL
  UNION ALL
  SELECT `userid`, `addr`, `start_dt`, `end_dt`
  FROM `dw`.`dim_user__zipper_f4e325fe` h
  WHERE zipper_action = 'insert'
) u
WHERE zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
    'write', 'guard');

RESET hive.auto.convert.join.noconditionaltask.size;
RESET hive.tez.union.flatten.subdirectories;
SET hive.stats.autogather=false;
SET hive.stats.column.autogather=false;
-- Count what was written.
INSERT OVERWRITE TABLE `dw`.`dim_user__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
    'verify', 'counts', counts)
FROM (
  SELECT collect_list(concat(CAST(n AS STRING), ' ', item)) counts
  FROM (
    SELECT concat(what, ' ', coalesce(label, '')) item, sum(n) n
    FROM (
      SELECT 'end' what, h.`end_dt` label, 1L n
      FROM `dw`.`dim_user` h
      WHERE h.`end_dt` >= date_shift(zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
          'verify', 'first_day'), -1, 'yyyyMMdd')
      UNION ALL
      SELECT 'checksum' what, h.`end_dt` label, pmod(zipper_fingerprint(h.`userid`, h.`addr`, h.`start_dt`, h.`end_dt`), 2147483648L) n
      FROM `dw`.`dim_user` h
      WHERE h.`end_dt` >= date_shift(zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
          'verify', 'first_day'), -1, 'yyyyMMdd')
        AND zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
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
SELECT zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
    'commit', 'first_day') first_day,
  zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
    'commit', 'last_day') last_day,
  CAST(zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
    'commit', 'versions_opened') AS BIGINT) versions_opened,
  CAST(zipper_step('dw.dim_user', 'merge 716da8a5-e97d2844-b02d802f-a695d810-c99f774e',
    'commit', 'versions_closed') AS BIGINT) versions_closed;
