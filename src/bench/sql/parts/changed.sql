  -- Two map-side joins and no shuffle of the table: one closes versions, one finds changes that say nothing new.
  SELECT [[col: o.#]], o.start_dt,
         if(o.end_dt = '99991231' AND c.kind IS NOT NULL AND NOT (c.kind = 'new' AND [[attr AND: o.# <=> c.#]]), '20220228', o.end_dt) end_dt
  FROM (SELECT * FROM dim WHERE end_dt > '2022') o
  LEFT JOIN (SELECT * FROM (${hivevar:last_changes}) latest WHERE dt = '20220301') c ON [[key AND: o.# = c.#]]
  UNION ALL
  SELECT [[col: c.#]], '20220301' start_dt, '99991231' end_dt
  FROM (SELECT * FROM (${hivevar:last_changes}) latest WHERE dt = '20220301') c
  LEFT JOIN (
    SELECT [[key: c.#]], true is_same
    FROM dim o JOIN (SELECT * FROM (${hivevar:last_changes}) latest WHERE dt = '20220301') c ON [[key AND: o.# = c.#]]
    WHERE o.end_dt = '99991231' AND [[attr AND: o.# <=> c.#]]
  ) same ON [[key AND: c.# = same.#]]
  WHERE c.kind = 'new' AND is_same IS NULL
