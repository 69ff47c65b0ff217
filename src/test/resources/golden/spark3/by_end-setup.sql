-- Written by zipper_sql('setup', 'dim', 'key(id), start(s), end(e), format=yyyyMMdd, source=src, holds=changes').
-- Release: hive-zipper 0.2.0, for Spark 3.
-- Declaration: 'key(id), start(s), end(e), format=yyyyMMdd, source=dw.src, holds=changes'.
-- Do not edit it. When the table, its source or its declaration changes, regenerate it.

-- Drop the rows that a failed job may have left in the cache.
DROP VIEW IF EXISTS zipper_staged_0b98bf0b;

-- The ledger holds the declaration, and how far the table is merged.
CREATE TABLE IF NOT EXISTS `dw`.`dim__zipper` (
  format_version BIGINT, run BIGINT, job STRING, first_day STRING, last_day STRING,
  merged_through STRING, loaded_through STRING, versions_opened BIGINT,
  versions_closed BIGINT, declaration STRING, counts STRING
)
COMMENT 'hive-zipper keeps here how far a history is merged. Do not change it.'
PARTITIONED BY (step STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' STORED AS TEXTFILE
TBLPROPERTIES ('auto.purge' = 'true');

-- Lock the table, and see whether it has rows.
INSERT OVERWRITE TABLE `dw`.`dim__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim', 'setup b3ed376a-24013bb5-e10aefcf-4c998e38-664f0a17',
    'start', 'counts', '', '', 'key(id), start(s), end(e), format=yyyyMMdd, source=dw.src, holds=changes', counts)
FROM (
  SELECT collect_list(concat(CAST(n AS STRING), ' ', item)) counts
  FROM (
    SELECT concat(what, ' ', coalesce(label, '')) item, sum(n) n
    FROM (
      SELECT 'any' what, '' label, if(h.`s` IS NULL, 2L, 1L) n
      FROM `dw`.`dim` h
      WHERE coalesce(CAST(h.`e` AS STRING), '') >= ''
    ) counted
    GROUP BY concat(what, ' ', coalesce(label, ''))
  ) sums
) t;

-- Validate the last count, commit, release the lock and show the result.
SELECT zipper_step('dw.dim', 'setup b3ed376a-24013bb5-e10aefcf-4c998e38-664f0a17',
    'commit', 'job') job,
  nullif(zipper_step('dw.dim', 'setup b3ed376a-24013bb5-e10aefcf-4c998e38-664f0a17',
    'commit', 'merged_through'), '') merged_through;
