-- The same rows in a tenth of the messages of feed_100, which should take no longer.
-- == setup
SET hivevar:rows=1000;
SOURCE feed.sql;
