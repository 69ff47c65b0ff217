-- Written by zipper_sql('join', 'dim', 'other').
-- Release: hive-zipper 0.2.0, for Spark 3.
-- Declaration: 'key(id), start(s), end(e), format=yyyyMMdd, source=src, holds=changes'.
-- Do not edit it. When the table, its source or its declaration changes, regenerate it.

-- Give a version wherever either table changes, with NULLs where one has none.
SELECT CAST(`id` AS string) `id`, CAST(`dim_v` AS string) `dim_v`,
  CAST(`other_v` AS string) `other_v`, `s`, `e`
FROM (
  SELECT zipper_join(
    'key(id), dim_v, other_v, start(s), end(e), order(zipper_order1), format=yyyyMMdd', zipper_rows)
  FROM (
    SELECT collect_list(struct(*)) zipper_rows
    FROM (
      SELECT CAST(h.`id` AS binary) `id`, CAST(h.`v` AS binary) `dim_v`, NULL `other_v`, h.`s`, h.`e`,
        1 zipper_order1
      FROM `dw`.`dim` h
      WHERE coalesce(CAST(h.`e` AS STRING), '') >= ''
        AND zipper_step('dw.dim', 'join da40d74c-24013bb5-37a6259c-4c998e38-c99f774e',
          'query', 'guard', '', '')
      UNION ALL
      SELECT CAST(h.`id` AS binary) `id`, NULL `dim_v`, CAST(h.`v` AS binary) `other_v`, h.`s`, h.`e`,
        2 zipper_order1
      FROM `dw`.`other` h
      WHERE coalesce(CAST(h.`e` AS STRING), '') >= ''
        AND zipper_step('dw.other', 'join da40d74c-24013bb5-37a6259c-4c998e38-c99f774e',
          'query', 'guard', '', '')
    ) u
    GROUP BY `id`
  ) t
) joined;
