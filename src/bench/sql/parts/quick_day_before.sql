SET hivevar:day_before_next=replace(CAST(date_sub(concat(substr(next_dt, 1, 4), '-', substr(next_dt, 5, 2), '-', substr(next_dt, 7, 2)), 1) AS STRING), '-', '');
