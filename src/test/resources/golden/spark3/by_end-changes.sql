-- Written by zipper_sql('changes', 'dim', '20240301', '20240302').
-- Release: hive-zipper 0.2.0, for Spark 3.
-- Declaration: 'key(id), start(s), end(e), format=yyyyMMdd, source=src, holds=changes'.
-- Do not edit it. When the table, its source or its declaration changes, regenerate it.

-- List each day on which a key was added, changed or removed.
SELECT CAST(c.`id` AS string) `id`, c.`s` zipper_day, zipper_change, zipper_columns
FROM (
  SELECT zipper_changes(
    'key(id), v, start(s), end(e), format=yyyyMMdd', zipper_rows)
  FROM (
    SELECT collect_list(struct(*)) zipper_rows
    FROM (
      SELECT CAST(h.`id` AS binary) `id`, CAST(h.`v` AS binary) `v`, h.`s`, h.`e`
      FROM `dw`.`dim` h
      WHERE h.`e` >= '20240229'
        AND h.`s` < '20240303'
        AND (NOT (h.`e` = '99991231')
          OR h.`s` >= '20240301')
        AND coalesce(CAST(h.`e` AS STRING), '') >= ''
        AND zipper_step('dw.dim', 'changes da40d74c-24013bb5-37a6259c-4c998e38-50b89be7',
          'query', 'guard', '2024-03-01', '2024-03-02')
    ) u
    GROUP BY `id`
  ) t
) c
WHERE c.`s` >= '20240301' AND c.`s` < '20240303';
