-- Combines a plain table with a narrow one, in which a third of the keys have two versions and a gap.

-- == setup
SOURCE merged.sql;
SET hivevar:job='join', 'dim', 'levels';
SOURCE answered.sql;
CREATE TABLE new_levels ([[key: # @]], level INT, dt STRING);
CREATE TABLE levels ([[key: # @]], level INT, start_dt STRING, end_dt STRING) STORED AS ORC;
INSERT INTO levels
SELECT [[key: ~]], CAST(n % 5 + v AS INT), if(v = 0, '20211201', '20220215'), if(v = 0 AND n % 3 = 0, '20220131', '99991231')
FROM ids LATERAL VIEW explode(if(n % 3 = 0, array(0, 1), array(0))) versions AS v;
RUN SELECT zipper_sql('setup', 'levels', '${hivevar:roles}, source=new_levels, holds=changes', '20220301');
CREATE TABLE answer ([[col: # @]], level INT, start_dt STRING, end_dt STRING) STORED AS ORC;
SET hivevar:dates=SELECT [[key: #]], start_dt dt FROM dim UNION SELECT [[key: #]], date_shift(end_dt, 1) dt FROM dim
  UNION SELECT [[key: #]], start_dt dt FROM levels UNION SELECT [[key: #]], date_shift(end_dt, 1) dt FROM levels;

-- == run published
-- Every date on which either table changes, with each table's version looked up. No two neighbours here are equal.
INSERT OVERWRITE TABLE answer
SELECT [[key: t.#]], [[attr: a.#]], b.level, t.dt, date_shift(t.next_dt, -1)
FROM (SELECT *, lead(dt) OVER (PARTITION BY [[key: #]] ORDER BY dt) next_dt FROM (${hivevar:dates}) dates) t
LEFT JOIN dim a ON [[key AND: a.# = t.#]] AND t.dt BETWEEN a.start_dt AND a.end_dt
LEFT JOIN levels b ON [[key AND: b.# = t.#]] AND t.dt BETWEEN b.start_dt AND b.end_dt
WHERE t.next_dt IS NOT NULL AND (a.start_dt IS NOT NULL OR b.start_dt IS NOT NULL);

-- == run best
-- The same, with one scan and one shuffle for the dates, and map joins where they fit.
SOURCE large_map_joins.sql;
INSERT OVERWRITE TABLE answer
SELECT [[key: t.#]], [[attr: a.#]], b.level, t.dt, date_shift(t.next_dt, -1)
FROM (
  SELECT *, lead(dt) OVER (PARTITION BY [[key: #]] ORDER BY dt) next_dt
  FROM (
    SELECT [[key: #]], dt
    FROM (SELECT [[key: #]], start_dt, end_dt FROM dim UNION ALL SELECT [[key: #]], start_dt, end_dt FROM levels) versions
    LATERAL VIEW explode(array(start_dt, date_shift(end_dt, 1))) dates AS dt
    GROUP BY [[key: #]], dt
  ) dates
) t
LEFT JOIN dim a ON [[key AND: a.# = t.#]] AND t.dt BETWEEN a.start_dt AND a.end_dt
LEFT JOIN levels b ON [[key AND: b.# = t.#]] AND t.dt BETWEEN b.start_dt AND b.end_dt
WHERE t.next_dt IS NOT NULL AND (a.start_dt IS NOT NULL OR b.start_dt IS NOT NULL);
