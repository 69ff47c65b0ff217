-- Only keys and fingerprints are shuffled, and then the rows of the keys that differ.
DROP TABLE IF EXISTS differing;
CREATE TABLE differing STORED AS ORC TBLPROPERTIES ('orc.compress' = 'SNAPPY', 'orc.dictionary.key.threshold' = '0') AS
SELECT [[key: nvl(c.#, o.#) #]]
FROM (SELECT [[key: #]], ${hivevar:fingerprint} print FROM dim WHERE end_dt = '99991231') o
FULL JOIN (SELECT [[key: #]], ${hivevar:fingerprint} print FROM snapshots WHERE dt = '20220301') c ON [[key AND: o.# = c.#]]
WHERE NOT (o.print <=> c.print);

DROP TABLE IF EXISTS differences;
CREATE TABLE differences STORED AS ORC TBLPROPERTIES ('orc.compress' = 'SNAPPY', 'orc.dictionary.key.threshold' = '0') AS
SELECT [[key: nvl(c.#, o.#) #]], [[attr: c.#]], c.dt IS NOT NULL opens, o.start_dt closes
FROM (SELECT [[key: h.#]], start_dt FROM dim h LEFT SEMI JOIN differing d ON [[key AND: h.# = d.#]] WHERE end_dt = '99991231') o
FULL JOIN (SELECT s.* FROM snapshots s LEFT SEMI JOIN differing d ON [[key AND: s.# = d.#]] WHERE dt = '20220301') c
ON [[key AND: o.# = c.#]];
