WITH j AS (
  SELECT [[col: o.# o_#]], o.start_dt, c.dt, [[col: c.#]],
         NOT (c.dt IS NOT NULL AND o.start_dt IS NOT NULL AND [[attr AND: o.# <=> c.#]]) changed
  FROM (SELECT * FROM dim WHERE end_dt = '99991231') o
  FULL JOIN (SELECT * FROM snapshots WHERE dt = '20220301') c ON [[key AND: o.# = c.#]]
)
${hivevar:overwrite}
SELECT * FROM dim WHERE ${hivevar:kept}
UNION ALL
SELECT [[col: o_#]], start_dt, '99991231' FROM j WHERE start_dt IS NOT NULL AND NOT changed
UNION ALL
SELECT [[col: o_#]], start_dt, '20220228' FROM j WHERE start_dt IS NOT NULL AND changed
UNION ALL
SELECT [[col: #]], '20220301', '99991231' FROM j WHERE dt IS NOT NULL AND changed;
