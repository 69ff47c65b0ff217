-- Written by zipper_sql('changes', 'dim', '20240301', '20240302').
-- Release: hive-zipper 0.2.0, for Hive 4 on Tez.
-- Declaration: 'key(id), start(s), end(e), format=yyyyMMdd, source=src, holds=changes'.
-- Do not edit it. When the table, its source or its declaration changes, regenerate it.

-- List each day on which a key was added, changed or removed.
SELECT c.`id`, c.`s` zipper_day, zipper_change, zipper_columns
FROM (
  SELECT zipper_changes(
    'key(id), v, start(s), end(e), format=yyyyMMdd', *)
  FROM (
    SELECT h.`id`, h.`v`, h.`s`, h.`e`
    FROM `dw`.`dim` h
    WHERE h.`e` >= '20240229'
      AND h.`s` < '20240303'
      AND (NOT (h.`e` = '99991231')
        OR h.`s` >= '20240301')
      AND coalesce(CAST(h.`e` AS STRING), '') >= ''
      AND zipper_step('dw.dim', 'changes da40d74c-c78adaf4-37a6259c-a695d810-50b89be7',
        'query', 'guard', '2024-03-01', '2024-03-02')
    CLUSTER BY `id`
  ) t
) c
WHERE c.`s` >= '20240301' AND c.`s` < '20240303';
