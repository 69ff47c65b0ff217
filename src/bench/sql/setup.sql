-- Takes over a plain table. The rival only makes sure that it is sound, and neither contender changes a row.

-- == setup
SOURCE merged.sql;
SOURCE fill.sql;

-- == reset
DROP TABLE IF EXISTS dim__zipper;

-- == rows
SELECT * FROM dim;

-- == script zipper_sql
SELECT zipper_sql('setup', 'dim', '${hivevar:roles}, ${hivevar:source}'${hivevar:taken_over});

-- == unchecked best
SOURCE unsound_rows.sql;
