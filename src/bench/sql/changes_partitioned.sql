-- One day's changes against a table that is partitioned by its end.

-- == setup
SOURCE changes.sql;
SOURCE partitioned.sql;
SOURCE ours.sql;

-- == run published
SOURCE textbook_changes.sql;

-- == run best
SOURCE large_map_joins.sql;
FROM (
SOURCE changed.sql;
) history
SOURCE into_partitions.sql;
