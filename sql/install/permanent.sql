-- Registers the functions for everyone, or points them at a new jar. Safe to run twice.
--   zipper_jar  where every node can read the jar, such as hdfs:///apps/hive-zipper-0.2.0.jar
--   zipper_db   the database that holds the functions; elsewhere they are <database>.zipper_merge

CREATE DATABASE IF NOT EXISTS ${hivevar:zipper_db};

-- A wrong path fails here, while the functions in use are still in place.
ADD JAR ${hivevar:zipper_jar};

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

CREATE FUNCTION ${hivevar:zipper_db}.date_shift AS 'io.hivezipper.hive.DateShift'
  USING JAR '${hivevar:zipper_jar}';
CREATE FUNCTION ${hivevar:zipper_db}.zipper_merge AS 'io.hivezipper.hive.ZipperMerge'
  USING JAR '${hivevar:zipper_jar}';
CREATE FUNCTION ${hivevar:zipper_db}.zipper_diff AS 'io.hivezipper.hive.ZipperDiff'
  USING JAR '${hivevar:zipper_jar}';
CREATE FUNCTION ${hivevar:zipper_db}.zipper_check AS 'io.hivezipper.hive.ZipperCheck'
  USING JAR '${hivevar:zipper_jar}';
CREATE FUNCTION ${hivevar:zipper_db}.zipper_repair AS 'io.hivezipper.hive.ZipperRepair'
  USING JAR '${hivevar:zipper_jar}';
CREATE FUNCTION ${hivevar:zipper_db}.zipper_changes AS 'io.hivezipper.hive.ZipperChanges'
  USING JAR '${hivevar:zipper_jar}';
CREATE FUNCTION ${hivevar:zipper_db}.zipper_join AS 'io.hivezipper.hive.ZipperJoin'
  USING JAR '${hivevar:zipper_jar}';
CREATE FUNCTION ${hivevar:zipper_db}.zipper_assert AS 'io.hivezipper.hive.ZipperAssert'
  USING JAR '${hivevar:zipper_jar}';
CREATE FUNCTION ${hivevar:zipper_db}.zipper_sql AS 'io.hivezipper.hive.ZipperSql'
  USING JAR '${hivevar:zipper_jar}';
CREATE FUNCTION ${hivevar:zipper_db}.zipper_step AS 'io.hivezipper.hive.ZipperStep'
  USING JAR '${hivevar:zipper_jar}';
CREATE FUNCTION ${hivevar:zipper_db}.zipper_record AS 'io.hivezipper.hive.ZipperRecord'
  USING JAR '${hivevar:zipper_jar}';
CREATE FUNCTION ${hivevar:zipper_db}.zipper_fingerprint AS 'io.hivezipper.hive.ZipperFingerprint'
  USING JAR '${hivevar:zipper_jar}';
CREATE FUNCTION ${hivevar:zipper_db}.zipper_feed AS 'io.hivezipper.hive.ZipperFeed'
  USING JAR '${hivevar:zipper_jar}';
CREATE FUNCTION ${hivevar:zipper_db}.zipper_cast AS 'io.hivezipper.hive.ZipperCast'
  USING JAR '${hivevar:zipper_jar}';
CREATE FUNCTION ${hivevar:zipper_db}.zipper_storable AS 'io.hivezipper.hive.ZipperStorable'
  USING JAR '${hivevar:zipper_jar}';
