-- Written by zipper_sql('setup', 'dim', 'key(id), start(s), end(e), format=yyyyMMdd, source=src, holds=changes', '20240302').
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

-- Lock the table, store the declaration, and validate and count the history.
INSERT OVERWRITE TABLE `dw`.`dim__zipper` PARTITION (step = 'checked')
SELECT zipper_record('dw.dim', 'setup b3ed376a-24013bb5-e10aefcf-4c998e38-6a50395a',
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
      SELECT 'checksum' what, h.`e` label, pmod(zipper_fingerprint(CAST(h.`id` AS binary), CAST(h.`v` AS binary), h.`s`, h.`e`), 2147483648L) n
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
            'output=patch'), zipper_rows)
        FROM (
          SELECT collect_list(struct(*)) zipper_rows
          FROM (
            SELECT 'old' zipper_kind, CAST(h.`id` AS binary) `id`, CAST(h.`v` AS binary) `v`, h.`s`, h.`e`
            FROM `dw`.`dim` h
            WHERE coalesce(CAST(h.`e` AS STRING), '') >= ''
          ) u
          GROUP BY `id`
        ) t
      ) patch
      WHERE zipper_action = 'delete'
    ) counted
    GROUP BY concat(what, ' ', coalesce(label, ''))
  ) sums
) t;

-- Validate the last count, commit, release the lock and show the result.
SELECT zipper_step('dw.dim', 'setup b3ed376a-24013bb5-e10aefcf-4c998e38-6a50395a',
    'commit', 'job') job,
  nullif(zipper_step('dw.dim', 'setup b3ed376a-24013bb5-e10aefcf-4c998e38-6a50395a',
    'commit', 'merged_through'), '') merged_through;
