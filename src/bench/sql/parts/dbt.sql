-- The statements of a dbt snapshot: three branches staged, then one MERGE.
DROP TABLE IF EXISTS staged;
CREATE TABLE staged STORED AS ORC AS
WITH o AS (SELECT * FROM dim WHERE end_dt = '99991231'), c AS (${hivevar:arrived})
SELECT 'insert' change_type, [[col: c.#]], '20220301' start_dt
FROM c LEFT JOIN o ON [[key AND: o.# = c.#]]
WHERE c.kind = 'new' AND (o.start_dt IS NULL OR NOT ([[attr AND: o.# <=> c.#]]))
UNION ALL
SELECT 'update', [[col: c.#]], o.start_dt
FROM c JOIN o ON [[key AND: o.# = c.#]]
WHERE c.kind = 'delete' OR NOT ([[attr AND: o.# <=> c.#]])
UNION ALL
SELECT 'delete', [[col: o.#]], o.start_dt
FROM o LEFT JOIN c ON [[key AND: o.# = c.#]]
WHERE ${hivevar:closes_missing} AND c.kind IS NULL;

MERGE INTO dim o USING staged d ON [[key AND: o.# = d.#]] AND o.start_dt = d.start_dt
WHEN MATCHED AND d.change_type IN ('update', 'delete') THEN UPDATE SET end_dt = '20220228'
WHEN NOT MATCHED AND d.change_type = 'insert' THEN INSERT ([[col: #]], start_dt, end_dt) VALUES ([[col: d.#]], d.start_dt, '99991231');
