-- Fails unless every function is installed and gives the right answer. It needs no table, and runs on
-- Hive and on Spark. For permanent functions, first USE the database that holds them.

SELECT zipper_assert(
  date_shift('20240301', -1) = '20240229' AND date_shift(DATE '2024-03-01', -1) = DATE '2024-02-29',
  'date_shift gives a wrong date') AS date_shift_works;

-- Each of these adds up its rows, which makes a worker load the jar too.
SELECT zipper_assert(
  count(*) = 2 AND min(concat(city, ' ', CAST(e AS STRING))) = 'Beijing 2024-02-29',
  'zipper_merge gives wrong rows') AS zipper_merge_works
FROM (
  SELECT zipper_merge('op(kind), key(id), city, start(s), end(e)', array(
    struct('old', 1, 'Beijing', DATE '2024-01-01', DATE '9999-12-31'),
    struct('new', 1, 'Shanghai', DATE '2024-03-01', DATE '9999-12-31')))
) t;

SELECT zipper_assert(
  count(*) = 1 AND min(concat(action, ' ', e)) = 'update 20240229',
  'zipper_diff gives wrong rows') AS zipper_diff_works
FROM (
  SELECT zipper_diff('op(kind), key(id), start(s), end(e)', array(
    struct('old', 1, '20240101', '99991231'), struct('delete', 1, '20240301', '99991231')))
) t;

SELECT zipper_assert(
  count(*) = 1 AND min(problem) = 'overlap',
  'zipper_check gives wrong rows') AS zipper_check_works
FROM (
  SELECT zipper_check('key(id), city, start(s), end(e)', array(
    struct(1, 'Beijing', '20240101', '99991231'), struct(1, 'Shanghai', '20240301', '99991231')))
) t;

SELECT zipper_assert(
  count(*) = 2 AND min(e) = '20240229',
  'zipper_repair gives wrong rows') AS zipper_repair_works
FROM (
  SELECT zipper_repair('key(id), city, start(s), end(e)', array(
    struct(1, 'Beijing', '20240101', '99991231'), struct(1, 'Shanghai', '20240301', '99991231')))
) t;

SELECT zipper_assert(
  count(*) = 2 AND max(concat(zipper_change, ' ', s)) = 'removed 20240301',
  'zipper_changes gives wrong rows') AS zipper_changes_works
FROM (SELECT zipper_changes('key(id), start(s), end(e)', array(struct(1, '20240101', '20240229')))) t;

SELECT zipper_assert(
  count(*) = 1 AND min(concat(s, ' ', e)) = '20240101 99991231',
  'zipper_join gives wrong rows') AS zipper_join_works
FROM (
  SELECT zipper_join('key(id), start(s), end(e), order(side)', array(
    struct(1, '20240101', '99991231', 1), struct(1, '20240201', '20240229', 2)))
) t;

SELECT zipper_assert(
  zipper_fingerprint('a', '') != zipper_fingerprint('', 'a') AND zipper_fingerprint('a') = zipper_fingerprint('a'),
  'zipper_fingerprint gives wrong rows') AS zipper_fingerprint_works;

SELECT zipper_assert(zipper_cast(' 7', 'INT') = 7, 'zipper_cast gives wrong rows') AS zipper_cast_works;

SELECT zipper_assert(zipper_storable('line_break', 1, 'id', 'a'), 'zipper_storable gives wrong rows') AS zipper_storable_works;

-- With no table to work on, these show only that they load and can reach the catalogue.
SELECT zipper_assert(
  count(*) = 1 AND min(line) = zipper_step('version') AND min(line) LIKE 'hive-zipper %',
  'zipper_sql or zipper_step gives wrong rows') AS zipper_sql_works
FROM (SELECT zipper_sql('version')) t;

SELECT zipper_assert(count(format_version) = 0, 'zipper_record gives wrong rows') AS zipper_record_works
FROM (SELECT zipper_record('version', array(''))) t;

SELECT zipper_assert(count(*) = 1 AND min(id) = 7, 'zipper_feed gives wrong rows') AS zipper_feed_works
FROM (
  SELECT zipper_feed('id INT', 'holds=maxwell, from=shop.item, key(id)',
    '{"database":"shop","table":"item","type":"insert","ts":1,"data":{"id":7}}', '20240301')
) t;
