-- Registers the functions until this session ends. Safe to run twice.
--   zipper_jar  where the jar is, such as /opt/hive-zipper-0.2.0.jar or an hdfs:// path

ADD JAR ${hivevar:zipper_jar};

DROP TEMPORARY FUNCTION IF EXISTS date_shift;
DROP TEMPORARY FUNCTION IF EXISTS zipper_merge;
DROP TEMPORARY FUNCTION IF EXISTS zipper_diff;
DROP TEMPORARY FUNCTION IF EXISTS zipper_check;
DROP TEMPORARY FUNCTION IF EXISTS zipper_repair;
DROP TEMPORARY FUNCTION IF EXISTS zipper_changes;
DROP TEMPORARY FUNCTION IF EXISTS zipper_join;
DROP TEMPORARY FUNCTION IF EXISTS zipper_assert;
DROP TEMPORARY FUNCTION IF EXISTS zipper_sql;
DROP TEMPORARY FUNCTION IF EXISTS zipper_step;
DROP TEMPORARY FUNCTION IF EXISTS zipper_record;
DROP TEMPORARY FUNCTION IF EXISTS zipper_fingerprint;
DROP TEMPORARY FUNCTION IF EXISTS zipper_feed;
DROP TEMPORARY FUNCTION IF EXISTS zipper_cast;
DROP TEMPORARY FUNCTION IF EXISTS zipper_storable;

CREATE TEMPORARY FUNCTION date_shift AS 'io.hivezipper.hive.DateShift';
CREATE TEMPORARY FUNCTION zipper_merge AS 'io.hivezipper.hive.ZipperMerge';
CREATE TEMPORARY FUNCTION zipper_diff AS 'io.hivezipper.hive.ZipperDiff';
CREATE TEMPORARY FUNCTION zipper_check AS 'io.hivezipper.hive.ZipperCheck';
CREATE TEMPORARY FUNCTION zipper_repair AS 'io.hivezipper.hive.ZipperRepair';
CREATE TEMPORARY FUNCTION zipper_changes AS 'io.hivezipper.hive.ZipperChanges';
CREATE TEMPORARY FUNCTION zipper_join AS 'io.hivezipper.hive.ZipperJoin';
CREATE TEMPORARY FUNCTION zipper_assert AS 'io.hivezipper.hive.ZipperAssert';
CREATE TEMPORARY FUNCTION zipper_sql AS 'io.hivezipper.hive.ZipperSql';
CREATE TEMPORARY FUNCTION zipper_step AS 'io.hivezipper.hive.ZipperStep';
CREATE TEMPORARY FUNCTION zipper_record AS 'io.hivezipper.hive.ZipperRecord';
CREATE TEMPORARY FUNCTION zipper_fingerprint AS 'io.hivezipper.hive.ZipperFingerprint';
CREATE TEMPORARY FUNCTION zipper_feed AS 'io.hivezipper.hive.ZipperFeed';
CREATE TEMPORARY FUNCTION zipper_cast AS 'io.hivezipper.hive.ZipperCast';
CREATE TEMPORARY FUNCTION zipper_storable AS 'io.hivezipper.hive.ZipperStorable';
