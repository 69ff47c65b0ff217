-- One full extract on Spark, against a table that is partitioned by its end.

-- == setup
SOURCE snapshot.sql;
SOURCE partitioned.sql;
SOURCE ours.sql;

-- == run published
SET spark.sql.sources.partitionOverwriteMode=dynamic;
SOURCE textbook_snapshot.sql;

-- == run best
SET spark.sql.sources.partitionOverwriteMode=dynamic;
SOURCE differences_of_snapshot.sql;
${hivevar:overwrite}
SOURCE patched.sql;
;

-- == run best with fingerprints
SET spark.sql.sources.partitionOverwriteMode=dynamic;
SET hivevar:fingerprint=xxhash64([[attr: #, # IS NULL]]);
SOURCE differences_by_fingerprint.sql;
${hivevar:overwrite}
SOURCE patched.sql;
;
