-- One full extract against a table that is partitioned by its end.

-- == setup
SOURCE snapshot.sql;
SOURCE partitioned.sql;
SOURCE ours.sql;

-- == run published
SOURCE textbook_snapshot.sql;

-- == run best
SOURCE large_map_joins.sql;
SOURCE differences_of_snapshot.sql;
FROM (
SOURCE patched.sql;
) history
SOURCE into_partitions.sql;
