-- One day's changes on Spark, which overwrites a table from itself only by dynamic partitions.

-- == setup
SOURCE changes.sql;
SOURCE partitioned.sql;
SOURCE ours.sql;

-- == run published
SET spark.sql.sources.partitionOverwriteMode=dynamic;
SOURCE textbook_changes.sql;

-- == run best
SET spark.sql.sources.partitionOverwriteMode=dynamic;
${hivevar:overwrite}
SOURCE changed.sql;
;
