INSERT OVERWRITE TABLE dim
SELECT [[col: #]], dt, if(next_dt IS NULL, '99991231', ${hivevar:day_before_next})
FROM (
  SELECT *, lead(dt) OVER (PARTITION BY [[key: #]] ORDER BY dt) next_dt
  FROM (
    SELECT *, lag(kind) OVER w old_kind, [[attr: lag(#) OVER w old_#]]
    FROM (${hivevar:log}) log WINDOW w AS (PARTITION BY [[key: #]] ORDER BY dt)
  ) compared
  WHERE NOT (old_kind <=> kind AND [[attr AND: old_# <=> #]])
) kept
WHERE kind = 'new';
