-- Removes one key from a plain table.

-- == setup
SOURCE merged.sql;
SET hivevar:job='forget', 'dim', "key0 = 'u0'";
SOURCE ours.sql;

-- == run best
INSERT OVERWRITE TABLE dim SELECT * FROM dim WHERE key0 != 'u0';
