-- One day's changes against a transactional table on Hive, or an Iceberg table on Spark.

-- == setup
SOURCE changes.sql;
SOURCE transactional.sql;
SET hivevar:arrived=SELECT * FROM (${hivevar:last_changes}) latest WHERE dt = '20220301';
SET hivevar:closes_missing=false;
SOURCE ours.sql;

-- == run published
SOURCE dbt.sql;

-- == run best
SOURCE large_map_joins.sql;
SOURCE differences_of_changes.sql;
SOURCE merge_differences.sql;
