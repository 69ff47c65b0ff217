-- == setup
SOURCE fill.sql;
RUN SELECT zipper_sql('setup', 'dim', '${hivevar:roles}, ${hivevar:source}'${hivevar:taken_over});

-- == rows
SELECT * FROM answer;

-- == script zipper_sql
SELECT if(line LIKE '-- Written by %', 'INSERT OVERWRITE TABLE answer', line) FROM (SELECT zipper_sql(${hivevar:job})) query;

-- == setup
