SOURCE changes.sql;

INSERT OVERWRITE TABLE snapshots PARTITION (dt = '20220301')
SELECT * FROM (
  SELECT [[col: o.#]] FROM open_versions o LEFT JOIN (${hivevar:last_changes}) c ON [[key AND: o.# = c.#]] WHERE c.kind IS NULL
  UNION ALL
  SELECT [[col: #]] FROM (${hivevar:last_changes}) latest WHERE kind = 'new'
) u
DISTRIBUTE BY [[key: #]];
SET hivevar:source=source=snapshots, holds=snapshots;
