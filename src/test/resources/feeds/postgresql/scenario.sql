-- What gave the events in this directory: PostgreSQL 15.20 with wal_level=logical, read by the embedded engine of
-- Debezium 3.7.1.Final with plugin.name=pgoutput. schema.jsonl and schemaless.jsonl differ in schemas.enable.
-- Run once for each phase, with autocommit: psql -v <phase>=1 -f scenario.sql.

\if :{?setup}
CREATE TABLE public.person_default (id int PRIMARY KEY, login text NOT NULL, plan text, balance numeric(12,2),
  born date, seen timestamp(6), paid timestamptz, photo bytea, bio text);
ALTER TABLE person_default ALTER COLUMN bio SET STORAGE EXTERNAL;
CREATE TABLE public.person_full (id int PRIMARY KEY, login text NOT NULL, plan text, balance numeric(12,2),
  born date, seen timestamp(6), paid timestamptz, photo bytea, bio text);
ALTER TABLE person_full ALTER COLUMN bio SET STORAGE EXTERNAL;
ALTER TABLE person_full REPLICA IDENTITY FULL;
CREATE TABLE public.queue (id int PRIMARY KEY DEFERRABLE, name text);
ALTER TABLE queue REPLICA IDENTITY FULL;
CREATE TABLE public.queue_desc (id int PRIMARY KEY, name text);
CREATE TABLE public.bulk (id int PRIMARY KEY, name text);
-- a. Before the connector starts.
INSERT INTO person_default VALUES (1, 'ann', 'free', 12.50, '1990-01-02', '2024-03-04 05:06:07.123456', '2024-03-04 05:06:07.123456+02', '\xdeadbeef', 'short bio');
INSERT INTO person_full VALUES (1, 'ann', 'free', 12.50, '1990-01-02', '2024-03-04 05:06:07.123456', '2024-03-04 05:06:07.123456+02', '\xdeadbeef', 'short bio');
\endif

\if :{?stream}
-- person_default
-- b. One transaction.
BEGIN;
INSERT INTO person_default VALUES (2, 'bo', 'free', -1234.56, '1969-12-31', '2024-05-06 07:08:09.000001', '2024-05-06 07:08:09+00', '\x00ff', repeat('abcdefghij', 400));
INSERT INTO person_default (id, login, plan, born, seen, paid) VALUES (3, 'cy', 'free', 'infinity', 'infinity', 'infinity');
INSERT INTO person_default (id, login, plan, born, seen, paid) VALUES (4, 'di', 'free', '-infinity', '-infinity', '-infinity');
COMMIT;
SELECT reltoastrelid::regclass AS toast_table FROM pg_class WHERE oid = 'person_default'::regclass \gset
SELECT 'person_default' AS table_name, count(*) AS toast_chunk_count, sum(length(chunk_data)) AS toast_byte_count FROM :toast_table;
-- c.
UPDATE person_default SET plan = 'pro' WHERE id = 2;
-- d.
UPDATE person_default SET login = 'bob' WHERE id = 2;
-- e.
UPDATE person_default SET id = 20 WHERE id = 2;
-- f.
DELETE FROM person_default WHERE id = 1;
-- g.
BEGIN;
INSERT INTO person_default (id, login, plan) VALUES (5, 'ed', 'free');
UPDATE person_default SET plan = 'pro' WHERE id = 5;
UPDATE person_default SET plan = 'team' WHERE id = 5;
COMMIT;
-- h. This session is A; the nested psql is B.
BEGIN;
UPDATE person_default SET plan = 'a1' WHERE id = 3;
\! psql -X -c "UPDATE person_default SET plan = 'b1' WHERE id = 4"
UPDATE person_default SET plan = 'a2' WHERE id = 4;
COMMIT;

-- person_full
-- b. One transaction.
BEGIN;
INSERT INTO person_full VALUES (2, 'bo', 'free', -1234.56, '1969-12-31', '2024-05-06 07:08:09.000001', '2024-05-06 07:08:09+00', '\x00ff', repeat('abcdefghij', 400));
INSERT INTO person_full (id, login, plan, born, seen, paid) VALUES (3, 'cy', 'free', 'infinity', 'infinity', 'infinity');
INSERT INTO person_full (id, login, plan, born, seen, paid) VALUES (4, 'di', 'free', '-infinity', '-infinity', '-infinity');
COMMIT;
SELECT reltoastrelid::regclass AS toast_table FROM pg_class WHERE oid = 'person_full'::regclass \gset
SELECT 'person_full' AS table_name, count(*) AS toast_chunk_count, sum(length(chunk_data)) AS toast_byte_count FROM :toast_table;
-- c.
UPDATE person_full SET plan = 'pro' WHERE id = 2;
-- d.
UPDATE person_full SET login = 'bob' WHERE id = 2;
-- e.
UPDATE person_full SET id = 20 WHERE id = 2;
-- f.
DELETE FROM person_full WHERE id = 1;
-- g.
BEGIN;
INSERT INTO person_full (id, login, plan) VALUES (5, 'ed', 'free');
UPDATE person_full SET plan = 'pro' WHERE id = 5;
UPDATE person_full SET plan = 'team' WHERE id = 5;
COMMIT;
-- h. This session is A; the nested psql is B.
BEGIN;
UPDATE person_full SET plan = 'a1' WHERE id = 3;
\! psql -X -c "UPDATE person_full SET plan = 'b1' WHERE id = 4"
UPDATE person_full SET plan = 'a2' WHERE id = 4;
COMMIT;

INSERT INTO queue VALUES (1, 'a'), (2, 'b'), (3, 'c');
UPDATE queue SET id = id + 1;
INSERT INTO queue_desc VALUES (1, 'a'), (2, 'b'), (3, 'c');
UPDATE queue_desc SET id = id - 1;
\copy bulk FROM PROGRAM 'echo 1,a; echo 2,b; echo 3,c' WITH (FORMAT csv)
\endif

\if :{?final}
\echo person_default
SELECT id, login, plan, balance, born, seen, paid, photo, length(bio) AS bio_length FROM person_default ORDER BY id;
\echo person_full
SELECT id, login, plan, balance, born, seen, paid, photo, length(bio) AS bio_length FROM person_full ORDER BY id;
\echo queue
SELECT * FROM queue ORDER BY id;
\echo queue_desc
SELECT * FROM queue_desc ORDER BY id;
\echo bulk
SELECT * FROM bulk ORDER BY id;
\endif

-- hex.jsonl and base64.jsonl: a second database, on which the setup phase has run, with snapshot.mode=no_data.
\if :{?binary}
INSERT INTO person_default (id, login, photo) VALUES (6, 'flo', '\xdeadbeef');
\endif
