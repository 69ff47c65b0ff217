MERGE INTO dim o
USING (
  SELECT [[col: #]], closes start_dt FROM differences WHERE closes IS NOT NULL
  UNION ALL
  SELECT [[col: #]], '20220301' start_dt FROM differences WHERE opens
) d
ON [[key AND: o.# = d.#]] AND o.start_dt = d.start_dt
WHEN MATCHED THEN UPDATE SET end_dt = '20220228'
WHEN NOT MATCHED THEN INSERT ([[col: #]], start_dt, end_dt) VALUES ([[col: d.#]], d.start_dt, '99991231');
