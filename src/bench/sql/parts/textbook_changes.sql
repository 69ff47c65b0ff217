-- One full join, read by three branches.
WITH j AS (
  SELECT [[col: o.# o_#]], o.start_dt, c.kind, [[col: c.#]],
         c.kind IS NOT NULL AND NOT (c.kind = 'new' AND o.start_dt IS NOT NULL AND [[attr AND: o.# <=> c.#]]) changed
  FROM (SELECT * FROM dim WHERE end_dt = '99991231') o
  FULL JOIN (SELECT * FROM (${hivevar:last_changes}) latest WHERE dt = '${hivevar:day}') c ON [[key AND: o.# = c.#]]
)
${hivevar:overwrite}
SELECT * FROM dim WHERE ${hivevar:kept}
UNION ALL
SELECT [[col: o_#]], start_dt, '99991231' FROM j WHERE start_dt IS NOT NULL AND NOT changed
UNION ALL
SELECT [[col: o_#]], start_dt, from_unixtime(unix_timestamp('${hivevar:day}', 'yyyyMMdd') - 86400, 'yyyyMMdd')
FROM j WHERE start_dt IS NOT NULL AND changed
UNION ALL
SELECT [[col: #]], '${hivevar:day}', '99991231' FROM j WHERE kind = 'new' AND changed;
