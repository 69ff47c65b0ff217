-- Written by zipper_sql('join', 'dim', 'other').
-- Release: hive-zipper 0.2.0, for Hive 4 on Tez.
-- Declaration: 'key(id), start(s), end(e), format=yyyyMMdd, source=src, holds=changes'.
-- Do not edit it. When the table, its source or its declaration changes, regenerate it.

-- Give a version wherever either table changes, with NULLs where one has none.
SELECT `id`, `dim_v`, `other_v`, `s`, `e`
FROM (
  SELECT zipper_join(
    'key(id), dim_v, other_v, start(s), end(e), order(zipper_order1), format=yyyyMMdd', *)
  FROM (
    SELECT h.`id`, h.`v` `dim_v`, NULL `other_v`, h.`s`, h.`e`, 1 zipper_order1
    FROM `dw`.`dim` h
    WHERE coalesce(CAST(h.`e` AS STRING), '') >= ''
      AND zipper_step('dw.dim', 'join da40d74c-c78adaf4-37a6259c-a695d810-c99f774e',
        'query', 'guard', '', '')
    UNION ALL
    SELECT h.`id`, NULL `dim_v`, h.`v` `other_v`, h.`s`, h.`e`, 2 zipper_order1
    FROM `dw`.`other` h
    WHERE coalesce(CAST(h.`e` AS STRING), '') >= ''
      AND zipper_step('dw.other', 'join da40d74c-c78adaf4-37a6259c-a695d810-c99f774e',
        'query', 'guard', '', '')
    CLUSTER BY `id`
  ) t
) joined;
