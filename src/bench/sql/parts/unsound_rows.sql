SOURCE quick_day_before.sql;
SELECT [[key: #]], start_dt
FROM (
  SELECT *, lead(start_dt) OVER w next_dt, [[attr: lead(#) OVER w next_#]]
  FROM dim WINDOW w AS (PARTITION BY [[key: #]] ORDER BY start_dt)
) t
WHERE end_dt < start_dt OR end_dt != ${hivevar:day_before_next} OR (next_dt IS NOT NULL AND [[attr AND: # <=> next_#]]);
