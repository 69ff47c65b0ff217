-- One day's changes against a table with 5,000 partitions, and the call that writes its script.

-- == setup
SOURCE changes.sql;
SOURCE partitioned.sql;
RUN SELECT concat('ALTER TABLE dim ADD ',
  concat_ws(' ', collect_list(concat("PARTITION (end_dt = '", date_shift('20000101', day), "')"))), '\073')
FROM (SELECT posexplode(split(space(4999), ' ')) AS (day, blank)) days
GROUP BY day DIV 100;
SOURCE ours.sql;

-- == run best
SOURCE large_map_joins.sql;
FROM (
SOURCE changed.sql;
) history
SOURCE into_partitions.sql;

-- == unchecked call
SELECT zipper_sql('merge', 'dim', '20220301', '20220301');
