-- Written by zipper_sql('check', 'dim').
-- Release: hive-zipper 0.2.0, for Spark 3.
-- Declaration: 'key(id), start(s), end(e), format=yyyyMMdd, source=src, holds=changes'.
-- Do not edit it. When the table, its source or its declaration changes, regenerate it.

-- List what is wrong. A gap and an unchanged row are harmless.
SELECT CAST(`id` AS string) `id`, problem, `s`, `e`, detail
FROM (
  SELECT zipper_check(
    'key(id), v, start(s), end(e), format=yyyyMMdd', zipper_rows)
  FROM (
    SELECT collect_list(struct(*)) zipper_rows
    FROM (
      SELECT CAST(h.`id` AS binary) `id`, CAST(h.`v` AS binary) `v`, h.`s`, h.`e`
      FROM `dw`.`dim` h
      WHERE coalesce(CAST(h.`e` AS STRING), '') >= ''
        AND zipper_step('dw.dim', 'check da40d74c-24013bb5-e10aefcf-4c998e38-c99f774e',
          'query', 'guard', '', '')
    ) u
    GROUP BY `id`
  ) t
) problems
UNION ALL
SELECT NULL `id`, job problem, NULL `s`, NULL `e`, counts detail
FROM (
  SELECT zipper_record('dw.dim', 'check da40d74c-24013bb5-e10aefcf-4c998e38-c99f774e',
      'query', 'counts', '', '', counts)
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
        SELECT 'source' what, substr(s.`dt`, 1, 10) label, 1L n
        FROM `dw`.`src` s
        WHERE s.`dt` >= date_shift(zipper_step('dw.dim', 'check da40d74c-24013bb5-e10aefcf-4c998e38-c99f774e',
            'query', 'source_from', '', ''), 0, 'yyyyMMdd') AND s.`dt` < date_shift(zipper_step('dw.dim', 'check da40d74c-24013bb5-e10aefcf-4c998e38-c99f774e',
            'query', 'source_to', '', ''), 1, 'yyyyMMdd')
      ) counted
      GROUP BY concat(what, ' ', coalesce(label, ''))
    ) sums
  ) t
) audit;
