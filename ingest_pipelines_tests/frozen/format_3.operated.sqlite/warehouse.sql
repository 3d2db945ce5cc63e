SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public._ingest_standings (
    name text,
    state text,
    revision bigint,
    data_as_of timestamp with time zone,
    expires_at timestamp with time zone,
    reconciled_at timestamp with time zone
);
CREATE VIEW public._ingest_freshness AS
 SELECT _ingest_standings.name,
        CASE
            WHEN (statement_timestamp() > _ingest_standings.expires_at) THEN 'retained'::text
            ELSE _ingest_standings.state
        END AS state,
    _ingest_standings.revision,
    _ingest_standings.data_as_of,
    _ingest_standings.expires_at,
    _ingest_standings.reconciled_at
   FROM public._ingest_standings;
CREATE TABLE public._ingest_records (
    name text,
    record text
);
CREATE TABLE public.shop_customers (
    id bigint,
    name text,
    _ingest_key text COLLATE pg_catalog."C"
);
CREATE TABLE public.shop_orders (
    id bigint,
    amount numeric,
    _ingest_key text COLLATE pg_catalog."C"
);
CREATE TABLE public.tickets (
    id bigint,
    subject text,
    updated_at timestamp with time zone,
    email text,
    amount numeric,
    _ingest_key text COLLATE pg_catalog."C"
);
CREATE TABLE public.tickets__lines (
    _parent_id bigint,
    "position" bigint,
    sku text,
    _ingest_key text COLLATE pg_catalog."C"
);
CREATE TABLE public.trades_eu (
    id bigint,
    n bigint,
    _ingest_key text COLLATE pg_catalog."C"
);
CREATE TABLE public.trades_us (
    id bigint,
    n bigint,
    _ingest_key text COLLATE pg_catalog."C"
);
INSERT INTO public._ingest_records VALUES
	('shop_customers', '{"revision":1,"sealed_at":"2026-06-01T12:00:00.573985Z","stored":{"id":"integer","name":"text","_ingest_key":"text"},"fields":[{"name":"id","type":"integer","scale":null},{"name":"name","type":"text","scale":null},{"name":"_ingest_key","type":"text","scale":null}],"rewritten_at":null,"owner":{"id":"780e3cb2d53585e4","description":"a frozen store"},"rows":2,"paths":{"id":["id"],"name":["name"],"_ingest_key":[]}}'),
	('trades_eu', '{"revision":1,"sealed_at":"2026-06-01T12:00:00.784515Z","stored":{"id":"integer","n":"integer","_ingest_key":"text"},"fields":[{"name":"id","type":"integer","scale":null},{"name":"n","type":"integer","scale":null},{"name":"_ingest_key","type":"text","scale":null}],"rewritten_at":null,"owner":{"id":"780e3cb2d53585e4","description":"a frozen store"},"rows":2,"paths":{"id":["id"],"n":["n"],"_ingest_key":[]}}'),
	('trades_us', '{"revision":1,"sealed_at":"2026-06-01T12:00:00.858169Z","stored":{"id":"integer","n":"integer","_ingest_key":"text"},"fields":[{"name":"id","type":"integer","scale":null},{"name":"n","type":"integer","scale":null},{"name":"_ingest_key","type":"text","scale":null}],"rewritten_at":null,"owner":{"id":"780e3cb2d53585e4","description":"a frozen store"},"rows":2,"paths":{"id":["id"],"n":["n"],"_ingest_key":[]}}'),
	('shop_orders', '{"revision":2,"sealed_at":"2026-06-01T12:00:02.546190Z","stored":{"id":"integer","amount":"decimal","_ingest_key":"text"},"fields":[{"name":"id","type":"integer","scale":null},{"name":"amount","type":"decimal","scale":null},{"name":"_ingest_key","type":"text","scale":null}],"rewritten_at":null,"owner":{"id":"780e3cb2d53585e4","description":"a frozen store"},"rows":19,"paths":{"id":["id"],"amount":["amount"],"_ingest_key":[]}}'),
	('tickets', '{"revision":2,"sealed_at":"2026-06-01T12:00:02.797570Z","stored":{"id":"integer","subject":"text","updated_at":"timestamp","email":"text","amount":"decimal","_ingest_key":"text"},"fields":[{"name":"id","type":"integer","scale":null},{"name":"subject","type":"text","scale":null},{"name":"updated_at","type":"timestamp","scale":null},{"name":"email","type":"text","scale":null},{"name":"amount","type":"decimal","scale":null},{"name":"_ingest_key","type":"text","scale":null}],"rewritten_at":"2026-06-01T12:00:03.636494Z","owner":{"id":"780e3cb2d53585e4","description":"a frozen store"},"rows":4,"paths":{"id":["id"],"subject":["subject"],"updated_at":["updated_at"],"email":["email"],"amount":["amount"],"_ingest_key":[]}}'),
	('tickets__lines', '{"revision":2,"sealed_at":"2026-06-01T12:00:02.797570Z","stored":{"_parent_id":"integer","position":"integer","sku":"text","_ingest_key":"text"},"fields":[{"name":"_parent_id","type":"integer","scale":null},{"name":"position","type":"integer","scale":null},{"name":"sku","type":"text","scale":null},{"name":"_ingest_key","type":"text","scale":null}],"rewritten_at":"2026-06-01T12:00:03.636494Z","owner":{"id":"780e3cb2d53585e4","description":"a frozen store"},"rows":4,"paths":{"_parent_id":["id"],"position":["\u0024position"],"sku":["sku"],"_ingest_key":[]}}');
INSERT INTO public._ingest_standings VALUES
	('shop_customers', 'current', 2, '2026-06-01 12:00:02.46332+00', '2026-06-03 12:00:02.46332+00', NULL),
	('shop_orders', 'current', 2, '2026-06-01 12:00:02.46332+00', '2026-06-03 12:00:02.46332+00', NULL),
	('tickets', 'current', 2, '2026-06-01 12:00:02.780845+00', '2026-06-03 12:00:02.780845+00', NULL),
	('trades_eu', 'current', 1, '2026-06-01 12:00:00.762655+00', '2026-06-03 12:00:00.762655+00', NULL),
	('trades_us', 'current', 1, '2026-06-01 12:00:00.842747+00', '2026-06-03 12:00:00.842747+00', NULL);
INSERT INTO public.shop_customers VALUES
	(1, 'One', '1'),
	(2, 'Two', '2');
INSERT INTO public.shop_orders VALUES
	(1, 1.50, '1'),
	(4, 4.50, '4'),
	(5, 5.50, '5'),
	(6, 6.50, '6'),
	(7, 7.50, '7'),
	(8, 8.50, '8'),
	(9, 9.50, '9'),
	(10, 10.50, '10'),
	(11, 11.50, '11'),
	(12, 12.50, '12'),
	(13, 13.50, '13'),
	(14, 14.50, '14'),
	(15, 15.50, '15'),
	(16, 16.50, '16'),
	(17, 17.50, '17'),
	(18, 18.50, '18'),
	(19, 19.50, '19'),
	(20, 20.50, '20'),
	(2, 2.25, '2');
INSERT INTO public.tickets VALUES
	(1, 'order #1', '2026-05-31 17:00:00+00', 'customer1@example.com', 1.10, '1'),
	(4, 'order #4', '2026-05-31 20:00:00+00', 'customer4@example.com', 4.10, '4'),
	(2, 'order #2', '2026-06-01 10:00:00+00', 'customer2@example.com', 2.20, '2'),
	(6, 'order #6', '2026-06-01 11:00:00+00', 'customer6@example.com', 6.10, '6');
INSERT INTO public.tickets__lines VALUES
	(1, 0, 'a', '1'),
	(4, 0, 'a', '4'),
	(2, 0, 'a', '2'),
	(6, 0, 'a', '6');
INSERT INTO public.trades_eu VALUES
	(1, 1, '1'),
	(2, 2, '2');
INSERT INTO public.trades_us VALUES
	(1, 1, '1'),
	(2, 2, '2');
CREATE INDEX shop_customers__ingest_key_idx ON public.shop_customers USING btree (_ingest_key);
CREATE INDEX shop_orders__ingest_key_idx ON public.shop_orders USING btree (_ingest_key);
CREATE INDEX tickets__ingest_key_idx ON public.tickets USING btree (_ingest_key);
CREATE INDEX tickets__lines__ingest_key_idx ON public.tickets__lines USING btree (_ingest_key);
CREATE INDEX trades_eu__ingest_key_idx ON public.trades_eu USING btree (_ingest_key);
CREATE INDEX trades_us__ingest_key_idx ON public.trades_us USING btree (_ingest_key);
