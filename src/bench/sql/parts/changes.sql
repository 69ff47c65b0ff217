INSERT OVERWRITE TABLE open_versions SELECT [[col: ~]], '20220101', '99991231' FROM (SELECT n, 0 v FROM ids) t;

-- Of the keys that a day picks, 5% are deleted, 5% are new, 10% come twice, and a quarter say nothing new.
INSERT OVERWRITE TABLE changes PARTITION (dt)
SELECT if(dice = 0, 'delete', 'new'), [[col: ~]], ts, dt
FROM (
  SELECT if(dice = 1, id + ${hivevar:keys}, id) n, pmod(${hivevar:hash}(id * 31 + day + ts), 4) v, dice, ts,
         date_shift('20220301', day) dt
  FROM (
    SELECT n id, day, pmod(${hivevar:hash}(n * 37 + day), 20) dice
    FROM ids CROSS JOIN (SELECT posexplode(split(space(${hivevar:days} - 1), ' ')) AS (day, blank)) days
    WHERE pmod(${hivevar:hash}(n * 1000 + day), 100) < ${hivevar:percent}
  ) picked
  LATERAL VIEW explode(if(dice >= 18, array(1L, 2L), array(2L))) times AS ts
) t;
SET hivevar:source=source=changes, holds=changes, op(kind), order(ts);
