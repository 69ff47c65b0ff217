-- == setup
SET hivevar:rows=100;
SOURCE feed.sql;
SOURCE feed_in_sql.sql;
