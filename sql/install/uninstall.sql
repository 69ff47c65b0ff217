-- Removes the permanent functions. The database, the tables and the jar stay. Safe to run twice.
--   zipper_db  the database that holds the functions

DROP FUNCTION IF EXISTS ${hivevar:zipper_db}.date_shift;
DROP FUNCTION IF EXISTS ${hivevar:zipper_db}.zipper_merge;
DROP FUNCTION IF EXISTS ${hivevar:zipper_db}.zipper_diff;
DROP FUNCTION IF EXISTS ${hivevar:zipper_db}.zipper_check;
DROP FUNCTION IF EXISTS ${hivevar:zipper_db}.zipper_repair;
DROP FUNCTION IF EXISTS ${hivevar:zipper_db}.zipper_changes;
DROP FUNCTION IF EXISTS ${hivevar:zipper_db}.zipper_join;
DROP FUNCTION IF EXISTS ${hivevar:zipper_db}.zipper_assert;
DROP FUNCTION IF EXISTS ${hivevar:zipper_db}.zipper_sql;
DROP FUNCTION IF EXISTS ${hivevar:zipper_db}.zipper_step;
DROP FUNCTION IF EXISTS ${hivevar:zipper_db}.zipper_record;
DROP FUNCTION IF EXISTS ${hivevar:zipper_db}.zipper_fingerprint;
DROP FUNCTION IF EXISTS ${hivevar:zipper_db}.zipper_feed;
DROP FUNCTION IF EXISTS ${hivevar:zipper_db}.zipper_cast;
DROP FUNCTION IF EXISTS ${hivevar:zipper_db}.zipper_storable;
