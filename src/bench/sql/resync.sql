-- One full extract in place of a day's changes.

-- == setup
SOURCE snapshot.sql;
SOURCE plain.sql;
SET hivevar:source=source=changes, holds=changes, op(kind), order(ts);
SET hivevar:job='resync', 'dim', 'snapshots', '20220301';
SOURCE ours.sql;

-- == run best
SOURCE large_map_joins.sql;
SOURCE differences_of_snapshot.sql;
INSERT OVERWRITE TABLE dim
SOURCE patched.sql;
;
