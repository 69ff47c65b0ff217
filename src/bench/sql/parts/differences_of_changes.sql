-- A map-side join picks the stored rows of the changed keys.
DROP TABLE IF EXISTS differences;
CREATE TABLE differences STORED AS ORC TBLPROPERTIES ('orc.compress' = 'SNAPPY', 'orc.dictionary.key.threshold' = '0') AS
SELECT [[col: c.#]], c.kind = 'new' opens, o.start_dt closes
FROM (SELECT * FROM (${hivevar:last_changes}) latest WHERE dt = '20220301') c
LEFT JOIN (
  SELECT o.* FROM dim o LEFT SEMI JOIN (SELECT * FROM changes WHERE dt = '20220301') k ON [[key AND: o.# = k.#]]
  WHERE o.end_dt = '99991231'
) o ON [[key AND: o.# = c.#]]
WHERE NOT (c.kind = 'new' AND o.start_dt IS NOT NULL AND [[attr AND: o.# <=> c.#]]);
