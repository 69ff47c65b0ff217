-- One full join, of which only what differs is written.
DROP TABLE IF EXISTS differences;
CREATE TABLE differences STORED AS ORC TBLPROPERTIES ('orc.compress' = 'SNAPPY', 'orc.dictionary.key.threshold' = '0') AS
SELECT [[key: nvl(c.#, o.#) #]], [[attr: c.#]], c.dt IS NOT NULL opens, o.start_dt closes
FROM (SELECT * FROM dim WHERE end_dt = '99991231') o
FULL JOIN (SELECT * FROM snapshots WHERE dt = '20220301') c ON [[key AND: o.# = c.#]]
WHERE NOT (c.dt IS NOT NULL AND o.start_dt IS NOT NULL AND [[attr AND: o.# <=> c.#]]);
