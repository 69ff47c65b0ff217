  SELECT [[col: o.#]], o.start_dt, if(d.closes IS NULL, o.end_dt, '20220228') end_dt
  FROM (SELECT * FROM dim WHERE end_dt > '2022') o
  LEFT JOIN (SELECT [[key: #]], closes FROM differences) d ON [[key AND: o.# = d.#]] AND o.start_dt = d.closes
  UNION ALL
  SELECT [[col: #]], '20220301' start_dt, '99991231' end_dt FROM differences WHERE opens
