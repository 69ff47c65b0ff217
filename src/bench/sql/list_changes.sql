-- Lists the keys that one day added, changed and removed, in a plain table.

-- == setup
SOURCE merged.sql;
SET hivevar:job='changes', 'dim', '20220301', '20220301';
SOURCE answered.sql;
CREATE TABLE answer ([[key: # @]], dt STRING, kind STRING, names STRING) STORED AS ORC;

-- == run published
-- The table as of the day, against the table as of the day before.
INSERT OVERWRITE TABLE answer
SELECT [[key: nvl(o.#, n.#)]], '20220301',
       if(o.start_dt IS NULL, 'added', if(n.start_dt IS NULL, 'removed', 'changed')),
       if(o.start_dt IS NULL OR n.start_dt IS NULL, NULL, concat_ws(',', [[attr: if(o.# <=> n.#, NULL, '#')]]))
FROM (SELECT * FROM dim WHERE '20220228' BETWEEN start_dt AND end_dt) o
FULL JOIN (SELECT * FROM dim WHERE '20220301' BETWEEN start_dt AND end_dt) n ON [[key AND: o.# = n.#]]
WHERE NOT (o.start_dt <=> n.start_dt);

-- == run best
-- Only the versions that the day closed and opened.
INSERT OVERWRITE TABLE answer
SELECT [[key: nvl(o.#, n.#)]], '20220301',
       if(o.start_dt IS NULL, 'added', if(n.start_dt IS NULL, 'removed', 'changed')),
       if(o.start_dt IS NULL OR n.start_dt IS NULL, NULL, concat_ws(',', [[attr: if(o.# <=> n.#, NULL, '#')]]))
FROM (SELECT * FROM dim WHERE end_dt = '20220228') o
FULL JOIN (SELECT * FROM dim WHERE start_dt = '20220301') n ON [[key AND: o.# = n.#]];
