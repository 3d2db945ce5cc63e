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
CREATE SCHEMA verified;
CREATE FUNCTION public._ingest_add(numeric, anyelement) RETURNS numeric
    LANGUAGE sql STABLE
    AS $_$select coalesce($1 + $2::text::numeric, $1, $2::text::numeric)$_$;
CREATE FUNCTION public._ingest_clear_digest() RETURNS trigger
    LANGUAGE plpgsql
    AS $$begin new._digest = null; return new; end$$;
CREATE FUNCTION public._ingest_refuse(reason text) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$begin raise exception '%', reason; end$$;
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
CREATE TABLE public._ingest_approved_configs (
    source text NOT NULL,
    config text NOT NULL
);
CREATE TABLE public._ingest_baselines (
    source text NOT NULL,
    baseline text NOT NULL
);
CREATE TABLE public._ingest_build_inputs (
    name text NOT NULL,
    revision integer NOT NULL,
    input text NOT NULL,
    input_revision integer NOT NULL
);
CREATE TABLE public._ingest_builds (
    name text NOT NULL,
    revision integer NOT NULL,
    definition text NOT NULL,
    contents text NOT NULL
);
CREATE TABLE public._ingest_change_times (
    source text NOT NULL,
    number integer NOT NULL,
    sealed_at timestamp with time zone NOT NULL
);
CREATE TABLE public._ingest_checksums (
    source text NOT NULL,
    stage text NOT NULL,
    checksums text NOT NULL
);
CREATE TABLE public._ingest_collisions (
    id bigint NOT NULL,
    source text NOT NULL,
    key text NOT NULL,
    found_in integer NOT NULL,
    cleared_in integer
);
CREATE SEQUENCE public._ingest_collisions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public._ingest_collisions_id_seq OWNED BY public._ingest_collisions.id;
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
    cursor_value text,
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
CREATE TABLE public._ingest_erasures (
    source text NOT NULL,
    field text NOT NULL,
    digest text NOT NULL,
    secret text NOT NULL
);
CREATE TABLE public._ingest_event_decisions (
    source text NOT NULL,
    id text NOT NULL,
    thread text NOT NULL,
    type text,
    created timestamp with time zone,
    reason text,
    doubtful boolean NOT NULL,
    digest text,
    was_accepted boolean NOT NULL,
    changed_at bigint NOT NULL,
    customer text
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
CREATE TABLE public._ingest_identities (
    storage text NOT NULL,
    address text NOT NULL,
    server_run text NOT NULL,
    id text NOT NULL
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
CREATE TABLE public._ingest_listed_keys (
    id bigint NOT NULL,
    source text NOT NULL,
    sweep text NOT NULL,
    listed text NOT NULL,
    suspects integer NOT NULL
);
CREATE SEQUENCE public._ingest_listed_keys_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public._ingest_listed_keys_id_seq OWNED BY public._ingest_listed_keys.id;
CREATE TABLE public._ingest_logs (
    name text NOT NULL,
    state text NOT NULL
);
CREATE TABLE public._ingest_nodes (
    id text NOT NULL,
    name text,
    last_name text NOT NULL,
    kind text NOT NULL,
    part_of text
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
CREATE TABLE public._ingest_outputs (
    name text NOT NULL,
    state text NOT NULL
);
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
CREATE TABLE public._ingest_results (
    name text NOT NULL,
    revision integer NOT NULL,
    fields text NOT NULL,
    added_at timestamp with time zone NOT NULL,
    replaced_at timestamp with time zone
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
    rewound_to integer,
    reconciliation text,
    reconciled_at timestamp with time zone,
    has_parent_table boolean,
    verified_since timestamp with time zone,
    verified_until timestamp with time zone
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
    error_code text,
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
CREATE TABLE public._ingest_screenings (
    source text NOT NULL,
    screening text NOT NULL
);
CREATE TABLE public._ingest_sources (
    name text NOT NULL,
    state text NOT NULL,
    is_failing boolean DEFAULT false NOT NULL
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
    schema text NOT NULL,
    sealed integer NOT NULL,
    changed_in integer NOT NULL,
    rows bigint NOT NULL
);
CREATE TABLE public._ingest_tags (
    name text NOT NULL,
    label text NOT NULL,
    node text NOT NULL,
    revision integer NOT NULL,
    is_erased boolean NOT NULL,
    at timestamp with time zone NOT NULL
);
CREATE TABLE public._ingest_token_chunks (
    source text NOT NULL,
    digest text NOT NULL,
    text text NOT NULL
);
CREATE TABLE public._ingest_totals (
    name text NOT NULL,
    totals text NOT NULL
);
CREATE TABLE public._ingest_unions (
    name text NOT NULL,
    members text NOT NULL,
    digest text NOT NULL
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
CREATE TABLE public._ingest_verified_inputs (
    name text NOT NULL,
    source text NOT NULL,
    revision integer NOT NULL
);
CREATE TABLE public._ingest_verified_pointers (
    name text NOT NULL,
    revision integer,
    data_as_of timestamp with time zone,
    expires_at timestamp with time zone,
    tightened_to timestamp with time zone,
    deliver_by timestamp with time zone,
    is_empty boolean DEFAULT false NOT NULL,
    is_held boolean DEFAULT false NOT NULL
);
CREATE TABLE public._ingest_versions (
    publication text NOT NULL,
    number integer NOT NULL,
    verified_at timestamp with time zone NOT NULL,
    version text NOT NULL
);
CREATE TABLE public._past_contacts_889614 (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    email_75631c7b text,
    id_ed5a6ac9 bigint,
    body_d422faaf text
);
ALTER TABLE ONLY public._past_contacts_889614 REPLICA IDENTITY FULL;
CREATE TABLE public._past_crm_notes_d49d3c (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    body text,
    parent_email text,
    parent_id bigint
);
ALTER TABLE ONLY public._past_crm_notes_d49d3c REPLICA IDENTITY FULL;
CREATE TABLE public._past_crm_users_b46444 (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    email text
);
ALTER TABLE ONLY public._past_crm_users_b46444 REPLICA IDENTITY FULL;
CREATE TABLE public._past_issues_bb2290 (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    _list_lines jsonb,
    id bigint,
    subject text,
    updated_at timestamp with time zone,
    email text,
    amount numeric
);
ALTER TABLE ONLY public._past_issues_bb2290 REPLICA IDENTITY FULL;
CREATE TABLE public._past_issues_graph_7f984a (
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
ALTER TABLE ONLY public._past_issues_graph_7f984a REPLICA IDENTITY FULL;
CREATE TABLE public._past_paid_bfe585 (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id_ed5a6ac9 bigint,
    user_id_fd1b6a94 bigint,
    amount_bba86e13 bigint
);
ALTER TABLE ONLY public._past_paid_bfe585 REPLICA IDENTITY FULL;
CREATE TABLE public._past_payments_cb37ca (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    user_id bigint,
    amount bigint,
    updated_at timestamp with time zone
);
ALTER TABLE ONLY public._past_payments_cb37ca REPLICA IDENTITY FULL;
CREATE TABLE public._past_rates_e4e39c (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    n bigint
);
ALTER TABLE ONLY public._past_rates_e4e39c REPLICA IDENTITY FULL;
CREATE TABLE public._past_report_a2a284 (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    decimal_1 numeric,
    integer_1 bigint
);
ALTER TABLE ONLY public._past_report_a2a284 REPLICA IDENTITY FULL;
CREATE TABLE public._past_revenue_54e36e (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    user_id_fd1b6a94 bigint,
    payments_2c1aaed5 bigint,
    total_6ea48ad1 numeric
);
ALTER TABLE ONLY public._past_revenue_54e36e REPLICA IDENTITY FULL;
CREATE TABLE public._past_shop_customers_9b275b (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    name text
);
ALTER TABLE ONLY public._past_shop_customers_9b275b REPLICA IDENTITY FULL;
CREATE TABLE public._past_shop_orders_1cafae (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    amount numeric
);
ALTER TABLE ONLY public._past_shop_orders_1cafae REPLICA IDENTITY FULL;
CREATE TABLE public._past_stock_a2602a (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    n bigint
);
ALTER TABLE ONLY public._past_stock_a2602a REPLICA IDENTITY FULL;
CREATE TABLE public._past_takings_f9e0c0 (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    integer_1 bigint,
    integer_2 bigint
);
ALTER TABLE ONLY public._past_takings_f9e0c0 REPLICA IDENTITY FULL;
CREATE TABLE public._past_trades_eu_884513 (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    n bigint
);
ALTER TABLE ONLY public._past_trades_eu_884513 REPLICA IDENTITY FULL;
CREATE TABLE public._past_trades_us_85bee5 (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    n bigint
);
ALTER TABLE ONLY public._past_trades_us_85bee5 REPLICA IDENTITY FULL;
CREATE TABLE public._rows_contacts_889614 (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    email_75631c7b text,
    id_ed5a6ac9 bigint,
    body_d422faaf text
);
ALTER TABLE ONLY public._rows_contacts_889614 REPLICA IDENTITY FULL;
CREATE TABLE public._rows_crm_notes_d49d3c (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
    id bigint,
    body text,
    parent_email text,
    parent_id bigint
);
CREATE TABLE public._rows_crm_users_b46444 (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
    id bigint,
    email text
);
CREATE TABLE public._rows_issues_bb2290 (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
    _list_lines jsonb,
    id bigint,
    subject text,
    updated_at timestamp with time zone,
    email text,
    amount numeric
);
CREATE TABLE public._rows_issues_graph_7f984a (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
    _list_edges jsonb,
    _list_nodes jsonb,
    id bigint,
    entities bigint,
    input_digest text
);
CREATE TABLE public._rows_paid_bfe585 (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    id_ed5a6ac9 bigint,
    user_id_fd1b6a94 bigint,
    amount_bba86e13 bigint
);
ALTER TABLE ONLY public._rows_paid_bfe585 REPLICA IDENTITY FULL;
CREATE TABLE public._rows_payments_cb37ca (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
    id bigint,
    user_id bigint,
    amount bigint,
    updated_at timestamp with time zone
);
CREATE TABLE public._rows_rates_e4e39c (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
    id bigint,
    n bigint
);
CREATE TABLE public._rows_report_a2a284 (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    decimal_1 numeric,
    integer_1 bigint
);
CREATE TABLE public._rows_revenue_54e36e (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    user_id_fd1b6a94 bigint,
    payments_2c1aaed5 bigint,
    total_6ea48ad1 numeric
);
ALTER TABLE ONLY public._rows_revenue_54e36e REPLICA IDENTITY FULL;
CREATE TABLE public._rows_shop_customers_9b275b (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
    id bigint,
    name text
);
CREATE TABLE public._rows_shop_orders_1cafae (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
    id bigint,
    amount numeric
);
CREATE TABLE public._rows_stock_a2602a (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
    id bigint,
    n bigint
);
CREATE TABLE public._rows_takings_f9e0c0 (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    integer_1 bigint,
    integer_2 bigint
);
CREATE TABLE public._rows_trades_eu_884513 (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
    id bigint,
    n bigint
);
CREATE TABLE public._rows_trades_us_85bee5 (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
    id bigint,
    n bigint
);
CREATE VIEW public.contacts AS
 SELECT _ingest_own.email,
    _ingest_own.id,
    _ingest_own.body
   FROM ( SELECT r.email_75631c7b AS email,
            r.id_ed5a6ac9 AS id,
            r.body_d422faaf AS body
           FROM ( SELECT _rows_contacts_889614._key,
                    _rows_contacts_889614._rev,
                    _rows_contacts_889614._future,
                    _rows_contacts_889614.email_75631c7b,
                    _rows_contacts_889614.id_ed5a6ac9,
                    _rows_contacts_889614.body_d422faaf,
                    NULL::bigint AS _until
                   FROM public._rows_contacts_889614
                UNION ALL
                 SELECT _past_contacts_889614._key,
                    _past_contacts_889614._rev,
                    _past_contacts_889614._future,
                    _past_contacts_889614.email_75631c7b,
                    _past_contacts_889614.id_ed5a6ac9,
                    _past_contacts_889614.body_d422faaf,
                    _past_contacts_889614._until
                   FROM public._past_contacts_889614) r
          WHERE ((r._rev <= ( SELECT _ingest_tables.sealed
                   FROM public._ingest_tables
                  WHERE (_ingest_tables.name = 'contacts_889614'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_tables.sealed
                   FROM public._ingest_tables
                  WHERE (_ingest_tables.name = 'contacts_889614'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW public.crm_notes AS
 SELECT _ingest_own.parent_id,
    _ingest_own.id,
    _ingest_own.body,
    _ingest_own.parent_email
   FROM ( SELECT _rows_crm_notes_d49d3c.id,
            _rows_crm_notes_d49d3c.body,
            _rows_crm_notes_d49d3c.parent_email,
            _rows_crm_notes_d49d3c.parent_id
           FROM public._rows_crm_notes_d49d3c) _ingest_own;
CREATE VIEW public.crm_users AS
 SELECT _ingest_own.id,
    _ingest_own.email
   FROM ( SELECT _rows_crm_users_b46444.id,
            _rows_crm_users_b46444.email
           FROM public._rows_crm_users_b46444) _ingest_own;
CREATE VIEW public.paid AS
 SELECT _ingest_own.id,
    _ingest_own.user_id,
    _ingest_own.amount
   FROM ( SELECT r.id_ed5a6ac9 AS id,
            r.user_id_fd1b6a94 AS user_id,
            r.amount_bba86e13 AS amount
           FROM ( SELECT _rows_paid_bfe585._key,
                    _rows_paid_bfe585._rev,
                    _rows_paid_bfe585._future,
                    _rows_paid_bfe585.id_ed5a6ac9,
                    _rows_paid_bfe585.user_id_fd1b6a94,
                    _rows_paid_bfe585.amount_bba86e13,
                    NULL::bigint AS _until
                   FROM public._rows_paid_bfe585
                UNION ALL
                 SELECT _past_paid_bfe585._key,
                    _past_paid_bfe585._rev,
                    _past_paid_bfe585._future,
                    _past_paid_bfe585.id_ed5a6ac9,
                    _past_paid_bfe585.user_id_fd1b6a94,
                    _past_paid_bfe585.amount_bba86e13,
                    _past_paid_bfe585._until
                   FROM public._past_paid_bfe585) r
          WHERE ((r._rev <= ( SELECT _ingest_tables.sealed
                   FROM public._ingest_tables
                  WHERE (_ingest_tables.name = 'paid_bfe585'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_tables.sealed
                   FROM public._ingest_tables
                  WHERE (_ingest_tables.name = 'paid_bfe585'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW public.payments AS
 SELECT _ingest_own.id,
    _ingest_own.updated_at,
    _ingest_own.user_id,
    _ingest_own.amount
   FROM ( SELECT _rows_payments_cb37ca.id,
            _rows_payments_cb37ca.user_id,
            _rows_payments_cb37ca.amount,
            _rows_payments_cb37ca.updated_at
           FROM public._rows_payments_cb37ca) _ingest_own;
CREATE VIEW public.rates AS
 SELECT _ingest_own.id,
    _ingest_own.n
   FROM ( SELECT _rows_rates_e4e39c.id,
            _rows_rates_e4e39c.n
           FROM public._rows_rates_e4e39c) _ingest_own;
CREATE VIEW public.report AS
 SELECT _ingest_own.total,
    _ingest_own.tickets
   FROM ( SELECT r.decimal_1 AS total,
            r.integer_1 AS tickets
           FROM ( SELECT _rows_report_a2a284._key,
                    _rows_report_a2a284._rev,
                    _rows_report_a2a284._future,
                    _rows_report_a2a284.decimal_1,
                    _rows_report_a2a284.integer_1,
                    NULL::bigint AS _until
                   FROM public._rows_report_a2a284
                UNION ALL
                 SELECT _past_report_a2a284._key,
                    _past_report_a2a284._rev,
                    _past_report_a2a284._future,
                    _past_report_a2a284.decimal_1,
                    _past_report_a2a284.integer_1,
                    _past_report_a2a284._until
                   FROM public._past_report_a2a284) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'report_a2a284'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'report_a2a284'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW public.revenue AS
 SELECT _ingest_own.user_id,
    _ingest_own.payments,
    _ingest_own.total
   FROM ( SELECT r.user_id_fd1b6a94 AS user_id,
            r.payments_2c1aaed5 AS payments,
            r.total_6ea48ad1 AS total
           FROM ( SELECT _rows_revenue_54e36e._key,
                    _rows_revenue_54e36e._rev,
                    _rows_revenue_54e36e._future,
                    _rows_revenue_54e36e.user_id_fd1b6a94,
                    _rows_revenue_54e36e.payments_2c1aaed5,
                    _rows_revenue_54e36e.total_6ea48ad1,
                    NULL::bigint AS _until
                   FROM public._rows_revenue_54e36e
                UNION ALL
                 SELECT _past_revenue_54e36e._key,
                    _past_revenue_54e36e._rev,
                    _past_revenue_54e36e._future,
                    _past_revenue_54e36e.user_id_fd1b6a94,
                    _past_revenue_54e36e.payments_2c1aaed5,
                    _past_revenue_54e36e.total_6ea48ad1,
                    _past_revenue_54e36e._until
                   FROM public._past_revenue_54e36e) r
          WHERE ((r._rev <= ( SELECT _ingest_tables.sealed
                   FROM public._ingest_tables
                  WHERE (_ingest_tables.name = 'revenue_54e36e'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_tables.sealed
                   FROM public._ingest_tables
                  WHERE (_ingest_tables.name = 'revenue_54e36e'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW public.shop_customers AS
 SELECT _ingest_own.id,
    _ingest_own.name
   FROM ( SELECT _rows_shop_customers_9b275b.id,
            _rows_shop_customers_9b275b.name
           FROM public._rows_shop_customers_9b275b) _ingest_own;
CREATE VIEW public.shop_orders AS
 SELECT _ingest_own.id,
    _ingest_own.amount
   FROM ( SELECT _rows_shop_orders_1cafae.id,
            _rows_shop_orders_1cafae.amount
           FROM public._rows_shop_orders_1cafae) _ingest_own;
CREATE VIEW public.stock AS
 SELECT _ingest_own.id,
    _ingest_own.n
   FROM ( SELECT _rows_stock_a2602a.id,
            _rows_stock_a2602a.n
           FROM public._rows_stock_a2602a) _ingest_own;
CREATE VIEW public.takings AS
 SELECT _ingest_own.payments,
    _ingest_own.total
   FROM ( SELECT r.integer_1 AS payments,
            r.integer_2 AS total
           FROM ( SELECT _rows_takings_f9e0c0._key,
                    _rows_takings_f9e0c0._rev,
                    _rows_takings_f9e0c0._future,
                    _rows_takings_f9e0c0.integer_1,
                    _rows_takings_f9e0c0.integer_2,
                    NULL::bigint AS _until
                   FROM public._rows_takings_f9e0c0
                UNION ALL
                 SELECT _past_takings_f9e0c0._key,
                    _past_takings_f9e0c0._rev,
                    _past_takings_f9e0c0._future,
                    _past_takings_f9e0c0.integer_1,
                    _past_takings_f9e0c0.integer_2,
                    _past_takings_f9e0c0._until
                   FROM public._past_takings_f9e0c0) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'takings_f9e0c0'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'takings_f9e0c0'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW public.tickets AS
 SELECT _ingest_own.id,
    _ingest_own.updated_at,
    _ingest_own.amount,
    _ingest_own.subject,
    _ingest_own.email
   FROM ( SELECT _rows_issues_bb2290.id,
            _rows_issues_bb2290.subject,
            _rows_issues_bb2290.updated_at,
            _rows_issues_bb2290.email,
            _rows_issues_bb2290.amount
           FROM public._rows_issues_bb2290) _ingest_own;
CREATE VIEW public.tickets__lines AS
 SELECT _ingest_own."position",
    _ingest_own._parent_id,
    _ingest_own.sku
   FROM ( SELECT p.id AS _parent_id,
            ((e.value ->> 'position'::text))::bigint AS "position",
            (e.value ->> 'sku'::text) AS sku
           FROM ( SELECT _rows_issues_bb2290.id,
                    _rows_issues_bb2290._list_lines
                   FROM public._rows_issues_bb2290) p,
            LATERAL jsonb_array_elements(p._list_lines) e(value)) _ingest_own;
CREATE VIEW public.tickets_graph AS
 SELECT _ingest_own.id,
    _ingest_own.entities
   FROM ( SELECT _rows_issues_graph_7f984a.id,
            _rows_issues_graph_7f984a.entities
           FROM public._rows_issues_graph_7f984a) _ingest_own;
CREATE VIEW public.tickets_graph__edges AS
 SELECT _ingest_own."position",
    _ingest_own.relation,
    _ingest_own.entity_id,
    _ingest_own.times,
    _ingest_own._parent_id
   FROM ( SELECT p.id AS _parent_id,
            ((e.value ->> 'position'::text))::bigint AS "position",
            (e.value ->> 'relation'::text) AS relation,
            (e.value ->> 'entity_id'::text) AS entity_id,
            ((e.value ->> 'times'::text))::bigint AS times
           FROM ( SELECT _rows_issues_graph_7f984a.id,
                    _rows_issues_graph_7f984a._list_edges
                   FROM public._rows_issues_graph_7f984a) p,
            LATERAL jsonb_array_elements(p._list_edges) e(value)) _ingest_own;
CREATE VIEW public.tickets_graph__nodes AS
 SELECT _ingest_own.entity_id,
    _ingest_own.type,
    _ingest_own.name,
    _ingest_own.row_count
   FROM ( SELECT all_rows.entity_id,
            min(all_rows.type) AS type,
            min(all_rows.name) AS name,
            count(*) AS row_count
           FROM ( SELECT p.id AS _parent_id,
                    ((e.value ->> 'position'::text))::bigint AS "position",
                    (e.value ->> 'entity_id'::text) AS entity_id,
                    (e.value ->> 'type'::text) AS type,
                    (e.value ->> 'name'::text) AS name
                   FROM ( SELECT _rows_issues_graph_7f984a.id,
                            _rows_issues_graph_7f984a._list_nodes
                           FROM public._rows_issues_graph_7f984a) p,
                    LATERAL jsonb_array_elements(p._list_nodes) e(value)) all_rows
          GROUP BY all_rows.entity_id) _ingest_own;
CREATE VIEW public.trades_eu AS
 SELECT _ingest_own.id,
    _ingest_own.n
   FROM ( SELECT _rows_trades_eu_884513.id,
            _rows_trades_eu_884513.n
           FROM public._rows_trades_eu_884513) _ingest_own;
CREATE VIEW public.trades_us AS
 SELECT _ingest_own.id,
    _ingest_own.n
   FROM ( SELECT _rows_trades_us_85bee5.id,
            _rows_trades_us_85bee5.n
           FROM public._rows_trades_us_85bee5) _ingest_own;
CREATE VIEW verified._freshness AS
 SELECT _ingest_own.name,
    _ingest_own.state,
    (_ingest_own.revision)::bigint AS revision,
    _ingest_own.data_as_of,
    _ingest_own.expires_at,
    _ingest_own.reconciled_at
   FROM ( SELECT _ingest_nodes.name,
                CASE
                    WHEN (_ingest_verified_pointers.data_as_of IS NULL) THEN 'none'::text
                    WHEN (COALESCE(( SELECT
                            CASE
                                WHEN _ingest_sources.is_failing THEN 'failed'::text
                                WHEN (NOT (EXISTS ( SELECT _ingest_revisions.source,
                                    _ingest_revisions.number,
                                    _ingest_revisions.sealed_at,
                                    _ingest_revisions.cause,
                                    _ingest_revisions.rows,
                                    _ingest_revisions.changed_in,
                                    _ingest_revisions.cursor,
                                    _ingest_revisions.fresh_as_of,
                                    _ingest_revisions.rewound_to,
                                    _ingest_revisions.reconciliation,
                                    _ingest_revisions.reconciled_at,
                                    _ingest_revisions.has_parent_table,
                                    _ingest_revisions.verified_since,
                                    _ingest_revisions.verified_until
                                   FROM public._ingest_revisions
                                  WHERE ((_ingest_revisions.source = _ingest_verified_inputs.source) AND (_ingest_revisions.number = _ingest_verified_inputs.revision))))) THEN 'undone'::text
                                WHEN (EXISTS ( SELECT _ingest_revisions.source,
                                    _ingest_revisions.number,
                                    _ingest_revisions.sealed_at,
                                    _ingest_revisions.cause,
                                    _ingest_revisions.rows,
                                    _ingest_revisions.changed_in,
                                    _ingest_revisions.cursor,
                                    _ingest_revisions.fresh_as_of,
                                    _ingest_revisions.rewound_to,
                                    _ingest_revisions.reconciliation,
                                    _ingest_revisions.reconciled_at,
                                    _ingest_revisions.has_parent_table,
                                    _ingest_revisions.verified_since,
                                    _ingest_revisions.verified_until
                                   FROM public._ingest_revisions
                                  WHERE ((_ingest_revisions.source = _ingest_verified_inputs.source) AND (_ingest_revisions.number = _ingest_verified_inputs.revision) AND (_ingest_revisions.cause = 'sample'::text)))) THEN 'sample'::text
                                WHEN (EXISTS ( SELECT _ingest_revisions.source,
                                    _ingest_revisions.number,
                                    _ingest_revisions.sealed_at,
                                    _ingest_revisions.cause,
                                    _ingest_revisions.rows,
                                    _ingest_revisions.changed_in,
                                    _ingest_revisions.cursor,
                                    _ingest_revisions.fresh_as_of,
                                    _ingest_revisions.rewound_to,
                                    _ingest_revisions.reconciliation,
                                    _ingest_revisions.reconciled_at,
                                    _ingest_revisions.has_parent_table,
                                    _ingest_revisions.verified_since,
                                    _ingest_revisions.verified_until
                                   FROM public._ingest_revisions
                                  WHERE ((_ingest_revisions.source = _ingest_verified_inputs.source) AND (_ingest_revisions.number > _ingest_verified_inputs.revision) AND (_ingest_revisions.rewound_to < _ingest_verified_inputs.revision)))) THEN 'undone'::text
                                ELSE
                                CASE
                                    WHEN input_pointer.is_held THEN 'held'::text
                                    WHEN (input_pointer.data_as_of > (statement_timestamp() + '00:01:00'::interval)) THEN 'future'::text
                                    WHEN (statement_timestamp() >
                                    CASE
WHEN (input_pointer.tightened_to < input_pointer.expires_at) THEN input_pointer.tightened_to
ELSE input_pointer.expires_at
                                    END) THEN 'stale'::text
                                    WHEN (statement_timestamp() > input_pointer.deliver_by) THEN 'undelivered'::text
                                    ELSE NULL::text
                                END
                            END AS anon_1
                       FROM ((public._ingest_verified_inputs
                         LEFT JOIN public._ingest_verified_pointers input_pointer ON ((input_pointer.name = _ingest_verified_inputs.source)))
                         LEFT JOIN public._ingest_sources ON ((_ingest_sources.name = _ingest_verified_inputs.source)))
                      WHERE ((_ingest_verified_inputs.name = _ingest_verified_pointers.name) AND (
                            CASE
                                WHEN _ingest_sources.is_failing THEN 'failed'::text
                                WHEN (NOT (EXISTS ( SELECT _ingest_revisions.source,
                                    _ingest_revisions.number,
                                    _ingest_revisions.sealed_at,
                                    _ingest_revisions.cause,
                                    _ingest_revisions.rows,
                                    _ingest_revisions.changed_in,
                                    _ingest_revisions.cursor,
                                    _ingest_revisions.fresh_as_of,
                                    _ingest_revisions.rewound_to,
                                    _ingest_revisions.reconciliation,
                                    _ingest_revisions.reconciled_at,
                                    _ingest_revisions.has_parent_table,
                                    _ingest_revisions.verified_since,
                                    _ingest_revisions.verified_until
                                   FROM public._ingest_revisions
                                  WHERE ((_ingest_revisions.source = _ingest_verified_inputs.source) AND (_ingest_revisions.number = _ingest_verified_inputs.revision))))) THEN 'undone'::text
                                WHEN (EXISTS ( SELECT _ingest_revisions.source,
                                    _ingest_revisions.number,
                                    _ingest_revisions.sealed_at,
                                    _ingest_revisions.cause,
                                    _ingest_revisions.rows,
                                    _ingest_revisions.changed_in,
                                    _ingest_revisions.cursor,
                                    _ingest_revisions.fresh_as_of,
                                    _ingest_revisions.rewound_to,
                                    _ingest_revisions.reconciliation,
                                    _ingest_revisions.reconciled_at,
                                    _ingest_revisions.has_parent_table,
                                    _ingest_revisions.verified_since,
                                    _ingest_revisions.verified_until
                                   FROM public._ingest_revisions
                                  WHERE ((_ingest_revisions.source = _ingest_verified_inputs.source) AND (_ingest_revisions.number = _ingest_verified_inputs.revision) AND (_ingest_revisions.cause = 'sample'::text)))) THEN 'sample'::text
                                WHEN (EXISTS ( SELECT _ingest_revisions.source,
                                    _ingest_revisions.number,
                                    _ingest_revisions.sealed_at,
                                    _ingest_revisions.cause,
                                    _ingest_revisions.rows,
                                    _ingest_revisions.changed_in,
                                    _ingest_revisions.cursor,
                                    _ingest_revisions.fresh_as_of,
                                    _ingest_revisions.rewound_to,
                                    _ingest_revisions.reconciliation,
                                    _ingest_revisions.reconciled_at,
                                    _ingest_revisions.has_parent_table,
                                    _ingest_revisions.verified_since,
                                    _ingest_revisions.verified_until
                                   FROM public._ingest_revisions
                                  WHERE ((_ingest_revisions.source = _ingest_verified_inputs.source) AND (_ingest_revisions.number > _ingest_verified_inputs.revision) AND (_ingest_revisions.rewound_to < _ingest_verified_inputs.revision)))) THEN 'undone'::text
                                ELSE
                                CASE
                                    WHEN input_pointer.is_held THEN 'held'::text
                                    WHEN (input_pointer.data_as_of > (statement_timestamp() + '00:01:00'::interval)) THEN 'future'::text
                                    WHEN (statement_timestamp() >
                                    CASE
WHEN (input_pointer.tightened_to < input_pointer.expires_at) THEN input_pointer.tightened_to
ELSE input_pointer.expires_at
                                    END) THEN 'stale'::text
                                    WHEN (statement_timestamp() > input_pointer.deliver_by) THEN 'undelivered'::text
                                    ELSE NULL::text
                                END
                            END IS NOT NULL))
                      ORDER BY ( SELECT count(*) AS count_1
                               FROM public._ingest_verified_inputs further
                              WHERE (further.name = _ingest_verified_inputs.source)), _ingest_verified_inputs.source
                     LIMIT 1),
                    CASE
                        WHEN _ingest_verified_pointers.is_held THEN 'held'::text
                        WHEN (_ingest_verified_pointers.data_as_of > (statement_timestamp() + '00:01:00'::interval)) THEN 'future'::text
                        WHEN (statement_timestamp() >
                        CASE
                            WHEN (_ingest_verified_pointers.tightened_to < _ingest_verified_pointers.expires_at) THEN _ingest_verified_pointers.tightened_to
                            ELSE _ingest_verified_pointers.expires_at
                        END) THEN 'stale'::text
                        WHEN (statement_timestamp() > _ingest_verified_pointers.deliver_by) THEN 'undelivered'::text
                        ELSE NULL::text
                    END) IS NOT NULL) THEN 'retained'::text
                    WHEN _ingest_verified_pointers.is_empty THEN 'quiet'::text
                    ELSE 'current'::text
                END AS state,
            _ingest_verified_pointers.revision,
            _ingest_verified_pointers.data_as_of,
                CASE
                    WHEN (_ingest_verified_pointers.tightened_to < _ingest_verified_pointers.expires_at) THEN _ingest_verified_pointers.tightened_to
                    ELSE _ingest_verified_pointers.expires_at
                END AS expires_at,
            ( SELECT
                        CASE
                            WHEN (count(_ingest_revisions.reconciled_at) = count(*)) THEN min(_ingest_revisions.reconciled_at)
                            ELSE NULL::timestamp with time zone
                        END AS anon_2
                   FROM (public._ingest_verified_inputs
                     LEFT JOIN public._ingest_revisions ON (((_ingest_revisions.source = _ingest_verified_inputs.source) AND (_ingest_revisions.number = _ingest_verified_inputs.revision))))
                  WHERE ((_ingest_verified_inputs.name = _ingest_verified_pointers.name) AND ((NOT (EXISTS ( SELECT derived.name,
                            derived.source,
                            derived.revision
                           FROM public._ingest_verified_inputs derived
                          WHERE ((derived.name = _ingest_verified_inputs.source) AND (derived.source <> derived.name))))) OR _ingest_revisions.has_parent_table))) AS reconciled_at
           FROM (public._ingest_nodes
             LEFT JOIN public._ingest_verified_pointers ON ((_ingest_verified_pointers.name = _ingest_nodes.id)))
          WHERE (((_ingest_verified_pointers.name IS NOT NULL) OR (EXISTS ( SELECT _ingest_sources.name,
                    _ingest_sources.state,
                    _ingest_sources.is_failing
                   FROM public._ingest_sources
                  WHERE (_ingest_sources.name = _ingest_nodes.id)))) AND (substr(_ingest_nodes.name, 1, 1) <> '_'::text))) _ingest_own;
CREATE VIEW verified.contacts AS
 SELECT _ingest_own.email,
    _ingest_own.id,
    _ingest_own.body
   FROM ( SELECT r.email_75631c7b AS email,
            r.id_ed5a6ac9 AS id,
            r.body_d422faaf AS body
           FROM ( SELECT _rows_contacts_889614._key,
                    _rows_contacts_889614._rev,
                    _rows_contacts_889614._future,
                    _rows_contacts_889614.email_75631c7b,
                    _rows_contacts_889614.id_ed5a6ac9,
                    _rows_contacts_889614.body_d422faaf,
                    NULL::bigint AS _until
                   FROM public._rows_contacts_889614
                UNION ALL
                 SELECT _past_contacts_889614._key,
                    _past_contacts_889614._rev,
                    _past_contacts_889614._future,
                    _past_contacts_889614.email_75631c7b,
                    _past_contacts_889614.id_ed5a6ac9,
                    _past_contacts_889614.body_d422faaf,
                    _past_contacts_889614._until
                   FROM public._past_contacts_889614) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'contacts_889614'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'contacts_889614'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.contacts__history AS
 SELECT _ingest_own.email,
    _ingest_own.id,
    _ingest_own.body,
    _ingest_own._valid_from,
    _ingest_own._valid_to
   FROM ( SELECT r.email_75631c7b AS email,
            r.id_ed5a6ac9 AS id,
            r.body_d422faaf AS body,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'contacts_889614'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_contacts_889614 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'contacts_889614'::text)))
        UNION ALL
         SELECT r.email_75631c7b AS email,
            r.id_ed5a6ac9 AS id,
            r.body_d422faaf AS body,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'contacts_889614'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'contacts_889614'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'contacts_889614'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_contacts_889614 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'contacts_889614'::text)))) _ingest_own;
CREATE VIEW verified.crm_notes AS
 SELECT _ingest_own.parent_id,
    _ingest_own.id,
    _ingest_own.body,
    _ingest_own.parent_email
   FROM ( SELECT r.id,
            r.body,
            r.parent_email,
            r.parent_id
           FROM ( SELECT _rows_crm_notes_d49d3c._key,
                    _rows_crm_notes_d49d3c._rev,
                    _rows_crm_notes_d49d3c._future,
                    _rows_crm_notes_d49d3c.id,
                    _rows_crm_notes_d49d3c.body,
                    _rows_crm_notes_d49d3c.parent_email,
                    _rows_crm_notes_d49d3c.parent_id,
                    NULL::bigint AS _until
                   FROM public._rows_crm_notes_d49d3c
                UNION ALL
                 SELECT _past_crm_notes_d49d3c._key,
                    _past_crm_notes_d49d3c._rev,
                    _past_crm_notes_d49d3c._future,
                    _past_crm_notes_d49d3c.id,
                    _past_crm_notes_d49d3c.body,
                    _past_crm_notes_d49d3c.parent_email,
                    _past_crm_notes_d49d3c.parent_id,
                    _past_crm_notes_d49d3c._until
                   FROM public._past_crm_notes_d49d3c) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'crm_notes_d49d3c'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'crm_notes_d49d3c'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.crm_notes__history AS
 SELECT _ingest_own.parent_id,
    _ingest_own.id,
    _ingest_own._valid_from,
    _ingest_own._valid_to,
    _ingest_own.body,
    _ingest_own.parent_email
   FROM ( SELECT r.id,
            r.body,
            r.parent_email,
            r.parent_id,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'crm_notes_d49d3c'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_crm_notes_d49d3c r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'crm_notes_d49d3c'::text)))
        UNION ALL
         SELECT r.id,
            r.body,
            r.parent_email,
            r.parent_id,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'crm_notes_d49d3c'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'crm_notes_d49d3c'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'crm_notes_d49d3c'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_crm_notes_d49d3c r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'crm_notes_d49d3c'::text)))) _ingest_own;
CREATE VIEW verified.crm_users AS
 SELECT _ingest_own.id,
    _ingest_own.email
   FROM ( SELECT r.id,
            r.email
           FROM ( SELECT _rows_crm_users_b46444._key,
                    _rows_crm_users_b46444._rev,
                    _rows_crm_users_b46444._future,
                    _rows_crm_users_b46444.id,
                    _rows_crm_users_b46444.email,
                    NULL::bigint AS _until
                   FROM public._rows_crm_users_b46444
                UNION ALL
                 SELECT _past_crm_users_b46444._key,
                    _past_crm_users_b46444._rev,
                    _past_crm_users_b46444._future,
                    _past_crm_users_b46444.id,
                    _past_crm_users_b46444.email,
                    _past_crm_users_b46444._until
                   FROM public._past_crm_users_b46444) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'crm_users_b46444'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'crm_users_b46444'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.crm_users__history AS
 SELECT _ingest_own.id,
    _ingest_own._valid_from,
    _ingest_own._valid_to,
    _ingest_own.email
   FROM ( SELECT r.id,
            r.email,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'crm_users_b46444'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_crm_users_b46444 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'crm_users_b46444'::text)))
        UNION ALL
         SELECT r.id,
            r.email,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'crm_users_b46444'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'crm_users_b46444'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'crm_users_b46444'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_crm_users_b46444 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'crm_users_b46444'::text)))) _ingest_own;
CREATE VIEW verified.paid AS
 SELECT _ingest_own.id,
    _ingest_own.user_id,
    _ingest_own.amount
   FROM ( SELECT r.id_ed5a6ac9 AS id,
            r.user_id_fd1b6a94 AS user_id,
            r.amount_bba86e13 AS amount
           FROM ( SELECT _rows_paid_bfe585._key,
                    _rows_paid_bfe585._rev,
                    _rows_paid_bfe585._future,
                    _rows_paid_bfe585.id_ed5a6ac9,
                    _rows_paid_bfe585.user_id_fd1b6a94,
                    _rows_paid_bfe585.amount_bba86e13,
                    NULL::bigint AS _until
                   FROM public._rows_paid_bfe585
                UNION ALL
                 SELECT _past_paid_bfe585._key,
                    _past_paid_bfe585._rev,
                    _past_paid_bfe585._future,
                    _past_paid_bfe585.id_ed5a6ac9,
                    _past_paid_bfe585.user_id_fd1b6a94,
                    _past_paid_bfe585.amount_bba86e13,
                    _past_paid_bfe585._until
                   FROM public._past_paid_bfe585) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'paid_bfe585'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'paid_bfe585'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.paid__history AS
 SELECT _ingest_own.id,
    _ingest_own.user_id,
    _ingest_own.amount,
    _ingest_own._valid_from,
    _ingest_own._valid_to
   FROM ( SELECT r.id_ed5a6ac9 AS id,
            r.user_id_fd1b6a94 AS user_id,
            r.amount_bba86e13 AS amount,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'paid_bfe585'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_paid_bfe585 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'paid_bfe585'::text)))
        UNION ALL
         SELECT r.id_ed5a6ac9 AS id,
            r.user_id_fd1b6a94 AS user_id,
            r.amount_bba86e13 AS amount,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'paid_bfe585'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'paid_bfe585'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'paid_bfe585'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_paid_bfe585 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'paid_bfe585'::text)))) _ingest_own;
CREATE VIEW verified.payments AS
 SELECT _ingest_own.id,
    _ingest_own.updated_at,
    _ingest_own.user_id,
    _ingest_own.amount
   FROM ( SELECT r.id,
            r.user_id,
            r.amount,
            r.updated_at
           FROM ( SELECT _rows_payments_cb37ca._key,
                    _rows_payments_cb37ca._rev,
                    _rows_payments_cb37ca._future,
                    _rows_payments_cb37ca.id,
                    _rows_payments_cb37ca.user_id,
                    _rows_payments_cb37ca.amount,
                    _rows_payments_cb37ca.updated_at,
                    NULL::bigint AS _until
                   FROM public._rows_payments_cb37ca
                UNION ALL
                 SELECT _past_payments_cb37ca._key,
                    _past_payments_cb37ca._rev,
                    _past_payments_cb37ca._future,
                    _past_payments_cb37ca.id,
                    _past_payments_cb37ca.user_id,
                    _past_payments_cb37ca.amount,
                    _past_payments_cb37ca.updated_at,
                    _past_payments_cb37ca._until
                   FROM public._past_payments_cb37ca) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'payments_cb37ca'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'payments_cb37ca'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.payments__history AS
 SELECT _ingest_own.id,
    _ingest_own.updated_at,
    _ingest_own._valid_from,
    _ingest_own._valid_to,
    _ingest_own.user_id,
    _ingest_own.amount
   FROM ( SELECT r.id,
            r.user_id,
            r.amount,
            r.updated_at,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'payments_cb37ca'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_payments_cb37ca r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'payments_cb37ca'::text)))
        UNION ALL
         SELECT r.id,
            r.user_id,
            r.amount,
            r.updated_at,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'payments_cb37ca'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'payments_cb37ca'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'payments_cb37ca'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_payments_cb37ca r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'payments_cb37ca'::text)))) _ingest_own;
CREATE VIEW verified.rates AS
 SELECT _ingest_own.id,
    _ingest_own.n
   FROM ( SELECT r.id,
            r.n
           FROM ( SELECT _rows_rates_e4e39c._key,
                    _rows_rates_e4e39c._rev,
                    _rows_rates_e4e39c._future,
                    _rows_rates_e4e39c.id,
                    _rows_rates_e4e39c.n,
                    NULL::bigint AS _until
                   FROM public._rows_rates_e4e39c
                UNION ALL
                 SELECT _past_rates_e4e39c._key,
                    _past_rates_e4e39c._rev,
                    _past_rates_e4e39c._future,
                    _past_rates_e4e39c.id,
                    _past_rates_e4e39c.n,
                    _past_rates_e4e39c._until
                   FROM public._past_rates_e4e39c) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'rates_e4e39c'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'rates_e4e39c'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.rates__history AS
 SELECT _ingest_own.id,
    _ingest_own._valid_from,
    _ingest_own._valid_to,
    _ingest_own.n
   FROM ( SELECT r.id,
            r.n,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'rates_e4e39c'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_rates_e4e39c r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'rates_e4e39c'::text)))
        UNION ALL
         SELECT r.id,
            r.n,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'rates_e4e39c'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'rates_e4e39c'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'rates_e4e39c'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_rates_e4e39c r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'rates_e4e39c'::text)))) _ingest_own;
CREATE VIEW verified.report AS
 SELECT _ingest_own.total,
    _ingest_own.tickets
   FROM ( SELECT r.decimal_1 AS total,
            r.integer_1 AS tickets
           FROM ( SELECT _rows_report_a2a284._key,
                    _rows_report_a2a284._rev,
                    _rows_report_a2a284._future,
                    _rows_report_a2a284.decimal_1,
                    _rows_report_a2a284.integer_1,
                    NULL::bigint AS _until
                   FROM public._rows_report_a2a284
                UNION ALL
                 SELECT _past_report_a2a284._key,
                    _past_report_a2a284._rev,
                    _past_report_a2a284._future,
                    _past_report_a2a284.decimal_1,
                    _past_report_a2a284.integer_1,
                    _past_report_a2a284._until
                   FROM public._past_report_a2a284) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'report_a2a284'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'report_a2a284'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.revenue AS
 SELECT _ingest_own.user_id,
    _ingest_own.payments,
    _ingest_own.total
   FROM ( SELECT r.user_id_fd1b6a94 AS user_id,
            r.payments_2c1aaed5 AS payments,
            r.total_6ea48ad1 AS total
           FROM ( SELECT _rows_revenue_54e36e._key,
                    _rows_revenue_54e36e._rev,
                    _rows_revenue_54e36e._future,
                    _rows_revenue_54e36e.user_id_fd1b6a94,
                    _rows_revenue_54e36e.payments_2c1aaed5,
                    _rows_revenue_54e36e.total_6ea48ad1,
                    NULL::bigint AS _until
                   FROM public._rows_revenue_54e36e
                UNION ALL
                 SELECT _past_revenue_54e36e._key,
                    _past_revenue_54e36e._rev,
                    _past_revenue_54e36e._future,
                    _past_revenue_54e36e.user_id_fd1b6a94,
                    _past_revenue_54e36e.payments_2c1aaed5,
                    _past_revenue_54e36e.total_6ea48ad1,
                    _past_revenue_54e36e._until
                   FROM public._past_revenue_54e36e) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'revenue_54e36e'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'revenue_54e36e'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.revenue__history AS
 SELECT _ingest_own.user_id,
    _ingest_own.payments,
    _ingest_own.total,
    _ingest_own._valid_from,
    _ingest_own._valid_to
   FROM ( SELECT r.user_id_fd1b6a94 AS user_id,
            r.payments_2c1aaed5 AS payments,
            r.total_6ea48ad1 AS total,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'revenue_54e36e'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_revenue_54e36e r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'revenue_54e36e'::text)))
        UNION ALL
         SELECT r.user_id_fd1b6a94 AS user_id,
            r.payments_2c1aaed5 AS payments,
            r.total_6ea48ad1 AS total,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'revenue_54e36e'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'revenue_54e36e'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'revenue_54e36e'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_revenue_54e36e r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'revenue_54e36e'::text)))) _ingest_own;
CREATE VIEW verified.shop_customers AS
 SELECT _ingest_own.id,
    _ingest_own.name
   FROM ( SELECT r.id,
            r.name
           FROM ( SELECT _rows_shop_customers_9b275b._key,
                    _rows_shop_customers_9b275b._rev,
                    _rows_shop_customers_9b275b._future,
                    _rows_shop_customers_9b275b.id,
                    _rows_shop_customers_9b275b.name,
                    NULL::bigint AS _until
                   FROM public._rows_shop_customers_9b275b
                UNION ALL
                 SELECT _past_shop_customers_9b275b._key,
                    _past_shop_customers_9b275b._rev,
                    _past_shop_customers_9b275b._future,
                    _past_shop_customers_9b275b.id,
                    _past_shop_customers_9b275b.name,
                    _past_shop_customers_9b275b._until
                   FROM public._past_shop_customers_9b275b) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'shop_customers_9b275b'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'shop_customers_9b275b'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.shop_customers__history AS
 SELECT _ingest_own.id,
    _ingest_own._valid_from,
    _ingest_own._valid_to,
    _ingest_own.name
   FROM ( SELECT r.id,
            r.name,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'shop_customers_9b275b'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_shop_customers_9b275b r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'shop_customers_9b275b'::text)))
        UNION ALL
         SELECT r.id,
            r.name,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'shop_customers_9b275b'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'shop_customers_9b275b'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'shop_customers_9b275b'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_shop_customers_9b275b r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'shop_customers_9b275b'::text)))) _ingest_own;
CREATE VIEW verified.shop_orders AS
 SELECT _ingest_own.id,
    _ingest_own.amount
   FROM ( SELECT r.id,
            r.amount
           FROM ( SELECT _rows_shop_orders_1cafae._key,
                    _rows_shop_orders_1cafae._rev,
                    _rows_shop_orders_1cafae._future,
                    _rows_shop_orders_1cafae.id,
                    _rows_shop_orders_1cafae.amount,
                    NULL::bigint AS _until
                   FROM public._rows_shop_orders_1cafae
                UNION ALL
                 SELECT _past_shop_orders_1cafae._key,
                    _past_shop_orders_1cafae._rev,
                    _past_shop_orders_1cafae._future,
                    _past_shop_orders_1cafae.id,
                    _past_shop_orders_1cafae.amount,
                    _past_shop_orders_1cafae._until
                   FROM public._past_shop_orders_1cafae) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'shop_orders_1cafae'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'shop_orders_1cafae'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.shop_orders__history AS
 SELECT _ingest_own.id,
    _ingest_own._valid_from,
    _ingest_own._valid_to,
    _ingest_own.amount
   FROM ( SELECT r.id,
            r.amount,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'shop_orders_1cafae'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_shop_orders_1cafae r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'shop_orders_1cafae'::text)))
        UNION ALL
         SELECT r.id,
            r.amount,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'shop_orders_1cafae'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'shop_orders_1cafae'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'shop_orders_1cafae'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_shop_orders_1cafae r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'shop_orders_1cafae'::text)))) _ingest_own;
CREATE VIEW verified.stock AS
 SELECT _ingest_own.id,
    _ingest_own.n
   FROM ( SELECT r.id,
            r.n
           FROM ( SELECT _rows_stock_a2602a._key,
                    _rows_stock_a2602a._rev,
                    _rows_stock_a2602a._future,
                    _rows_stock_a2602a.id,
                    _rows_stock_a2602a.n,
                    NULL::bigint AS _until
                   FROM public._rows_stock_a2602a
                UNION ALL
                 SELECT _past_stock_a2602a._key,
                    _past_stock_a2602a._rev,
                    _past_stock_a2602a._future,
                    _past_stock_a2602a.id,
                    _past_stock_a2602a.n,
                    _past_stock_a2602a._until
                   FROM public._past_stock_a2602a) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'stock_a2602a'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'stock_a2602a'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.stock__history AS
 SELECT _ingest_own.id,
    _ingest_own._valid_from,
    _ingest_own._valid_to,
    _ingest_own.n
   FROM ( SELECT r.id,
            r.n,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'stock_a2602a'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_stock_a2602a r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'stock_a2602a'::text)))
        UNION ALL
         SELECT r.id,
            r.n,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'stock_a2602a'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'stock_a2602a'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'stock_a2602a'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_stock_a2602a r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'stock_a2602a'::text)))) _ingest_own;
CREATE VIEW verified.takings AS
 SELECT _ingest_own.payments,
    _ingest_own.total
   FROM ( SELECT r.integer_1 AS payments,
            r.integer_2 AS total
           FROM ( SELECT _rows_takings_f9e0c0._key,
                    _rows_takings_f9e0c0._rev,
                    _rows_takings_f9e0c0._future,
                    _rows_takings_f9e0c0.integer_1,
                    _rows_takings_f9e0c0.integer_2,
                    NULL::bigint AS _until
                   FROM public._rows_takings_f9e0c0
                UNION ALL
                 SELECT _past_takings_f9e0c0._key,
                    _past_takings_f9e0c0._rev,
                    _past_takings_f9e0c0._future,
                    _past_takings_f9e0c0.integer_1,
                    _past_takings_f9e0c0.integer_2,
                    _past_takings_f9e0c0._until
                   FROM public._past_takings_f9e0c0) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'takings_f9e0c0'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'takings_f9e0c0'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.tickets AS
 SELECT _ingest_own.id,
    _ingest_own.updated_at,
    _ingest_own.amount,
    _ingest_own.subject,
    _ingest_own.email
   FROM ( SELECT r.id,
            r.subject,
            r.updated_at,
            r.email,
            r.amount
           FROM ( SELECT _rows_issues_bb2290._key,
                    _rows_issues_bb2290._rev,
                    _rows_issues_bb2290._future,
                    _rows_issues_bb2290._list_lines,
                    _rows_issues_bb2290.id,
                    _rows_issues_bb2290.subject,
                    _rows_issues_bb2290.updated_at,
                    _rows_issues_bb2290.email,
                    _rows_issues_bb2290.amount,
                    NULL::bigint AS _until
                   FROM public._rows_issues_bb2290
                UNION ALL
                 SELECT _past_issues_bb2290._key,
                    _past_issues_bb2290._rev,
                    _past_issues_bb2290._future,
                    _past_issues_bb2290._list_lines,
                    _past_issues_bb2290.id,
                    _past_issues_bb2290.subject,
                    _past_issues_bb2290.updated_at,
                    _past_issues_bb2290.email,
                    _past_issues_bb2290.amount,
                    _past_issues_bb2290._until
                   FROM public._past_issues_bb2290) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'issues_bb2290'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'issues_bb2290'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.tickets__history AS
 SELECT _ingest_own.id,
    _ingest_own.updated_at,
    _ingest_own.amount,
    _ingest_own._valid_from,
    _ingest_own._valid_to,
    _ingest_own.subject,
    _ingest_own.email
   FROM ( SELECT r.id,
            r.subject,
            r.updated_at,
            r.email,
            r.amount,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'issues_bb2290'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_issues_bb2290 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'issues_bb2290'::text)))
        UNION ALL
         SELECT r.id,
            r.subject,
            r.updated_at,
            r.email,
            r.amount,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'issues_bb2290'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'issues_bb2290'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'issues_bb2290'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_issues_bb2290 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'issues_bb2290'::text)))) _ingest_own;
CREATE VIEW verified.tickets__lines AS
 SELECT _ingest_own."position",
    _ingest_own._parent_id,
    _ingest_own.sku
   FROM ( SELECT p.id AS _parent_id,
            ((e.value ->> 'position'::text))::bigint AS "position",
            (e.value ->> 'sku'::text) AS sku
           FROM ( SELECT r.id,
                    r._list_lines
                   FROM ( SELECT _rows_issues_bb2290._key,
                            _rows_issues_bb2290._rev,
                            _rows_issues_bb2290._future,
                            _rows_issues_bb2290._list_lines,
                            _rows_issues_bb2290.id,
                            _rows_issues_bb2290.subject,
                            _rows_issues_bb2290.updated_at,
                            _rows_issues_bb2290.email,
                            _rows_issues_bb2290.amount,
                            NULL::bigint AS _until
                           FROM public._rows_issues_bb2290
                        UNION ALL
                         SELECT _past_issues_bb2290._key,
                            _past_issues_bb2290._rev,
                            _past_issues_bb2290._future,
                            _past_issues_bb2290._list_lines,
                            _past_issues_bb2290.id,
                            _past_issues_bb2290.subject,
                            _past_issues_bb2290.updated_at,
                            _past_issues_bb2290.email,
                            _past_issues_bb2290.amount,
                            _past_issues_bb2290._until
                           FROM public._past_issues_bb2290) r
                  WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                           FROM public._ingest_verified_pointers
                          WHERE (_ingest_verified_pointers.name = 'issues_bb2290'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                           FROM public._ingest_verified_pointers
                          WHERE (_ingest_verified_pointers.name = 'issues_bb2290'::text))) AND (r._until < '4611686018427387904'::bigint))))) p,
            LATERAL jsonb_array_elements(p._list_lines) e(value)) _ingest_own;
CREATE VIEW verified.tickets_graph AS
 SELECT _ingest_own.id,
    _ingest_own.entities
   FROM ( SELECT r.id,
            r.entities
           FROM ( SELECT _rows_issues_graph_7f984a._key,
                    _rows_issues_graph_7f984a._rev,
                    _rows_issues_graph_7f984a._future,
                    _rows_issues_graph_7f984a._list_edges,
                    _rows_issues_graph_7f984a._list_nodes,
                    _rows_issues_graph_7f984a.id,
                    _rows_issues_graph_7f984a.entities,
                    _rows_issues_graph_7f984a.input_digest,
                    NULL::bigint AS _until
                   FROM public._rows_issues_graph_7f984a
                UNION ALL
                 SELECT _past_issues_graph_7f984a._key,
                    _past_issues_graph_7f984a._rev,
                    _past_issues_graph_7f984a._future,
                    _past_issues_graph_7f984a._list_edges,
                    _past_issues_graph_7f984a._list_nodes,
                    _past_issues_graph_7f984a.id,
                    _past_issues_graph_7f984a.entities,
                    _past_issues_graph_7f984a.input_digest,
                    _past_issues_graph_7f984a._until
                   FROM public._past_issues_graph_7f984a) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'issues_graph_7f984a'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'issues_graph_7f984a'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.tickets_graph__edges AS
 SELECT _ingest_own."position",
    _ingest_own.relation,
    _ingest_own.entity_id,
    _ingest_own.times,
    _ingest_own._parent_id
   FROM ( SELECT p.id AS _parent_id,
            ((e.value ->> 'position'::text))::bigint AS "position",
            (e.value ->> 'relation'::text) AS relation,
            (e.value ->> 'entity_id'::text) AS entity_id,
            ((e.value ->> 'times'::text))::bigint AS times
           FROM ( SELECT r.id,
                    r._list_edges
                   FROM ( SELECT _rows_issues_graph_7f984a._key,
                            _rows_issues_graph_7f984a._rev,
                            _rows_issues_graph_7f984a._future,
                            _rows_issues_graph_7f984a._list_edges,
                            _rows_issues_graph_7f984a._list_nodes,
                            _rows_issues_graph_7f984a.id,
                            _rows_issues_graph_7f984a.entities,
                            _rows_issues_graph_7f984a.input_digest,
                            NULL::bigint AS _until
                           FROM public._rows_issues_graph_7f984a
                        UNION ALL
                         SELECT _past_issues_graph_7f984a._key,
                            _past_issues_graph_7f984a._rev,
                            _past_issues_graph_7f984a._future,
                            _past_issues_graph_7f984a._list_edges,
                            _past_issues_graph_7f984a._list_nodes,
                            _past_issues_graph_7f984a.id,
                            _past_issues_graph_7f984a.entities,
                            _past_issues_graph_7f984a.input_digest,
                            _past_issues_graph_7f984a._until
                           FROM public._past_issues_graph_7f984a) r
                  WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                           FROM public._ingest_verified_pointers
                          WHERE (_ingest_verified_pointers.name = 'issues_graph_7f984a'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                           FROM public._ingest_verified_pointers
                          WHERE (_ingest_verified_pointers.name = 'issues_graph_7f984a'::text))) AND (r._until < '4611686018427387904'::bigint))))) p,
            LATERAL jsonb_array_elements(p._list_edges) e(value)) _ingest_own;
CREATE VIEW verified.tickets_graph__history AS
 SELECT _ingest_own.id,
    _ingest_own._valid_from,
    _ingest_own._valid_to,
    _ingest_own.entities
   FROM ( SELECT r.id,
            r.entities,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'issues_graph_7f984a'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_issues_graph_7f984a r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'issues_graph_7f984a'::text)))
        UNION ALL
         SELECT r.id,
            r.entities,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'issues_graph_7f984a'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'issues_graph_7f984a'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'issues_graph_7f984a'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_issues_graph_7f984a r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'issues_graph_7f984a'::text)))) _ingest_own;
CREATE VIEW verified.tickets_graph__nodes AS
 SELECT _ingest_own.entity_id,
    _ingest_own.type,
    _ingest_own.name,
    _ingest_own.row_count
   FROM ( SELECT all_rows.entity_id,
            min(all_rows.type) AS type,
            min(all_rows.name) AS name,
            count(*) AS row_count
           FROM ( SELECT p.id AS _parent_id,
                    ((e.value ->> 'position'::text))::bigint AS "position",
                    (e.value ->> 'entity_id'::text) AS entity_id,
                    (e.value ->> 'type'::text) AS type,
                    (e.value ->> 'name'::text) AS name
                   FROM ( SELECT r.id,
                            r._list_nodes
                           FROM ( SELECT _rows_issues_graph_7f984a._key,
                                    _rows_issues_graph_7f984a._rev,
                                    _rows_issues_graph_7f984a._future,
                                    _rows_issues_graph_7f984a._list_edges,
                                    _rows_issues_graph_7f984a._list_nodes,
                                    _rows_issues_graph_7f984a.id,
                                    _rows_issues_graph_7f984a.entities,
                                    _rows_issues_graph_7f984a.input_digest,
                                    NULL::bigint AS _until
                                   FROM public._rows_issues_graph_7f984a
                                UNION ALL
                                 SELECT _past_issues_graph_7f984a._key,
                                    _past_issues_graph_7f984a._rev,
                                    _past_issues_graph_7f984a._future,
                                    _past_issues_graph_7f984a._list_edges,
                                    _past_issues_graph_7f984a._list_nodes,
                                    _past_issues_graph_7f984a.id,
                                    _past_issues_graph_7f984a.entities,
                                    _past_issues_graph_7f984a.input_digest,
                                    _past_issues_graph_7f984a._until
                                   FROM public._past_issues_graph_7f984a) r
                          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                                   FROM public._ingest_verified_pointers
                                  WHERE (_ingest_verified_pointers.name = 'issues_graph_7f984a'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                                   FROM public._ingest_verified_pointers
                                  WHERE (_ingest_verified_pointers.name = 'issues_graph_7f984a'::text))) AND (r._until < '4611686018427387904'::bigint))))) p,
                    LATERAL jsonb_array_elements(p._list_nodes) e(value)) all_rows
          GROUP BY all_rows.entity_id) _ingest_own;
CREATE VIEW verified.trades_eu AS
 SELECT _ingest_own.id,
    _ingest_own.n
   FROM ( SELECT r.id,
            r.n
           FROM ( SELECT _rows_trades_eu_884513._key,
                    _rows_trades_eu_884513._rev,
                    _rows_trades_eu_884513._future,
                    _rows_trades_eu_884513.id,
                    _rows_trades_eu_884513.n,
                    NULL::bigint AS _until
                   FROM public._rows_trades_eu_884513
                UNION ALL
                 SELECT _past_trades_eu_884513._key,
                    _past_trades_eu_884513._rev,
                    _past_trades_eu_884513._future,
                    _past_trades_eu_884513.id,
                    _past_trades_eu_884513.n,
                    _past_trades_eu_884513._until
                   FROM public._past_trades_eu_884513) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'trades_eu_884513'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'trades_eu_884513'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.trades_us AS
 SELECT _ingest_own.id,
    _ingest_own.n
   FROM ( SELECT r.id,
            r.n
           FROM ( SELECT _rows_trades_us_85bee5._key,
                    _rows_trades_us_85bee5._rev,
                    _rows_trades_us_85bee5._future,
                    _rows_trades_us_85bee5.id,
                    _rows_trades_us_85bee5.n,
                    NULL::bigint AS _until
                   FROM public._rows_trades_us_85bee5
                UNION ALL
                 SELECT _past_trades_us_85bee5._key,
                    _past_trades_us_85bee5._rev,
                    _past_trades_us_85bee5._future,
                    _past_trades_us_85bee5.id,
                    _past_trades_us_85bee5.n,
                    _past_trades_us_85bee5._until
                   FROM public._past_trades_us_85bee5) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'trades_us_85bee5'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'trades_us_85bee5'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.trades AS
 SELECT _ingest_own.variant,
    _ingest_own.id,
    _ingest_own.n
   FROM ( SELECT 'eu'::text AS variant,
            trades_eu.id,
            trades_eu.n
           FROM verified.trades_eu
        UNION ALL
         SELECT 'us'::text AS variant,
            trades_us.id,
            trades_us.n
           FROM verified.trades_us) _ingest_own;
CREATE VIEW verified.trades_eu__history AS
 SELECT _ingest_own.id,
    _ingest_own._valid_from,
    _ingest_own._valid_to,
    _ingest_own.n
   FROM ( SELECT r.id,
            r.n,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'trades_eu_884513'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_trades_eu_884513 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'trades_eu_884513'::text)))
        UNION ALL
         SELECT r.id,
            r.n,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'trades_eu_884513'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'trades_eu_884513'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'trades_eu_884513'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_trades_eu_884513 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'trades_eu_884513'::text)))) _ingest_own;
CREATE VIEW verified.trades_us__history AS
 SELECT _ingest_own.id,
    _ingest_own._valid_from,
    _ingest_own._valid_to,
    _ingest_own.n
   FROM ( SELECT r.id,
            r.n,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'trades_us_85bee5'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_trades_us_85bee5 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'trades_us_85bee5'::text)))
        UNION ALL
         SELECT r.id,
            r.n,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'trades_us_85bee5'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'trades_us_85bee5'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'trades_us_85bee5'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_trades_us_85bee5 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'trades_us_85bee5'::text)))) _ingest_own;
ALTER TABLE ONLY public._ingest_approvals ALTER COLUMN id SET DEFAULT nextval('public._ingest_approvals_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_collisions ALTER COLUMN id SET DEFAULT nextval('public._ingest_collisions_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_dead_letters ALTER COLUMN id SET DEFAULT nextval('public._ingest_dead_letters_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_events ALTER COLUMN id SET DEFAULT nextval('public._ingest_events_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_listed_keys ALTER COLUMN id SET DEFAULT nextval('public._ingest_listed_keys_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_outbox ALTER COLUMN id SET DEFAULT nextval('public._ingest_outbox_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_runs ALTER COLUMN id SET DEFAULT nextval('public._ingest_runs_id_seq'::regclass);
INSERT INTO public._ingest_approvals VALUES
	(1, 'issues_bb2290', 'dead-letters-a97ed9cc', '{"id":"dead-letters-a97ed9cc","subject":"tickets","kind":"dead-letters","summary":"tickets has 1 open dead letter."}', 'operator', 'a known record', '2026-06-01 12:00:03.165+00');
INSERT INTO public._ingest_approved_configs VALUES
	('shop_customers_9b275b', '{"settings":{"upstream":"c494b0d55c5b","freshness":"{}","verify":"{\"min_rows\":0}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.550841Z","upstream_parts":{"its upstream":"aa18dc4f1e01"}}'),
	('shop_orders_1cafae', '{"settings":{"upstream":"1c5f81007293","freshness":"{}","verify":"{\"min_rows\":0}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.563442Z","upstream_parts":{"its upstream":"4e3b9b6ffe24"}}'),
	('issues_bb2290', '{"settings":{"upstream":"bddf0018c11f","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.850040Z","upstream_parts":{"its upstream":"1459a73ff2de","shape.children":"72ce08bc6ece"}}'),
	('trades_eu_884513', '{"settings":{"upstream":"18a3aebb85e9","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.956902Z","upstream_parts":{"its upstream":"a33b9bad7800"}}'),
	('trades_us_85bee5', '{"settings":{"upstream":"28b72c1b6bb7","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:01.053907Z","upstream_parts":{"its upstream":"e9835d96975c"}}'),
	('rates_e4e39c', '{"settings":{"upstream":"060416ac3f11","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:01.145522Z","upstream_parts":{"its upstream":"8afef1fe0ae0"}}'),
	('stock_a2602a', '{"settings":{"upstream":"21ed3cedb65c","freshness":"{}","verify":"{\"assertions\":{\"negative\":\"select id from stock where n < 0\"}}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:01.251369Z","upstream_parts":{"its upstream":"8cbcba34b480"}}'),
	('issues_graph_7f984a', '{"settings":{"upstream":"5d135da642a2","freshness":"{\"warn\":\"P1DT12H\",\"block\":\"P2D\"}","verify":"{\"min_rows\":0,\"max_shrink\":1.0}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:01.417049Z","upstream_parts":{"its upstream":"01537fc4c3a7","shape.children":"741945f1d9e8"}}'),
	('crm_users_b46444', '{"settings":{"upstream":"21c9e30cfc77","freshness":"{}","verify":"{\"min_rows\":0}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:05.438806Z","upstream_parts":{"its upstream":"246095433c3e"}}'),
	('crm_notes_d49d3c', '{"settings":{"upstream":"cb6ae81c0649","freshness":"{}","verify":"{\"min_rows\":0}","schedule":"{\"cron\":\"*/15 * * * *\"}","parent":"21c9e30cfc77"},"since":"2026-06-01T12:00:05.601538Z","upstream_parts":{"its upstream":"bab2b19f5d00"}}'),
	('payments_cb37ca', '{"settings":{"upstream":"1b098e17733b","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:05.725678Z","upstream_parts":{"its upstream":"f9d353c7492a"}}');
INSERT INTO public._ingest_baselines VALUES
	('rates_e4e39c', '{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('stock_a2602a', '{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('shop_orders_1cafae', '{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('shop_customers_9b275b', '{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('trades_eu_884513', '{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('trades_us_85bee5', '{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('paid_bfe585', '{"through":2,"columns":{"user_id_fd1b6a94":{"trusted":[[1,60,60,[1.0,2.0,3.0,false]],[2,61,61,[1.0,2.0,3.0,false]]],"pending":[],"was_emptied":false,"approved_sizes":[]},"amount_bba86e13":{"trusted":[[1,60,60,[21.0,25.0,30.0,false]],[2,61,61,[21.0,25.0,29.0,false]]],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('issues_bb2290', '{"through":0,"columns":{"2":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"3":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"4":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"5":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":2,"values":{"2026-05-31":2,"2026-06-01":2},"subject":"Column(name=''updated_at'', path=(''updated_at'',), type=''timestamp'', large=False, stored_as='''')"},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('issues_graph_7f984a', '{"through":0,"columns":{"3":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('crm_users_b46444', '{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('crm_notes_d49d3c', '{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"2":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('contacts_889614', '{"through":0,"columns":{"email_75631c7b":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"id_ed5a6ac9":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"body_d422faaf":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('revenue_54e36e', '{"through":0,"columns":{"user_id_fd1b6a94":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"payments_2c1aaed5":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"total_6ea48ad1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('payments_cb37ca', '{"through":2,"columns":{"1":{"trusted":[[1,60,60,[1.0,2.0,3.0,false]],[2,60,60,[1.0,2.0,3.0,false]]],"pending":[],"was_emptied":false,"approved_sizes":[]},"2":{"trusted":[[1,60,60,[21.0,25.0,30.0,false]],[2,60,60,[21.0,25.0,29.0,false]]],"pending":[],"was_emptied":false,"approved_sizes":[]},"3":{"trusted":[[1,60,60,null],[2,60,60,null]],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":3,"values":{"2026-06-01":120.0},"subject":"Column(name=''updated_at'', path=(''updated_at'',), type=''timestamp'', large=False, stored_as='''')"},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO public._ingest_build_inputs VALUES
	('contacts_889614', 1, 'crm_users_b46444', 1),
	('contacts_889614', 1, 'crm_notes_d49d3c', 1),
	('paid_bfe585', 1, 'payments_cb37ca', 1),
	('revenue_54e36e', 1, 'payments_cb37ca', 1),
	('revenue_54e36e', 1, 'paid_bfe585', 1),
	('paid_bfe585', 2, 'payments_cb37ca', 3),
	('revenue_54e36e', 2, 'payments_cb37ca', 3),
	('revenue_54e36e', 2, 'paid_bfe585', 2);
INSERT INTO public._ingest_builds VALUES
	('contacts_889614', 1, '0e3297832e4c', '17df5e2ec710'),
	('paid_bfe585', 1, '11b33fcad63a', '629dc906f172'),
	('revenue_54e36e', 1, 'b26749e2e2dc', '853054620c14'),
	('paid_bfe585', 2, '11b33fcad63a', 'a18dc5374629'),
	('revenue_54e36e', 2, 'b26749e2e2dc', '0e6a3e8eea00');
INSERT INTO public._ingest_change_times VALUES
	('shop_customers_9b275b', 1, '2026-06-01 12:00:00.553898+00'),
	('shop_orders_1cafae', 1, '2026-06-01 12:00:00.565045+00'),
	('issues_bb2290', 1, '2026-06-01 12:00:00.852053+00'),
	('trades_eu_884513', 1, '2026-06-01 12:00:00.962719+00'),
	('trades_us_85bee5', 1, '2026-06-01 12:00:01.055787+00'),
	('rates_e4e39c', 1, '2026-06-01 12:00:01.147294+00'),
	('stock_a2602a', 1, '2026-06-01 12:00:01.253029+00'),
	('issues_graph_7f984a', 1, '2026-06-01 12:00:01.418788+00'),
	('report_a2a284', 1, '2026-06-01 12:00:01.817013+00'),
	('shop_orders_1cafae', 2, '2026-06-01 12:00:02.692091+00'),
	('report_a2a284', 2, '2026-06-01 12:00:02.874291+00'),
	('issues_bb2290', 2, '2026-06-01 12:00:03.085148+00'),
	('report_a2a284', 3, '2026-06-01 12:00:03.67202+00'),
	('issues_graph_7f984a', 2, '2026-06-01 12:00:03.855304+00'),
	('stock_a2602a', 2, '2026-06-01 12:00:05.193552+00'),
	('crm_users_b46444', 1, '2026-06-01 12:00:05.440658+00'),
	('crm_notes_d49d3c', 1, '2026-06-01 12:00:05.603566+00'),
	('payments_cb37ca', 1, '2026-06-01 12:00:05.727348+00'),
	('contacts_889614', 1, '2026-06-01 12:00:05.852988+00'),
	('paid_bfe585', 1, '2026-06-01 12:00:05.978721+00'),
	('revenue_54e36e', 1, '2026-06-01 12:00:06.031532+00'),
	('takings_f9e0c0', 1, '2026-06-01 12:00:06.09373+00'),
	('payments_cb37ca', 2, '2026-06-01 12:00:06.397558+00'),
	('payments_cb37ca', 3, '2026-06-01 12:00:06.49304+00'),
	('paid_bfe585', 2, '2026-06-01 12:00:06.662859+00'),
	('revenue_54e36e', 2, '2026-06-01 12:00:06.738173+00'),
	('takings_f9e0c0', 2, '2026-06-01 12:00:06.786481+00');
INSERT INTO public._ingest_dead_letters VALUES
	(1, 'issues_bb2290', 'd59a9da9479f1ce7ac6a07eb7bbbe37b', '{"amount":"a lot","email":"customer5@example.com","id":5,"lines":[{"sku":"a"}],"subject":"order #5","updated_at":"2026-05-31T21:00:00Z"}', 'amount is text that does not fit its decimal column', '${SECRET_API}/tickets?since=2026-05-31T19%3A55%3A00Z', '2026-06-01 12:00:03.059445+00', '2026-06-01 12:00:03.059445+00', 2, '5', '"2026-05-31T21:00:00Z"', true, false, 1, 'open', true, NULL);
INSERT INTO public._ingest_erasures VALUES
	('issues_bb2290', 'email', 'ea3ab98af6b924c8f34c121b593928f71e2bf1ad8f26ce65be254f59acf98c67', 'c45acf3f3f3b5a1db0a92e2d228651965a748e2098e2d50899bdae7e82aabf7b'),
	('issues_bb2290', '$key id', '7290468e6df6744faf5003cd8de53a51197cd7bbb55d46265b8009dc1832f7a5', 'c45acf3f3f3b5a1db0a92e2d228651965a748e2098e2d50899bdae7e82aabf7b');
INSERT INTO public._ingest_events VALUES
	(1, 'issues_bb2290', 'renamed', '2026-06-01 12:00:01.498588+00', '{"by":"operator","was":"issues"}'),
	(2, 'issues_graph_7f984a', 'renamed', '2026-06-01 12:00:01.543087+00', '{"by":"operator","was":"issues_graph"}'),
	(3, 'issues_bb2290', 'forgot', '2026-06-01 12:00:03.257161+00', '{"by":"operator","field":"email","reason":"asked to","records":1}'),
	(4, 'issues_graph_7f984a', 'forgot', '2026-06-01 12:00:03.257703+00', '{"by":"operator","field":"email","reason":"asked to","records":1}'),
	(5, 'rates_e4e39c', 'pause', '2026-06-01 12:00:05.141575+00', '{"by":"operator","reason":"the provider is moving"}');
INSERT INTO public._ingest_format VALUES
	('3');
INSERT INTO public._ingest_identities VALUES
	('5/16722', '127.0.0.1:38991', '1798679297.440551', 'ee6f7f777f203479');
INSERT INTO public._ingest_logs VALUES
	('shop', '{"tag":"0b0302","server":"0a0d25b303bd","position":{"at":12918457504,"origin":"0000000302000470000306e26e2e6ad1","applied":0},"consistent_at":12901701248,"tables":{"shop_customers_9b275b":{"place":"public.customers","fingerprint":"92b1787eeef1","since":12901701248,"copied_from":null,"resume":null,"dependencies":"d41d8cd98f00b204e9800998ecf8427e"},"shop_orders_1cafae":{"place":"public.orders","fingerprint":"8d927f89c041","since":12901701248,"copied_from":null,"resume":null,"dependencies":"d41d8cd98f00b204e9800998ecf8427e"}},"retained_bytes":16756312,"release_advice":"In postgresql+psycopg://127.0.0.1/shop, run: select pg_drop_replication_slot(''ingest_shop_0b0302''); drop publication ingest_shop;","idle_cycles":0,"owner":{"id":"ee6f7f777f203479","description":"a frozen store"},"has_private_publication":false,"server_start":"1798679308.489904","other_slots":{},"first_name":""}');
INSERT INTO public._ingest_nodes VALUES
	('lake_be67c2', 'lake', 'lake', 'destination', NULL),
	('local_3afd15', 'local', 'local', 'destination', NULL),
	('rates_e4e39c', 'rates', 'rates', 'source', NULL),
	('shop_60f3ab', 'shop', 'shop', 'source', NULL),
	('stock_a2602a', 'stock', 'stock', 'source', NULL),
	('trades_9e9b77', 'trades', 'trades', 'source', NULL),
	('warehouse_3c526e', 'warehouse', 'warehouse', 'destination', NULL),
	('shop_customers_9b275b', 'shop_customers', 'shop_customers', 'source', 'shop_60f3ab'),
	('shop_orders_1cafae', 'shop_orders', 'shop_orders', 'source', 'shop_60f3ab'),
	('trades_eu_884513', 'trades_eu', 'trades_eu', 'source', 'trades_9e9b77'),
	('trades_us_85bee5', 'trades_us', 'trades_us', 'source', 'trades_9e9b77'),
	('issues_bb2290', 'tickets', 'tickets', 'source', NULL),
	('issues_graph_7f984a', 'tickets_graph', 'tickets_graph', 'source', 'issues_bb2290'),
	('report_a2a284', 'report', 'report', 'publication', NULL),
	('contacts_889614', 'contacts', 'contacts', 'model', NULL),
	('crm_30c996', 'crm', 'crm', 'source', NULL),
	('paid_bfe585', 'paid', 'paid', 'model', NULL),
	('payments_cb37ca', 'payments', 'payments', 'source', NULL),
	('revenue_54e36e', 'revenue', 'revenue', 'model', NULL),
	('takings_f9e0c0', 'takings', 'takings', 'publication', NULL),
	('crm_users_b46444', 'crm_users', 'crm_users', 'source', 'crm_30c996'),
	('crm_notes_d49d3c', 'crm_notes', 'crm_notes', 'source', 'crm_30c996');
INSERT INTO public._ingest_outputs VALUES
	('warehouse_3c526e', '{"attempted_at":"2026-06-01T12:00:04.315722Z","is_open":false,"failures_in_a_row":0,"last_error":null,"error_code":null,"delivered_at":"2026-06-01T12:00:04.625961Z","freshness":[{"name":"shop_customers","state":"current","revision":2,"data_as_of":"2026-06-01T12:00:02.620092Z","expires_at":"2026-06-03T12:00:02.620092Z","reconciled_at":null},{"name":"shop_orders","state":"current","revision":2,"data_as_of":"2026-06-01T12:00:02.620092Z","expires_at":"2026-06-03T12:00:02.620092Z","reconciled_at":null},{"name":"tickets","state":"current","revision":2,"data_as_of":"2026-06-01T12:00:03.035549Z","expires_at":"2026-06-03T12:00:03.035549Z","reconciled_at":null},{"name":"trades_eu","state":"current","revision":1,"data_as_of":"2026-06-01T12:00:00.902602Z","expires_at":"2026-06-03T12:00:00.902602Z","reconciled_at":null},{"name":"trades_us","state":"current","revision":1,"data_as_of":"2026-06-01T12:00:00.998502Z","expires_at":"2026-06-03T12:00:00.998502Z","reconciled_at":null}],"definition":"b5e220d15ece","departed":[],"claim":{"owner":"ee6f7f777f203479","place":"254c8c09902c","tables":["shop_customers","shop_orders","tickets","tickets__lines","trades_eu","trades_us"]},"awaits_withdrawal":false,"reconciliation":{"since":"2026-06-01T12:00:02.143058Z","attempted_at":null,"is_open":false,"failures_in_a_row":0,"last_error":null,"is_comparable":true,"reconciled_at":{},"rows_repaired":0,"repaired_at":null,"repaired":{},"skipped":{},"rows_repaired_ever":0,"baselines":{"shop_customers":{"revision":1,"sealed_at":"2026-06-01T12:00:00.553898Z","rewritten_at":null,"shape":"d00fd81042e7","checksum":"6749715997844241659"},"shop_orders":{"revision":1,"sealed_at":"2026-06-01T12:00:00.565045Z","rewritten_at":null,"shape":"470a2d4452c7","checksum":"4885647823664378696"},"tickets":{"revision":1,"sealed_at":"2026-06-01T12:00:00.852053Z","rewritten_at":"2026-06-01T12:00:03.257161Z","shape":"a9886ed1c832","checksum":"17185214489344701070"},"tickets__lines":{"revision":1,"sealed_at":"2026-06-01T12:00:00.852053Z","rewritten_at":"2026-06-01T12:00:03.257161Z","shape":"1de1e17d9240","checksum":"8339364880168728540"},"trades_eu":{"revision":1,"sealed_at":"2026-06-01T12:00:00.962719Z","rewritten_at":null,"shape":"7110972918b0","checksum":"7578200921238661646"},"trades_us":{"revision":1,"sealed_at":"2026-06-01T12:00:01.055787Z","rewritten_at":null,"shape":"7110972918b0","checksum":"7578200921238661646"}}}}'),
	('lake_be67c2', '{"attempted_at":"2026-06-01T12:00:04.970875Z","is_open":false,"failures_in_a_row":0,"last_error":null,"error_code":null,"delivered_at":"2026-06-01T12:00:05.111000Z","freshness":[{"name":"shop_orders","state":"current","revision":2,"data_as_of":"2026-06-01T12:00:02.620092Z","expires_at":"2026-06-03T12:00:02.620092Z","reconciled_at":null}],"definition":"0353139dbfbb","departed":[],"claim":{"owner":"ee6f7f777f203479","place":"1ec355848297","tables":["shop_orders"]},"awaits_withdrawal":false,"reconciliation":{"since":"2026-06-01T12:00:02.460200Z","attempted_at":null,"is_open":false,"failures_in_a_row":0,"last_error":null,"is_comparable":true,"reconciled_at":{},"rows_repaired":0,"repaired_at":null,"repaired":{},"skipped":{},"rows_repaired_ever":0,"baselines":{}}}'),
	('report_a2a284', '{"attempted_at":"2026-06-01T12:00:04.007030Z","is_open":false,"failures_in_a_row":0,"last_error":null,"error_code":null,"delivered_at":"2026-06-01T12:00:04.239564Z","freshness":[],"definition":"99ec2e263379","departed":[],"claim":null,"awaits_withdrawal":false,"reconciliation":{"since":null,"attempted_at":null,"is_open":false,"failures_in_a_row":0,"last_error":null,"is_comparable":true,"reconciled_at":{},"rows_repaired":0,"repaired_at":null,"repaired":{},"skipped":{},"rows_repaired_ever":0,"baselines":{}}}'),
	('local_3afd15', '{"attempted_at":"2026-06-01T12:00:04.653377Z","is_open":false,"failures_in_a_row":0,"last_error":null,"error_code":null,"delivered_at":"2026-06-01T12:00:04.943439Z","freshness":[{"name":"shop_orders","state":"current","revision":2,"data_as_of":"2026-06-01T12:00:02.620092Z","expires_at":"2026-06-03T12:00:02.620092Z","reconciled_at":null}],"definition":"d0d2a3b57ad6","departed":[],"claim":{"owner":"ee6f7f777f203479","place":"0977e0446096","tables":["shop_orders"]},"awaits_withdrawal":false,"reconciliation":{"since":"2026-06-01T12:00:02.317561Z","attempted_at":null,"is_open":false,"failures_in_a_row":0,"last_error":null,"is_comparable":true,"reconciled_at":{},"rows_repaired":0,"repaired_at":null,"repaired":{},"skipped":{},"rows_repaired_ever":0,"baselines":{"shop_orders":{"revision":1,"sealed_at":"2026-06-01T12:00:00.565045Z","rewritten_at":null,"shape":"295823de2135","checksum":"3912746827705810184"}}}}'),
	('takings_f9e0c0', '{"attempted_at":"2026-06-01T12:00:06.560383Z","is_open":false,"failures_in_a_row":0,"last_error":null,"error_code":null,"delivered_at":"2026-06-01T12:00:06.865471Z","freshness":[],"definition":"acf5e5041256","departed":[],"claim":null,"awaits_withdrawal":false,"reconciliation":{"since":null,"attempted_at":null,"is_open":false,"failures_in_a_row":0,"last_error":null,"is_comparable":true,"reconciled_at":{},"rows_repaired":0,"repaired_at":null,"repaired":{},"skipped":{},"rows_repaired_ever":0,"baselines":{}}}');
INSERT INTO public._ingest_partitions VALUES
	('trades_eu_884513', '2026-06-01', '2026-06-01 12:00:00.952238+00', false),
	('trades_us_85bee5', '2026-06-01', '2026-06-01 12:00:01.046269+00', false),
	('rates_e4e39c', '2026-06-01', '2026-06-01 12:00:01.141008+00', false),
	('shop_customers_9b275b', '2026-06-01', '2026-06-01 12:00:02.685676+00', false),
	('shop_orders_1cafae', '2026-06-01', '2026-06-01 12:00:02.689617+00', false),
	('issues_bb2290', '2026-06-01', '2026-06-01 12:00:03.077124+00', false),
	('issues_graph_7f984a', '2026-06-01', '2026-06-01 12:00:03.858853+00', false),
	('stock_a2602a', '2026-06-01', '2026-06-01 12:00:05.185122+00', false),
	('crm_users_b46444', '2026-06-01', '2026-06-01 12:00:05.427556+00', false),
	('crm_notes_d49d3c', '2026-06-01', '2026-06-01 12:00:05.596209+00', false),
	('payments_cb37ca', '2026-06-01', '2026-06-01 12:00:06.389261+00', false);
INSERT INTO public._ingest_pointers VALUES
	('report_a2a284', '{"version":4,"attempted_at":"2026-06-01T12:00:04.158744Z","blocked_by":null,"undelivered":false}'),
	('takings_f9e0c0', '{"version":2,"attempted_at":"2026-06-01T12:00:06.786481Z","blocked_by":null,"undelivered":false}');
INSERT INTO public._ingest_results VALUES
	('report_a2a284', 3, '[{"name":"total","type":"decimal","stored_in":"decimal_1"},{"name":"tickets","type":"integer","stored_in":"integer_1"}]', '2026-06-01 12:00:03.67202+00', '2026-06-01 12:00:04.158744+00'),
	('report_a2a284', 4, '[{"name":"total","type":"decimal","stored_in":"decimal_1"},{"name":"tickets","type":"integer","stored_in":"integer_1"}]', '2026-06-01 12:00:04.158744+00', NULL),
	('takings_f9e0c0', 1, '[{"name":"payments","type":"integer","stored_in":"integer_1"},{"name":"total","type":"integer","stored_in":"integer_2"}]', '2026-06-01 12:00:06.09373+00', '2026-06-01 12:00:06.786481+00'),
	('takings_f9e0c0', 2, '[{"name":"payments","type":"integer","stored_in":"integer_1"},{"name":"total","type":"integer","stored_in":"integer_2"}]', '2026-06-01 12:00:06.786481+00', NULL);
INSERT INTO public._ingest_revisions VALUES
	('rates_e4e39c', 1, '2026-06-01 12:00:01.147294+00', 'incremental', 2, 1, '{"watermark":null,"token":"092a51dbecbe:rqRy7ES19aP1phqSDYnP","read_through":"2026-06-01T12:00:01.108262Z","upstream_hash":"17d42e47b10b","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:01.108262+00', NULL, '{"at":"2026-06-01T12:00:01.108262Z","repaired":0,"deleted":0,"kept":0,"is_load":true}', '2026-06-01 12:00:01.108262+00', false, '2026-06-01 12:00:01.595036+00', NULL),
	('stock_a2602a', 1, '2026-06-01 12:00:01.253029+00', 'incremental', 2, 1, '{"watermark":null,"token":"092a51dbecbe:rqGDMjKuQZP1phqSDYnP","read_through":"2026-06-01T12:00:01.199651Z","upstream_hash":"c61ec450a40b","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:01.199651+00', NULL, NULL, NULL, false, '2026-06-01 12:00:01.666029+00', NULL),
	('crm_notes_d49d3c', 1, '2026-06-01 12:00:05.603566+00', 'incremental', 6, 1, '{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:05.515584Z","upstream_hash":"ad13681bf064","schema_version":0,"token_chunks":[],"parent":{"node":"crm_users_b46444","number":1}}', '2026-06-01 12:00:05.362476+00', NULL, NULL, NULL, true, '2026-06-01 12:00:05.822228+00', NULL),
	('trades_eu_884513', 1, '2026-06-01 12:00:00.962719+00', 'incremental', 2, 1, '{"watermark":null,"token":"092a51dbecbe:rqS-bsZ74mP1phqSDYnP","read_through":"2026-06-01T12:00:00.902602Z","upstream_hash":"5685208458cf","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:00.902602+00', NULL, '{"at":"2026-06-01T12:00:00.902602Z","repaired":0,"deleted":0,"kept":0,"is_load":true}', '2026-06-01 12:00:00.902602+00', false, '2026-06-01 12:00:02.021596+00', NULL),
	('trades_us_85bee5', 1, '2026-06-01 12:00:01.055787+00', 'incremental', 2, 1, '{"watermark":null,"token":"092a51dbecbe:rqSldKEFxUP1phqSDYnP","read_through":"2026-06-01T12:00:00.998502Z","upstream_hash":"de07c07e84b7","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:00.998502+00', NULL, '{"at":"2026-06-01T12:00:00.998502Z","repaired":0,"deleted":0,"kept":0,"is_load":true}', '2026-06-01 12:00:00.998502+00', false, '2026-06-01 12:00:02.044904+00', NULL),
	('shop_customers_9b275b', 1, '2026-06-01 12:00:00.553898+00', 'incremental', 2, 1, '{"watermark":null,"token":"301005680","read_through":"2026-06-01T12:00:00.517110Z","upstream_hash":"f5dae0243f91","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:00.51711+00', NULL, NULL, NULL, false, '2026-06-01 12:00:01.779483+00', '2026-06-01 12:00:02.826036+00'),
	('shop_customers_9b275b', 2, '2026-06-01 12:00:02.688427+00', 'incremental', 2, 1, '{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:02.620092Z","upstream_hash":"f5dae0243f91","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:02.620092+00', NULL, NULL, NULL, false, '2026-06-01 12:00:02.826036+00', NULL),
	('shop_orders_1cafae', 1, '2026-06-01 12:00:00.565045+00', 'incremental', 20, 1, '{"watermark":null,"token":"301005680","read_through":"2026-06-01T12:00:00.517110Z","upstream_hash":"7403eabb32dd","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:00.51711+00', NULL, NULL, NULL, false, '2026-06-01 12:00:01.783396+00', '2026-06-01 12:00:02.831167+00'),
	('shop_orders_1cafae', 2, '2026-06-01 12:00:02.692091+00', 'incremental', 19, 2, '{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:02.620092Z","upstream_hash":"7403eabb32dd","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:02.620092+00', NULL, NULL, NULL, false, '2026-06-01 12:00:02.831167+00', NULL),
	('issues_graph_7f984a', 1, '2026-06-01 12:00:01.418788+00', 'incremental', 3, 1, '{"watermark":null,"token":"1 82b6f759a9e7","read_through":"2026-06-01T12:00:00.695271Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:00.695271+00', NULL, NULL, NULL, false, NULL, NULL),
	('issues_bb2290', 1, '2026-06-01 12:00:00.852053+00', 'incremental', 3, 1, '{"watermark":"2026-05-31T20:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.695271Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:00.695271+00', NULL, NULL, NULL, false, '2026-06-01 12:00:01.792854+00', '2026-06-01 12:00:03.640368+00'),
	('issues_bb2290', 2, '2026-06-01 12:00:03.085148+00', 'incremental', 4, 2, '{"watermark":"2026-06-01T11:00:00Z","token":null,"read_through":"2026-06-01T12:00:03.035549Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:03.035549+00', NULL, NULL, NULL, false, '2026-06-01 12:00:03.640368+00', NULL),
	('report_a2a284', 3, '2026-06-01 12:00:03.67202+00', 'build', 1, 3, '{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}', NULL, NULL, NULL, NULL, false, NULL, NULL),
	('issues_graph_7f984a', 2, '2026-06-01 12:00:03.855304+00', 'incremental', 4, 2, '{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:03.035549Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:03.035549+00', NULL, NULL, NULL, false, '2026-06-01 12:00:03.971034+00', NULL),
	('report_a2a284', 4, '2026-06-01 12:00:04.158744+00', 'build', 1, 3, '{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}', NULL, NULL, NULL, NULL, false, NULL, NULL),
	('stock_a2602a', 2, '2026-06-01 12:00:05.193552+00', 'incremental', 3, 2, '{"watermark":null,"token":"092a51dbecbe:rqGDMjKuQZP1phqSDYnP9ctKXrvsoD8iCNuiTwsJ","read_through":"2026-06-01T12:00:05.171443Z","upstream_hash":"c61ec450a40b","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:05.171443+00', NULL, NULL, NULL, false, NULL, NULL),
	('crm_users_b46444', 1, '2026-06-01 12:00:05.440658+00', 'incremental', 3, 1, '{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:05.362476Z","upstream_hash":"73db0fbef3de","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:05.362476+00', NULL, NULL, NULL, false, '2026-06-01 12:00:05.483497+00', NULL),
	('contacts_889614', 1, '2026-06-01 12:00:05.852988+00', 'build', 6, 1, '{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:05.362476+00', NULL, NULL, NULL, false, '2026-06-01 12:00:05.890625+00', NULL),
	('takings_f9e0c0', 1, '2026-06-01 12:00:06.09373+00', 'build', 1, 1, '{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}', NULL, NULL, NULL, NULL, false, NULL, NULL),
	('payments_cb37ca', 2, '2026-06-01 12:00:06.397558+00', 'incremental', 120, 2, '{"watermark":"2026-06-01T02:00:00Z","token":null,"read_through":"2026-06-01T12:00:06.365726Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:06.365726+00', NULL, NULL, NULL, false, NULL, NULL),
	('payments_cb37ca', 1, '2026-06-01 12:00:05.727348+00', 'incremental', 60, 1, '{"watermark":"2026-06-01T01:00:00Z","token":null,"read_through":"2026-06-01T12:00:05.681900Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:05.6819+00', NULL, NULL, NULL, false, '2026-06-01 12:00:05.957235+00', '2026-06-01 12:00:06.61552+00'),
	('payments_cb37ca', 3, '2026-06-01 12:00:06.49304+00', 'reconcile', 120, 3, '{"watermark":"2026-06-01T02:00:00Z","token":null,"read_through":"2026-06-01T12:00:06.365726Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:06.365726+00', NULL, '{"at":"2026-06-01T12:00:06.457150Z","repaired":1,"deleted":0,"kept":0,"is_load":false}', '2026-06-01 12:00:06.45715+00', false, '2026-06-01 12:00:06.61552+00', NULL),
	('paid_bfe585', 1, '2026-06-01 12:00:05.978721+00', 'build', 60, 1, '{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:05.6819+00', NULL, NULL, NULL, false, '2026-06-01 12:00:06.007965+00', '2026-06-01 12:00:06.699123+00'),
	('paid_bfe585', 2, '2026-06-01 12:00:06.662859+00', 'build', 120, 2, '{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:06.365726+00', NULL, NULL, NULL, false, '2026-06-01 12:00:06.699123+00', NULL),
	('revenue_54e36e', 1, '2026-06-01 12:00:06.031532+00', 'build', 3, 1, '{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:05.6819+00', NULL, NULL, NULL, false, '2026-06-01 12:00:06.060036+00', '2026-06-01 12:00:06.757916+00'),
	('revenue_54e36e', 2, '2026-06-01 12:00:06.738173+00', 'build', 3, 2, '{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:06.365726+00', NULL, NULL, NULL, false, '2026-06-01 12:00:06.757916+00', NULL),
	('takings_f9e0c0', 2, '2026-06-01 12:00:06.786481+00', 'build', 1, 2, '{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}', NULL, NULL, NULL, NULL, false, NULL, NULL);
INSERT INTO public._ingest_run_days VALUES
	('2026-06-01', 'trades_eu_884513', 1, 0, 0, 0, 2, 0, 0, 0, 0.081812),
	('2026-06-01', 'trades_us_85bee5', 1, 0, 0, 0, 2, 0, 0, 0, 0.075872),
	('2026-06-01', 'rates_e4e39c', 1, 0, 0, 0, 2, 0, 0, 0, 0.068026),
	('2026-06-01', 'shop_customers_9b275b', 2, 0, 0, 0, 2, 0, 0, 0, 0.581848),
	('2026-06-01', 'shop_orders_1cafae', 2, 0, 0, 0, 21, 0, 0, 1, 0.578281),
	('2026-06-01', 'issues_bb2290', 1, 1, 0, 0, 6, 1, 1, 0, 0.298465),
	('2026-06-01', 'issues_graph_7f984a', 2, 0, 0, 0, 5, 0, 0, 0, 0.204467),
	('2026-06-01', 'stock_a2602a', 2, 0, 0, 0, 3, 0, 0, 0, 0.112629),
	('2026-06-01', 'crm_users_b46444', 1, 0, 0, 0, 3, 0, 0, 0, 0.104887),
	('2026-06-01', 'crm_notes_d49d3c', 1, 0, 0, 0, 6, 0, 0, 0, 0.107838),
	('2026-06-01', 'payments_cb37ca', 3, 0, 0, 0, 121, 125, 0, 0, 0.155928);
INSERT INTO public._ingest_run_totals VALUES
	('trades_eu_884513', 1, 0, 0, 0, 2, 0, 0, 0, 0.081812),
	('trades_us_85bee5', 1, 0, 0, 0, 2, 0, 0, 0, 0.075872),
	('rates_e4e39c', 1, 0, 0, 0, 2, 0, 0, 0, 0.068026),
	('shop_customers_9b275b', 2, 0, 0, 0, 2, 0, 0, 0, 0.581848),
	('shop_orders_1cafae', 2, 0, 0, 0, 21, 0, 0, 1, 0.578281),
	('issues_bb2290', 1, 1, 0, 0, 6, 1, 1, 0, 0.298465),
	('issues_graph_7f984a', 2, 0, 0, 0, 5, 0, 0, 0, 0.204467),
	('stock_a2602a', 2, 0, 0, 0, 3, 0, 0, 0, 0.112629),
	('crm_users_b46444', 1, 0, 0, 0, 3, 0, 0, 0, 0.104887),
	('crm_notes_d49d3c', 1, 0, 0, 0, 6, 0, 0, 0, 0.107838),
	('payments_cb37ca', 3, 0, 0, 0, 121, 125, 0, 0, 0.155928);
INSERT INTO public._ingest_runs VALUES
	(9, 'shop_customers_9b275b', 'incremental', '2026-06-01 12:00:02.537285+00', '2026-06-01 12:00:02.71219+00', 'ok', false, '{"written":0,"skipped":0,"failed":0,"deleted":0}', '{"read":0,"transform":0,"commit":0}', '{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:02.620092Z","upstream_hash":"f5dae0243f91","schema_version":0,"token_chunks":[],"parent":null}', 2, NULL, NULL, '{}', '0.3.0', 'b3a4cd2df313'),
	(1, 'shop_customers_9b275b', 'incremental', '2026-06-01 12:00:00.169256+00', '2026-06-01 12:00:00.576199+00', 'ok', false, '{"written":2,"skipped":0,"failed":0,"deleted":0}', '{"read":0,"transform":0,"commit":0}', '{"watermark":null,"token":"301005680","read_through":"2026-06-01T12:00:00.517110Z","upstream_hash":"f5dae0243f91","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', 'b3a4cd2df313'),
	(2, 'shop_orders_1cafae', 'incremental', '2026-06-01 12:00:00.171716+00', '2026-06-01 12:00:00.576209+00', 'ok', false, '{"written":20,"skipped":0,"failed":0,"deleted":0}', '{"read":0,"transform":0,"commit":0}', '{"watermark":null,"token":"301005680","read_through":"2026-06-01T12:00:00.517110Z","upstream_hash":"7403eabb32dd","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', 'daaeedaf4fb0'),
	(10, 'shop_orders_1cafae', 'incremental', '2026-06-01 12:00:02.538413+00', '2026-06-01 12:00:02.712201+00', 'ok', false, '{"written":1,"skipped":0,"failed":0,"deleted":1}', '{"read":0,"transform":0,"commit":0}', '{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:02.620092Z","upstream_hash":"7403eabb32dd","schema_version":0,"token_chunks":[],"parent":null}', 2, NULL, NULL, '{}', '0.3.0', 'daaeedaf4fb0'),
	(4, 'trades_eu_884513', 'incremental', '2026-06-01 12:00:00.883083+00', '2026-06-01 12:00:00.964895+00', 'ok', false, '{"written":2,"skipped":0,"failed":0,"deleted":0}', '{"read":0.000018695000107982196,"transform":0.0005895139993299381,"commit":0.05369776800034742}', '{"watermark":null,"token":"092a51dbecbe:rqS-bsZ74mP1phqSDYnP","read_through":"2026-06-01T12:00:00.902602Z","upstream_hash":"5685208458cf","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', 'b1a46e93a613'),
	(13, 'stock_a2602a', 'incremental', '2026-06-01 12:00:05.164413+00', '2026-06-01 12:00:05.195671+00', 'ok', false, '{"written":1,"skipped":0,"failed":0,"deleted":0}', '{"read":0.00001825399976951303,"transform":0.0003461679998508771,"commit":0.01433348200043838}', '{"watermark":null,"token":"092a51dbecbe:rqGDMjKuQZP1phqSDYnP9ctKXrvsoD8iCNuiTwsJ","read_through":"2026-06-01T12:00:05.171443Z","upstream_hash":"c61ec450a40b","schema_version":0,"token_chunks":[],"parent":null}', 2, NULL, NULL, '{}', '0.3.0', 'bb95204e5b74'),
	(5, 'trades_us_85bee5', 'incremental', '2026-06-01 12:00:00.982088+00', '2026-06-01 12:00:01.05796+00', 'ok', false, '{"written":2,"skipped":0,"failed":0,"deleted":0}', '{"read":0.00001769299979059724,"transform":0.0005622729995593545,"commit":0.050775194999914675}', '{"watermark":null,"token":"092a51dbecbe:rqSldKEFxUP1phqSDYnP","read_through":"2026-06-01T12:00:00.998502Z","upstream_hash":"de07c07e84b7","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', '551d51c2f6eb'),
	(6, 'rates_e4e39c', 'incremental', '2026-06-01 12:00:01.081312+00', '2026-06-01 12:00:01.149338+00', 'ok', false, '{"written":2,"skipped":0,"failed":0,"deleted":0}', '{"read":0.0008446309993814793,"transform":0.0004965300004187156,"commit":0.033329353999761224}', '{"watermark":null,"token":"092a51dbecbe:rqRy7ES19aP1phqSDYnP","read_through":"2026-06-01T12:00:01.108262Z","upstream_hash":"17d42e47b10b","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', '5faf2c5ff33e'),
	(3, 'issues_bb2290', 'incremental', '2026-06-01 12:00:00.613481+00', '2026-06-01 12:00:00.854436+00', 'ok', false, '{"written":4,"skipped":0,"failed":0,"deleted":0}', '{"read":0.017663297000581224,"transform":0.0010772370005724952,"commit":0.10813197399966157}', '{"watermark":"2026-05-31T20:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.695271Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', 'f08d21e013ad'),
	(7, 'stock_a2602a', 'incremental', '2026-06-01 12:00:01.173643+00', '2026-06-01 12:00:01.255014+00', 'ok', false, '{"written":2,"skipped":0,"failed":0,"deleted":0}', '{"read":0.0009684830001788214,"transform":0.0004890850004812819,"commit":0.046931717999541434}', '{"watermark":null,"token":"092a51dbecbe:rqGDMjKuQZP1phqSDYnP","read_through":"2026-06-01T12:00:01.199651Z","upstream_hash":"c61ec450a40b","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', 'bb95204e5b74'),
	(11, 'issues_bb2290', 'incremental', '2026-06-01 12:00:03.029701+00', '2026-06-01 12:00:03.087211+00', 'degraded', false, '{"written":2,"skipped":1,"failed":1,"deleted":0}', '{"read":0.01386356200055161,"transform":0.008423123999818927,"commit":0.022776361999603978}', '{"watermark":"2026-06-01T11:00:00Z","token":null,"read_through":"2026-06-01T12:00:03.035549Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}', 2, NULL, NULL, '{}', '0.3.0', 'f08d21e013ad'),
	(8, 'issues_graph_7f984a', 'incremental', '2026-06-01 12:00:01.280903+00', '2026-06-01 12:00:01.426729+00', 'ok', false, '{"written":4,"skipped":0,"failed":0,"deleted":0}', '{"read":0.018684179000956647,"transform":0.0013846629999534343,"commit":0.08219188699968072}', '{"watermark":null,"token":"1 82b6f759a9e7","read_through":"2026-06-01T12:00:00.695271Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', '40b6a889d52d'),
	(12, 'issues_graph_7f984a', 'incremental', '2026-06-01 12:00:03.801816+00', '2026-06-01 12:00:03.860457+00', 'ok', false, '{"written":1,"skipped":0,"failed":0,"deleted":0}', '{"read":0.022831575999589404,"transform":0.0004011010005342541,"commit":0.021585372000117786}', '{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:03.035549Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[],"parent":null}', 2, NULL, NULL, '{}', '0.3.0', '365882b5824a'),
	(15, 'crm_notes_d49d3c', 'incremental', '2026-06-01 12:00:05.497952+00', '2026-06-01 12:00:05.60579+00', 'ok', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.038086704001216276,"transform":0.0007872839996707626,"commit":0.03891444300006697}', '{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:05.515584Z","upstream_hash":"ad13681bf064","schema_version":0,"token_chunks":[],"parent":{"node":"crm_users_b46444","number":1}}', 1, NULL, NULL, '{}', '0.3.0', 'c001fff44e76'),
	(14, 'crm_users_b46444', 'incremental', '2026-06-01 12:00:05.337855+00', '2026-06-01 12:00:05.442742+00', 'ok', false, '{"written":3,"skipped":0,"failed":0,"deleted":0}', '{"read":0.01599769800031936,"transform":0.0006690119998893351,"commit":0.059106647000589874}', '{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:05.362476Z","upstream_hash":"73db0fbef3de","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', 'f521ba428591'),
	(16, 'payments_cb37ca', 'incremental', '2026-06-01 12:00:05.659095+00', '2026-06-01 12:00:05.729434+00', 'ok', false, '{"written":60,"skipped":0,"failed":0,"deleted":0}', '{"read":0.0028070759999536676,"transform":0.0008214279996536789,"commit":0.03976072800014663}', '{"watermark":"2026-06-01T01:00:00Z","token":null,"read_through":"2026-06-01T12:00:05.681900Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', '3b80a130716c'),
	(17, 'payments_cb37ca', 'incremental', '2026-06-01 12:00:06.3578+00', '2026-06-01 12:00:06.39992+00', 'ok', false, '{"written":60,"skipped":6,"failed":0,"deleted":0}', '{"read":0.003800968000177818,"transform":0.0021555359999183565,"commit":0.01937226800055214}', '{"watermark":"2026-06-01T02:00:00Z","token":null,"read_through":"2026-06-01T12:00:06.365726Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}', 2, NULL, NULL, '{}', '0.3.0', '3b80a130716c'),
	(18, 'payments_cb37ca', 'reconcile', '2026-06-01 12:00:06.452739+00', '2026-06-01 12:00:06.496208+00', 'ok', false, '{"written":1,"skipped":119,"failed":0,"deleted":0}', '{"read":0.0034117790000891546,"transform":0.002050770999630913,"commit":0.0089477560004525}', '{"watermark":"2026-06-01T02:00:00Z","token":null,"read_through":"2026-06-01T12:00:06.365726Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}', 3, NULL, NULL, '{}', '0.3.0', '3b80a130716c');
INSERT INTO public._ingest_screenings VALUES
	('rates_e4e39c', '{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:01.571403Z"}'),
	('trades_eu_884513', '{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:02.006231Z"}'),
	('trades_us_85bee5', '{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:02.029932Z"}'),
	('shop_orders_1cafae', '{"revision":2,"condition":"23894d3efa3d","at":"2026-06-01T12:00:02.756303Z"}'),
	('shop_customers_9b275b', '{"revision":2,"condition":"23894d3efa3d","at":"2026-06-01T12:00:02.788597Z"}'),
	('issues_bb2290', '{"revision":2,"condition":"b46b7b88f758","at":"2026-06-01T12:00:03.131427Z"}'),
	('issues_graph_7f984a', '{"revision":2,"condition":"23894d3efa3d","at":"2026-06-01T12:00:03.943775Z"}'),
	('stock_a2602a', '{"revision":2,"condition":"23894d3efa3d","at":"2026-06-01T12:00:05.235753Z"}'),
	('crm_users_b46444', '{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:05.457665Z"}'),
	('crm_notes_d49d3c', '{"revision":1,"condition":"cae39eb3d1a6","at":"2026-06-01T12:00:05.794719Z"}'),
	('contacts_889614', '{"revision":1,"condition":"f13355a9abeb","at":"2026-06-01T12:00:05.872940Z"}'),
	('payments_cb37ca', '{"revision":3,"condition":"b46b7b88f758","at":"2026-06-01T12:00:06.579132Z"}'),
	('paid_bfe585', '{"revision":2,"condition":"f13355a9abeb","at":"2026-06-01T12:00:06.679028Z"}'),
	('revenue_54e36e', '{"revision":2,"condition":"f13355a9abeb","at":"2026-06-01T12:00:06.747004Z"}');
INSERT INTO public._ingest_sources VALUES
	('shop_customers_9b275b', '{"cursor":{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:02.620092Z","upstream_hash":"f5dae0243f91","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:02.620092Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:02.712190Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":null,"replayed_hash":"","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":{"id":"integer","name":"text"},"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:00.517110Z"}', false),
	('stock_a2602a', '{"cursor":{"watermark":null,"token":"092a51dbecbe:rqGDMjKuQZP1phqSDYnP9ctKXrvsoD8iCNuiTwsJ","read_through":"2026-06-01T12:00:05.171443Z","upstream_hash":"c61ec450a40b","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:05.171443Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:05.195671Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:05.180005Z","replayed_hash":"bb95204e5b74","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:01.199651Z"}', false),
	('trades_eu_884513', '{"cursor":{"watermark":null,"token":"092a51dbecbe:rqS-bsZ74mP1phqSDYnP","read_through":"2026-06-01T12:00:00.902602Z","upstream_hash":"5685208458cf","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:00.902602Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:00.964895Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:00.909781Z","replayed_hash":"b1a46e93a613","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":{"at":"2026-06-01T12:00:00.902602Z","repaired":0,"deleted":0,"kept":0,"is_load":true},"reconcile_after":"2026-06-01T12:00:00.902602Z"}', false),
	('issues_bb2290', '{"cursor":{"watermark":"2026-06-01T11:00:00Z","token":null,"read_through":"2026-06-01T12:00:03.035549Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:03.035549Z","health":{"outcome":"degraded","ended_at":"2026-06-01T12:00:03.087211Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:03.063147Z","replayed_hash":"f08d21e013ad","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:00.695271Z"}', false),
	('shop_orders_1cafae', '{"cursor":{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:02.620092Z","upstream_hash":"7403eabb32dd","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:02.620092Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:02.712201Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":null,"replayed_hash":"","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":{"id":"integer","amount":"decimal"},"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:00.517110Z"}', false),
	('trades_us_85bee5', '{"cursor":{"watermark":null,"token":"092a51dbecbe:rqSldKEFxUP1phqSDYnP","read_through":"2026-06-01T12:00:00.998502Z","upstream_hash":"de07c07e84b7","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:00.998502Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:01.057960Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:01.005754Z","replayed_hash":"551d51c2f6eb","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":{"at":"2026-06-01T12:00:00.998502Z","repaired":0,"deleted":0,"kept":0,"is_load":true},"reconcile_after":"2026-06-01T12:00:00.998502Z"}', false),
	('rates_e4e39c', '{"cursor":{"watermark":null,"token":"092a51dbecbe:rqRy7ES19aP1phqSDYnP","read_through":"2026-06-01T12:00:01.108262Z","upstream_hash":"17d42e47b10b","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:01.108262Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:01.149338Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:01.114680Z","replayed_hash":"5faf2c5ff33e","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":{"by":"operator","reason":"the provider is moving","at":"2026-06-01T12:00:05.138357Z"},"reconciliation":{"at":"2026-06-01T12:00:01.108262Z","repaired":0,"deleted":0,"kept":0,"is_load":true},"reconcile_after":"2026-06-01T12:00:01.108262Z"}', false),
	('payments_cb37ca', '{"cursor":{"watermark":"2026-06-01T02:00:00Z","token":null,"read_through":"2026-06-01T12:00:06.365726Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:06.365726Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:06.399920Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:06.467485Z","replayed_hash":"3b80a130716c","assumptions":["The provider''s responses are current: they carry no Date header. If the body has a time, set rest.as_of."],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":{"at":"2026-06-01T12:00:06.457150Z","repaired":1,"deleted":0,"kept":0,"is_load":false},"reconcile_after":"2026-06-01T12:00:06.457150Z"}', false),
	('crm_notes_d49d3c', '{"cursor":{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:05.515584Z","upstream_hash":"ad13681bf064","schema_version":0,"token_chunks":[],"parent":{"node":"crm_users_b46444","number":1}},"fresh_as_of":"2026-06-01T12:00:05.362476Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:05.605790Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:05.565328Z","replayed_hash":"c001fff44e76","assumptions":["The provider''s responses are current: they carry no Date header. If the body has a time, set rest.as_of."],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:05.515584Z"}', false),
	('crm_users_b46444', '{"cursor":{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:05.362476Z","upstream_hash":"73db0fbef3de","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:05.362476Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:05.442742Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:05.382289Z","replayed_hash":"f521ba428591","assumptions":["The provider''s responses are current: they carry no Date header. If the body has a time, set rest.as_of."],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:05.362476Z"}', false),
	('contacts_889614', '{"cursor":{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":null,"health":{"outcome":null,"ended_at":null,"last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":null,"replayed_hash":"","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":null}', false),
	('paid_bfe585', '{"cursor":{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":null,"health":{"outcome":null,"ended_at":null,"last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":null,"replayed_hash":"","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":null}', false),
	('issues_graph_7f984a', '{"cursor":{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:03.035549Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:03.035549Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:03.860457Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:03.837585Z","replayed_hash":"365882b5824a","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:00.695271Z"}', false),
	('revenue_54e36e', '{"cursor":{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":null,"health":{"outcome":null,"ended_at":null,"last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":null,"replayed_hash":"","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":null}', false);
INSERT INTO public._ingest_tables VALUES
	('stock_a2602a', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"n","path":["n"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 2, 2, 3),
	('trades_eu_884513', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"n","path":["n"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 1, 1, 2),
	('shop_customers_9b275b', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"name","path":["name"],"type":"text","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 2, 1, 2),
	('shop_orders_1cafae', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"amount","path":["amount"],"type":"decimal","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 2, 2, 19),
	('trades_us_85bee5', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"n","path":["n"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 1, 1, 2),
	('rates_e4e39c', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"n","path":["n"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 1, 1, 2),
	('payments_cb37ca', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"user_id","path":["user_id"],"type":"integer","large":false,"stored_as":""},{"name":"amount","path":["amount"],"type":"integer","large":false,"stored_as":""},{"name":"updated_at","path":["updated_at"],"type":"timestamp","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id","updated_at":"updated_at"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 3, 3, 120),
	('paid_bfe585', '{"mode":"replace","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":"id_ed5a6ac9"},{"name":"user_id","path":["user_id"],"type":"integer","large":false,"stored_as":"user_id_fd1b6a94"},{"name":"amount","path":["amount"],"type":"integer","large":false,"stored_as":"amount_bba86e13"}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]}', 2, 2, 120),
	('issues_bb2290', '{"mode":"merge","key":["id"],"columns":[{"name":"_list_lines","path":["$list of lines"],"type":"json","large":false,"stored_as":""},{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"subject","path":["subject"],"type":"text","large":false,"stored_as":""},{"name":"updated_at","path":["updated_at"],"type":"timestamp","large":false,"stored_as":""},{"name":"email","path":["email"],"type":"text","large":false,"stored_as":""},{"name":"amount","path":["amount"],"type":"decimal","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id","updated_at":"updated_at"},"children":[{"name":"lines","schema":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false,"stored_as":""},{"name":"sku","path":["sku"],"type":"text","large":false,"stored_as":""}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]},"grouped_by":null}],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 2, 2, 4),
	('issues_graph_7f984a', '{"mode":"merge","key":["id"],"columns":[{"name":"_list_edges","path":["$list of edges"],"type":"json","large":false,"stored_as":""},{"name":"_list_nodes","path":["$list of nodes"],"type":"json","large":false,"stored_as":""},{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"entities","path":["entities"],"type":"integer","large":false,"stored_as":""},{"name":"input_digest","path":["$input digest"],"type":"text","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[{"name":"edges","schema":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false,"stored_as":""},{"name":"relation","path":["relation"],"type":"text","large":false,"stored_as":""},{"name":"entity_id","path":["entity_id"],"type":"text","large":false,"stored_as":""},{"name":"times","path":["times"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]},"grouped_by":null},{"name":"nodes","schema":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false,"stored_as":""},{"name":"entity_id","path":["entity_id"],"type":"text","large":false,"stored_as":""},{"name":"type","path":["type"],"type":"text","large":false,"stored_as":""},{"name":"name","path":["name"],"type":"text","large":false,"stored_as":""}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]},"grouped_by":"entity_id"}],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 2, 2, 4),
	('crm_users_b46444', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"email","path":["email"],"type":"text","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 1, 1, 3),
	('contacts_889614', '{"mode":"replace","key":[],"columns":[{"name":"email","path":["email"],"type":"text","large":false,"stored_as":"email_75631c7b"},{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":"id_ed5a6ac9"},{"name":"body","path":["body"],"type":"text","large":false,"stored_as":"body_d422faaf"}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]}', 1, 1, 6),
	('crm_notes_d49d3c', '{"mode":"merge","key":["parent_id","id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"body","path":["body"],"type":"text","large":false,"stored_as":""},{"name":"parent_email","path":["parent_email"],"type":"text","large":false,"stored_as":""},{"name":"parent_id","path":["parent_id"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{"parent_id":"parent_id","id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 1, 1, 6),
	('revenue_54e36e', '{"mode":"replace","key":[],"columns":[{"name":"user_id","path":["user_id"],"type":"integer","large":false,"stored_as":"user_id_fd1b6a94"},{"name":"payments","path":["payments"],"type":"integer","large":false,"stored_as":"payments_2c1aaed5"},{"name":"total","path":["total"],"type":"decimal","large":false,"stored_as":"total_6ea48ad1"}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]}', 2, 2, 3);
INSERT INTO public._ingest_tags VALUES
	('takings_f9e0c0', 'closed', 'payments_cb37ca', 1, false, '2026-06-01 12:00:06.270961+00'),
	('takings_f9e0c0', 'closed', 'paid_bfe585', 1, false, '2026-06-01 12:00:06.270961+00'),
	('takings_f9e0c0', 'closed', 'revenue_54e36e', 1, false, '2026-06-01 12:00:06.270961+00'),
	('takings_f9e0c0', 'closed', 'takings_f9e0c0', 1, false, '2026-06-01 12:00:06.270961+00');
INSERT INTO public._ingest_unions VALUES
	('trades_9e9b77', '{"eu":"trades_eu","us":"trades_us"}', 'e306e12775ef4b0148fadf6923e31d643474625f20b936ad8eb11a68db0f1944');
INSERT INTO public._ingest_verdicts VALUES
	('rates_e4e39c', 'drift', '{"gate":"drift","subject":"rates","level":"proceed","reason":"Revision 1 of rates shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:01.585734+00'),
	('rates_e4e39c', 'freshness', '{"gate":"freshness","subject":"rates","level":"proceed","reason":"rates was last read completely 0.46 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01.108262+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:01.586824+00'),
	('rates_e4e39c', 'post_load', '{"gate":"post_load","subject":"rates","level":"proceed","reason":"Revision 1 of rates has 2 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":2,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:01.587167+00'),
	('rates_e4e39c', 'refresh', '{"gate":"refresh","subject":"rates","level":"proceed","reason":"No retrieval of rates has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:01.58747+00'),
	('shop_customers_9b275b', 'refresh', '{"gate":"refresh","subject":"shop_customers","level":"proceed","reason":"No retrieval of shop_customers has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.997697+00'),
	('stock_a2602a', 'refresh', '{"gate":"refresh","subject":"stock","level":"proceed","reason":"No retrieval of stock has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:05.261171+00'),
	('shop_orders_1cafae', 'drift', '{"gate":"drift","subject":"shop_orders","level":"proceed","reason":"Revision 2 of shop_orders shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:05.015775+00'),
	('shop_orders_1cafae', 'freshness', '{"gate":"freshness","subject":"shop_orders","level":"proceed","reason":"shop_orders was last read completely 2.38 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:02.620092+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:05.016182+00'),
	('shop_orders_1cafae', 'post_load', '{"gate":"post_load","subject":"shop_orders","level":"proceed","reason":"Revision 2 of shop_orders has 19 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":19,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:05.016517+00'),
	('trades_eu_884513', 'drift', '{"gate":"drift","subject":"trades_eu","level":"proceed","reason":"Revision 1 of trades_eu shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.436496+00'),
	('shop_orders_1cafae', 'refresh', '{"gate":"refresh","subject":"shop_orders","level":"proceed","reason":"No retrieval of shop_orders has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:05.016836+00'),
	('shop_customers_9b275b', 'drift', '{"gate":"drift","subject":"shop_customers","level":"proceed","reason":"Revision 2 of shop_customers shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.996492+00'),
	('shop_customers_9b275b', 'freshness', '{"gate":"freshness","subject":"shop_customers","level":"proceed","reason":"shop_customers was last read completely 2.36 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:02.620092+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:04.996999+00'),
	('stock_a2602a', 'drift', '{"gate":"drift","subject":"stock","level":"proceed","reason":"Revision 2 of stock shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:05.260036+00'),
	('contacts_889614', 'build', '{"gate":"build","subject":"contacts","level":"proceed","reason":"Revision 1 of contacts is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]}', '2026-06-01 12:00:05.865578+00'),
	('contacts_889614', 'drift', '{"gate":"drift","subject":"contacts","level":"proceed","reason":"Revision 1 of contacts shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:05.886727+00'),
	('trades_eu_884513', 'freshness', '{"gate":"freshness","subject":"trades_eu","level":"proceed","reason":"trades_eu was last read completely 3.52 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.902602+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:04.436855+00'),
	('stock_a2602a', 'freshness', '{"gate":"freshness","subject":"stock","level":"proceed","reason":"stock was last read completely 0.06 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:05.171443+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:05.260518+00'),
	('shop_customers_9b275b', 'post_load', '{"gate":"post_load","subject":"shop_customers","level":"proceed","reason":"Revision 2 of shop_customers has 2 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":2,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:04.997377+00'),
	('stock_a2602a', 'post_load', '{"gate":"post_load","subject":"stock","level":"block","reason":"stock has 1 row breaking the assertion negative.","next_step":"fix the data and sync, or ingest approve stock --finding verification-12af134a --reason \"...\"","evidence":{"revision":2,"row_count":3,"findings":["verification-12af134a"],"rows":[{"id":3}]},"code":"rule","remarks":[{"code":"rule","detail":"1 row breaking the assertion negative"}]}', '2026-06-01 12:00:05.260839+00'),
	('contacts_889614', 'post_load', '{"gate":"post_load","subject":"contacts","level":"proceed","reason":"Revision 1 of contacts has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:05.887115+00'),
	('trades_eu_884513', 'refresh', '{"gate":"refresh","subject":"trades_eu","level":"proceed","reason":"No retrieval of trades_eu has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.437536+00'),
	('trades_us_85bee5', 'drift', '{"gate":"drift","subject":"trades_us","level":"proceed","reason":"Revision 1 of trades_us shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.470054+00'),
	('trades_us_85bee5', 'freshness', '{"gate":"freshness","subject":"trades_us","level":"proceed","reason":"trades_us was last read completely 3.45 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.998502+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:04.470423+00'),
	('trades_us_85bee5', 'post_load', '{"gate":"post_load","subject":"trades_us","level":"proceed","reason":"Revision 1 of trades_us has 2 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":2,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:04.470745+00'),
	('issues_graph_7f984a', 'drift', '{"gate":"drift","subject":"tickets_graph","level":"proceed","reason":"Revision 2 of tickets_graph shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:03.959273+00'),
	('issues_graph_7f984a', 'freshness', '{"gate":"freshness","subject":"tickets_graph","level":"proceed","reason":"tickets_graph was last read completely 0.9 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:03.035549+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:03.959656+00'),
	('issues_graph_7f984a', 'post_load', '{"gate":"post_load","subject":"tickets_graph","level":"proceed","reason":"Revision 2 of tickets_graph has 4 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":4,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:03.96+00'),
	('issues_graph_7f984a', 'refresh', '{"gate":"refresh","subject":"tickets_graph","level":"proceed","reason":"No retrieval of tickets_graph has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:03.960314+00'),
	('trades_us_85bee5', 'refresh', '{"gate":"refresh","subject":"trades_us","level":"proceed","reason":"No retrieval of trades_us has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.47107+00'),
	('report_a2a284', 'publication', '{"gate":"publication","subject":"report","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["total","tickets"],"row_count":1,"summary":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:04.203374+00'),
	('issues_bb2290', 'drift', '{"gate":"drift","subject":"tickets","level":"proceed","reason":"Revision 2 of tickets shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":2},"code":null,"remarks":[]}', '2026-06-01 12:00:04.405329+00'),
	('issues_bb2290', 'freshness', '{"gate":"freshness","subject":"tickets","level":"proceed","reason":"tickets was last read completely 1.35 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:03.035549+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:04.40573+00'),
	('issues_bb2290', 'post_load', '{"gate":"post_load","subject":"tickets","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":4,"findings":[],"rows":[]},"code":null,"remarks":[{"code":"left_out","detail":"1 dead letter"}]}', '2026-06-01 12:00:04.406074+00'),
	('issues_bb2290', 'refresh', '{"gate":"refresh","subject":"tickets","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.406399+00'),
	('trades_eu_884513', 'post_load', '{"gate":"post_load","subject":"trades_eu","level":"proceed","reason":"Revision 1 of trades_eu has 2 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":2,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:04.437215+00'),
	('crm_users_b46444', 'drift', '{"gate":"drift","subject":"crm_users","level":"proceed","reason":"Revision 1 of crm_users shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:05.787667+00'),
	('crm_users_b46444', 'freshness', '{"gate":"freshness","subject":"crm_users","level":"proceed","reason":"crm_users was last read completely 0.41 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:05.362476+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:05.788102+00'),
	('crm_users_b46444', 'post_load', '{"gate":"post_load","subject":"crm_users","level":"proceed","reason":"Revision 1 of crm_users has 3 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":3,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:05.788435+00'),
	('crm_users_b46444', 'refresh', '{"gate":"refresh","subject":"crm_users","level":"proceed","reason":"No retrieval of crm_users has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:05.788738+00'),
	('crm_notes_d49d3c', 'drift', '{"gate":"drift","subject":"crm_notes","level":"proceed","reason":"Revision 1 of crm_notes shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:05.80691+00'),
	('crm_notes_d49d3c', 'freshness', '{"gate":"freshness","subject":"crm_notes","level":"proceed","reason":"crm_notes was last read completely 0.43 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:05.362476+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:05.807288+00'),
	('crm_notes_d49d3c', 'post_load', '{"gate":"post_load","subject":"crm_notes","level":"proceed","reason":"Revision 1 of crm_notes has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:05.807601+00'),
	('crm_notes_d49d3c', 'refresh', '{"gate":"refresh","subject":"crm_notes","level":"proceed","reason":"No retrieval of crm_notes has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:05.807906+00'),
	('payments_cb37ca', 'drift', '{"gate":"drift","subject":"payments","level":"proceed","reason":"Revision 3 of payments shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0,"filled(updated_at)":1.0},"code":null,"remarks":[]}', '2026-06-01 12:00:06.603876+00'),
	('payments_cb37ca', 'freshness', '{"gate":"freshness","subject":"payments","level":"proceed","reason":"payments was last read completely 0.2 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:06.365726+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:06.604324+00'),
	('payments_cb37ca', 'post_load', '{"gate":"post_load","subject":"payments","level":"proceed","reason":"Revision 3 of payments has 120 rows and passes every check.","next_step":"","evidence":{"revision":3,"row_count":120,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:06.604637+00'),
	('payments_cb37ca', 'refresh', '{"gate":"refresh","subject":"payments","level":"proceed","reason":"No retrieval of payments has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:06.604963+00'),
	('paid_bfe585', 'build', '{"gate":"build","subject":"paid","level":"proceed","reason":"Revision 2 of paid is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]}', '2026-06-01 12:00:06.671184+00'),
	('paid_bfe585', 'drift', '{"gate":"drift","subject":"paid","level":"proceed","reason":"Revision 2 of paid shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0},"code":null,"remarks":[]}', '2026-06-01 12:00:06.694404+00'),
	('paid_bfe585', 'post_load', '{"gate":"post_load","subject":"paid","level":"proceed","reason":"Revision 2 of paid has 120 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":120,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:06.69477+00'),
	('revenue_54e36e', 'build', '{"gate":"build","subject":"revenue","level":"proceed","reason":"Revision 2 of revenue is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]}', '2026-06-01 12:00:06.742366+00'),
	('revenue_54e36e', 'drift', '{"gate":"drift","subject":"revenue","level":"proceed","reason":"Revision 2 of revenue shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:06.75527+00'),
	('revenue_54e36e', 'post_load', '{"gate":"post_load","subject":"revenue","level":"proceed","reason":"Revision 2 of revenue has 3 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":3,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:06.755604+00'),
	('takings_f9e0c0', 'publication', '{"gate":"publication","subject":"takings","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["payments","total"],"row_count":1,"summary":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:06.834773+00');
INSERT INTO public._ingest_verified VALUES
	('rates_e4e39c', 1, 2),
	('stock_a2602a', 1, 2),
	('shop_orders_1cafae', 1, 20),
	('shop_customers_9b275b', 1, 2),
	('trades_eu_884513', 1, 2),
	('trades_us_85bee5', 1, 2),
	('shop_orders_1cafae', 2, 19),
	('issues_bb2290', 1, 3),
	('issues_bb2290', 2, 4),
	('issues_graph_7f984a', 1, 3),
	('issues_graph_7f984a', 2, 4),
	('crm_users_b46444', 1, 3),
	('crm_notes_d49d3c', 1, 6),
	('contacts_889614', 1, 6),
	('payments_cb37ca', 1, 60),
	('paid_bfe585', 1, 60),
	('revenue_54e36e', 1, 3),
	('payments_cb37ca', 3, 120),
	('paid_bfe585', 2, 120);
INSERT INTO public._ingest_verified_inputs VALUES
	('rates_e4e39c', 'rates_e4e39c', 1),
	('stock_a2602a', 'stock_a2602a', 1),
	('issues_graph_7f984a', 'issues_bb2290', 2),
	('issues_graph_7f984a', 'issues_graph_7f984a', 2),
	('report_a2a284', 'shop_orders_1cafae', 2),
	('report_a2a284', 'issues_bb2290', 2),
	('issues_bb2290', 'issues_bb2290', 2),
	('trades_eu_884513', 'trades_eu_884513', 1),
	('trades_us_85bee5', 'trades_us_85bee5', 1),
	('trades_9e9b77', 'trades_eu_884513', 1),
	('trades_9e9b77', 'trades_us_85bee5', 1),
	('shop_customers_9b275b', 'shop_customers_9b275b', 2),
	('shop_orders_1cafae', 'shop_orders_1cafae', 2),
	('crm_users_b46444', 'crm_users_b46444', 1),
	('crm_notes_d49d3c', 'crm_users_b46444', 1),
	('crm_notes_d49d3c', 'crm_notes_d49d3c', 1),
	('contacts_889614', 'crm_users_b46444', 1),
	('contacts_889614', 'crm_notes_d49d3c', 1),
	('contacts_889614', 'contacts_889614', 1),
	('payments_cb37ca', 'payments_cb37ca', 3),
	('paid_bfe585', 'payments_cb37ca', 3),
	('paid_bfe585', 'paid_bfe585', 2),
	('revenue_54e36e', 'payments_cb37ca', 3),
	('revenue_54e36e', 'paid_bfe585', 2),
	('revenue_54e36e', 'revenue_54e36e', 2),
	('takings_f9e0c0', 'payments_cb37ca', 3),
	('takings_f9e0c0', 'paid_bfe585', 2),
	('takings_f9e0c0', 'revenue_54e36e', 2);
INSERT INTO public._ingest_verified_pointers VALUES
	('rates_e4e39c', 1, '2026-06-01 12:00:01.108262+00', '2026-06-03 12:00:01.108262+00', NULL, NULL, false, false),
	('issues_graph_7f984a', 2, '2026-06-01 12:00:03.035549+00', '2026-06-03 12:00:03.035549+00', NULL, NULL, false, false),
	('report_a2a284', 4, '2026-06-01 12:00:02.620092+00', '2026-06-03 12:00:02.620092+00', NULL, NULL, false, false),
	('issues_bb2290', 2, '2026-06-01 12:00:03.035549+00', '2026-06-03 12:00:03.035549+00', NULL, NULL, false, false),
	('trades_eu_884513', 1, '2026-06-01 12:00:00.902602+00', '2026-06-03 12:00:00.902602+00', NULL, NULL, false, false),
	('trades_us_85bee5', 1, '2026-06-01 12:00:00.998502+00', '2026-06-03 12:00:00.998502+00', NULL, NULL, false, false),
	('trades_9e9b77', NULL, '2026-06-01 12:00:00.902602+00', '2026-06-03 12:00:00.902602+00', NULL, NULL, false, false),
	('shop_customers_9b275b', 2, '2026-06-01 12:00:02.620092+00', '2026-06-03 12:00:02.620092+00', NULL, NULL, false, false),
	('shop_orders_1cafae', 2, '2026-06-01 12:00:02.620092+00', '2026-06-03 12:00:02.620092+00', NULL, NULL, false, false),
	('stock_a2602a', 1, '2026-06-01 12:00:01.199651+00', '2026-06-03 12:00:01.199651+00', NULL, NULL, false, true),
	('crm_users_b46444', 1, '2026-06-01 12:00:05.362476+00', '2026-06-03 12:00:05.362476+00', NULL, NULL, false, false),
	('crm_notes_d49d3c', 1, '2026-06-01 12:00:05.362476+00', '2026-06-03 12:00:05.362476+00', NULL, NULL, false, false),
	('contacts_889614', 1, '2026-06-01 12:00:05.362476+00', '2026-06-03 12:00:05.362476+00', NULL, NULL, false, false),
	('payments_cb37ca', 3, '2026-06-01 12:00:06.365726+00', '2026-06-03 12:00:06.365726+00', NULL, NULL, false, false),
	('paid_bfe585', 2, '2026-06-01 12:00:06.365726+00', '2026-06-03 12:00:06.365726+00', NULL, NULL, false, false),
	('revenue_54e36e', 2, '2026-06-01 12:00:06.365726+00', '2026-06-03 12:00:06.365726+00', NULL, NULL, false, false),
	('takings_f9e0c0', 2, '2026-06-01 12:00:06.365726+00', '2026-06-03 12:00:06.365726+00', NULL, NULL, false, false);
INSERT INTO public._ingest_versions VALUES
	('report_a2a284', 3, '2026-06-01 12:00:03.67202+00', '{"publication":"report_a2a284","number":3,"verified_at":"2026-06-01T12:00:03.672020Z","expires_at":"2026-06-03T12:00:02.620092Z","pins":[{"source":"shop_orders_1cafae","revision":2,"fresh_as_of":"2026-06-01T12:00:02.620092Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"issues_bb2290","revision":2,"fresh_as_of":"2026-06-01T12:00:03.035549Z","newest_record":null,"records_left_out":1,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false}],"verdicts":[{"gate":"freshness","subject":"shop_orders_1cafae","level":"proceed","reason":"shop_orders was last read completely 0.91 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:02.620092+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"shop_orders_1cafae","level":"proceed","reason":"Revision 2 of shop_orders has 19 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":19,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"shop_orders_1cafae","level":"proceed","reason":"No retrieval of shop_orders has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"shop_orders_1cafae","level":"proceed","reason":"Revision 2 of shop_orders shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"freshness","subject":"issues_bb2290","level":"proceed","reason":"tickets was last read completely 0.51 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:03.035549+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"issues_bb2290","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":4,"findings":[],"rows":[]},"code":null,"remarks":[{"code":"left_out","detail":"1 dead letter"}]},{"gate":"refresh","subject":"issues_bb2290","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"issues_bb2290","level":"proceed","reason":"Revision 2 of tickets shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":2},"code":null,"remarks":[]},{"gate":"publication","subject":"report_a2a284","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["total","tickets"],"row_count":1,"summary":[]},"code":null,"remarks":[]}],"columns":["total","tickets"],"row_count":1,"packed_summary":"","packed_presentation":"{\"title\":\"\",\"description\":\"\",\"chart\":null,\"units\":{},\"formats\":[\"json\"]}","was_public":false}'),
	('report_a2a284', 4, '2026-06-01 12:00:04.158744+00', '{"publication":"report_a2a284","number":4,"verified_at":"2026-06-01T12:00:04.158744Z","expires_at":"2026-06-03T12:00:02.620092Z","pins":[{"source":"shop_orders_1cafae","revision":2,"fresh_as_of":"2026-06-01T12:00:02.620092Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"issues_bb2290","revision":2,"fresh_as_of":"2026-06-01T12:00:03.035549Z","newest_record":null,"records_left_out":1,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false}],"verdicts":[{"gate":"freshness","subject":"shop_orders_1cafae","level":"proceed","reason":"shop_orders was last read completely 1.39 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:02.620092+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"shop_orders_1cafae","level":"proceed","reason":"Revision 2 of shop_orders has 19 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":19,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"shop_orders_1cafae","level":"proceed","reason":"No retrieval of shop_orders has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"shop_orders_1cafae","level":"proceed","reason":"Revision 2 of shop_orders shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"freshness","subject":"issues_bb2290","level":"proceed","reason":"tickets was last read completely 1 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:03.035549+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"issues_bb2290","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":4,"findings":[],"rows":[]},"code":null,"remarks":[{"code":"left_out","detail":"1 dead letter"}]},{"gate":"refresh","subject":"issues_bb2290","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"issues_bb2290","level":"proceed","reason":"Revision 2 of tickets shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":2},"code":null,"remarks":[]},{"gate":"publication","subject":"report_a2a284","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["total","tickets"],"row_count":1,"summary":[]},"code":null,"remarks":[]}],"columns":["total","tickets"],"row_count":1,"packed_summary":"","packed_presentation":"{\"title\":\"\",\"description\":\"\",\"chart\":null,\"units\":{},\"formats\":[\"json\"]}","was_public":false}'),
	('takings_f9e0c0', 1, '2026-06-01 12:00:06.09373+00', '{"publication":"takings_f9e0c0","number":1,"verified_at":"2026-06-01T12:00:06.093730Z","expires_at":"2026-06-03T12:00:05.681900Z","pins":[{"source":"payments_cb37ca","revision":1,"fresh_as_of":"2026-06-01T12:00:05.681900Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"paid_bfe585","revision":1,"fresh_as_of":"2026-06-01T12:00:05.681900Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":false,"is_publication":false,"is_sample":false},{"source":"revenue_54e36e","revision":1,"fresh_as_of":"2026-06-01T12:00:05.681900Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":false,"is_publication":false,"is_sample":false}],"verdicts":[{"gate":"freshness","subject":"payments_cb37ca","level":"proceed","reason":"payments was last read completely 0.25 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:05.681900+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"payments_cb37ca","level":"proceed","reason":"Revision 1 of payments has 60 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":60,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"payments_cb37ca","level":"proceed","reason":"No retrieval of payments has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"payments_cb37ca","level":"proceed","reason":"Revision 1 of payments shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0,"filled(updated_at)":1.0},"code":null,"remarks":[]},{"gate":"build","subject":"paid_bfe585","level":"proceed","reason":"Revision 1 of paid is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]},{"gate":"post_load","subject":"paid_bfe585","level":"proceed","reason":"Revision 1 of paid has 60 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":60,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"drift","subject":"paid_bfe585","level":"proceed","reason":"Revision 1 of paid shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0},"code":null,"remarks":[]},{"gate":"build","subject":"revenue_54e36e","level":"proceed","reason":"Revision 1 of revenue is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]},{"gate":"post_load","subject":"revenue_54e36e","level":"proceed","reason":"Revision 1 of revenue has 3 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":3,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"drift","subject":"revenue_54e36e","level":"proceed","reason":"Revision 1 of revenue shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"publication","subject":"takings_f9e0c0","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["payments","total"],"row_count":1,"summary":[]},"code":null,"remarks":[]}],"columns":["payments","total"],"row_count":1,"packed_summary":"","packed_presentation":"{\"title\":\"\",\"description\":\"\",\"chart\":null,\"units\":{},\"formats\":[\"json\"]}","was_public":false}'),
	('takings_f9e0c0', 2, '2026-06-01 12:00:06.786481+00', '{"publication":"takings_f9e0c0","number":2,"verified_at":"2026-06-01T12:00:06.786481Z","expires_at":"2026-06-03T12:00:06.365726Z","pins":[{"source":"payments_cb37ca","revision":3,"fresh_as_of":"2026-06-01T12:00:06.365726Z","newest_record":null,"records_left_out":0,"reconciliation":{"at":"2026-06-01T12:00:06.457150Z","repaired":1,"deleted":0,"kept":0,"is_load":false},"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"paid_bfe585","revision":2,"fresh_as_of":"2026-06-01T12:00:06.365726Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":false,"is_publication":false,"is_sample":false},{"source":"revenue_54e36e","revision":2,"fresh_as_of":"2026-06-01T12:00:06.365726Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":false,"is_publication":false,"is_sample":false}],"verdicts":[{"gate":"freshness","subject":"payments_cb37ca","level":"proceed","reason":"payments was last read completely 0.2 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:06.365726+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"payments_cb37ca","level":"proceed","reason":"Revision 3 of payments has 120 rows and passes every check.","next_step":"","evidence":{"revision":3,"row_count":120,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"payments_cb37ca","level":"proceed","reason":"No retrieval of payments has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"payments_cb37ca","level":"proceed","reason":"Revision 3 of payments shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0,"filled(updated_at)":1.0},"code":null,"remarks":[]},{"gate":"build","subject":"paid_bfe585","level":"proceed","reason":"Revision 2 of paid is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]},{"gate":"post_load","subject":"paid_bfe585","level":"proceed","reason":"Revision 2 of paid has 120 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":120,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"drift","subject":"paid_bfe585","level":"proceed","reason":"Revision 2 of paid shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0},"code":null,"remarks":[]},{"gate":"build","subject":"revenue_54e36e","level":"proceed","reason":"Revision 2 of revenue is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]},{"gate":"post_load","subject":"revenue_54e36e","level":"proceed","reason":"Revision 2 of revenue has 3 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":3,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"drift","subject":"revenue_54e36e","level":"proceed","reason":"Revision 2 of revenue shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"publication","subject":"takings_f9e0c0","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["payments","total"],"row_count":1,"summary":[]},"code":null,"remarks":[]}],"columns":["payments","total"],"row_count":1,"packed_summary":"","packed_presentation":"{\"title\":\"\",\"description\":\"\",\"chart\":null,\"units\":{},\"formats\":[\"json\"]}","was_public":false}');
INSERT INTO public._past_issues_bb2290 VALUES
	('2', 1, false, 2, '[{"sku": "a", "position": 0}]', 2, 'order #2', '2026-05-31 18:00:00+00', 'customer2@example.com', 2.10);
INSERT INTO public._past_paid_bfe585 VALUES
	('1', 1, false, 2, 1, 2, 27);
INSERT INTO public._past_payments_cb37ca VALUES
	('1', 1, false, 3, 1, 2, 27, '2026-06-01 00:01:00+00');
INSERT INTO public._past_revenue_54e36e VALUES
	('1/1', 1, false, 2, 3, 20, 501),
	('1/2', 1, false, 2, 2, 20, 493),
	('1/3', 1, false, 2, 1, 20, 509);
INSERT INTO public._past_shop_orders_1cafae VALUES
	('2', 1, false, 2, 2, 2.50),
	('3', 1, false, 2, 3, 3.50);
INSERT INTO public._past_takings_f9e0c0 VALUES
	('000000000000', 1, false, 2, 60, 1503);
INSERT INTO public._rows_contacts_889614 VALUES
	('1/1', 1, false, 'ada@example.com', 2, 'Note 2 on user 1'),
	('1/2', 1, false, 'ada@example.com', 1, 'Note 1 on user 1'),
	('1/3', 1, false, 'grace@example.com', 2, 'Note 2 on user 2'),
	('1/4', 1, false, 'grace@example.com', 1, 'Note 1 on user 2'),
	('1/5', 1, false, 'edsger@example.com', 2, 'Note 2 on user 3'),
	('1/6', 1, false, 'edsger@example.com', 1, 'Note 1 on user 3');
INSERT INTO public._rows_crm_notes_d49d3c VALUES
	('["1", "1"]', 1, false, NULL, 1, 'Note 1 on user 1', 'ada@example.com', 1),
	('["1", "2"]', 1, false, NULL, 2, 'Note 2 on user 1', 'ada@example.com', 1),
	('["2", "1"]', 1, false, NULL, 1, 'Note 1 on user 2', 'grace@example.com', 2),
	('["2", "2"]', 1, false, NULL, 2, 'Note 2 on user 2', 'grace@example.com', 2),
	('["3", "1"]', 1, false, NULL, 1, 'Note 1 on user 3', 'edsger@example.com', 3),
	('["3", "2"]', 1, false, NULL, 2, 'Note 2 on user 3', 'edsger@example.com', 3);
INSERT INTO public._rows_crm_users_b46444 VALUES
	('1', 1, false, 8109986035137662032, 1, 'ada@example.com'),
	('2', 1, false, -3080117621455814182, 2, 'grace@example.com'),
	('3', 1, false, 5916591997497851873, 3, 'edsger@example.com');
INSERT INTO public._rows_issues_bb2290 VALUES
	('1', 1, false, 2145284433669814942, '[{"sku": "a", "position": 0}]', 1, 'order #1', '2026-05-31 17:00:00+00', 'customer1@example.com', 1.10),
	('4', 1, false, 8917464365184714523, '[{"sku": "a", "position": 0}]', 4, 'order #4', '2026-05-31 20:00:00+00', 'customer4@example.com', 4.10),
	('2', 2, false, 1598874981868018538, '[{"sku": "a", "position": 0}]', 2, 'order #2', '2026-06-01 10:00:00+00', 'customer2@example.com', 2.20),
	('6', 2, false, -7297772351915150232, '[{"sku": "a", "position": 0}]', 6, 'order #6', '2026-06-01 11:00:00+00', 'customer6@example.com', 6.10);
INSERT INTO public._rows_issues_graph_7f984a VALUES
	('1', 1, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:1"}]', '[{"name": "1", "type": "order", "position": 0, "entity_id": "order:1"}]', 1, 1, '4dbebcc9eac857249508464f'),
	('2', 1, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:2"}]', '[{"name": "2", "type": "order", "position": 0, "entity_id": "order:2"}]', 2, 1, '6097d1c6a5639336185e2685'),
	('4', 1, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:4"}]', '[{"name": "4", "type": "order", "position": 0, "entity_id": "order:4"}]', 4, 1, '302351224cfb0a5f2e471d34'),
	('6', 2, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:6"}]', '[{"name": "6", "type": "order", "position": 0, "entity_id": "order:6"}]', 6, 1, '6e5e14144e9a855ab0a55106');
INSERT INTO public._rows_paid_bfe585 VALUES
	('2', 1, false, 2, 3, 23),
	('3', 1, false, 3, 1, 30),
	('4', 1, false, 4, 2, 26),
	('5', 1, false, 5, 3, 22),
	('6', 1, false, 6, 1, 29),
	('7', 1, false, 7, 2, 25),
	('8', 1, false, 8, 3, 21),
	('9', 1, false, 9, 1, 28),
	('10', 1, false, 10, 2, 24),
	('11', 1, false, 11, 3, 20),
	('12', 1, false, 12, 1, 27),
	('13', 1, false, 13, 2, 23),
	('14', 1, false, 14, 3, 30),
	('15', 1, false, 15, 1, 26),
	('16', 1, false, 16, 2, 22),
	('17', 1, false, 17, 3, 29),
	('18', 1, false, 18, 1, 25),
	('19', 1, false, 19, 2, 21),
	('20', 1, false, 20, 3, 28),
	('21', 1, false, 21, 1, 24),
	('22', 1, false, 22, 2, 20),
	('23', 1, false, 23, 3, 27),
	('24', 1, false, 24, 1, 23),
	('25', 1, false, 25, 2, 30),
	('26', 1, false, 26, 3, 26),
	('27', 1, false, 27, 1, 22),
	('28', 1, false, 28, 2, 29),
	('29', 1, false, 29, 3, 25),
	('30', 1, false, 30, 1, 21),
	('31', 1, false, 31, 2, 28),
	('32', 1, false, 32, 3, 24),
	('33', 1, false, 33, 1, 20),
	('34', 1, false, 34, 2, 27),
	('35', 1, false, 35, 3, 23),
	('36', 1, false, 36, 1, 30),
	('37', 1, false, 37, 2, 26),
	('38', 1, false, 38, 3, 22),
	('39', 1, false, 39, 1, 29),
	('40', 1, false, 40, 2, 25),
	('41', 1, false, 41, 3, 21),
	('42', 1, false, 42, 1, 28),
	('43', 1, false, 43, 2, 24),
	('44', 1, false, 44, 3, 20),
	('45', 1, false, 45, 1, 27),
	('46', 1, false, 46, 2, 23),
	('47', 1, false, 47, 3, 30),
	('48', 1, false, 48, 1, 26),
	('49', 1, false, 49, 2, 22),
	('50', 1, false, 50, 3, 29),
	('51', 1, false, 51, 1, 25),
	('52', 1, false, 52, 2, 21),
	('53', 1, false, 53, 3, 28),
	('54', 1, false, 54, 1, 24),
	('55', 1, false, 55, 2, 20),
	('56', 1, false, 56, 3, 27),
	('57', 1, false, 57, 1, 23),
	('58', 1, false, 58, 2, 30),
	('59', 1, false, 59, 3, 26),
	('60', 1, false, 60, 1, 22),
	('61', 2, false, 61, 2, 29),
	('62', 2, false, 62, 3, 25),
	('63', 2, false, 63, 1, 21),
	('64', 2, false, 64, 2, 28),
	('65', 2, false, 65, 3, 24),
	('66', 2, false, 66, 1, 20),
	('67', 2, false, 67, 2, 27),
	('68', 2, false, 68, 3, 23),
	('69', 2, false, 69, 1, 30),
	('70', 2, false, 70, 2, 26),
	('71', 2, false, 71, 3, 22),
	('72', 2, false, 72, 1, 29),
	('73', 2, false, 73, 2, 25),
	('74', 2, false, 74, 3, 21),
	('75', 2, false, 75, 1, 28),
	('76', 2, false, 76, 2, 24),
	('77', 2, false, 77, 3, 20),
	('78', 2, false, 78, 1, 27),
	('79', 2, false, 79, 2, 23),
	('80', 2, false, 80, 3, 30),
	('81', 2, false, 81, 1, 26),
	('82', 2, false, 82, 2, 22),
	('83', 2, false, 83, 3, 29),
	('84', 2, false, 84, 1, 25),
	('85', 2, false, 85, 2, 21),
	('86', 2, false, 86, 3, 28),
	('87', 2, false, 87, 1, 24),
	('88', 2, false, 88, 2, 20),
	('89', 2, false, 89, 3, 27),
	('90', 2, false, 90, 1, 23),
	('91', 2, false, 91, 2, 30),
	('92', 2, false, 92, 3, 26),
	('93', 2, false, 93, 1, 22),
	('94', 2, false, 94, 2, 29),
	('95', 2, false, 95, 3, 25),
	('96', 2, false, 96, 1, 21),
	('97', 2, false, 97, 2, 28),
	('98', 2, false, 98, 3, 24),
	('99', 2, false, 99, 1, 20),
	('100', 2, false, 100, 2, 27),
	('101', 2, false, 101, 3, 23);
INSERT INTO public._rows_paid_bfe585 VALUES
	('102', 2, false, 102, 1, 30),
	('103', 2, false, 103, 2, 26),
	('104', 2, false, 104, 3, 22),
	('105', 2, false, 105, 1, 29),
	('106', 2, false, 106, 2, 25),
	('107', 2, false, 107, 3, 21),
	('108', 2, false, 108, 1, 28),
	('109', 2, false, 109, 2, 24),
	('110', 2, false, 110, 3, 20),
	('111', 2, false, 111, 1, 27),
	('112', 2, false, 112, 2, 23),
	('113', 2, false, 113, 3, 30),
	('114', 2, false, 114, 1, 26),
	('115', 2, false, 115, 2, 22),
	('116', 2, false, 116, 3, 29),
	('117', 2, false, 117, 1, 25),
	('118', 2, false, 118, 2, 21),
	('119', 2, false, 119, 3, 28),
	('120', 2, false, 120, 1, 24),
	('1', 2, false, 1, 2, 32);
INSERT INTO public._rows_payments_cb37ca VALUES
	('2', 1, false, -4317679310956812911, 2, 3, 23, '2026-06-01 00:02:00+00'),
	('3', 1, false, -8667115011148080154, 3, 1, 30, '2026-06-01 00:03:00+00'),
	('4', 1, false, -8849650136379532669, 4, 2, 26, '2026-06-01 00:04:00+00'),
	('5', 1, false, -784652713704807103, 5, 3, 22, '2026-06-01 00:05:00+00'),
	('6', 1, false, -8449141737006477004, 6, 1, 29, '2026-06-01 00:06:00+00'),
	('7', 1, false, -7666298347344583948, 7, 2, 25, '2026-06-01 00:07:00+00'),
	('8', 1, false, -8481863865054111282, 8, 3, 21, '2026-06-01 00:08:00+00'),
	('9', 1, false, -1228139366924248372, 9, 1, 28, '2026-06-01 00:09:00+00'),
	('10', 1, false, -4057435729366328878, 10, 2, 24, '2026-06-01 00:10:00+00'),
	('11', 1, false, -4785685954232327043, 11, 3, 20, '2026-06-01 00:11:00+00'),
	('12', 1, false, 7451489698344661765, 12, 1, 27, '2026-06-01 00:12:00+00'),
	('13', 1, false, 352069624931766906, 13, 2, 23, '2026-06-01 00:13:00+00'),
	('14', 1, false, 68039286293842212, 14, 3, 30, '2026-06-01 00:14:00+00'),
	('15', 1, false, 6190230698339490348, 15, 1, 26, '2026-06-01 00:15:00+00'),
	('16', 1, false, -3907611127725563984, 16, 2, 22, '2026-06-01 00:16:00+00'),
	('17', 1, false, -2292418074244645822, 17, 3, 29, '2026-06-01 00:17:00+00'),
	('18', 1, false, -4607209551594748553, 18, 1, 25, '2026-06-01 00:18:00+00'),
	('19', 1, false, 2805666258597419328, 19, 2, 21, '2026-06-01 00:19:00+00'),
	('20', 1, false, -6473628474439345098, 20, 3, 28, '2026-06-01 00:20:00+00'),
	('21', 1, false, 8906814414865269843, 21, 1, 24, '2026-06-01 00:21:00+00'),
	('22', 1, false, -5249536164021178182, 22, 2, 20, '2026-06-01 00:22:00+00'),
	('23', 1, false, -593838629210609670, 23, 3, 27, '2026-06-01 00:23:00+00'),
	('24', 1, false, 8181162278761797886, 24, 1, 23, '2026-06-01 00:24:00+00'),
	('25', 1, false, 1490099017612269874, 25, 2, 30, '2026-06-01 00:25:00+00'),
	('26', 1, false, -149950867273956405, 26, 3, 26, '2026-06-01 00:26:00+00'),
	('27', 1, false, -3221333846318251263, 27, 1, 22, '2026-06-01 00:27:00+00'),
	('28', 1, false, -2036711948886780404, 28, 2, 29, '2026-06-01 00:28:00+00'),
	('29', 1, false, 9188995369823782937, 29, 3, 25, '2026-06-01 00:29:00+00'),
	('30', 1, false, -2405799505373167634, 30, 1, 21, '2026-06-01 00:30:00+00'),
	('31', 1, false, -6586632114187798149, 31, 2, 28, '2026-06-01 00:31:00+00'),
	('32', 1, false, 2381691136888774718, 32, 3, 24, '2026-06-01 00:32:00+00'),
	('33', 1, false, -6127733348368250947, 33, 1, 20, '2026-06-01 00:33:00+00'),
	('34', 1, false, -2199267773886780852, 34, 2, 27, '2026-06-01 00:34:00+00'),
	('35', 1, false, 8056119380046290717, 35, 3, 23, '2026-06-01 00:35:00+00'),
	('36', 1, false, -4148774972126973310, 36, 1, 30, '2026-06-01 00:36:00+00'),
	('37', 1, false, -7859431948827048687, 37, 2, 26, '2026-06-01 00:37:00+00'),
	('38', 1, false, 2464561039674327697, 38, 3, 22, '2026-06-01 00:38:00+00'),
	('39', 1, false, -5029178503071641766, 39, 1, 29, '2026-06-01 00:39:00+00'),
	('40', 1, false, 6882787233231319347, 40, 2, 25, '2026-06-01 00:40:00+00'),
	('41', 1, false, 4841193601578545350, 41, 3, 21, '2026-06-01 00:41:00+00'),
	('42', 1, false, 4267862791536583626, 42, 1, 28, '2026-06-01 00:42:00+00'),
	('43', 1, false, 3171394125330928519, 43, 2, 24, '2026-06-01 00:43:00+00'),
	('44', 1, false, 517917154733941793, 44, 3, 20, '2026-06-01 00:44:00+00'),
	('45', 1, false, -3414939007255797806, 45, 1, 27, '2026-06-01 00:45:00+00'),
	('46', 1, false, 3618655218022449417, 46, 2, 23, '2026-06-01 00:46:00+00'),
	('47', 1, false, 8562178815325830320, 47, 3, 30, '2026-06-01 00:47:00+00'),
	('48', 1, false, 7817745691467528863, 48, 1, 26, '2026-06-01 00:48:00+00'),
	('49', 1, false, -3126191098682131230, 49, 2, 22, '2026-06-01 00:49:00+00'),
	('50', 1, false, 4096196477444519866, 50, 3, 29, '2026-06-01 00:50:00+00'),
	('51', 1, false, -4513925863117231148, 51, 1, 25, '2026-06-01 00:51:00+00'),
	('52', 1, false, -6239636941166268554, 52, 2, 21, '2026-06-01 00:52:00+00'),
	('53', 1, false, -314088090053298323, 53, 3, 28, '2026-06-01 00:53:00+00'),
	('54', 1, false, -2659961740785637505, 54, 1, 24, '2026-06-01 00:54:00+00'),
	('55', 1, false, -9085231653249881905, 55, 2, 20, '2026-06-01 00:55:00+00'),
	('56', 1, false, 4848412487194631473, 56, 3, 27, '2026-06-01 00:56:00+00'),
	('57', 1, false, -777561005469316275, 57, 1, 23, '2026-06-01 00:57:00+00'),
	('58', 1, false, -2813190995103175087, 58, 2, 30, '2026-06-01 00:58:00+00'),
	('59', 1, false, -199442561554282496, 59, 3, 26, '2026-06-01 00:59:00+00'),
	('60', 1, false, 9075050744085963625, 60, 1, 22, '2026-06-01 01:00:00+00'),
	('61', 2, false, -5077572163163849693, 61, 2, 29, '2026-06-01 01:01:00+00'),
	('62', 2, false, -824061580445521293, 62, 3, 25, '2026-06-01 01:02:00+00'),
	('63', 2, false, 2628310719975244626, 63, 1, 21, '2026-06-01 01:03:00+00'),
	('64', 2, false, 4892514500628739286, 64, 2, 28, '2026-06-01 01:04:00+00'),
	('65', 2, false, 2986506878670194797, 65, 3, 24, '2026-06-01 01:05:00+00'),
	('66', 2, false, 3939424699816843118, 66, 1, 20, '2026-06-01 01:06:00+00'),
	('67', 2, false, 2175036201383119665, 67, 2, 27, '2026-06-01 01:07:00+00'),
	('68', 2, false, -8929422658606239930, 68, 3, 23, '2026-06-01 01:08:00+00'),
	('69', 2, false, -5931889803879900292, 69, 1, 30, '2026-06-01 01:09:00+00'),
	('70', 2, false, 9127832799498828817, 70, 2, 26, '2026-06-01 01:10:00+00'),
	('71', 2, false, 6326429753806814252, 71, 3, 22, '2026-06-01 01:11:00+00'),
	('72', 2, false, -2865894199589585731, 72, 1, 29, '2026-06-01 01:12:00+00'),
	('73', 2, false, 9016828577308574759, 73, 2, 25, '2026-06-01 01:13:00+00'),
	('74', 2, false, 1678928993569666970, 74, 3, 21, '2026-06-01 01:14:00+00'),
	('75', 2, false, -8505030449261158219, 75, 1, 28, '2026-06-01 01:15:00+00'),
	('76', 2, false, 922835205532008734, 76, 2, 24, '2026-06-01 01:16:00+00'),
	('77', 2, false, -2301750271530583156, 77, 3, 20, '2026-06-01 01:17:00+00'),
	('78', 2, false, -2061957390335306755, 78, 1, 27, '2026-06-01 01:18:00+00'),
	('79', 2, false, 2729337386504299804, 79, 2, 23, '2026-06-01 01:19:00+00'),
	('80', 2, false, -5598361193582368038, 80, 3, 30, '2026-06-01 01:20:00+00'),
	('81', 2, false, -638892664965302031, 81, 1, 26, '2026-06-01 01:21:00+00'),
	('82', 2, false, -1857546190071809190, 82, 2, 22, '2026-06-01 01:22:00+00'),
	('83', 2, false, 5868928620588438056, 83, 3, 29, '2026-06-01 01:23:00+00'),
	('84', 2, false, -1014576455248168428, 84, 1, 25, '2026-06-01 01:24:00+00'),
	('85', 2, false, 4152062114242167520, 85, 2, 21, '2026-06-01 01:25:00+00'),
	('86', 2, false, -5961548845201887166, 86, 3, 28, '2026-06-01 01:26:00+00'),
	('87', 2, false, 6961782148699041606, 87, 1, 24, '2026-06-01 01:27:00+00'),
	('88', 2, false, -185173565961858917, 88, 2, 20, '2026-06-01 01:28:00+00'),
	('89', 2, false, 4809692674093873098, 89, 3, 27, '2026-06-01 01:29:00+00'),
	('90', 2, false, 3094039014687844201, 90, 1, 23, '2026-06-01 01:30:00+00'),
	('91', 2, false, 8739455167259314459, 91, 2, 30, '2026-06-01 01:31:00+00'),
	('92', 2, false, -7891510560908551450, 92, 3, 26, '2026-06-01 01:32:00+00'),
	('93', 2, false, -2467191561507561504, 93, 1, 22, '2026-06-01 01:33:00+00'),
	('94', 2, false, 3736317010126647307, 94, 2, 29, '2026-06-01 01:34:00+00'),
	('95', 2, false, 4894580952544228299, 95, 3, 25, '2026-06-01 01:35:00+00'),
	('96', 2, false, -3188771066468553942, 96, 1, 21, '2026-06-01 01:36:00+00'),
	('97', 2, false, -5635096473761899751, 97, 2, 28, '2026-06-01 01:37:00+00'),
	('98', 2, false, -6686907937609132553, 98, 3, 24, '2026-06-01 01:38:00+00'),
	('99', 2, false, 3749202637864705287, 99, 1, 20, '2026-06-01 01:39:00+00'),
	('100', 2, false, -7682946429994514423, 100, 2, 27, '2026-06-01 01:40:00+00'),
	('101', 2, false, 5891804454748738517, 101, 3, 23, '2026-06-01 01:41:00+00');
INSERT INTO public._rows_payments_cb37ca VALUES
	('102', 2, false, 3659853407013325080, 102, 1, 30, '2026-06-01 01:42:00+00'),
	('103', 2, false, -5097066230040638995, 103, 2, 26, '2026-06-01 01:43:00+00'),
	('104', 2, false, 3039854578909132647, 104, 3, 22, '2026-06-01 01:44:00+00'),
	('105', 2, false, -4604017962274892782, 105, 1, 29, '2026-06-01 01:45:00+00'),
	('106', 2, false, -1364241488013558987, 106, 2, 25, '2026-06-01 01:46:00+00'),
	('107', 2, false, -441174811813518540, 107, 3, 21, '2026-06-01 01:47:00+00'),
	('108', 2, false, 8709712850869313712, 108, 1, 28, '2026-06-01 01:48:00+00'),
	('109', 2, false, 4156012914555659773, 109, 2, 24, '2026-06-01 01:49:00+00'),
	('110', 2, false, 7459473705720693230, 110, 3, 20, '2026-06-01 01:50:00+00'),
	('111', 2, false, -7907264390996282293, 111, 1, 27, '2026-06-01 01:51:00+00'),
	('112', 2, false, 3631418581457214399, 112, 2, 23, '2026-06-01 01:52:00+00'),
	('113', 2, false, 1310718754159502030, 113, 3, 30, '2026-06-01 01:53:00+00'),
	('114', 2, false, 3470658151992799093, 114, 1, 26, '2026-06-01 01:54:00+00'),
	('115', 2, false, 5236099061511723700, 115, 2, 22, '2026-06-01 01:55:00+00'),
	('116', 2, false, 9015523879280269270, 116, 3, 29, '2026-06-01 01:56:00+00'),
	('117', 2, false, -2318051591728405363, 117, 1, 25, '2026-06-01 01:57:00+00'),
	('118', 2, false, 5649767613220752995, 118, 2, 21, '2026-06-01 01:58:00+00'),
	('119', 2, false, 5890428105261694032, 119, 3, 28, '2026-06-01 01:59:00+00'),
	('120', 2, false, -1565579527105602798, 120, 1, 24, '2026-06-01 02:00:00+00'),
	('1', 3, false, -7449445241657178518, 1, 2, 32, '2026-06-01 00:01:00+00');
INSERT INTO public._rows_rates_e4e39c VALUES
	('1', 1, false, NULL, 1, 1),
	('2', 1, false, NULL, 2, 2);
INSERT INTO public._rows_report_a2a284 VALUES
	('000000000000', 3, false, 216.25, 4);
INSERT INTO public._rows_revenue_54e36e VALUES
	('2/1', 2, false, 1, 40, 1014),
	('2/2', 2, false, 2, 40, 998),
	('2/3', 2, false, 3, 40, 998);
INSERT INTO public._rows_shop_customers_9b275b VALUES
	('1', 1, false, NULL, 1, 'One'),
	('2', 1, false, NULL, 2, 'Two');
INSERT INTO public._rows_shop_orders_1cafae VALUES
	('1', 1, false, NULL, 1, 1.50),
	('4', 1, false, NULL, 4, 4.50),
	('5', 1, false, NULL, 5, 5.50),
	('6', 1, false, NULL, 6, 6.50),
	('7', 1, false, NULL, 7, 7.50),
	('8', 1, false, NULL, 8, 8.50),
	('9', 1, false, NULL, 9, 9.50),
	('10', 1, false, NULL, 10, 10.50),
	('11', 1, false, NULL, 11, 11.50),
	('12', 1, false, NULL, 12, 12.50),
	('13', 1, false, NULL, 13, 13.50),
	('14', 1, false, NULL, 14, 14.50),
	('15', 1, false, NULL, 15, 15.50),
	('16', 1, false, NULL, 16, 16.50),
	('17', 1, false, NULL, 17, 17.50),
	('18', 1, false, NULL, 18, 18.50),
	('19', 1, false, NULL, 19, 19.50),
	('20', 1, false, NULL, 20, 20.50),
	('2', 2, false, NULL, 2, 2.25);
INSERT INTO public._rows_stock_a2602a VALUES
	('1', 1, false, NULL, 1, 1),
	('2', 1, false, NULL, 2, 2),
	('3', 2, false, NULL, 3, -1);
INSERT INTO public._rows_takings_f9e0c0 VALUES
	('000000000000', 2, false, 120, 3010);
INSERT INTO public._rows_trades_eu_884513 VALUES
	('1', 1, false, NULL, 1, 1),
	('2', 1, false, NULL, 2, 2);
INSERT INTO public._rows_trades_us_85bee5 VALUES
	('1', 1, false, NULL, 1, 1),
	('2', 1, false, NULL, 2, 2);
SELECT pg_catalog.setval('public._ingest_approvals_id_seq', 1, true);
SELECT pg_catalog.setval('public._ingest_collisions_id_seq', 1, false);
SELECT pg_catalog.setval('public._ingest_dead_letters_id_seq', 1, true);
SELECT pg_catalog.setval('public._ingest_events_id_seq', 5, true);
SELECT pg_catalog.setval('public._ingest_listed_keys_id_seq', 12, true);
SELECT pg_catalog.setval('public._ingest_outbox_id_seq', 1, false);
SELECT pg_catalog.setval('public._ingest_runs_id_seq', 18, true);
ALTER TABLE ONLY public._ingest_alert_marks
    ADD CONSTRAINT _ingest_alert_marks_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public._ingest_answers
    ADD CONSTRAINT _ingest_answers_pkey PRIMARY KEY (enrichment, question);
ALTER TABLE ONLY public._ingest_approvals
    ADD CONSTRAINT _ingest_approvals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public._ingest_approved_configs
    ADD CONSTRAINT _ingest_approved_configs_pkey PRIMARY KEY (source);
ALTER TABLE ONLY public._ingest_baselines
    ADD CONSTRAINT _ingest_baselines_pkey PRIMARY KEY (source);
ALTER TABLE ONLY public._ingest_build_inputs
    ADD CONSTRAINT _ingest_build_inputs_pkey PRIMARY KEY (name, revision, input);
ALTER TABLE ONLY public._ingest_builds
    ADD CONSTRAINT _ingest_builds_pkey PRIMARY KEY (name, revision);
ALTER TABLE ONLY public._ingest_change_times
    ADD CONSTRAINT _ingest_change_times_pkey PRIMARY KEY (source, number);
ALTER TABLE ONLY public._ingest_checksums
    ADD CONSTRAINT _ingest_checksums_pkey PRIMARY KEY (source, stage);
ALTER TABLE ONLY public._ingest_collisions
    ADD CONSTRAINT _ingest_collisions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public._ingest_dead_letters
    ADD CONSTRAINT _ingest_dead_letters_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public._ingest_dead_letters
    ADD CONSTRAINT _ingest_dead_letters_source_digest_key UNIQUE (source, digest);
ALTER TABLE ONLY public._ingest_deletions
    ADD CONSTRAINT _ingest_deletions_pkey PRIMARY KEY (source, key, owner);
ALTER TABLE ONLY public._ingest_deliveries
    ADD CONSTRAINT _ingest_deliveries_pkey PRIMARY KEY (publication, slot, recipient);
ALTER TABLE ONLY public._ingest_erasures
    ADD CONSTRAINT _ingest_erasures_pkey PRIMARY KEY (source, field, digest);
ALTER TABLE ONLY public._ingest_event_decisions
    ADD CONSTRAINT _ingest_event_decisions_pkey PRIMARY KEY (source, id);
ALTER TABLE ONLY public._ingest_events
    ADD CONSTRAINT _ingest_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public._ingest_findings
    ADD CONSTRAINT _ingest_findings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public._ingest_format
    ADD CONSTRAINT _ingest_format_pkey PRIMARY KEY (version_num);
ALTER TABLE ONLY public._ingest_identities
    ADD CONSTRAINT _ingest_identities_pkey PRIMARY KEY (storage, address);
ALTER TABLE ONLY public._ingest_inbox_heads
    ADD CONSTRAINT _ingest_inbox_heads_pkey PRIMARY KEY (source);
ALTER TABLE ONLY public._ingest_inbox
    ADD CONSTRAINT _ingest_inbox_pkey PRIMARY KEY (source, id);
ALTER TABLE ONLY public._ingest_incidents
    ADD CONSTRAINT _ingest_incidents_pkey PRIMARY KEY (subject, topic);
ALTER TABLE ONLY public._ingest_listed_keys
    ADD CONSTRAINT _ingest_listed_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public._ingest_logs
    ADD CONSTRAINT _ingest_logs_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public._ingest_nodes
    ADD CONSTRAINT _ingest_nodes_name_key UNIQUE (name);
ALTER TABLE ONLY public._ingest_nodes
    ADD CONSTRAINT _ingest_nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public._ingest_outbox
    ADD CONSTRAINT _ingest_outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public._ingest_outputs
    ADD CONSTRAINT _ingest_outputs_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public._ingest_partitions
    ADD CONSTRAINT _ingest_partitions_pkey PRIMARY KEY (source, day);
ALTER TABLE ONLY public._ingest_pointers
    ADD CONSTRAINT _ingest_pointers_pkey PRIMARY KEY (publication);
ALTER TABLE ONLY public._ingest_results
    ADD CONSTRAINT _ingest_results_pkey PRIMARY KEY (name, revision);
ALTER TABLE ONLY public._ingest_revisions
    ADD CONSTRAINT _ingest_revisions_pkey PRIMARY KEY (source, number);
ALTER TABLE ONLY public._ingest_run_days
    ADD CONSTRAINT _ingest_run_days_pkey PRIMARY KEY (day, source);
ALTER TABLE ONLY public._ingest_run_totals
    ADD CONSTRAINT _ingest_run_totals_pkey PRIMARY KEY (source);
ALTER TABLE ONLY public._ingest_runs
    ADD CONSTRAINT _ingest_runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public._ingest_screenings
    ADD CONSTRAINT _ingest_screenings_pkey PRIMARY KEY (source);
ALTER TABLE ONLY public._ingest_sources
    ADD CONSTRAINT _ingest_sources_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public._ingest_suppressions
    ADD CONSTRAINT _ingest_suppressions_pkey PRIMARY KEY (recipient);
ALTER TABLE ONLY public._ingest_sweeps
    ADD CONSTRAINT _ingest_sweeps_pkey PRIMARY KEY (source, name);
ALTER TABLE ONLY public._ingest_tables
    ADD CONSTRAINT _ingest_tables_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public._ingest_tags
    ADD CONSTRAINT _ingest_tags_pkey PRIMARY KEY (name, label, node);
ALTER TABLE ONLY public._ingest_token_chunks
    ADD CONSTRAINT _ingest_token_chunks_pkey PRIMARY KEY (source, digest);
ALTER TABLE ONLY public._ingest_totals
    ADD CONSTRAINT _ingest_totals_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public._ingest_unions
    ADD CONSTRAINT _ingest_unions_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public._ingest_verdicts
    ADD CONSTRAINT _ingest_verdicts_pkey PRIMARY KEY (subject, gate);
ALTER TABLE ONLY public._ingest_verified_inputs
    ADD CONSTRAINT _ingest_verified_inputs_pkey PRIMARY KEY (name, source);
ALTER TABLE ONLY public._ingest_verified
    ADD CONSTRAINT _ingest_verified_pkey PRIMARY KEY (source, revision);
ALTER TABLE ONLY public._ingest_verified_pointers
    ADD CONSTRAINT _ingest_verified_pointers_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public._ingest_versions
    ADD CONSTRAINT _ingest_versions_pkey PRIMARY KEY (publication, number);
ALTER TABLE ONLY public._rows_crm_notes_d49d3c
    ADD CONSTRAINT _rows_crm_notes_d49d3c_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_crm_users_b46444
    ADD CONSTRAINT _rows_crm_users_b46444_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_issues_bb2290
    ADD CONSTRAINT _rows_issues_bb2290_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_issues_graph_7f984a
    ADD CONSTRAINT _rows_issues_graph_7f984a_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_payments_cb37ca
    ADD CONSTRAINT _rows_payments_cb37ca_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_rates_e4e39c
    ADD CONSTRAINT _rows_rates_e4e39c_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_report_a2a284
    ADD CONSTRAINT _rows_report_a2a284_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_shop_customers_9b275b
    ADD CONSTRAINT _rows_shop_customers_9b275b_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_shop_orders_1cafae
    ADD CONSTRAINT _rows_shop_orders_1cafae_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_stock_a2602a
    ADD CONSTRAINT _rows_stock_a2602a_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_takings_f9e0c0
    ADD CONSTRAINT _rows_takings_f9e0c0_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_trades_eu_884513
    ADD CONSTRAINT _rows_trades_eu_884513_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_trades_us_85bee5
    ADD CONSTRAINT _rows_trades_us_85bee5_pkey PRIMARY KEY (_key);
CREATE INDEX _ingest_dead_letters_by_state ON public._ingest_dead_letters USING btree (state, source, key);
CREATE INDEX _ingest_deliveries_by_time ON public._ingest_deliveries USING btree (publication, at);
CREATE INDEX _ingest_event_decisions_by_customer ON public._ingest_event_decisions USING btree (source, customer);
CREATE INDEX _ingest_event_decisions_by_doubt ON public._ingest_event_decisions USING btree (source, doubtful);
CREATE INDEX _ingest_event_decisions_by_thread ON public._ingest_event_decisions USING btree (source, thread);
CREATE INDEX _ingest_events_by_kind ON public._ingest_events USING btree (kind, subject);
CREATE UNIQUE INDEX _ingest_inbox_by_position ON public._ingest_inbox USING btree (source, "position");
CREATE INDEX _ingest_inbox_by_thread ON public._ingest_inbox USING btree (source, thread);
CREATE INDEX _ingest_inbox_by_truncation ON public._ingest_inbox USING btree (source, truncated);
CREATE INDEX _ingest_listed_keys_by_sweep ON public._ingest_listed_keys USING btree (source, sweep, id);
CREATE INDEX _ingest_outbox_by_channel ON public._ingest_outbox USING btree (channel, sent_at);
CREATE INDEX _ingest_partitions_unreported ON public._ingest_partitions USING btree (reported, source);
CREATE INDEX _ingest_runs_by_kind ON public._ingest_runs USING btree (source, kind, id);
CREATE INDEX _ingest_runs_by_source ON public._ingest_runs USING btree (source, id);
CREATE INDEX _ingest_runs_unfinished ON public._ingest_runs USING btree (source) WHERE (outcome IS NULL);
CREATE INDEX _keys_paid_bfe585 ON public._rows_paid_bfe585 USING hash (_key);
CREATE INDEX _keys_revenue_54e36e ON public._rows_revenue_54e36e USING hash (_key);
CREATE INDEX _revs_crm_notes_d49d3c ON public._rows_crm_notes_d49d3c USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_crm_users_b46444 ON public._rows_crm_users_b46444 USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_issues_bb2290 ON public._rows_issues_bb2290 USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_issues_graph_7f984a ON public._rows_issues_graph_7f984a USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_paid_bfe585 ON public._rows_paid_bfe585 USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_payments_cb37ca ON public._rows_payments_cb37ca USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_rates_e4e39c ON public._rows_rates_e4e39c USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_revenue_54e36e ON public._rows_revenue_54e36e USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_shop_customers_9b275b ON public._rows_shop_customers_9b275b USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_shop_orders_1cafae ON public._rows_shop_orders_1cafae USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_stock_a2602a ON public._rows_stock_a2602a USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_trades_eu_884513 ON public._rows_trades_eu_884513 USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_trades_us_85bee5 ON public._rows_trades_us_85bee5 USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _until_contacts_889614 ON public._past_contacts_889614 USING btree (_until);
CREATE INDEX _until_crm_notes_d49d3c ON public._past_crm_notes_d49d3c USING btree (_until);
CREATE INDEX _until_crm_users_b46444 ON public._past_crm_users_b46444 USING btree (_until);
CREATE INDEX _until_issues_bb2290 ON public._past_issues_bb2290 USING btree (_until);
CREATE INDEX _until_issues_graph_7f984a ON public._past_issues_graph_7f984a USING btree (_until);
CREATE INDEX _until_paid_bfe585 ON public._past_paid_bfe585 USING btree (_until);
CREATE INDEX _until_payments_cb37ca ON public._past_payments_cb37ca USING btree (_until);
CREATE INDEX _until_rates_e4e39c ON public._past_rates_e4e39c USING btree (_until);
CREATE INDEX _until_report_a2a284 ON public._past_report_a2a284 USING btree (_until);
CREATE INDEX _until_revenue_54e36e ON public._past_revenue_54e36e USING btree (_until);
CREATE INDEX _until_shop_customers_9b275b ON public._past_shop_customers_9b275b USING btree (_until);
CREATE INDEX _until_shop_orders_1cafae ON public._past_shop_orders_1cafae USING btree (_until);
CREATE INDEX _until_stock_a2602a ON public._past_stock_a2602a USING btree (_until);
CREATE INDEX _until_takings_f9e0c0 ON public._past_takings_f9e0c0 USING btree (_until);
CREATE INDEX _until_trades_eu_884513 ON public._past_trades_eu_884513 USING btree (_until);
CREATE INDEX _until_trades_us_85bee5 ON public._past_trades_us_85bee5 USING btree (_until);
CREATE INDEX ix__ingest_approvals_finding_id ON public._ingest_approvals USING btree (finding_id);
CREATE INDEX ix__ingest_approvals_subject ON public._ingest_approvals USING btree (subject);
CREATE INDEX ix__ingest_collisions_source ON public._ingest_collisions USING btree (source);
CREATE INDEX ix__ingest_findings_subject ON public._ingest_findings USING btree (subject);
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_crm_notes_d49d3c FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_crm_users_b46444 FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_issues_bb2290 FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_issues_graph_7f984a FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_payments_cb37ca FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_rates_e4e39c FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_shop_customers_9b275b FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_shop_orders_1cafae FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_stock_a2602a FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_trades_eu_884513 FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_trades_us_85bee5 FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
