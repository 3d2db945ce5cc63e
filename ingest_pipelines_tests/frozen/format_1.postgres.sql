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
CREATE FUNCTION public._ingest_add(numeric, anyelement) RETURNS numeric
    LANGUAGE sql STABLE
    AS $_$select coalesce($1 + $2::text::numeric, $1, $2::text::numeric)$_$;
CREATE AGGREGATE public.decimal_sum(anyelement) (
    SFUNC = public._ingest_add,
    STYPE = numeric
);
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public._ingest_alert_marks (
    name text NOT NULL,
    value bigint
);
CREATE TABLE public._ingest_answers (
    enrichment text NOT NULL,
    question text NOT NULL,
    answer text NOT NULL,
    at timestamp with time zone NOT NULL
);
CREATE TABLE public._ingest_approvals (
    id bigint NOT NULL,
    subject text NOT NULL,
    finding_id text NOT NULL,
    finding text NOT NULL,
    by text NOT NULL,
    reason text NOT NULL,
    at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public._ingest_approvals_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public._ingest_approvals_id_seq OWNED BY public._ingest_approvals.id;
CREATE TABLE public._ingest_dead_letters (
    id bigint NOT NULL,
    source text NOT NULL,
    digest text NOT NULL,
    raw text NOT NULL,
    reason text NOT NULL,
    place text NOT NULL,
    first_seen_at timestamp with time zone NOT NULL,
    last_seen_at timestamp with time zone NOT NULL,
    revision integer NOT NULL,
    key text,
    stamp text,
    replayable boolean NOT NULL,
    unshaped boolean NOT NULL,
    attempts integer NOT NULL,
    state text NOT NULL,
    approved boolean NOT NULL,
    closed_in integer
);
CREATE SEQUENCE public._ingest_dead_letters_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public._ingest_dead_letters_id_seq OWNED BY public._ingest_dead_letters.id;
CREATE TABLE public._ingest_deletions (
    source text NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    owner text NOT NULL
);
CREATE TABLE public._ingest_deliveries (
    publication text NOT NULL,
    slot timestamp with time zone NOT NULL,
    recipient text NOT NULL,
    state text NOT NULL,
    version integer NOT NULL,
    at timestamp with time zone NOT NULL,
    attempts integer NOT NULL,
    detail text NOT NULL
);
CREATE TABLE public._ingest_events (
    id bigint NOT NULL,
    subject text NOT NULL,
    kind text NOT NULL,
    at timestamp with time zone NOT NULL,
    detail text NOT NULL
);
CREATE SEQUENCE public._ingest_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public._ingest_events_id_seq OWNED BY public._ingest_events.id;
CREATE TABLE public._ingest_findings (
    id text NOT NULL,
    subject text NOT NULL,
    kind text NOT NULL,
    summary text NOT NULL
);
CREATE TABLE public._ingest_format (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public._ingest_inbox (
    source text NOT NULL,
    id text NOT NULL,
    thread text NOT NULL,
    body text NOT NULL,
    truncated boolean NOT NULL,
    "position" bigint NOT NULL,
    received_at timestamp with time zone NOT NULL
);
CREATE TABLE public._ingest_inbox_heads (
    source text NOT NULL,
    "position" bigint NOT NULL
);
CREATE TABLE public._ingest_incidents (
    subject text NOT NULL,
    topic text NOT NULL,
    incident text NOT NULL
);
CREATE TABLE public._ingest_outbox (
    id bigint NOT NULL,
    channel text NOT NULL,
    alert text NOT NULL,
    queued_at timestamp with time zone NOT NULL,
    attempts integer NOT NULL,
    due_at timestamp with time zone NOT NULL,
    sent_at timestamp with time zone
);
CREATE SEQUENCE public._ingest_outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public._ingest_outbox_id_seq OWNED BY public._ingest_outbox.id;
CREATE TABLE public._ingest_partitions (
    source text NOT NULL,
    day text NOT NULL,
    read_at timestamp with time zone NOT NULL,
    reported boolean NOT NULL
);
CREATE TABLE public._ingest_pointers (
    publication text NOT NULL,
    pointer text NOT NULL
);
CREATE TABLE public._ingest_published (
    publication text NOT NULL,
    version integer NOT NULL,
    verified_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    blocked boolean NOT NULL,
    fields text NOT NULL
);
CREATE TABLE public._ingest_revisions (
    source text NOT NULL,
    number integer NOT NULL,
    sealed_at timestamp with time zone NOT NULL,
    cause text NOT NULL,
    rows bigint NOT NULL,
    changed_in integer NOT NULL,
    cursor text NOT NULL,
    fresh_as_of timestamp with time zone,
    rewound_to integer
);
CREATE TABLE public._ingest_rulings (
    source text NOT NULL,
    id text NOT NULL,
    thread text NOT NULL,
    type text,
    created timestamp with time zone,
    reason text,
    doubtful boolean NOT NULL,
    digest text,
    was_accepted boolean NOT NULL,
    changed_at bigint NOT NULL
);
CREATE TABLE public._ingest_run_days (
    day text NOT NULL,
    source text NOT NULL,
    ok bigint NOT NULL,
    degraded bigint NOT NULL,
    failed bigint NOT NULL,
    abandoned bigint NOT NULL,
    records_written bigint NOT NULL,
    records_skipped bigint NOT NULL,
    records_failed bigint NOT NULL,
    records_deleted bigint NOT NULL,
    seconds double precision NOT NULL
);
CREATE TABLE public._ingest_run_totals (
    source text NOT NULL,
    ok bigint NOT NULL,
    degraded bigint NOT NULL,
    failed bigint NOT NULL,
    abandoned bigint NOT NULL,
    records_written bigint NOT NULL,
    records_skipped bigint NOT NULL,
    records_failed bigint NOT NULL,
    records_deleted bigint NOT NULL,
    seconds double precision NOT NULL
);
CREATE TABLE public._ingest_runs (
    id bigint NOT NULL,
    source text NOT NULL,
    kind text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    outcome text,
    abandoned boolean NOT NULL,
    counts text NOT NULL,
    timings text NOT NULL,
    cursor text,
    revision integer,
    error text,
    reasons text NOT NULL,
    version text NOT NULL,
    definition_hash text NOT NULL
);
CREATE SEQUENCE public._ingest_runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public._ingest_runs_id_seq OWNED BY public._ingest_runs.id;
CREATE TABLE public._ingest_sources (
    name text NOT NULL,
    state text NOT NULL
);
CREATE TABLE public._ingest_suppressions (
    recipient text NOT NULL,
    at timestamp with time zone NOT NULL,
    detail text NOT NULL
);
CREATE TABLE public._ingest_sweeps (
    source text NOT NULL,
    name text NOT NULL,
    sweep text NOT NULL
);
CREATE TABLE public._ingest_tables (
    name text NOT NULL,
    layout text NOT NULL,
    sealed integer NOT NULL,
    changed_in integer NOT NULL,
    rows bigint NOT NULL
);
CREATE TABLE public._ingest_terms (
    source text NOT NULL,
    terms text NOT NULL
);
CREATE TABLE public._ingest_verdicts (
    subject text NOT NULL,
    gate text NOT NULL,
    verdict text NOT NULL,
    at timestamp with time zone NOT NULL
);
CREATE TABLE public._ingest_verified (
    source text NOT NULL,
    revision integer NOT NULL,
    rows bigint NOT NULL
);
CREATE TABLE public._ingest_versions (
    publication text NOT NULL,
    number integer NOT NULL,
    verified_at timestamp with time zone NOT NULL,
    version text NOT NULL,
    content bytea
);
CREATE TABLE public._past_accounts (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    updated_at timestamp with time zone
);
CREATE TABLE public._past_balances (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    snapshot_at timestamp with time zone,
    id bigint,
    balance bigint
);
CREATE TABLE public._past_exports (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    amount numeric
);
CREATE TABLE public._past_pay (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id text,
    type text,
    created timestamp with time zone,
    sequence bigint,
    subscription text,
    invoice text,
    customer text,
    status text,
    currency text,
    amount bigint,
    period_end timestamp with time zone,
    lines jsonb,
    review text
);
CREATE TABLE public._past_posts (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id text,
    title text,
    link text,
    published timestamp with time zone,
    updated timestamp with time zone,
    author text,
    summary text,
    content text,
    comments text,
    authors jsonb,
    tags jsonb,
    links jsonb,
    enclosures jsonb,
    source jsonb,
    feed_title text,
    extra jsonb
);
CREATE TABLE public._past_tapped (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint
);
CREATE TABLE public._past_tickets (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    _list_lines jsonb,
    id bigint,
    subject text,
    updated_at timestamp with time zone,
    amount numeric
);
CREATE TABLE public._past_tickets_graph (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    _list_edges jsonb,
    _list_nodes jsonb,
    id bigint,
    entities bigint,
    input_digest text
);
CREATE TABLE public._past_yielded (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint
);
CREATE TABLE public._published_counts (
    c0 bigint,
    c1 bigint,
    c2 bigint,
    c3 bigint,
    c4 bigint,
    c5 bigint,
    c6 bigint,
    c7 bigint,
    c8 bigint
);
CREATE TABLE public._published_report (
    c0 numeric,
    c1 bigint
);
CREATE TABLE public._rows_accounts (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    id bigint,
    updated_at timestamp with time zone
);
CREATE TABLE public._rows_balances (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    snapshot_at timestamp with time zone,
    id bigint,
    balance bigint
);
CREATE TABLE public._rows_exports (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    id bigint,
    amount numeric
);
CREATE TABLE public._rows_pay (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    id text,
    type text,
    created timestamp with time zone,
    sequence bigint,
    subscription text,
    invoice text,
    customer text,
    status text,
    currency text,
    amount bigint,
    period_end timestamp with time zone,
    lines jsonb,
    review text
);
CREATE TABLE public._rows_posts (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    id text,
    title text,
    link text,
    published timestamp with time zone,
    updated timestamp with time zone,
    author text,
    summary text,
    content text,
    comments text,
    authors jsonb,
    tags jsonb,
    links jsonb,
    enclosures jsonb,
    source jsonb,
    feed_title text,
    extra jsonb
);
CREATE TABLE public._rows_tapped (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    id bigint
);
CREATE TABLE public._rows_tickets (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _list_lines jsonb,
    id bigint,
    subject text,
    updated_at timestamp with time zone,
    amount numeric
);
CREATE TABLE public._rows_tickets_graph (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _list_edges jsonb,
    _list_nodes jsonb,
    id bigint,
    entities bigint,
    input_digest text
);
CREATE TABLE public._rows_yielded (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    id bigint
);
CREATE VIEW public.accounts AS
 SELECT _rows_accounts.id,
    _rows_accounts.updated_at
   FROM public._rows_accounts;
CREATE VIEW public.balances AS
 SELECT _rows_balances.snapshot_at,
    _rows_balances.id,
    _rows_balances.balance
   FROM public._rows_balances
  WHERE (_rows_balances._rev <= ( SELECT _ingest_tables.sealed
           FROM public._ingest_tables
          WHERE (_ingest_tables.name = 'balances'::text)));
CREATE VIEW public.counts AS
 SELECT _published_counts.c0 AS tickets,
    _published_counts.c1 AS exports,
    _published_counts.c2 AS accounts,
    _published_counts.c3 AS posts,
    _published_counts.c4 AS tapped,
    _published_counts.c5 AS yielded,
    _published_counts.c6 AS pay,
    _published_counts.c7 AS tickets_graph,
    _published_counts.c8 AS balances
   FROM public._published_counts;
CREATE VIEW public.exports AS
 SELECT _rows_exports.id,
    _rows_exports.amount
   FROM public._rows_exports;
CREATE VIEW public.pay AS
 SELECT _rows_pay.id,
    _rows_pay.type,
    _rows_pay.created,
    _rows_pay.sequence,
    _rows_pay.subscription,
    _rows_pay.invoice,
    _rows_pay.customer,
    _rows_pay.status,
    _rows_pay.currency,
    _rows_pay.amount,
    _rows_pay.period_end,
    _rows_pay.lines,
    _rows_pay.review
   FROM public._rows_pay;
CREATE VIEW public.posts AS
 SELECT _rows_posts.id,
    _rows_posts.title,
    _rows_posts.link,
    _rows_posts.published,
    _rows_posts.updated,
    _rows_posts.author,
    _rows_posts.summary,
    _rows_posts.content,
    _rows_posts.comments,
    _rows_posts.authors,
    _rows_posts.tags,
    _rows_posts.links,
    _rows_posts.enclosures,
    _rows_posts.source,
    _rows_posts.feed_title,
    _rows_posts.extra
   FROM public._rows_posts;
CREATE VIEW public.report AS
 SELECT _published_report.c0 AS total,
    _published_report.c1 AS n
   FROM public._published_report;
CREATE VIEW public.tapped AS
 SELECT _rows_tapped.id
   FROM public._rows_tapped;
CREATE VIEW public.tickets AS
 SELECT _rows_tickets.id,
    _rows_tickets.subject,
    _rows_tickets.updated_at,
    _rows_tickets.amount
   FROM public._rows_tickets;
CREATE VIEW public.tickets__lines AS
 SELECT p.id AS _parent_id,
    ((e.value ->> 'position'::text))::bigint AS "position",
    (e.value ->> 'sku'::text) AS sku
   FROM ( SELECT _rows_tickets.id,
            _rows_tickets._list_lines
           FROM public._rows_tickets) p,
    LATERAL jsonb_array_elements(p._list_lines) e(value);
CREATE VIEW public.tickets_graph AS
 SELECT _rows_tickets_graph.id,
    _rows_tickets_graph.entities
   FROM public._rows_tickets_graph;
CREATE VIEW public.tickets_graph__edges AS
 SELECT p.id AS _parent_id,
    ((e.value ->> 'position'::text))::bigint AS "position",
    (e.value ->> 'relation'::text) AS relation,
    (e.value ->> 'entity_id'::text) AS entity_id,
    ((e.value ->> 'times'::text))::bigint AS times
   FROM ( SELECT _rows_tickets_graph.id,
            _rows_tickets_graph._list_edges
           FROM public._rows_tickets_graph) p,
    LATERAL jsonb_array_elements(p._list_edges) e(value);
CREATE VIEW public.tickets_graph__nodes AS
 SELECT all_rows.entity_id,
    min(all_rows.type) AS type,
    min(all_rows.name) AS name,
    count(*) AS row_count
   FROM ( SELECT p.id AS _parent_id,
            ((e.value ->> 'position'::text))::bigint AS "position",
            (e.value ->> 'entity_id'::text) AS entity_id,
            (e.value ->> 'type'::text) AS type,
            (e.value ->> 'name'::text) AS name
           FROM ( SELECT _rows_tickets_graph.id,
                    _rows_tickets_graph._list_nodes
                   FROM public._rows_tickets_graph) p,
            LATERAL jsonb_array_elements(p._list_nodes) e(value)) all_rows
  GROUP BY all_rows.entity_id;
CREATE VIEW public.yielded AS
 SELECT _rows_yielded.id
   FROM public._rows_yielded;
ALTER TABLE ONLY public._ingest_approvals ALTER COLUMN id SET DEFAULT nextval('public._ingest_approvals_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_dead_letters ALTER COLUMN id SET DEFAULT nextval('public._ingest_dead_letters_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_events ALTER COLUMN id SET DEFAULT nextval('public._ingest_events_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_outbox ALTER COLUMN id SET DEFAULT nextval('public._ingest_outbox_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_runs ALTER COLUMN id SET DEFAULT nextval('public._ingest_runs_id_seq'::regclass);
INSERT INTO public._ingest_approvals VALUES
	(1, 'tickets', 'dead-letters-a97ed9cc', '{"id":"dead-letters-a97ed9cc","subject":"tickets","kind":"dead-letters","summary":"tickets has 1 open dead letter."}', 'operator', 'a known record', '2026-06-01 12:00:02.726138+00');
INSERT INTO public._ingest_dead_letters VALUES
	(1, 'tickets', 'a5bb95fd888d8534194d57cf97020c28', '{"amount":"a lot","id":99,"lines":[{"sku":"a"}],"subject":"order #6","updated_at":"2026-05-28T14:00:00Z"}', 'amount is text that does not fit its decimal column', '${SECRET_API}/tickets?since=2026-05-28T13%3A55%3A00Z', '2026-06-01 12:00:00.386427+00', '2026-06-01 12:00:00.386427+00', 2, '99', '"2026-05-28T14:00:00Z"', true, false, 1, 'open', true, NULL);
INSERT INTO public._ingest_format VALUES
	('1');
INSERT INTO public._ingest_inbox VALUES
	('pay', 'sub_6@1780315201', 'sub_6', '{"created":1780315201,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_6","id":"sub_6","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_6"},"livemode":true,"object":"subscription","status":"active"}},"id":"sub_6@1780315201","livemode":true,"type":"subscription.listed"}', false, 1, '2026-06-01 12:00:02.320945+00'),
	('pay', 'sub_5@1780315201', 'sub_5', '{"created":1780315201,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_5","id":"sub_5","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_5"},"livemode":true,"object":"subscription","status":"active"}},"id":"sub_5@1780315201","livemode":true,"type":"subscription.listed"}', false, 2, '2026-06-01 12:00:02.320945+00'),
	('pay', 'sub_4@1780315201', 'sub_4', '{"created":1780315201,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_4","id":"sub_4","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_4"},"livemode":true,"object":"subscription","status":"active"}},"id":"sub_4@1780315201","livemode":true,"type":"subscription.listed"}', false, 3, '2026-06-01 12:00:02.320945+00'),
	('pay', 'sub_3@1780315201', 'sub_3', '{"created":1780315201,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_3","id":"sub_3","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_3"},"livemode":true,"object":"subscription","status":"active"}},"id":"sub_3@1780315201","livemode":true,"type":"subscription.listed"}', false, 4, '2026-06-01 12:00:02.320945+00'),
	('pay', 'sub_2@1780315201', 'sub_2', '{"created":1780315201,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_2","id":"sub_2","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_2"},"livemode":true,"object":"subscription","status":"active"}},"id":"sub_2@1780315201","livemode":true,"type":"subscription.listed"}', false, 5, '2026-06-01 12:00:02.320945+00'),
	('pay', 'sub_1@1780315201', 'sub_1', '{"created":1780315201,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_1","id":"sub_1","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_1"},"livemode":true,"object":"subscription","status":"active"}},"id":"sub_1@1780315201","livemode":true,"type":"subscription.listed"}', false, 6, '2026-06-01 12:00:02.320945+00'),
	('pay', 'evt_6', 'sub_6', '{"created":1780313406,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_6","id":"sub_6","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_6"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_6","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 7, '2026-06-01 12:00:02.328938+00'),
	('pay', 'evt_5', 'sub_5', '{"created":1780313405,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_5","id":"sub_5","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_5"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_5","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 8, '2026-06-01 12:00:02.328938+00'),
	('pay', 'evt_4', 'sub_4', '{"created":1780313404,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_4","id":"sub_4","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_4"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_4","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 9, '2026-06-01 12:00:02.328938+00'),
	('pay', 'evt_3', 'sub_3', '{"created":1780313403,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_3","id":"sub_3","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_3"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_3","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 10, '2026-06-01 12:00:02.328938+00'),
	('pay', 'evt_2', 'sub_2', '{"created":1780313402,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_2","id":"sub_2","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_2"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_2","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 11, '2026-06-01 12:00:02.328938+00'),
	('pay', 'evt_1', 'sub_1', '{"created":1780313401,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_1","id":"sub_1","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_1"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_1","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 12, '2026-06-01 12:00:02.328938+00'),
	('pay', 'evt_30', 'sub_30', '{"created":1780313430,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_30","id":"sub_30","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_30"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_30","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 13, '2026-06-01 12:00:05.028695+00'),
	('pay', 'evt_29', 'sub_29', '{"created":1780313429,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_29","id":"sub_29","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_29"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_29","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 14, '2026-06-01 12:00:05.028695+00'),
	('pay', 'evt_28', 'sub_28', '{"created":1780313428,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_28","id":"sub_28","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_28"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_28","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 15, '2026-06-01 12:00:05.028695+00'),
	('pay', 'evt_27', 'sub_27', '{"created":1780313427,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_27","id":"sub_27","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_27"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_27","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 16, '2026-06-01 12:00:05.028695+00'),
	('pay', 'evt_26', 'sub_26', '{"created":1780313426,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_26","id":"sub_26","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_26"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_26","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 17, '2026-06-01 12:00:05.028695+00'),
	('pay', 'evt_25', 'sub_25', '{"created":1780313425,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_25","id":"sub_25","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_25"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_25","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 18, '2026-06-01 12:00:05.028695+00');
INSERT INTO public._ingest_inbox_heads VALUES
	('pay', 18);
INSERT INTO public._ingest_partitions VALUES
	('exports', '2026-06-01', '2026-06-01 12:00:00.49875+00', false),
	('accounts', '2026-06-01', '2026-06-01 12:00:00.639737+00', false),
	('posts', '2026-06-01', '2026-06-01 12:00:00.748813+00', false),
	('tapped', '2026-06-01', '2026-06-01 12:00:01.587068+00', false),
	('yielded', '2026-06-01', '2026-06-01 12:00:02.233344+00', false),
	('pay', '2026-06-01', '2026-06-01 12:00:02.365343+00', false),
	('balances', '2026-06-01', '2026-06-01 12:00:02.44805+00', false),
	('tickets_graph', '2026-06-01', '2026-06-01 12:00:02.581337+00', false),
	('tickets', '2026-06-01', '2026-06-01 12:00:03.542551+00', false);
INSERT INTO public._ingest_pointers VALUES
	('report', '{"version":1,"attempted_at":"2026-06-01T12:00:02.843200Z","blocked_by":null,"undelivered":false}'),
	('counts', '{"version":1,"attempted_at":"2026-06-01T12:00:03.403006Z","blocked_by":null,"undelivered":false}');
INSERT INTO public._ingest_published VALUES
	('report', 1, '2026-06-01 12:00:02.8432+00', '2026-06-03 12:00:00.374042+00', false, '[{"name":"total","kind":"decimal"},{"name":"n","kind":"integer"}]'),
	('counts', 1, '2026-06-01 12:00:03.403006+00', '2026-06-03 12:00:00.374042+00', false, '[{"name":"tickets","kind":"integer"},{"name":"exports","kind":"integer"},{"name":"accounts","kind":"integer"},{"name":"posts","kind":"integer"},{"name":"tapped","kind":"integer"},{"name":"yielded","kind":"integer"},{"name":"pay","kind":"integer"},{"name":"tickets_graph","kind":"integer"},{"name":"balances","kind":"integer"}]');
INSERT INTO public._ingest_revisions VALUES
	('tickets', 1, '2026-06-01 12:00:00.296733+00', 'incremental', 6, 1, '{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.247076Z","upstream_hash":"889721174bd8"}', '2026-06-01 12:00:00.247076+00', NULL),
	('tickets', 2, '2026-06-01 12:00:00.417814+00', 'incremental', 6, 2, '{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.374042Z","upstream_hash":"889721174bd8"}', '2026-06-01 12:00:00.374042+00', NULL),
	('exports', 1, '2026-06-01 12:00:00.514249+00', 'incremental', 6, 1, '{"watermark":null,"token":"fc020ca54fe6:Qcm9YDOcK76tizugxtQK","read_through":"2026-06-01T12:00:00.471015Z","upstream_hash":"c0665d3c6033"}', '2026-06-01 12:00:00.471015+00', NULL),
	('accounts', 1, '2026-06-01 12:00:00.650426+00', 'incremental', 6, 1, '{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.603193Z","upstream_hash":"cc696942ebe1"}', '2026-06-01 12:00:00.603193+00', NULL),
	('posts', 1, '2026-06-01 12:00:00.760512+00', 'incremental', 6, 1, '{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:00.714924Z","upstream_hash":"2b370543da6d"}', '2026-06-01 12:00:00.714924+00', NULL),
	('tapped', 1, '2026-06-01 12:00:01.608494+00', 'incremental', 6, 1, '{"watermark":null,"token":"{\"from\":7}","read_through":"2026-06-01T12:00:00.827391Z","upstream_hash":"35f47b88822f"}', '2026-06-01 12:00:00.827391+00', NULL),
	('yielded', 1, '2026-06-01 12:00:02.242272+00', 'incremental', 6, 1, '{"watermark":null,"token":"6","read_through":"2026-06-01T12:00:01.698931Z","upstream_hash":"ab8a1412e4de"}', '2026-06-01 12:00:01.698931+00', NULL),
	('pay', 1, '2026-06-01 12:00:02.377319+00', 'incremental', 12, 1, '{"watermark":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":12,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":null,\"lookups\":0}","read_through":"2026-06-01T12:00:01Z","upstream_hash":"3ab67fab775d"}', '2026-06-01 12:00:01+00', NULL),
	('balances', 1, '2026-06-01 12:00:02.457222+00', 'incremental', 1, 1, '{"watermark":null,"token":"092a51dbecbe:ZwBJAxMQvDR1zIFRbuaM","read_through":"2026-06-01T12:00:02.433094Z","upstream_hash":"25880efc7555"}', '2026-06-01 12:00:02.433094+00', NULL),
	('tickets_graph', 1, '2026-06-01 12:00:02.575427+00', 'incremental', 6, 1, '{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:00.374042Z","upstream_hash":"b86e4d12f0e8"}', '2026-06-01 12:00:00.374042+00', NULL),
	('tickets', 3, '2026-06-01 12:00:03.55166+00', 'incremental', 24, 3, '{"watermark":"2026-05-29T08:00:00Z","token":null,"read_through":"2026-06-01T12:00:03.506945Z","upstream_hash":"889721174bd8"}', '2026-06-01 12:00:03.506945+00', NULL);
INSERT INTO public._ingest_rulings VALUES
	('pay', 'sub_6@1780315201', 'sub_6', 'subscription.listed', '2026-06-01 12:00:01+00', NULL, false, '7637ed30902f', true, 0),
	('pay', 'evt_6', 'sub_6', 'customer.subscription.created', '2026-06-01 11:30:06+00', NULL, false, '3e026b1c46c0', true, 0),
	('pay', 'sub_5@1780315201', 'sub_5', 'subscription.listed', '2026-06-01 12:00:01+00', NULL, false, 'be6e8194dcdd', true, 0),
	('pay', 'evt_5', 'sub_5', 'customer.subscription.created', '2026-06-01 11:30:05+00', NULL, false, '542ec0eddd91', true, 0),
	('pay', 'sub_4@1780315201', 'sub_4', 'subscription.listed', '2026-06-01 12:00:01+00', NULL, false, '186c2ee54800', true, 0),
	('pay', 'evt_4', 'sub_4', 'customer.subscription.created', '2026-06-01 11:30:04+00', NULL, false, '37be8a012c58', true, 0),
	('pay', 'sub_3@1780315201', 'sub_3', 'subscription.listed', '2026-06-01 12:00:01+00', NULL, false, '68154c009df0', true, 0),
	('pay', 'evt_3', 'sub_3', 'customer.subscription.created', '2026-06-01 11:30:03+00', NULL, false, 'ce7bbe505df2', true, 0),
	('pay', 'sub_2@1780315201', 'sub_2', 'subscription.listed', '2026-06-01 12:00:01+00', NULL, false, 'ba9d73145924', true, 0),
	('pay', 'evt_2', 'sub_2', 'customer.subscription.created', '2026-06-01 11:30:02+00', NULL, false, '521ff453dd73', true, 0),
	('pay', 'sub_1@1780315201', 'sub_1', 'subscription.listed', '2026-06-01 12:00:01+00', NULL, false, '1a71e3a4acb7', true, 0),
	('pay', 'evt_1', 'sub_1', 'customer.subscription.created', '2026-06-01 11:30:01+00', NULL, false, '66ccd8c677dc', true, 0);
INSERT INTO public._ingest_run_days VALUES
	('2026-06-01', 'balances', 1, 0, 0, 0, 1, 0, 0, 0, 0.043357),
	('2026-06-01', 'tickets', 2, 1, 1, 0, 26, 3, 1, 0, 0.258655),
	('2026-06-01', 'exports', 1, 0, 1, 0, 12, 0, 0, 0, 0.09922900000000001),
	('2026-06-01', 'accounts', 1, 0, 1, 0, 6, 1, 0, 0, 0.120981),
	('2026-06-01', 'posts', 1, 0, 1, 0, 6, 6, 0, 0, 0.096472),
	('2026-06-01', 'tapped', 1, 0, 1, 0, 12, 0, 0, 0, 1.589874),
	('2026-06-01', 'yielded', 1, 0, 1, 0, 12, 0, 0, 0, 0.872775),
	('2026-06-01', 'pay', 1, 0, 1, 0, 12, 0, 0, 0, 0.149973),
	('2026-06-01', 'tickets_graph', 1, 0, 1, 0, 22, 0, 0, 0, 0.144598);
INSERT INTO public._ingest_run_totals VALUES
	('balances', 1, 0, 0, 0, 1, 0, 0, 0, 0.043357),
	('tickets', 2, 1, 1, 0, 26, 3, 1, 0, 0.258655),
	('exports', 1, 0, 1, 0, 12, 0, 0, 0, 0.09922900000000001),
	('accounts', 1, 0, 1, 0, 6, 1, 0, 0, 0.120981),
	('posts', 1, 0, 1, 0, 6, 6, 0, 0, 0.096472),
	('tapped', 1, 0, 1, 0, 12, 0, 0, 0, 1.589874),
	('yielded', 1, 0, 1, 0, 12, 0, 0, 0, 0.872775),
	('pay', 1, 0, 1, 0, 12, 0, 0, 0, 0.149973),
	('tickets_graph', 1, 0, 1, 0, 22, 0, 0, 0, 0.144598);
INSERT INTO public._ingest_runs VALUES
	(9, 'balances', 'incremental', '2026-06-01 12:00:02.41765+00', '2026-06-01 12:00:02.461007+00', 'ok', false, '{"written":1,"skipped":0,"failed":0,"deleted":0}', '{"read":0.00012882300001137992,"transform":0.0028049940000016704,"commit":0.017577266000017744}', '{"watermark":null,"token":"092a51dbecbe:ZwBJAxMQvDR1zIFRbuaM","read_through":"2026-06-01T12:00:02.433094Z","upstream_hash":"25880efc7555"}', 1, NULL, '{}', '0.1.0', '8a05e0704497'),
	(1, 'tickets', 'incremental', '2026-06-01 12:00:00.215986+00', '2026-06-01 12:00:00.301154+00', 'ok', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.005563939000012397,"transform":0.0046778569999901265,"commit":0.026118886000006114}', '{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.247076Z","upstream_hash":"889721174bd8"}', 1, NULL, '{}', '0.1.0', 'f08d21e013ad'),
	(2, 'tickets', 'incremental', '2026-06-01 12:00:00.354682+00', '2026-06-01 12:00:00.420814+00', 'degraded', false, '{"written":1,"skipped":1,"failed":1,"deleted":0}', '{"read":0.005183980999987625,"transform":0.00776609299998654,"commit":0.02462894399999982}', '{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.374042Z","upstream_hash":"889721174bd8"}', 2, NULL, '{"amount is text that does not fit its decimal column":1}', '0.1.0', 'f08d21e013ad'),
	(16, 'tapped', 'incremental', '2026-06-01 12:00:03.851042+00', '2026-06-01 12:00:04.63382+00', 'failed', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.5807563770000286,"transform":0.0035034660000121676,"commit":0.010775351000006594}', '{"watermark":null,"token":"{\"from\":13}","read_through":"2026-06-01T12:00:00.827391Z","upstream_hash":"35f47b88822f"}', NULL, 'The connection was lost.', '{}', '0.1.0', '2d9a56ff69a4'),
	(3, 'exports', 'incremental', '2026-06-01 12:00:00.447618+00', '2026-06-01 12:00:00.521001+00', 'ok', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.0023949729999799274,"transform":0.005703457000009848,"commit":0.030237077999998974}', '{"watermark":null,"token":"fc020ca54fe6:Qcm9YDOcK76tizugxtQK","read_through":"2026-06-01T12:00:00.471015Z","upstream_hash":"c0665d3c6033"}', 1, NULL, '{}', '0.1.0', 'a2d4dbbaec84'),
	(10, 'tickets_graph', 'incremental', '2026-06-01 12:00:02.494664+00', '2026-06-01 12:00:02.586398+00', 'ok', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.027498939000025757,"transform":0.004691417000003639,"commit":0.03236036499998818}', '{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:00.374042Z","upstream_hash":"b86e4d12f0e8"}', 1, NULL, '{}', '0.1.0', '365882b5824a'),
	(4, 'accounts', 'incremental', '2026-06-01 12:00:00.576281+00', '2026-06-01 12:00:00.661642+00', 'ok', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.014325410999987298,"transform":0.0037608789999978853,"commit":0.023186281999983294}', '{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.603193Z","upstream_hash":"cc696942ebe1"}', 1, NULL, '{}', '0.1.0', 'df367ff488f9'),
	(5, 'posts', 'incremental', '2026-06-01 12:00:00.697388+00', '2026-06-01 12:00:00.766006+00', 'ok', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.00003691599999910977,"transform":0.009240952999988394,"commit":0.02605971700000964}', '{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:00.714924Z","upstream_hash":"2b370543da6d"}', 1, NULL, '{}', '0.1.0', '289a3df8ef97'),
	(14, 'accounts', 'incremental', '2026-06-01 12:00:03.726442+00', '2026-06-01 12:00:03.762062+00', 'failed', false, '{"written":0,"skipped":1,"failed":0,"deleted":0}', '{"read":0.008859733999997843,"transform":0.00273929499999781,"commit":0.009153633000011041}', '{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.603193Z","upstream_hash":"cc696942ebe1"}', NULL, 'The connection was lost.', '{}', '0.1.0', 'df367ff488f9'),
	(11, 'tickets', 'incremental', '2026-06-01 12:00:03.495625+00', '2026-06-01 12:00:03.555915+00', 'ok', false, '{"written":18,"skipped":1,"failed":0,"deleted":0}', '{"read":0.01118479000001571,"transform":0.003519810000000234,"commit":0.022691494000014245}', '{"watermark":"2026-05-29T08:00:00Z","token":null,"read_through":"2026-06-01T12:00:03.506945Z","upstream_hash":"889721174bd8"}', 3, NULL, '{}', '0.1.0', 'f08d21e013ad'),
	(6, 'tapped', 'incremental', '2026-06-01 12:00:00.807812+00', '2026-06-01 12:00:01.614908+00', 'ok', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.7102703300000144,"transform":0.014009724000004553,"commit":0.0504715689999955}', '{"watermark":null,"token":"{\"from\":7}","read_through":"2026-06-01T12:00:00.827391Z","upstream_hash":"35f47b88822f"}', 1, NULL, '{}', '0.1.0', '2d9a56ff69a4'),
	(7, 'yielded', 'incremental', '2026-06-01 12:00:01.673962+00', '2026-06-01 12:00:02.246183+00', 'ok', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.5164804950000246,"transform":0.0034868310000035763,"commit":0.016804903999997123}', '{"watermark":null,"token":"6","read_through":"2026-06-01T12:00:01.698931Z","upstream_hash":"ab8a1412e4de"}', 1, NULL, '{}', '0.1.0', 'e65e727a7b5f'),
	(8, 'pay', 'incremental', '2026-06-01 12:00:02.28427+00', '2026-06-01 12:00:02.382988+00', 'ok', false, '{"written":12,"skipped":0,"failed":0,"deleted":0}', '{"read":0.04595408899999143,"transform":0.005937125000002652,"commit":0.02317159099999344}', '{"watermark":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":12,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":null,\"lookups\":0}","read_through":"2026-06-01T12:00:01Z","upstream_hash":"3ab67fab775d"}', 1, NULL, '{}', '0.1.0', '48f9b005f2d2'),
	(12, 'tickets', 'incremental', '2026-06-01 12:00:03.599581+00', '2026-06-01 12:00:03.646646+00', 'failed', false, '{"written":1,"skipped":1,"failed":0,"deleted":0}', '{"read":0.006422530000008919,"transform":0.003129486999995379,"commit":0.011353534000022591}', '{"watermark":"2026-05-29T09:00:00Z","token":null,"read_through":"2026-06-01T12:00:03.506945Z","upstream_hash":"889721174bd8"}', NULL, 'The connection was lost.', '{}', '0.1.0', 'f08d21e013ad'),
	(15, 'posts', 'incremental', '2026-06-01 12:00:03.790445+00', '2026-06-01 12:00:03.818299+00', 'failed', false, '{"written":0,"skipped":6,"failed":0,"deleted":0}', '{"read":0.0018707999999776348,"transform":0.002415292000023328,"commit":0.009138790999998037}', '{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:00.714924Z","upstream_hash":"2b370543da6d"}', NULL, 'The connection was lost.', '{}', '0.1.0', '289a3df8ef97'),
	(13, 'exports', 'incremental', '2026-06-01 12:00:03.674159+00', '2026-06-01 12:00:03.700005+00', 'failed', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.000014561000028834314,"transform":0.0024753820000000815,"commit":0.0058268999999882}', '{"watermark":null,"token":"fc020ca54fe6:Qce69kTdMv6tizugxtQK","read_through":"2026-06-01T12:00:00.471015Z","upstream_hash":"c0665d3c6033"}', NULL, 'The connection was lost.', '{}', '0.1.0', 'a2d4dbbaec84'),
	(17, 'yielded', 'incremental', '2026-06-01 12:00:04.663008+00', '2026-06-01 12:00:04.963562+00', 'failed', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.2733010060000254,"transform":0.003277208000014298,"commit":0.006496989999988045}', '{"watermark":null,"token":"12","read_through":"2026-06-01T12:00:01.698931Z","upstream_hash":"ab8a1412e4de"}', NULL, 'The connection was lost.', '{}', '0.1.0', 'e65e727a7b5f'),
	(18, 'pay', 'incremental', '2026-06-01 12:00:04.995323+00', '2026-06-01 12:00:05.046578+00', 'failed', false, '{"written":0,"skipped":0,"failed":0,"deleted":0}', '{"read":0.02498306299997921,"transform":0.0037852959999895575,"commit":0.003082237000000987}', '{"watermark":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":12,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":{\"over\":\"events\",\"since\":1780311601,\"began\":1780315204,\"after\":\"evt_25\"},\"lookups\":0}","read_through":"2026-06-01T12:00:01Z","upstream_hash":"3ab67fab775d"}', NULL, 'The connection was lost.', '{}', '0.1.0', '48f9b005f2d2'),
	(19, 'tickets_graph', 'incremental', '2026-06-01 12:00:05.07937+00', '2026-06-01 12:00:05.132234+00', 'failed', false, '{"written":16,"skipped":0,"failed":0,"deleted":0}', '{"read":0.019125956000010547,"transform":0.0033503969999912897,"commit":0.006636989000014637}', '{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:00.374042Z","upstream_hash":"b86e4d12f0e8"}', NULL, 'The connection was lost.', '{}', '0.1.0', '365882b5824a');
INSERT INTO public._ingest_sources VALUES
	('posts', '{"cursor":{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:00.714924Z","upstream_hash":"2b370543da6d"},"fresh_as_of":"2026-06-01T12:00:00.714924Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:03.818299Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false},"not_before":null,"replayed_hash":"289a3df8ef97","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01"}'),
	('pay', '{"cursor":{"watermark":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":12,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":{\"over\":\"events\",\"since\":1780311601,\"began\":1780315204,\"after\":\"evt_25\"},\"lookups\":0}","read_through":"2026-06-01T12:00:01Z","upstream_hash":"3ab67fab775d"},"fresh_as_of":"2026-06-01T12:00:01Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:05.046578Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false},"not_before":null,"replayed_hash":"48f9b005f2d2","assumptions":["Subscriptions were listed on 2026-06-01. Their changes and invoices from before 2026-05-03 are known only as far as they had been received."],"snapshot_ended_at":null,"pruned_on":"2026-06-01"}'),
	('balances', '{"cursor":{"watermark":null,"token":"092a51dbecbe:ZwBJAxMQvDR1zIFRbuaM","read_through":"2026-06-01T12:00:02.433094Z","upstream_hash":"25880efc7555"},"fresh_as_of":"2026-06-01T12:00:02.433094Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:02.461007Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true},"not_before":null,"replayed_hash":"8a05e0704497","assumptions":[],"snapshot_ended_at":"2026-06-01T12:00:02.453633Z","pruned_on":"2026-06-01"}'),
	('exports', '{"cursor":{"watermark":null,"token":"fc020ca54fe6:Qce69kTdMv6tizugxtQK","read_through":"2026-06-01T12:00:00.471015Z","upstream_hash":"c0665d3c6033"},"fresh_as_of":"2026-06-01T12:00:00.471015Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:03.700005Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false},"not_before":null,"replayed_hash":"a2d4dbbaec84","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01"}'),
	('tapped', '{"cursor":{"watermark":null,"token":"{\"from\":13}","read_through":"2026-06-01T12:00:00.827391Z","upstream_hash":"35f47b88822f"},"fresh_as_of":"2026-06-01T12:00:00.827391Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:04.633820Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false},"not_before":null,"replayed_hash":"2d9a56ff69a4","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01"}'),
	('yielded', '{"cursor":{"watermark":null,"token":"12","read_through":"2026-06-01T12:00:01.698931Z","upstream_hash":"ab8a1412e4de"},"fresh_as_of":"2026-06-01T12:00:01.698931Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:04.963562Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false},"not_before":null,"replayed_hash":"e65e727a7b5f","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01"}'),
	('tickets_graph', '{"cursor":{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:00.374042Z","upstream_hash":"b86e4d12f0e8"},"fresh_as_of":"2026-06-01T12:00:00.374042Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:05.132234Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false},"not_before":null,"replayed_hash":"365882b5824a","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01"}'),
	('accounts', '{"cursor":{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.603193Z","upstream_hash":"cc696942ebe1"},"fresh_as_of":"2026-06-01T12:00:00.603193Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:03.762062Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false},"not_before":null,"replayed_hash":"df367ff488f9","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01"}'),
	('tickets', '{"cursor":{"watermark":"2026-05-29T09:00:00Z","token":null,"read_through":"2026-06-01T12:00:03.506945Z","upstream_hash":"889721174bd8"},"fresh_as_of":"2026-06-01T12:00:03.506945Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:03.646646Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false},"not_before":null,"replayed_hash":"f08d21e013ad","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01"}');
INSERT INTO public._ingest_sweeps VALUES
	('exports', 'incremental', '{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:03.683474Z","sweep_hash":"932a416078f9","before":{"watermark":null,"token":"fc020ca54fe6:Qcm9YDOcK76tizugxtQK","read_through":"2026-06-01T12:00:00.471015Z","upstream_hash":"c0665d3c6033"},"since":null,"until":null,"ahead":[],"slices":[{"since":null,"until":null,"after":"fc020ca54fe6:Qcm9YDOcK76tizugxtQK","endpoint":"main","order":"unordered","step":null,"number":0,"resume":"YgNqBFikYt 1D-Sz3D0y8 0 7 fc020ca54fe6:Qce69kTdMv6tizugxtQK","done":false,"newest":null,"last":null,"token":"fc020ca54fe6:Qce69kTdMv6tizugxtQK","as_of":null,"restarts":0,"failures":1}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":"fc020ca54fe6:Qce69kTdMv6tizugxtQK","progressed":true,"idle_cycles":0,"read":6,"failed":0,"rows_before":6,"assumptions":[],"has_gaps":false,"missed":0,"confirming":false,"refusal":null}'),
	('tickets', 'incremental', '{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:03.618098Z","sweep_hash":"773caaeb4b22","before":{"watermark":"2026-05-29T08:00:00Z","token":null,"read_through":"2026-06-01T12:00:03.506945Z","upstream_hash":"889721174bd8"},"since":"2026-05-29T07:55:00Z","until":null,"ahead":[],"slices":[{"since":"2026-05-29T07:55:00Z","until":null,"after":null,"endpoint":"main","order":"ascending","step":null,"number":0,"resume":"{\"paging\": {\"onward\": \"[1780045200.0, 25]\", \"pages\": 1, \"arrived\": 2, \"milestone\": \"86d349fed86e55\", \"content\": \"727e54471a106b\"}}","done":false,"newest":"2026-05-29T09:00:00Z","last":"2026-05-29T09:00:00Z","token":null,"as_of":"2026-12-28T23:39:27Z","restarts":0,"failures":1}],"begun":1,"newest":"2026-05-29T09:00:00Z","reached":"2026-05-29T09:00:00Z","as_of":"2026-12-28T23:39:27Z","token":null,"progressed":true,"idle_cycles":0,"read":2,"failed":0,"rows_before":24,"assumptions":[],"has_gaps":false,"missed":0,"confirming":false,"refusal":null}'),
	('yielded', 'incremental', '{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:04.672432Z","sweep_hash":"e65e727a7b5f","before":{"watermark":null,"token":"6","read_through":"2026-06-01T12:00:01.698931Z","upstream_hash":"ab8a1412e4de"},"since":null,"until":null,"ahead":[],"slices":[{"since":null,"until":null,"after":"6","endpoint":"main","order":"unordered","step":null,"number":0,"resume":"12","done":false,"newest":null,"last":null,"token":"12","as_of":null,"restarts":0,"failures":1}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":"12","progressed":true,"idle_cycles":0,"read":6,"failed":0,"rows_before":6,"assumptions":[],"has_gaps":false,"missed":0,"confirming":false,"refusal":null}'),
	('accounts', 'incremental', '{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:03.734368Z","sweep_hash":"df367ff488f9","before":{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.603193Z","upstream_hash":"cc696942ebe1"},"since":"2026-05-28T13:55:00Z","until":null,"ahead":[],"slices":[{"since":"2026-05-28T13:55:00Z","until":null,"after":null,"endpoint":"main","order":"unordered","step":null,"number":0,"resume":"[2, [6]]","done":false,"newest":"2026-05-28T14:00:00Z","last":"2026-05-28T14:00:00Z","token":null,"as_of":null,"restarts":0,"failures":1}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":null,"progressed":true,"idle_cycles":0,"read":1,"failed":0,"rows_before":6,"assumptions":[],"has_gaps":false,"missed":0,"confirming":false,"refusal":null}'),
	('tapped', 'incremental', '{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:03.859672Z","sweep_hash":"2d9a56ff69a4","before":{"watermark":null,"token":"{\"from\":7}","read_through":"2026-06-01T12:00:00.827391Z","upstream_hash":"35f47b88822f"},"since":null,"until":null,"ahead":[],"slices":[{"since":null,"until":null,"after":"{\"from\":7}","endpoint":"main","order":"unordered","step":null,"number":0,"resume":null,"done":false,"newest":null,"last":null,"token":"{\"from\":13}","as_of":null,"restarts":0,"failures":1}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":"{\"from\":13}","progressed":true,"idle_cycles":0,"read":6,"failed":0,"rows_before":6,"assumptions":[],"has_gaps":false,"missed":0,"confirming":false,"refusal":null}'),
	('posts', 'incremental', '{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:03.799099Z","sweep_hash":"289a3df8ef97","before":{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:00.714924Z","upstream_hash":"2b370543da6d"},"since":null,"until":null,"ahead":[],"slices":[{"since":null,"until":null,"after":null,"endpoint":"main","order":"unordered","step":null,"number":0,"resume":"[\"page2.xml\", null]","done":false,"newest":null,"last":null,"token":null,"as_of":null,"restarts":0,"failures":1}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":null,"progressed":true,"idle_cycles":0,"read":6,"failed":0,"rows_before":6,"assumptions":[],"has_gaps":false,"missed":0,"confirming":false,"refusal":null}'),
	('pay', 'incremental', '{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:05.006224Z","sweep_hash":"d5f68fb2b2b3","before":{"watermark":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":12,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":null,\"lookups\":0}","read_through":"2026-06-01T12:00:01Z","upstream_hash":"3ab67fab775d"},"since":null,"until":null,"ahead":[],"slices":[{"since":null,"until":null,"after":"{\"allowlist\":\"ecd620248d42\",\"judged\":12,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":null,\"lookups\":0}","endpoint":"main","order":"unordered","step":null,"number":0,"resume":"{\"allowlist\":\"ecd620248d42\",\"judged\":12,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":{\"over\":\"events\",\"since\":1780311601,\"began\":1780315204,\"after\":\"evt_25\"},\"lookups\":0}","done":false,"newest":null,"last":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":12,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":{\"over\":\"events\",\"since\":1780311601,\"began\":1780315204,\"after\":\"evt_25\"},\"lookups\":0}","as_of":null,"restarts":0,"failures":1}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":12,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":{\"over\":\"events\",\"since\":1780311601,\"began\":1780315204,\"after\":\"evt_25\"},\"lookups\":0}","progressed":true,"idle_cycles":0,"read":0,"failed":0,"rows_before":12,"assumptions":[],"has_gaps":false,"missed":0,"confirming":false,"refusal":null}'),
	('tickets_graph', 'incremental', '{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:05.088778Z","sweep_hash":"696fa57451df","before":{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:00.374042Z","upstream_hash":"b86e4d12f0e8"},"since":null,"until":null,"ahead":[],"slices":[{"since":null,"until":null,"after":"2 82b6f759a9e7","endpoint":"main","order":"unordered","step":null,"number":0,"resume":"[3, \"7\", \"82b6f759a9e7\"]","done":false,"newest":null,"last":null,"token":null,"as_of":"2026-06-01T12:00:03.506945Z","restarts":0,"failures":1}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":null,"progressed":true,"idle_cycles":0,"read":16,"failed":0,"rows_before":6,"assumptions":[],"has_gaps":false,"missed":0,"confirming":false,"refusal":null}');
INSERT INTO public._ingest_tables VALUES
	('tickets', '{"mode":"merge","key":["id"],"columns":[{"name":"_list_lines","path":["$list of lines"],"type":"json","large":false},{"name":"id","path":["id"],"type":"integer","large":false},{"name":"subject","path":["subject"],"type":"text","large":false},{"name":"updated_at","path":["updated_at"],"type":"timestamp","large":false},{"name":"amount","path":["amount"],"type":"decimal","large":false}],"expected":[],"bound":{"id":"id","updated_at":"updated_at"},"children":[{"name":"lines","layout":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false},{"name":"sku","path":["sku"],"type":"text","large":false}],"expected":[],"bound":{},"children":[],"frozen":false},"grouped_by":null}],"frozen":false}', 3, 4, 25),
	('exports', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false},{"name":"amount","path":["amount"],"type":"decimal","large":false}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false}', 1, 2, 12),
	('accounts', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false},{"name":"updated_at","path":["updated_at"],"type":"timestamp","large":false}],"expected":[],"bound":{"id":"id","updated_at":"updated_at"},"children":[],"frozen":false}', 1, 1, 6),
	('yielded', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false}', 1, 2, 12),
	('posts', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"text","large":false},{"name":"title","path":["title"],"type":"text","large":false},{"name":"link","path":["link"],"type":"text","large":false},{"name":"published","path":["published"],"type":"timestamp","large":false},{"name":"updated","path":["updated"],"type":"timestamp","large":false},{"name":"author","path":["author"],"type":"text","large":false},{"name":"summary","path":["summary"],"type":"text","large":false},{"name":"content","path":["content"],"type":"text","large":false},{"name":"comments","path":["comments"],"type":"text","large":false},{"name":"authors","path":["authors"],"type":"json","large":false},{"name":"tags","path":["tags"],"type":"json","large":false},{"name":"links","path":["links"],"type":"json","large":false},{"name":"enclosures","path":["enclosures"],"type":"json","large":false},{"name":"source","path":["source"],"type":"json","large":false},{"name":"feed_title","path":["feed_title"],"type":"text","large":false},{"name":"extra","path":["extra"],"type":"json","large":false}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false}', 1, 1, 6),
	('pay', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"text","large":false},{"name":"type","path":["type"],"type":"text","large":false},{"name":"created","path":["created"],"type":"timestamp","large":false},{"name":"sequence","path":["sequence"],"type":"integer","large":false},{"name":"subscription","path":["subscription"],"type":"text","large":false},{"name":"invoice","path":["invoice"],"type":"text","large":false},{"name":"customer","path":["customer"],"type":"text","large":false},{"name":"status","path":["status"],"type":"text","large":false},{"name":"currency","path":["currency"],"type":"text","large":false},{"name":"amount","path":["amount"],"type":"integer","large":false},{"name":"period_end","path":["period_end"],"type":"timestamp","large":false},{"name":"lines","path":["lines"],"type":"json","large":false},{"name":"review","path":["review"],"type":"text","large":false}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false}', 1, 1, 12),
	('balances', '{"mode":"snapshot","key":["id"],"columns":[{"name":"snapshot_at","path":["$snapshot_at"],"type":"timestamp","large":false},{"name":"id","path":["id"],"type":"integer","large":false},{"name":"balance","path":["balance"],"type":"integer","large":false}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false}', 1, 1, 1),
	('tapped', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false}', 1, 2, 12),
	('tickets_graph', '{"mode":"merge","key":["id"],"columns":[{"name":"_list_edges","path":["$list of edges"],"type":"json","large":false},{"name":"_list_nodes","path":["$list of nodes"],"type":"json","large":false},{"name":"id","path":["id"],"type":"integer","large":false},{"name":"entities","path":["entities"],"type":"integer","large":false},{"name":"input_digest","path":["$input digest"],"type":"text","large":false}],"expected":[],"bound":{"id":"id"},"children":[{"name":"edges","layout":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false},{"name":"relation","path":["relation"],"type":"text","large":false},{"name":"entity_id","path":["entity_id"],"type":"text","large":false},{"name":"times","path":["times"],"type":"integer","large":false}],"expected":[],"bound":{},"children":[],"frozen":false},"grouped_by":null},{"name":"nodes","layout":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false},{"name":"entity_id","path":["entity_id"],"type":"text","large":false},{"name":"type","path":["type"],"type":"text","large":false},{"name":"name","path":["name"],"type":"text","large":false}],"expected":[],"bound":{},"children":[],"frozen":false},"grouped_by":"entity_id"}],"frozen":false}', 1, 2, 22);
INSERT INTO public._ingest_terms VALUES
	('tickets', '{"settings":{"upstream":"bddf0018c11f","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.295550Z"}'),
	('exports', '{"settings":{"upstream":"87382ed09abf","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.512903Z"}'),
	('accounts', '{"settings":{"upstream":"da843e679652","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.649701Z"}'),
	('posts', '{"settings":{"upstream":"80dd83c817b5","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.759765Z"}'),
	('tapped', '{"settings":{"upstream":"a772fc6e4f6d","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:01.607305Z"}'),
	('yielded', '{"settings":{"upstream":"6685203f775a","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:02.241682Z"}'),
	('pay', '{"settings":{"upstream":"fc223648ea6d","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}","allowlist":"[price_ours] in live mode"},"since":"2026-06-01T12:00:02.376182Z"}'),
	('balances', '{"settings":{"upstream":"9bcc9f2deb72","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"0 0 * * *\"}"},"since":"2026-06-01T12:00:02.456655Z"}'),
	('tickets_graph', '{"settings":{"upstream":"5d135da642a2","freshness":"{\"warn\":\"P1DT12H\",\"block\":\"P2D\"}","verify":"{\"min_rows\":0,\"max_shrink\":1.0}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:02.574637Z"}');
INSERT INTO public._ingest_verdicts VALUES
	('tickets_graph', 'freshness', '{"gate":"freshness","subject":"tickets_graph","level":"proceed","reason":"tickets_graph was last read completely 2.93 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.374042+00:00","newest_record":null,"last_error":null}}', '2026-06-01 12:00:03.333761+00'),
	('tickets_graph', 'post_load', '{"gate":"post_load","subject":"tickets_graph","level":"proceed","reason":"Revision 1 of tickets_graph has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]}}', '2026-06-01 12:00:03.334531+00'),
	('tickets_graph', 'refresh', '{"gate":"refresh","subject":"tickets_graph","level":"proceed","reason":"No retrieval of tickets_graph has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}', '2026-06-01 12:00:03.334877+00'),
	('report', 'publication', '{"gate":"publication","subject":"report","level":"proceed","reason":"The result has 1 rows, from verified inputs.","next_step":"","evidence":{"columns":["total","n"],"row_count":1,"summary":[]}}', '2026-06-01 12:00:02.87584+00'),
	('tickets', 'freshness', '{"gate":"freshness","subject":"tickets","level":"proceed","reason":"tickets was last read completely 2.55 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.374042+00:00","newest_record":null,"last_error":null}}', '2026-06-01 12:00:02.989282+00'),
	('tickets', 'post_load', '{"gate":"post_load","subject":"tickets","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":6,"findings":[],"rows":[]}}', '2026-06-01 12:00:02.990822+00'),
	('tickets', 'refresh', '{"gate":"refresh","subject":"tickets","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}', '2026-06-01 12:00:02.991193+00'),
	('exports', 'freshness', '{"gate":"freshness","subject":"exports","level":"proceed","reason":"exports was last read completely 2.52 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.471015+00:00","newest_record":null,"last_error":null}}', '2026-06-01 12:00:03.034795+00'),
	('exports', 'post_load', '{"gate":"post_load","subject":"exports","level":"proceed","reason":"Revision 1 of exports has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]}}', '2026-06-01 12:00:03.03572+00'),
	('exports', 'refresh', '{"gate":"refresh","subject":"exports","level":"proceed","reason":"No retrieval of exports has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}', '2026-06-01 12:00:03.036139+00'),
	('accounts', 'freshness', '{"gate":"freshness","subject":"accounts","level":"proceed","reason":"accounts was last read completely 2.44 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.603193+00:00","newest_record":null,"last_error":null}}', '2026-06-01 12:00:03.102541+00'),
	('accounts', 'post_load', '{"gate":"post_load","subject":"accounts","level":"proceed","reason":"Revision 1 of accounts has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]}}', '2026-06-01 12:00:03.103333+00'),
	('accounts', 'refresh', '{"gate":"refresh","subject":"accounts","level":"proceed","reason":"No retrieval of accounts has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}', '2026-06-01 12:00:03.103751+00'),
	('posts', 'freshness', '{"gate":"freshness","subject":"posts","level":"proceed","reason":"posts was last read completely 2.39 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.714924+00:00","newest_record":null,"last_error":null}}', '2026-06-01 12:00:03.155309+00'),
	('posts', 'post_load', '{"gate":"post_load","subject":"posts","level":"proceed","reason":"Revision 1 of posts has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]}}', '2026-06-01 12:00:03.156205+00'),
	('posts', 'refresh', '{"gate":"refresh","subject":"posts","level":"proceed","reason":"No retrieval of posts has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}', '2026-06-01 12:00:03.156647+00'),
	('tapped', 'freshness', '{"gate":"freshness","subject":"tapped","level":"proceed","reason":"tapped was last read completely 2.33 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.827391+00:00","newest_record":null,"last_error":null}}', '2026-06-01 12:00:03.201961+00'),
	('tapped', 'post_load', '{"gate":"post_load","subject":"tapped","level":"proceed","reason":"Revision 1 of tapped has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]}}', '2026-06-01 12:00:03.20264+00'),
	('tapped', 'refresh', '{"gate":"refresh","subject":"tapped","level":"proceed","reason":"No retrieval of tapped has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}', '2026-06-01 12:00:03.202946+00'),
	('yielded', 'freshness', '{"gate":"freshness","subject":"yielded","level":"proceed","reason":"yielded was last read completely 1.51 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01.698931+00:00","newest_record":null,"last_error":null}}', '2026-06-01 12:00:03.237748+00'),
	('yielded', 'post_load', '{"gate":"post_load","subject":"yielded","level":"proceed","reason":"Revision 1 of yielded has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]}}', '2026-06-01 12:00:03.238297+00'),
	('yielded', 'refresh', '{"gate":"refresh","subject":"yielded","level":"proceed","reason":"No retrieval of yielded has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}', '2026-06-01 12:00:03.238579+00'),
	('pay', 'billing', '{"gate":"billing","subject":"pay","level":"proceed","reason":"pay has 12 events accepted and 0 rejected.","next_step":"","evidence":{"revision":1,"accepted":12,"rejected":0,"reasons":[],"to_review":0,"rows":[]}}', '2026-06-01 12:00:03.296847+00'),
	('pay', 'freshness', '{"gate":"freshness","subject":"pay","level":"proceed","reason":"pay was last read completely 2.24 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01+00:00","newest_record":null,"last_error":null}}', '2026-06-01 12:00:03.297317+00'),
	('pay', 'post_load', '{"gate":"post_load","subject":"pay","level":"proceed","reason":"Revision 1 of pay has 12 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":12,"findings":[],"rows":[]}}', '2026-06-01 12:00:03.2977+00'),
	('pay', 'refresh', '{"gate":"refresh","subject":"pay","level":"proceed","reason":"No retrieval of pay has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}', '2026-06-01 12:00:03.298213+00'),
	('balances', 'freshness', '{"gate":"freshness","subject":"balances","level":"proceed","reason":"balances was last read completely 0.9 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:02.433094+00:00","newest_record":null,"last_error":null}}', '2026-06-01 12:00:03.370516+00'),
	('balances', 'post_load', '{"gate":"post_load","subject":"balances","level":"proceed","reason":"Revision 1 of balances has 1 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":1,"findings":[],"rows":[]}}', '2026-06-01 12:00:03.371192+00'),
	('balances', 'refresh', '{"gate":"refresh","subject":"balances","level":"proceed","reason":"No retrieval of balances has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}', '2026-06-01 12:00:03.371931+00'),
	('counts', 'publication', '{"gate":"publication","subject":"counts","level":"proceed","reason":"The result has 1 rows, from verified inputs.","next_step":"","evidence":{"columns":["tickets","exports","accounts","posts","tapped","yielded","pay","tickets_graph","balances"],"row_count":1,"summary":[]}}', '2026-06-01 12:00:03.433429+00');
INSERT INTO public._ingest_verified VALUES
	('tickets', 2, 6),
	('tickets_graph', 1, 6),
	('exports', 1, 6),
	('accounts', 1, 6),
	('posts', 1, 6),
	('tapped', 1, 6),
	('yielded', 1, 6),
	('pay', 1, 12),
	('balances', 1, 1);
INSERT INTO public._ingest_versions VALUES
	('report', 1, '2026-06-01 12:00:02.8432+00', '{"publication":"report","number":1,"verified_at":"2026-06-01T12:00:02.843200Z","expires_at":"2026-06-03T12:00:00.374042Z","pins":[{"source":"tickets","revision":2,"fresh_as_of":"2026-06-01T12:00:00.374042Z","newest_record":null}],"verdicts":[{"gate":"freshness","subject":"tickets","level":"proceed","reason":"tickets was last read completely 2.38 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.374042+00:00","newest_record":null,"last_error":null}},{"gate":"post_load","subject":"tickets","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":6,"findings":[],"rows":[]}},{"gate":"refresh","subject":"tickets","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}},{"gate":"publication","subject":"report","level":"proceed","reason":"The result has 1 rows, from verified inputs.","next_step":"","evidence":{"columns":["total","n"],"row_count":1,"summary":[]}}],"columns":["total","n"],"row_count":1,"packed_summary":""}', '\x7b22636f6c756d6e73223a5b22746f74616c222c226e225d2c227479706573223a5b22446563696d616c222c22696e74225d2c22726f7773223a5b5b2232312e3630222c365d5d7d'),
	('counts', 1, '2026-06-01 12:00:03.403006+00', '{"publication":"counts","number":1,"verified_at":"2026-06-01T12:00:03.403006Z","expires_at":"2026-06-03T12:00:00.374042Z","pins":[{"source":"tickets","revision":2,"fresh_as_of":"2026-06-01T12:00:00.374042Z","newest_record":null},{"source":"exports","revision":1,"fresh_as_of":"2026-06-01T12:00:00.471015Z","newest_record":null},{"source":"accounts","revision":1,"fresh_as_of":"2026-06-01T12:00:00.603193Z","newest_record":null},{"source":"posts","revision":1,"fresh_as_of":"2026-06-01T12:00:00.714924Z","newest_record":null},{"source":"tapped","revision":1,"fresh_as_of":"2026-06-01T12:00:00.827391Z","newest_record":null},{"source":"yielded","revision":1,"fresh_as_of":"2026-06-01T12:00:01.698931Z","newest_record":null},{"source":"pay","revision":1,"fresh_as_of":"2026-06-01T12:00:01Z","newest_record":null},{"source":"tickets_graph","revision":1,"fresh_as_of":"2026-06-01T12:00:00.374042Z","newest_record":null},{"source":"balances","revision":1,"fresh_as_of":"2026-06-01T12:00:02.433094Z","newest_record":null}],"verdicts":[{"gate":"freshness","subject":"tickets","level":"proceed","reason":"tickets was last read completely 2.55 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.374042+00:00","newest_record":null,"last_error":null}},{"gate":"post_load","subject":"tickets","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":6,"findings":[],"rows":[]}},{"gate":"refresh","subject":"tickets","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}},{"gate":"freshness","subject":"exports","level":"proceed","reason":"exports was last read completely 2.52 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.471015+00:00","newest_record":null,"last_error":null}},{"gate":"post_load","subject":"exports","level":"proceed","reason":"Revision 1 of exports has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]}},{"gate":"refresh","subject":"exports","level":"proceed","reason":"No retrieval of exports has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}},{"gate":"freshness","subject":"accounts","level":"proceed","reason":"accounts was last read completely 2.44 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.603193+00:00","newest_record":null,"last_error":null}},{"gate":"post_load","subject":"accounts","level":"proceed","reason":"Revision 1 of accounts has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]}},{"gate":"refresh","subject":"accounts","level":"proceed","reason":"No retrieval of accounts has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}},{"gate":"freshness","subject":"posts","level":"proceed","reason":"posts was last read completely 2.39 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.714924+00:00","newest_record":null,"last_error":null}},{"gate":"post_load","subject":"posts","level":"proceed","reason":"Revision 1 of posts has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]}},{"gate":"refresh","subject":"posts","level":"proceed","reason":"No retrieval of posts has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}},{"gate":"freshness","subject":"tapped","level":"proceed","reason":"tapped was last read completely 2.33 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.827391+00:00","newest_record":null,"last_error":null}},{"gate":"post_load","subject":"tapped","level":"proceed","reason":"Revision 1 of tapped has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]}},{"gate":"refresh","subject":"tapped","level":"proceed","reason":"No retrieval of tapped has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}},{"gate":"freshness","subject":"yielded","level":"proceed","reason":"yielded was last read completely 1.51 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01.698931+00:00","newest_record":null,"last_error":null}},{"gate":"post_load","subject":"yielded","level":"proceed","reason":"Revision 1 of yielded has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]}},{"gate":"refresh","subject":"yielded","level":"proceed","reason":"No retrieval of yielded has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}},{"gate":"billing","subject":"pay","level":"proceed","reason":"pay has 12 events accepted and 0 rejected.","next_step":"","evidence":{"revision":1,"accepted":12,"rejected":0,"reasons":[],"to_review":0,"rows":[]}},{"gate":"freshness","subject":"pay","level":"proceed","reason":"pay was last read completely 2.24 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01+00:00","newest_record":null,"last_error":null}},{"gate":"post_load","subject":"pay","level":"proceed","reason":"Revision 1 of pay has 12 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":12,"findings":[],"rows":[]}},{"gate":"refresh","subject":"pay","level":"proceed","reason":"No retrieval of pay has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}},{"gate":"freshness","subject":"tickets_graph","level":"proceed","reason":"tickets_graph was last read completely 2.93 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.374042+00:00","newest_record":null,"last_error":null}},{"gate":"post_load","subject":"tickets_graph","level":"proceed","reason":"Revision 1 of tickets_graph has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]}},{"gate":"refresh","subject":"tickets_graph","level":"proceed","reason":"No retrieval of tickets_graph has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}},{"gate":"freshness","subject":"balances","level":"proceed","reason":"balances was last read completely 0.9 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:02.433094+00:00","newest_record":null,"last_error":null}},{"gate":"post_load","subject":"balances","level":"proceed","reason":"Revision 1 of balances has 1 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":1,"findings":[],"rows":[]}},{"gate":"refresh","subject":"balances","level":"proceed","reason":"No retrieval of balances has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}},{"gate":"publication","subject":"counts","level":"proceed","reason":"The result has 1 rows, from verified inputs.","next_step":"","evidence":{"columns":["tickets","exports","accounts","posts","tapped","yielded","pay","tickets_graph","balances"],"row_count":1,"summary":[]}}],"columns":["tickets","exports","accounts","posts","tapped","yielded","pay","tickets_graph","balances"],"row_count":1,"packed_summary":""}', '\x7b22636f6c756d6e73223a5b227469636b657473222c226578706f727473222c226163636f756e7473222c22706f737473222c22746170706564222c227969656c646564222c22706179222c227469636b6574735f6772617068222c2262616c616e636573225d2c227479706573223a5b22696e74222c22696e74222c22696e74222c22696e74222c22696e74222c22696e74222c22696e74222c22696e74222c22696e74225d2c22726f7773223a5b5b362c362c362c362c362c362c31322c362c315d5d7d');
INSERT INTO public._past_tickets VALUES
	('1', 1, false, 2, '[{"sku": "a", "position": 0}]', 1, 'order #1', '2026-01-01 00:00:00+00', 0.01);
INSERT INTO public._published_counts VALUES
	(6, 6, 6, 6, 6, 6, 12, 6, 1);
INSERT INTO public._published_report VALUES
	(21.60, 6);
INSERT INTO public._rows_accounts VALUES
	('1', 1, false, 1, '2026-05-28 09:00:00+00'),
	('2', 1, false, 2, '2026-05-28 10:00:00+00'),
	('3', 1, false, 3, '2026-05-28 11:00:00+00'),
	('4', 1, false, 4, '2026-05-28 12:00:00+00'),
	('5', 1, false, 5, '2026-05-28 13:00:00+00'),
	('6', 1, false, 6, '2026-05-28 14:00:00+00');
INSERT INTO public._rows_balances VALUES
	('20260601T0000/1', 1, false, '2026-06-01 00:00:00+00', 1, 100);
INSERT INTO public._rows_exports VALUES
	('1', 1, false, 1, 1.50),
	('2', 1, false, 2, 2.50),
	('3', 1, false, 3, 3.50),
	('4', 1, false, 4, 4.50),
	('5', 1, false, 5, 5.50),
	('6', 1, false, 6, 6.50),
	('7', 2, false, 7, 7.50),
	('8', 2, false, 8, 8.50),
	('9', 2, false, 9, 9.50),
	('10', 2, false, 10, 10.50),
	('11', 2, false, 11, 11.50),
	('12', 2, false, 12, 12.50);
INSERT INTO public._rows_pay VALUES
	('sub_6@1780315201', 1, false, 'sub_6@1780315201', 'subscription.listed', '2026-06-01 12:00:01+00', 0, 'sub_6', NULL, 'cus_sub_6', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('evt_6', 1, false, 'evt_6', 'customer.subscription.created', '2026-06-01 11:30:06+00', 0, 'sub_6', NULL, 'cus_sub_6', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('sub_5@1780315201', 1, false, 'sub_5@1780315201', 'subscription.listed', '2026-06-01 12:00:01+00', 0, 'sub_5', NULL, 'cus_sub_5', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('evt_5', 1, false, 'evt_5', 'customer.subscription.created', '2026-06-01 11:30:05+00', 0, 'sub_5', NULL, 'cus_sub_5', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('sub_4@1780315201', 1, false, 'sub_4@1780315201', 'subscription.listed', '2026-06-01 12:00:01+00', 0, 'sub_4', NULL, 'cus_sub_4', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('evt_4', 1, false, 'evt_4', 'customer.subscription.created', '2026-06-01 11:30:04+00', 0, 'sub_4', NULL, 'cus_sub_4', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('sub_3@1780315201', 1, false, 'sub_3@1780315201', 'subscription.listed', '2026-06-01 12:00:01+00', 0, 'sub_3', NULL, 'cus_sub_3', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('evt_3', 1, false, 'evt_3', 'customer.subscription.created', '2026-06-01 11:30:03+00', 0, 'sub_3', NULL, 'cus_sub_3', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('sub_2@1780315201', 1, false, 'sub_2@1780315201', 'subscription.listed', '2026-06-01 12:00:01+00', 0, 'sub_2', NULL, 'cus_sub_2', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('evt_2', 1, false, 'evt_2', 'customer.subscription.created', '2026-06-01 11:30:02+00', 0, 'sub_2', NULL, 'cus_sub_2', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('sub_1@1780315201', 1, false, 'sub_1@1780315201', 'subscription.listed', '2026-06-01 12:00:01+00', 0, 'sub_1', NULL, 'cus_sub_1', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('evt_1', 1, false, 'evt_1', 'customer.subscription.created', '2026-06-01 11:30:01+00', 0, 'sub_1', NULL, 'cus_sub_1', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL);
INSERT INTO public._rows_posts VALUES
	('post:1', 1, false, 'post:1', 'Post 1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]', NULL, NULL, '{}'),
	('post:2', 1, false, 'post:2', 'Post 2', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]', NULL, NULL, '{}'),
	('post:3', 1, false, 'post:3', 'Post 3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]', NULL, NULL, '{}'),
	('post:4', 1, false, 'post:4', 'Post 4', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]', NULL, NULL, '{}'),
	('post:5', 1, false, 'post:5', 'Post 5', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]', NULL, NULL, '{}'),
	('post:6', 1, false, 'post:6', 'Post 6', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]', NULL, NULL, '{}');
INSERT INTO public._rows_tapped VALUES
	('1', 1, false, 1),
	('2', 1, false, 2),
	('3', 1, false, 3),
	('4', 1, false, 4),
	('5', 1, false, 5),
	('6', 1, false, 6),
	('7', 2, false, 7),
	('8', 2, false, 8),
	('9', 2, false, 9),
	('10', 2, false, 10),
	('11', 2, false, 11),
	('12', 2, false, 12);
INSERT INTO public._rows_tickets VALUES
	('2', 1, false, '[{"sku": "a", "position": 0}]', 2, 'order #2', '2026-05-28 10:00:00+00', 2.10),
	('3', 1, false, '[{"sku": "a", "position": 0}]', 3, 'order #3', '2026-05-28 11:00:00+00', 3.10),
	('4', 1, false, '[{"sku": "a", "position": 0}]', 4, 'order #4', '2026-05-28 12:00:00+00', 4.10),
	('5', 1, false, '[{"sku": "a", "position": 0}]', 5, 'order #5', '2026-05-28 13:00:00+00', 5.10),
	('6', 1, false, '[{"sku": "a", "position": 0}]', 6, 'order #6', '2026-05-28 14:00:00+00', 6.10),
	('1', 2, false, '[{"sku": "a", "position": 0}]', 1, 'order #1', '2026-05-28 14:00:00+00', 1.10),
	('7', 3, false, '[{"sku": "a", "position": 0}]', 7, 'order #7', '2026-05-28 15:00:00+00', 7.10),
	('8', 3, false, '[{"sku": "a", "position": 0}]', 8, 'order #8', '2026-05-28 16:00:00+00', 8.10),
	('9', 3, false, '[{"sku": "a", "position": 0}]', 9, 'order #9', '2026-05-28 17:00:00+00', 9.10),
	('10', 3, false, '[{"sku": "a", "position": 0}]', 10, 'order #10', '2026-05-28 18:00:00+00', 10.10),
	('11', 3, false, '[{"sku": "a", "position": 0}]', 11, 'order #11', '2026-05-28 19:00:00+00', 11.10),
	('12', 3, false, '[{"sku": "a", "position": 0}]', 12, 'order #12', '2026-05-28 20:00:00+00', 12.10),
	('13', 3, false, '[{"sku": "a", "position": 0}]', 13, 'order #13', '2026-05-28 21:00:00+00', 13.10),
	('14', 3, false, '[{"sku": "a", "position": 0}]', 14, 'order #14', '2026-05-28 22:00:00+00', 14.10),
	('15', 3, false, '[{"sku": "a", "position": 0}]', 15, 'order #15', '2026-05-28 23:00:00+00', 15.10),
	('16', 3, false, '[{"sku": "a", "position": 0}]', 16, 'order #16', '2026-05-29 00:00:00+00', 16.10),
	('17', 3, false, '[{"sku": "a", "position": 0}]', 17, 'order #17', '2026-05-29 01:00:00+00', 17.10),
	('18', 3, false, '[{"sku": "a", "position": 0}]', 18, 'order #18', '2026-05-29 02:00:00+00', 18.10),
	('19', 3, false, '[{"sku": "a", "position": 0}]', 19, 'order #19', '2026-05-29 03:00:00+00', 19.10),
	('20', 3, false, '[{"sku": "a", "position": 0}]', 20, 'order #20', '2026-05-29 04:00:00+00', 20.10),
	('21', 3, false, '[{"sku": "a", "position": 0}]', 21, 'order #21', '2026-05-29 05:00:00+00', 21.10),
	('22', 3, false, '[{"sku": "a", "position": 0}]', 22, 'order #22', '2026-05-29 06:00:00+00', 22.10),
	('23', 3, false, '[{"sku": "a", "position": 0}]', 23, 'order #23', '2026-05-29 07:00:00+00', 23.10),
	('24', 3, false, '[{"sku": "a", "position": 0}]', 24, 'order #24', '2026-05-29 08:00:00+00', 24.10),
	('25', 4, false, '[{"sku": "a", "position": 0}]', 25, 'order #25', '2026-05-29 09:00:00+00', 25.10);
INSERT INTO public._rows_tickets_graph VALUES
	('1', 1, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:1"}]', '[{"name": "1", "type": "order", "position": 0, "entity_id": "order:1"}]', 1, 1, '4dbebcc9eac857249508464f'),
	('2', 1, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:2"}]', '[{"name": "2", "type": "order", "position": 0, "entity_id": "order:2"}]', 2, 1, '6097d1c6a5639336185e2685'),
	('3', 1, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:3"}]', '[{"name": "3", "type": "order", "position": 0, "entity_id": "order:3"}]', 3, 1, '07bdc84ff976fd649b99e45b'),
	('4', 1, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:4"}]', '[{"name": "4", "type": "order", "position": 0, "entity_id": "order:4"}]', 4, 1, '302351224cfb0a5f2e471d34'),
	('5', 1, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:5"}]', '[{"name": "5", "type": "order", "position": 0, "entity_id": "order:5"}]', 5, 1, '0d1959887c7a36badb2cbf88'),
	('6', 1, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:6"}]', '[{"name": "6", "type": "order", "position": 0, "entity_id": "order:6"}]', 6, 1, '6e5e14144e9a855ab0a55106'),
	('10', 2, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:10"}]', '[{"name": "10", "type": "order", "position": 0, "entity_id": "order:10"}]', 10, 1, 'dc1197d00749d009332a18da'),
	('11', 2, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:11"}]', '[{"name": "11", "type": "order", "position": 0, "entity_id": "order:11"}]', 11, 1, '5962f93e6a10c8106c510f85'),
	('12', 2, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:12"}]', '[{"name": "12", "type": "order", "position": 0, "entity_id": "order:12"}]', 12, 1, '053bbd6e5eafb652ba445791'),
	('13', 2, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:13"}]', '[{"name": "13", "type": "order", "position": 0, "entity_id": "order:13"}]', 13, 1, 'e7963028ef9894880925a59f'),
	('14', 2, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:14"}]', '[{"name": "14", "type": "order", "position": 0, "entity_id": "order:14"}]', 14, 1, 'cbfa28c6daa0295ae65a8b6b'),
	('15', 2, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:15"}]', '[{"name": "15", "type": "order", "position": 0, "entity_id": "order:15"}]', 15, 1, '488ab1082d9f238ff1d694dd'),
	('16', 2, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:16"}]', '[{"name": "16", "type": "order", "position": 0, "entity_id": "order:16"}]', 16, 1, '6bfa4cd24ff17b458f2378df'),
	('17', 2, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:17"}]', '[{"name": "17", "type": "order", "position": 0, "entity_id": "order:17"}]', 17, 1, '01fd6cd60192a8bbd7379514'),
	('18', 2, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:18"}]', '[{"name": "18", "type": "order", "position": 0, "entity_id": "order:18"}]', 18, 1, 'd857777376851be4fd1dd2c4'),
	('19', 2, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:19"}]', '[{"name": "19", "type": "order", "position": 0, "entity_id": "order:19"}]', 19, 1, 'fabab0a8da22004f0450f483'),
	('20', 2, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:20"}]', '[{"name": "20", "type": "order", "position": 0, "entity_id": "order:20"}]', 20, 1, 'af8cdd0de657684c728922e2'),
	('21', 2, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:21"}]', '[{"name": "21", "type": "order", "position": 0, "entity_id": "order:21"}]', 21, 1, '7d250971660d20f607d9d55b'),
	('22', 2, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:22"}]', '[{"name": "22", "type": "order", "position": 0, "entity_id": "order:22"}]', 22, 1, 'd0814eec74c12a6880f4a928'),
	('23', 2, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:23"}]', '[{"name": "23", "type": "order", "position": 0, "entity_id": "order:23"}]', 23, 1, 'cdb22ae120f29189f8c0cebb'),
	('24', 2, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:24"}]', '[{"name": "24", "type": "order", "position": 0, "entity_id": "order:24"}]', 24, 1, 'f3919d24c0253f3d7cb91cd8'),
	('7', 2, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:7"}]', '[{"name": "7", "type": "order", "position": 0, "entity_id": "order:7"}]', 7, 1, '13bfb9c9b9bd1bb9e4e121ae');
INSERT INTO public._rows_yielded VALUES
	('1', 1, false, 1),
	('2', 1, false, 2),
	('3', 1, false, 3),
	('4', 1, false, 4),
	('5', 1, false, 5),
	('6', 1, false, 6),
	('7', 2, false, 7),
	('8', 2, false, 8),
	('9', 2, false, 9),
	('10', 2, false, 10),
	('11', 2, false, 11),
	('12', 2, false, 12);
SELECT pg_catalog.setval('public._ingest_approvals_id_seq', 1, true);
SELECT pg_catalog.setval('public._ingest_dead_letters_id_seq', 1, true);
SELECT pg_catalog.setval('public._ingest_events_id_seq', 1, false);
SELECT pg_catalog.setval('public._ingest_outbox_id_seq', 1, false);
SELECT pg_catalog.setval('public._ingest_runs_id_seq', 19, true);
ALTER TABLE ONLY public._ingest_alert_marks
    ADD CONSTRAINT _ingest_alert_marks_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public._ingest_answers
    ADD CONSTRAINT _ingest_answers_pkey PRIMARY KEY (enrichment, question);
ALTER TABLE ONLY public._ingest_approvals
    ADD CONSTRAINT _ingest_approvals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public._ingest_dead_letters
    ADD CONSTRAINT _ingest_dead_letters_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public._ingest_dead_letters
    ADD CONSTRAINT _ingest_dead_letters_source_digest_key UNIQUE (source, digest);
ALTER TABLE ONLY public._ingest_deletions
    ADD CONSTRAINT _ingest_deletions_pkey PRIMARY KEY (source, key, owner);
ALTER TABLE ONLY public._ingest_deliveries
    ADD CONSTRAINT _ingest_deliveries_pkey PRIMARY KEY (publication, slot, recipient);
ALTER TABLE ONLY public._ingest_events
    ADD CONSTRAINT _ingest_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public._ingest_findings
    ADD CONSTRAINT _ingest_findings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public._ingest_format
    ADD CONSTRAINT _ingest_format_pkey PRIMARY KEY (version_num);
ALTER TABLE ONLY public._ingest_inbox_heads
    ADD CONSTRAINT _ingest_inbox_heads_pkey PRIMARY KEY (source);
ALTER TABLE ONLY public._ingest_inbox
    ADD CONSTRAINT _ingest_inbox_pkey PRIMARY KEY (source, id);
ALTER TABLE ONLY public._ingest_incidents
    ADD CONSTRAINT _ingest_incidents_pkey PRIMARY KEY (subject, topic);
ALTER TABLE ONLY public._ingest_outbox
    ADD CONSTRAINT _ingest_outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public._ingest_partitions
    ADD CONSTRAINT _ingest_partitions_pkey PRIMARY KEY (source, day);
ALTER TABLE ONLY public._ingest_pointers
    ADD CONSTRAINT _ingest_pointers_pkey PRIMARY KEY (publication);
ALTER TABLE ONLY public._ingest_published
    ADD CONSTRAINT _ingest_published_pkey PRIMARY KEY (publication);
ALTER TABLE ONLY public._ingest_revisions
    ADD CONSTRAINT _ingest_revisions_pkey PRIMARY KEY (source, number);
ALTER TABLE ONLY public._ingest_rulings
    ADD CONSTRAINT _ingest_rulings_pkey PRIMARY KEY (source, id);
ALTER TABLE ONLY public._ingest_run_days
    ADD CONSTRAINT _ingest_run_days_pkey PRIMARY KEY (day, source);
ALTER TABLE ONLY public._ingest_run_totals
    ADD CONSTRAINT _ingest_run_totals_pkey PRIMARY KEY (source);
ALTER TABLE ONLY public._ingest_runs
    ADD CONSTRAINT _ingest_runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public._ingest_sources
    ADD CONSTRAINT _ingest_sources_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public._ingest_suppressions
    ADD CONSTRAINT _ingest_suppressions_pkey PRIMARY KEY (recipient);
ALTER TABLE ONLY public._ingest_sweeps
    ADD CONSTRAINT _ingest_sweeps_pkey PRIMARY KEY (source, name);
ALTER TABLE ONLY public._ingest_tables
    ADD CONSTRAINT _ingest_tables_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public._ingest_terms
    ADD CONSTRAINT _ingest_terms_pkey PRIMARY KEY (source);
ALTER TABLE ONLY public._ingest_verdicts
    ADD CONSTRAINT _ingest_verdicts_pkey PRIMARY KEY (subject, gate);
ALTER TABLE ONLY public._ingest_verified
    ADD CONSTRAINT _ingest_verified_pkey PRIMARY KEY (source, revision);
ALTER TABLE ONLY public._ingest_versions
    ADD CONSTRAINT _ingest_versions_pkey PRIMARY KEY (publication, number);
ALTER TABLE ONLY public._rows_accounts
    ADD CONSTRAINT _rows_accounts_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_balances
    ADD CONSTRAINT _rows_balances_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_exports
    ADD CONSTRAINT _rows_exports_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_pay
    ADD CONSTRAINT _rows_pay_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_posts
    ADD CONSTRAINT _rows_posts_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_tapped
    ADD CONSTRAINT _rows_tapped_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_tickets_graph
    ADD CONSTRAINT _rows_tickets_graph_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_tickets
    ADD CONSTRAINT _rows_tickets_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_yielded
    ADD CONSTRAINT _rows_yielded_pkey PRIMARY KEY (_key);
CREATE INDEX _ingest_dead_letters_by_state ON public._ingest_dead_letters USING btree (state, source, key);
CREATE INDEX _ingest_deliveries_by_time ON public._ingest_deliveries USING btree (publication, at);
CREATE INDEX _ingest_events_by_kind ON public._ingest_events USING btree (kind, subject);
CREATE UNIQUE INDEX _ingest_inbox_by_position ON public._ingest_inbox USING btree (source, "position");
CREATE INDEX _ingest_inbox_by_thread ON public._ingest_inbox USING btree (source, thread);
CREATE INDEX _ingest_inbox_by_truncation ON public._ingest_inbox USING btree (source, truncated);
CREATE INDEX _ingest_outbox_by_channel ON public._ingest_outbox USING btree (channel, sent_at);
CREATE INDEX _ingest_partitions_unreported ON public._ingest_partitions USING btree (reported, source);
CREATE INDEX _ingest_rulings_by_doubt ON public._ingest_rulings USING btree (source, doubtful);
CREATE INDEX _ingest_rulings_by_thread ON public._ingest_rulings USING btree (source, thread);
CREATE INDEX _ingest_runs_by_kind ON public._ingest_runs USING btree (source, kind, id);
CREATE INDEX _ingest_runs_by_source ON public._ingest_runs USING btree (source, id);
CREATE INDEX _ingest_runs_unfinished ON public._ingest_runs USING btree (source) WHERE (outcome IS NULL);
CREATE INDEX _until_accounts ON public._past_accounts USING btree (_until);
CREATE INDEX _until_balances ON public._past_balances USING btree (_until);
CREATE INDEX _until_exports ON public._past_exports USING btree (_until);
CREATE INDEX _until_pay ON public._past_pay USING btree (_until);
CREATE INDEX _until_posts ON public._past_posts USING btree (_until);
CREATE INDEX _until_tapped ON public._past_tapped USING btree (_until);
CREATE INDEX _until_tickets ON public._past_tickets USING btree (_until);
CREATE INDEX _until_tickets_graph ON public._past_tickets_graph USING btree (_until);
CREATE INDEX _until_yielded ON public._past_yielded USING btree (_until);
CREATE INDEX ix__ingest_approvals_finding_id ON public._ingest_approvals USING btree (finding_id);
CREATE INDEX ix__ingest_approvals_subject ON public._ingest_approvals USING btree (subject);
CREATE INDEX ix__ingest_findings_subject ON public._ingest_findings USING btree (subject);
