-- One full extract against a transactional table on Hive, or an Iceberg table on Spark.

-- == setup
SOURCE snapshot.sql;
SOURCE transactional.sql;
SET hivevar:arrived=SELECT 'new' kind, [[col: #]] FROM snapshots WHERE dt = '20220301';
SET hivevar:closes_missing=true;
SOURCE ours.sql;

-- == run published
SOURCE dbt.sql;

-- == run best
SOURCE large_map_joins.sql;
SOURCE differences_of_snapshot.sql;
SOURCE merge_differences.sql;
