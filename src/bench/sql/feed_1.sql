-- == setup
SET hivevar:rows=1;
SOURCE feed.sql;
SOURCE feed_in_sql.sql;
