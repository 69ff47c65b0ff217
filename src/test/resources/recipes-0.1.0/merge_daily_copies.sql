-- Writes one etl_date partition of dim_user_daily for each day of first_day to last_day, each with the
-- whole history as it stood on that day. After a correction, run it from that day to the latest.

-- A catch-up writes a partition for each day, and Hive allows only 100 by default.
SET hive.exec.dynamic.partition.mode=nonstrict;
SET hive.exec.max.dynamic.partitions=100000;
SET hive.exec.max.dynamic.partitions.pernode=100000;

DROP TEMPORARY MACRO IF EXISTS dashed;
CREATE TEMPORARY MACRO dashed(d STRING) concat_ws('-', substr(d, 1, 4), substr(d, 5, 2), substr(d, 7, 2));

-- Without the day before, the history would start again from nothing.
SELECT zipper_assert(max(etl_date) <=> dashed(date_shift('${hivevar:first_day}', -1)) OR count(*) = 0,
  concat('the last copy is that of ', max(etl_date), '. Set first_day to the day after it')) AS ready
FROM dim_user_daily WHERE etl_date < dashed('${hivevar:first_day}');

-- A day that gets no rows would keep the partition of an earlier run.
SELECT zipper_assert(count(*) = 0 OR max(is_input),
  'there is no history on ${hivevar:first_day} any more. Drop its partition, and start on a later day') AS ready
FROM (
  SELECT etl_date < dashed('${hivevar:first_day}') is_input FROM dim_user_daily
  WHERE etl_date BETWEEN dashed(date_shift('${hivevar:first_day}', -1)) AND dashed('${hivevar:last_day}')
  UNION ALL
  SELECT true FROM user_changes WHERE dt = '${hivevar:first_day}' AND kind = 'new'
) t;

INSERT OVERWRITE TABLE dim_user_daily PARTITION (etl_date)
SELECT userid, addr, start_date,
       if(end_date > etl_date, '9999-12-31', end_date), if(end_date > etl_date, 'Y', is_current), etl_date
FROM (
  SELECT merged.*, dashed(date_shift('${hivevar:first_day}', day_number)) etl_date
  FROM (
    SELECT zipper_merge('op(kind), key(userid), addr, start(start_date), end(end_date), current(is_current),
                         order(ts), intervals=half_open, format=yyyy-MM-dd, flags=(Y, N)', *)
    FROM (
      SELECT 'old' kind, userid, addr, start_date, end_date, is_current, NULL ts
      FROM dim_user_daily WHERE etl_date = dashed(date_shift('${hivevar:first_day}', -1))
      UNION ALL
      SELECT kind, userid, addr, dt, NULL, NULL, ts
      FROM user_changes WHERE dt BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}'
      CLUSTER BY userid
    ) t
  ) merged
  -- One row for each day of the run.
  LATERAL VIEW posexplode(split(space(
    datediff(dashed('${hivevar:last_day}'), dashed('${hivevar:first_day}'))), ' ')) days AS day_number, blank
) copies
WHERE start_date <= etl_date;
