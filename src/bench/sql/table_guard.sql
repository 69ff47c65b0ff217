-- What it costs a hand-written merge to check each value against the table. Four of the query's columns are wider.

-- == setup
SOURCE changes.sql;
CREATE TABLE dim (key0 STRING, attr1 VARCHAR(20), attr2 VARCHAR(20), attr3 STRING, attr4 INT, attr5 INT, attr6 STRING,
                  attr7 STRING, attr8 STRING, start_dt STRING, end_dt STRING) STORED AS ORC;
CREATE VIEW both_kinds AS
SELECT 'old' kind, key0, CAST(attr1 AS STRING) attr1, CAST(attr2 AS STRING) attr2, attr3, CAST(attr4 AS BIGINT) attr4,
       CAST(attr5 AS BIGINT) attr5, attr6, attr7, attr8, start_dt, end_dt, CAST(NULL AS BIGINT) ts
FROM dim
UNION ALL
SELECT kind, [[col: #]], dt, NULL, ts FROM changes;
SET hivevar:spec='op(kind), key(key0), [[attr: #]], start(start_dt), end(end_dt), order(ts)';

-- == reset
INSERT OVERWRITE TABLE dim SELECT * FROM open_versions;

-- == rows
SELECT * FROM dim;

-- == run checked
INSERT OVERWRITE TABLE dim
SELECT * FROM (SELECT zipper_merge(${hivevar:spec}, *) FROM (SELECT * FROM both_kinds CLUSTER BY key0) t) merged;

-- == run not checked
-- With an expression for its start, the table is not known to be the history.
INSERT OVERWRITE TABLE dim
SELECT [[col: #]], nvl(start_dt, ''), end_dt
FROM (SELECT zipper_merge(${hivevar:spec}, *) FROM (SELECT * FROM both_kinds CLUSTER BY key0) t) merged;
