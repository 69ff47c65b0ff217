-- Audits dim_user, and changes nothing. bad_date, inverted and overlap stop a merge: see repair.sql.

DROP TABLE IF EXISTS dim_user_problems;

CREATE TABLE dim_user_problems STORED AS ORC AS
SELECT zipper_check('key(userid), addr, start(start_dt), end(end_dt)', *)
FROM (SELECT userid, addr, start_dt, end_dt FROM dim_user CLUSTER BY userid) t;

SELECT problem, count(*) AS versions, count(DISTINCT userid) AS users, min(userid) AS for_example
FROM dim_user_problems
GROUP BY problem
ORDER BY problem;
