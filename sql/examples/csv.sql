-- Loads a UTF-8 CSV file that has a header line, and merges it into a history.
--   bin/hive-local sql/examples/csv.sql

CREATE TABLE customer_csv (id STRING, name STRING, city STRING, changed_on STRING)
ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.OpenCSVSerde';

CREATE TABLE dim_customer (id STRING, name STRING, city STRING, start_date STRING, end_date STRING)
STORED AS ORC;

LOAD DATA LOCAL INPATH '${hivevar:script_dir}/customers.csv' OVERWRITE INTO TABLE customer_csv;

-- Hive reads columns by position, so check the header, which is the line at offset 0.
SELECT zipper_assert(
  max(lower(regexp_replace(concat_ws(',', id, name, city, changed_on), '[\\s\uFEFF]', ''))) = 'id,name,city,changed_on',
  'the first line of the file must be id,name,city,changed_on, in that order and with commas') AS header_is_right
FROM customer_csv WHERE BLOCK__OFFSET__INSIDE__FILE = 0;

-- The spec names the table's format, so the file may write its dates in any other.
INSERT OVERWRITE TABLE dim_customer
SELECT zipper_merge('op(kind), key(id), name, city, start(start_date), end(end_date),
                     format=yyyy-MM-dd', *)
FROM (
  SELECT 'old' kind, id, name, city, start_date, end_date FROM dim_customer
  UNION ALL
  -- A CSV file has stray spaces and empty lines, and writes NULL as nothing.
  SELECT 'new', trim(id), nullif(trim(name), ''), nullif(trim(city), ''), changed_on, NULL
  FROM customer_csv
  WHERE BLOCK__OFFSET__INSIDE__FILE > 0 AND trim(concat_ws('', id, name, city, changed_on)) != ''
  CLUSTER BY id
) t;

SELECT * FROM dim_customer ORDER BY id, start_date;
