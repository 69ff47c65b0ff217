-- One day's changes against a plain table of open versions.

-- == setup
SOURCE changes.sql;
SOURCE plain.sql;
SOURCE ours.sql;

-- == run published
SOURCE textbook_changes.sql;

-- == run best
SOURCE large_map_joins.sql;
INSERT OVERWRITE TABLE dim
SOURCE changed.sql;
;

-- == unchecked copy
INSERT OVERWRITE TABLE dim SELECT * FROM dim;
