-- Written by zipper_sql('setup', 'dim', 'key(id), start(s), end(e), format=yyyyMMdd, source=src, holds=changes', '20240302').
-- Release: hive-zipper 0.2.0, for Hive 4 on Tez.
-- Declaration: 'key(id), start(s), end(e), format=yyyyMMdd, source=dw.src, holds=changes'.
-- Do not edit it. When the table, its source or its declaration changes, regenerate it.
-- It changes these settings, and resets each after the statements that need it:
--   hive.auto.convert.sortmerge.join: this join misses matches if its keys are expressions.
--   hive.convert.join.bucket.mapjoin.tez: this join misses matches if its keys are expressions.
--   hive.stats.autogather: the ledger needs no statistics.
--   hive.stats.column.autogather: the ledger and the patch need no column statistics.
--   hive.vectorized.reuse.scratch.columns: reuse can corrupt values (HIVE-28880, HIVE-29598).

-- The ledger holds the declaration, and how far the table is merged.
CREATE EXTERNAL TABLE IF NOT EXISTS `dw`.`dim__zipper` (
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
-- Lock the table, store the declaration, and validate and count the history.
INSERT OVERWRITE TABLE `dw`.`dim__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim', 'setup b3ed376a-c78adaf4-e10aefcf-a695d810-6a50395a',
    'start', 'counts', '', '2024-03-02', 'key(id), start(s), end(e), format=yyyyMMdd, source=dw.src, holds=changes', counts)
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
      UNION ALL
      SELECT 'start' what, substr(h.`s`, 1, 10) label, 1L n
      FROM `dw`.`dim` h
      WHERE coalesce(CAST(h.`e` AS STRING), '') >= ''
      UNION ALL
      SELECT 'nonconforming' what, '' label, 1L n
      FROM (
        SELECT zipper_merge(
          concat('op(zipper_kind), key(id), v, start(s), end(e), format=yyyyMMdd, ',
            'output=patch'), *)
        FROM (
          SELECT 'old' zipper_kind, h.`id`, h.`v`, h.`s`, h.`e`
          FROM `dw`.`dim` h
          WHERE coalesce(CAST(h.`e` AS STRING), '') >= ''
          CLUSTER BY `id`
        ) t
      ) patch
      WHERE zipper_action = 'delete'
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
SELECT zipper_step('dw.dim', 'setup b3ed376a-c78adaf4-e10aefcf-a695d810-6a50395a',
    'commit', 'job') job,
  nullif(zipper_step('dw.dim', 'setup b3ed376a-c78adaf4-e10aefcf-a695d810-6a50395a',
    'commit', 'merged_through'), '') merged_through;
