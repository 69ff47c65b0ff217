-- Thirty days of changes: in one pass, or as published one day at a time.

-- == setup
SET hivevar:days=30;
SET hivevar:last_day=20220330;
SOURCE changes.sql;
SOURCE plain.sql;
SOURCE ours.sql;

-- == daily published
SOURCE textbook_changes.sql;

-- == run best
SOURCE large_map_joins.sql;
-- This takes for granted that the table has only open versions, which spares it work.
SET hivevar:log=SELECT 'new' kind, [[col: #]], start_dt dt FROM dim UNION ALL SELECT * FROM (${hivevar:last_changes}) latest;
SOURCE quick_day_before.sql;
SOURCE windows.sql;
