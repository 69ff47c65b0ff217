-- Lists what is wrong in a plain table. Nothing is, so neither contender writes or shows a row.

-- == setup
SOURCE merged.sql;
SET hivevar:job='check', 'dim';
SOURCE ours.sql;

-- == unchecked best
SOURCE unsound_rows.sql;
