-- A full snapshot whose columns are all strings. The baselines cast them, and so check nothing.

-- == setup
SOURCE snapshot.sql;
CREATE TABLE strings ([[col: # STRING]]) PARTITIONED BY (dt STRING) STORED AS ${hivevar:storage};
INSERT OVERWRITE TABLE strings PARTITION (dt) SELECT [[col: CAST(# AS STRING)]], dt FROM snapshots;
DROP TABLE snapshots;
CREATE VIEW snapshots AS SELECT [[col: CAST(# AS @) #]], dt FROM strings;
SET hivevar:source=source=strings, holds=snapshots;
SOURCE plain.sql;
SOURCE ours.sql;

-- == run published
SOURCE textbook_snapshot.sql;

-- == run best
SOURCE large_map_joins.sql;
SOURCE differences_of_snapshot.sql;
INSERT OVERWRITE TABLE dim
SOURCE patched.sql;
;
