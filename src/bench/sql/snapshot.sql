-- One full extract against a plain table of open versions.

-- == setup
SOURCE snapshot.sql;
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

-- == run best with fingerprints
SOURCE large_map_joins.sql;
-- Hive's own hashes have 32 bits, which is too few.
SET hivevar:fingerprint=unhex(substr(md5(concat_ws('\001', [[attr: nvl(CAST(# AS STRING), '\002')]])), 1, 16));
SOURCE differences_by_fingerprint.sql;
INSERT OVERWRITE TABLE dim
SOURCE patched.sql;
;
