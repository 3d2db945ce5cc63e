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
CREATE TABLE public._past_accounts_05e95c (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    updated_at timestamp with time zone
);
ALTER TABLE ONLY public._past_accounts_05e95c REPLICA IDENTITY FULL;
CREATE TABLE public._past_balances_160455 (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    snapshot_at timestamp with time zone,
    id bigint,
    balance bigint
);
ALTER TABLE ONLY public._past_balances_160455 REPLICA IDENTITY FULL;
CREATE TABLE public._past_contacts_7be737 (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    email_75631c7b text,
    id_ed5a6ac9 bigint,
    body_d422faaf text
);
ALTER TABLE ONLY public._past_contacts_7be737 REPLICA IDENTITY FULL;
CREATE TABLE public._past_counts_3fb19f (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    integer_1 bigint,
    integer_2 bigint,
    integer_3 bigint,
    integer_4 bigint,
    integer_5 bigint,
    integer_6 bigint,
    integer_7 bigint,
    integer_8 bigint,
    integer_9 bigint
);
ALTER TABLE ONLY public._past_counts_3fb19f REPLICA IDENTITY FULL;
CREATE TABLE public._past_crm_notes_b4425e (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    body text,
    parent_email text,
    parent_id bigint
);
ALTER TABLE ONLY public._past_crm_notes_b4425e REPLICA IDENTITY FULL;
CREATE TABLE public._past_crm_users_46c5d3 (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    email text
);
ALTER TABLE ONLY public._past_crm_users_46c5d3 REPLICA IDENTITY FULL;
CREATE TABLE public._past_exports_d00caa (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    amount numeric
);
ALTER TABLE ONLY public._past_exports_d00caa REPLICA IDENTITY FULL;
CREATE TABLE public._past_paid_d2e481 (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id_ed5a6ac9 bigint,
    user_id_fd1b6a94 bigint,
    amount_bba86e13 bigint
);
ALTER TABLE ONLY public._past_paid_d2e481 REPLICA IDENTITY FULL;
CREATE TABLE public._past_pay_f59122 (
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
ALTER TABLE ONLY public._past_pay_f59122 REPLICA IDENTITY FULL;
CREATE TABLE public._past_payments_3be8bf (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    user_id bigint,
    amount bigint,
    updated_at timestamp with time zone
);
ALTER TABLE ONLY public._past_payments_3be8bf REPLICA IDENTITY FULL;
CREATE TABLE public._past_posts_7305f8 (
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
ALTER TABLE ONLY public._past_posts_7305f8 REPLICA IDENTITY FULL;
CREATE TABLE public._past_report_132cd7 (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    decimal_1 numeric,
    integer_1 bigint
);
ALTER TABLE ONLY public._past_report_132cd7 REPLICA IDENTITY FULL;
CREATE TABLE public._past_revenue_cdf395 (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    user_id_fd1b6a94 bigint,
    payments_2c1aaed5 bigint,
    total_6ea48ad1 numeric
);
ALTER TABLE ONLY public._past_revenue_cdf395 REPLICA IDENTITY FULL;
CREATE TABLE public._past_takings_44ff45 (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    integer_1 bigint,
    integer_2 bigint
);
ALTER TABLE ONLY public._past_takings_44ff45 REPLICA IDENTITY FULL;
CREATE TABLE public._past_tapped_b4f63a (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint
);
ALTER TABLE ONLY public._past_tapped_b4f63a REPLICA IDENTITY FULL;
CREATE TABLE public._past_tickets_ae66e5 (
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
ALTER TABLE ONLY public._past_tickets_ae66e5 REPLICA IDENTITY FULL;
CREATE TABLE public._past_tickets_graph_fa64fe (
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
ALTER TABLE ONLY public._past_tickets_graph_fa64fe REPLICA IDENTITY FULL;
CREATE TABLE public._past_yielded_ef7d2b (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint
);
ALTER TABLE ONLY public._past_yielded_ef7d2b REPLICA IDENTITY FULL;
CREATE TABLE public._rows_accounts_05e95c (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
    id bigint,
    updated_at timestamp with time zone
);
CREATE TABLE public._rows_balances_160455 (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
    snapshot_at timestamp with time zone,
    id bigint,
    balance bigint
);
CREATE TABLE public._rows_contacts_7be737 (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    email_75631c7b text,
    id_ed5a6ac9 bigint,
    body_d422faaf text
);
ALTER TABLE ONLY public._rows_contacts_7be737 REPLICA IDENTITY FULL;
CREATE TABLE public._rows_counts_3fb19f (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    integer_1 bigint,
    integer_2 bigint,
    integer_3 bigint,
    integer_4 bigint,
    integer_5 bigint,
    integer_6 bigint,
    integer_7 bigint,
    integer_8 bigint,
    integer_9 bigint
);
CREATE TABLE public._rows_crm_notes_b4425e (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
    id bigint,
    body text,
    parent_email text,
    parent_id bigint
);
CREATE TABLE public._rows_crm_users_46c5d3 (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
    id bigint,
    email text
);
CREATE TABLE public._rows_exports_d00caa (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
    id bigint,
    amount numeric
);
CREATE TABLE public._rows_paid_d2e481 (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    id_ed5a6ac9 bigint,
    user_id_fd1b6a94 bigint,
    amount_bba86e13 bigint
);
ALTER TABLE ONLY public._rows_paid_d2e481 REPLICA IDENTITY FULL;
CREATE TABLE public._rows_pay_f59122 (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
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
CREATE TABLE public._rows_payments_3be8bf (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
    id bigint,
    user_id bigint,
    amount bigint,
    updated_at timestamp with time zone
);
CREATE TABLE public._rows_posts_7305f8 (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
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
CREATE TABLE public._rows_report_132cd7 (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    decimal_1 numeric,
    integer_1 bigint
);
CREATE TABLE public._rows_revenue_cdf395 (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    user_id_fd1b6a94 bigint,
    payments_2c1aaed5 bigint,
    total_6ea48ad1 numeric
);
ALTER TABLE ONLY public._rows_revenue_cdf395 REPLICA IDENTITY FULL;
CREATE TABLE public._rows_takings_44ff45 (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    integer_1 bigint,
    integer_2 bigint
);
CREATE TABLE public._rows_tapped_b4f63a (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
    id bigint
);
CREATE TABLE public._rows_tickets_ae66e5 (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
    _list_lines jsonb,
    id bigint,
    subject text,
    updated_at timestamp with time zone,
    amount numeric
);
CREATE TABLE public._rows_tickets_graph_fa64fe (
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
CREATE TABLE public._rows_yielded_ef7d2b (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _digest bigint,
    id bigint
);
CREATE VIEW public.accounts AS
 SELECT _ingest_own.id,
    _ingest_own.updated_at
   FROM ( SELECT _rows_accounts_05e95c.id,
            _rows_accounts_05e95c.updated_at
           FROM public._rows_accounts_05e95c) _ingest_own;
CREATE VIEW public.balances AS
 SELECT _ingest_own.snapshot_at,
    _ingest_own.id,
    _ingest_own.balance
   FROM ( SELECT _rows_balances_160455.snapshot_at,
            _rows_balances_160455.id,
            _rows_balances_160455.balance
           FROM public._rows_balances_160455
          WHERE (_rows_balances_160455._rev <= ( SELECT _ingest_tables.sealed
                   FROM public._ingest_tables
                  WHERE (_ingest_tables.name = 'balances_160455'::text)))) _ingest_own;
CREATE VIEW public.contacts AS
 SELECT _ingest_own.email,
    _ingest_own.id,
    _ingest_own.body
   FROM ( SELECT r.email_75631c7b AS email,
            r.id_ed5a6ac9 AS id,
            r.body_d422faaf AS body
           FROM ( SELECT _rows_contacts_7be737._key,
                    _rows_contacts_7be737._rev,
                    _rows_contacts_7be737._future,
                    _rows_contacts_7be737.email_75631c7b,
                    _rows_contacts_7be737.id_ed5a6ac9,
                    _rows_contacts_7be737.body_d422faaf,
                    NULL::bigint AS _until
                   FROM public._rows_contacts_7be737
                UNION ALL
                 SELECT _past_contacts_7be737._key,
                    _past_contacts_7be737._rev,
                    _past_contacts_7be737._future,
                    _past_contacts_7be737.email_75631c7b,
                    _past_contacts_7be737.id_ed5a6ac9,
                    _past_contacts_7be737.body_d422faaf,
                    _past_contacts_7be737._until
                   FROM public._past_contacts_7be737) r
          WHERE ((r._rev <= ( SELECT _ingest_tables.sealed
                   FROM public._ingest_tables
                  WHERE (_ingest_tables.name = 'contacts_7be737'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_tables.sealed
                   FROM public._ingest_tables
                  WHERE (_ingest_tables.name = 'contacts_7be737'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW public.counts AS
 SELECT _ingest_own.tickets,
    _ingest_own.exports,
    _ingest_own.accounts,
    _ingest_own.posts,
    _ingest_own.tapped,
    _ingest_own.yielded,
    _ingest_own.pay,
    _ingest_own.tickets_graph,
    _ingest_own.balances
   FROM ( SELECT r.integer_1 AS tickets,
            r.integer_2 AS exports,
            r.integer_3 AS accounts,
            r.integer_4 AS posts,
            r.integer_5 AS tapped,
            r.integer_6 AS yielded,
            r.integer_7 AS pay,
            r.integer_8 AS tickets_graph,
            r.integer_9 AS balances
           FROM ( SELECT _rows_counts_3fb19f._key,
                    _rows_counts_3fb19f._rev,
                    _rows_counts_3fb19f._future,
                    _rows_counts_3fb19f.integer_1,
                    _rows_counts_3fb19f.integer_2,
                    _rows_counts_3fb19f.integer_3,
                    _rows_counts_3fb19f.integer_4,
                    _rows_counts_3fb19f.integer_5,
                    _rows_counts_3fb19f.integer_6,
                    _rows_counts_3fb19f.integer_7,
                    _rows_counts_3fb19f.integer_8,
                    _rows_counts_3fb19f.integer_9,
                    NULL::bigint AS _until
                   FROM public._rows_counts_3fb19f
                UNION ALL
                 SELECT _past_counts_3fb19f._key,
                    _past_counts_3fb19f._rev,
                    _past_counts_3fb19f._future,
                    _past_counts_3fb19f.integer_1,
                    _past_counts_3fb19f.integer_2,
                    _past_counts_3fb19f.integer_3,
                    _past_counts_3fb19f.integer_4,
                    _past_counts_3fb19f.integer_5,
                    _past_counts_3fb19f.integer_6,
                    _past_counts_3fb19f.integer_7,
                    _past_counts_3fb19f.integer_8,
                    _past_counts_3fb19f.integer_9,
                    _past_counts_3fb19f._until
                   FROM public._past_counts_3fb19f) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'counts_3fb19f'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'counts_3fb19f'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW public.crm_notes AS
 SELECT _ingest_own.parent_id,
    _ingest_own.id,
    _ingest_own.body,
    _ingest_own.parent_email
   FROM ( SELECT _rows_crm_notes_b4425e.id,
            _rows_crm_notes_b4425e.body,
            _rows_crm_notes_b4425e.parent_email,
            _rows_crm_notes_b4425e.parent_id
           FROM public._rows_crm_notes_b4425e) _ingest_own;
CREATE VIEW public.crm_users AS
 SELECT _ingest_own.id,
    _ingest_own.email
   FROM ( SELECT _rows_crm_users_46c5d3.id,
            _rows_crm_users_46c5d3.email
           FROM public._rows_crm_users_46c5d3) _ingest_own;
CREATE VIEW public.exports AS
 SELECT _ingest_own.id,
    _ingest_own.amount
   FROM ( SELECT _rows_exports_d00caa.id,
            _rows_exports_d00caa.amount
           FROM public._rows_exports_d00caa) _ingest_own;
CREATE VIEW public.paid AS
 SELECT _ingest_own.id,
    _ingest_own.user_id,
    _ingest_own.amount
   FROM ( SELECT r.id_ed5a6ac9 AS id,
            r.user_id_fd1b6a94 AS user_id,
            r.amount_bba86e13 AS amount
           FROM ( SELECT _rows_paid_d2e481._key,
                    _rows_paid_d2e481._rev,
                    _rows_paid_d2e481._future,
                    _rows_paid_d2e481.id_ed5a6ac9,
                    _rows_paid_d2e481.user_id_fd1b6a94,
                    _rows_paid_d2e481.amount_bba86e13,
                    NULL::bigint AS _until
                   FROM public._rows_paid_d2e481
                UNION ALL
                 SELECT _past_paid_d2e481._key,
                    _past_paid_d2e481._rev,
                    _past_paid_d2e481._future,
                    _past_paid_d2e481.id_ed5a6ac9,
                    _past_paid_d2e481.user_id_fd1b6a94,
                    _past_paid_d2e481.amount_bba86e13,
                    _past_paid_d2e481._until
                   FROM public._past_paid_d2e481) r
          WHERE ((r._rev <= ( SELECT _ingest_tables.sealed
                   FROM public._ingest_tables
                  WHERE (_ingest_tables.name = 'paid_d2e481'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_tables.sealed
                   FROM public._ingest_tables
                  WHERE (_ingest_tables.name = 'paid_d2e481'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW public.pay AS
 SELECT _ingest_own.id,
    _ingest_own.type,
    _ingest_own.created,
    _ingest_own.sequence,
    _ingest_own.subscription,
    _ingest_own.invoice,
    _ingest_own.customer,
    _ingest_own.status,
    _ingest_own.currency,
    _ingest_own.amount,
    _ingest_own.period_end,
    _ingest_own.lines,
    _ingest_own.review
   FROM ( SELECT _rows_pay_f59122.id,
            _rows_pay_f59122.type,
            _rows_pay_f59122.created,
            _rows_pay_f59122.sequence,
            _rows_pay_f59122.subscription,
            _rows_pay_f59122.invoice,
            _rows_pay_f59122.customer,
            _rows_pay_f59122.status,
            _rows_pay_f59122.currency,
            _rows_pay_f59122.amount,
            _rows_pay_f59122.period_end,
            _rows_pay_f59122.lines,
            _rows_pay_f59122.review
           FROM public._rows_pay_f59122) _ingest_own;
CREATE VIEW public.payments AS
 SELECT _ingest_own.id,
    _ingest_own.updated_at,
    _ingest_own.user_id,
    _ingest_own.amount
   FROM ( SELECT _rows_payments_3be8bf.id,
            _rows_payments_3be8bf.user_id,
            _rows_payments_3be8bf.amount,
            _rows_payments_3be8bf.updated_at
           FROM public._rows_payments_3be8bf) _ingest_own;
CREATE VIEW public.posts AS
 SELECT _ingest_own.id,
    _ingest_own.title,
    _ingest_own.link,
    _ingest_own.published,
    _ingest_own.updated,
    _ingest_own.author,
    _ingest_own.summary,
    _ingest_own.content,
    _ingest_own.comments,
    _ingest_own.authors,
    _ingest_own.tags,
    _ingest_own.links,
    _ingest_own.enclosures,
    _ingest_own.source,
    _ingest_own.feed_title,
    _ingest_own.extra
   FROM ( SELECT _rows_posts_7305f8.id,
            _rows_posts_7305f8.title,
            _rows_posts_7305f8.link,
            _rows_posts_7305f8.published,
            _rows_posts_7305f8.updated,
            _rows_posts_7305f8.author,
            _rows_posts_7305f8.summary,
            _rows_posts_7305f8.content,
            _rows_posts_7305f8.comments,
            _rows_posts_7305f8.authors,
            _rows_posts_7305f8.tags,
            _rows_posts_7305f8.links,
            _rows_posts_7305f8.enclosures,
            _rows_posts_7305f8.source,
            _rows_posts_7305f8.feed_title,
            _rows_posts_7305f8.extra
           FROM public._rows_posts_7305f8) _ingest_own;
CREATE VIEW public.report AS
 SELECT _ingest_own.total,
    _ingest_own.n
   FROM ( SELECT r.decimal_1 AS total,
            r.integer_1 AS n
           FROM ( SELECT _rows_report_132cd7._key,
                    _rows_report_132cd7._rev,
                    _rows_report_132cd7._future,
                    _rows_report_132cd7.decimal_1,
                    _rows_report_132cd7.integer_1,
                    NULL::bigint AS _until
                   FROM public._rows_report_132cd7
                UNION ALL
                 SELECT _past_report_132cd7._key,
                    _past_report_132cd7._rev,
                    _past_report_132cd7._future,
                    _past_report_132cd7.decimal_1,
                    _past_report_132cd7.integer_1,
                    _past_report_132cd7._until
                   FROM public._past_report_132cd7) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'report_132cd7'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'report_132cd7'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW public.revenue AS
 SELECT _ingest_own.user_id,
    _ingest_own.payments,
    _ingest_own.total
   FROM ( SELECT r.user_id_fd1b6a94 AS user_id,
            r.payments_2c1aaed5 AS payments,
            r.total_6ea48ad1 AS total
           FROM ( SELECT _rows_revenue_cdf395._key,
                    _rows_revenue_cdf395._rev,
                    _rows_revenue_cdf395._future,
                    _rows_revenue_cdf395.user_id_fd1b6a94,
                    _rows_revenue_cdf395.payments_2c1aaed5,
                    _rows_revenue_cdf395.total_6ea48ad1,
                    NULL::bigint AS _until
                   FROM public._rows_revenue_cdf395
                UNION ALL
                 SELECT _past_revenue_cdf395._key,
                    _past_revenue_cdf395._rev,
                    _past_revenue_cdf395._future,
                    _past_revenue_cdf395.user_id_fd1b6a94,
                    _past_revenue_cdf395.payments_2c1aaed5,
                    _past_revenue_cdf395.total_6ea48ad1,
                    _past_revenue_cdf395._until
                   FROM public._past_revenue_cdf395) r
          WHERE ((r._rev <= ( SELECT _ingest_tables.sealed
                   FROM public._ingest_tables
                  WHERE (_ingest_tables.name = 'revenue_cdf395'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_tables.sealed
                   FROM public._ingest_tables
                  WHERE (_ingest_tables.name = 'revenue_cdf395'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW public.takings AS
 SELECT _ingest_own.payments,
    _ingest_own.total
   FROM ( SELECT r.integer_1 AS payments,
            r.integer_2 AS total
           FROM ( SELECT _rows_takings_44ff45._key,
                    _rows_takings_44ff45._rev,
                    _rows_takings_44ff45._future,
                    _rows_takings_44ff45.integer_1,
                    _rows_takings_44ff45.integer_2,
                    NULL::bigint AS _until
                   FROM public._rows_takings_44ff45
                UNION ALL
                 SELECT _past_takings_44ff45._key,
                    _past_takings_44ff45._rev,
                    _past_takings_44ff45._future,
                    _past_takings_44ff45.integer_1,
                    _past_takings_44ff45.integer_2,
                    _past_takings_44ff45._until
                   FROM public._past_takings_44ff45) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'takings_44ff45'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'takings_44ff45'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW public.tapped AS
 SELECT _ingest_own.id
   FROM ( SELECT _rows_tapped_b4f63a.id
           FROM public._rows_tapped_b4f63a) _ingest_own;
CREATE VIEW public.tickets AS
 SELECT _ingest_own.id,
    _ingest_own.updated_at,
    _ingest_own.amount,
    _ingest_own.subject
   FROM ( SELECT _rows_tickets_ae66e5.id,
            _rows_tickets_ae66e5.subject,
            _rows_tickets_ae66e5.updated_at,
            _rows_tickets_ae66e5.amount
           FROM public._rows_tickets_ae66e5) _ingest_own;
CREATE VIEW public.tickets__lines AS
 SELECT _ingest_own."position",
    _ingest_own._parent_id,
    _ingest_own.sku
   FROM ( SELECT p.id AS _parent_id,
            ((e.value ->> 'position'::text))::bigint AS "position",
            (e.value ->> 'sku'::text) AS sku
           FROM ( SELECT _rows_tickets_ae66e5.id,
                    _rows_tickets_ae66e5._list_lines
                   FROM public._rows_tickets_ae66e5) p,
            LATERAL jsonb_array_elements(p._list_lines) e(value)) _ingest_own;
CREATE VIEW public.tickets_graph AS
 SELECT _ingest_own.id,
    _ingest_own.entities
   FROM ( SELECT _rows_tickets_graph_fa64fe.id,
            _rows_tickets_graph_fa64fe.entities
           FROM public._rows_tickets_graph_fa64fe) _ingest_own;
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
           FROM ( SELECT _rows_tickets_graph_fa64fe.id,
                    _rows_tickets_graph_fa64fe._list_edges
                   FROM public._rows_tickets_graph_fa64fe) p,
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
                   FROM ( SELECT _rows_tickets_graph_fa64fe.id,
                            _rows_tickets_graph_fa64fe._list_nodes
                           FROM public._rows_tickets_graph_fa64fe) p,
                    LATERAL jsonb_array_elements(p._list_nodes) e(value)) all_rows
          GROUP BY all_rows.entity_id) _ingest_own;
CREATE VIEW public.yielded AS
 SELECT _ingest_own.id
   FROM ( SELECT _rows_yielded_ef7d2b.id
           FROM public._rows_yielded_ef7d2b) _ingest_own;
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
CREATE VIEW verified.accounts AS
 SELECT _ingest_own.id,
    _ingest_own.updated_at
   FROM ( SELECT r.id,
            r.updated_at
           FROM ( SELECT _rows_accounts_05e95c._key,
                    _rows_accounts_05e95c._rev,
                    _rows_accounts_05e95c._future,
                    _rows_accounts_05e95c.id,
                    _rows_accounts_05e95c.updated_at,
                    NULL::bigint AS _until
                   FROM public._rows_accounts_05e95c
                UNION ALL
                 SELECT _past_accounts_05e95c._key,
                    _past_accounts_05e95c._rev,
                    _past_accounts_05e95c._future,
                    _past_accounts_05e95c.id,
                    _past_accounts_05e95c.updated_at,
                    _past_accounts_05e95c._until
                   FROM public._past_accounts_05e95c) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'accounts_05e95c'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'accounts_05e95c'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.accounts__history AS
 SELECT _ingest_own.id,
    _ingest_own.updated_at,
    _ingest_own._valid_from,
    _ingest_own._valid_to
   FROM ( SELECT r.id,
            r.updated_at,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'accounts_05e95c'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_accounts_05e95c r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'accounts_05e95c'::text)))
        UNION ALL
         SELECT r.id,
            r.updated_at,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'accounts_05e95c'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'accounts_05e95c'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'accounts_05e95c'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_accounts_05e95c r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'accounts_05e95c'::text)))) _ingest_own;
CREATE VIEW verified.balances AS
 SELECT _ingest_own.snapshot_at,
    _ingest_own.id,
    _ingest_own.balance
   FROM ( SELECT r.snapshot_at,
            r.id,
            r.balance
           FROM ( SELECT _rows_balances_160455._key,
                    _rows_balances_160455._rev,
                    _rows_balances_160455._future,
                    _rows_balances_160455.snapshot_at,
                    _rows_balances_160455.id,
                    _rows_balances_160455.balance,
                    NULL::bigint AS _until
                   FROM public._rows_balances_160455
                UNION ALL
                 SELECT _past_balances_160455._key,
                    _past_balances_160455._rev,
                    _past_balances_160455._future,
                    _past_balances_160455.snapshot_at,
                    _past_balances_160455.id,
                    _past_balances_160455.balance,
                    _past_balances_160455._until
                   FROM public._past_balances_160455) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'balances_160455'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'balances_160455'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.balances__history AS
 SELECT _ingest_own.snapshot_at,
    _ingest_own.id,
    _ingest_own._valid_from,
    _ingest_own._valid_to,
    _ingest_own.balance
   FROM ( SELECT r.snapshot_at,
            r.id,
            r.balance,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'balances_160455'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_balances_160455 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'balances_160455'::text)))
        UNION ALL
         SELECT r.snapshot_at,
            r.id,
            r.balance,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'balances_160455'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'balances_160455'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'balances_160455'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_balances_160455 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'balances_160455'::text)))) _ingest_own;
CREATE VIEW verified.contacts AS
 SELECT _ingest_own.email,
    _ingest_own.id,
    _ingest_own.body
   FROM ( SELECT r.email_75631c7b AS email,
            r.id_ed5a6ac9 AS id,
            r.body_d422faaf AS body
           FROM ( SELECT _rows_contacts_7be737._key,
                    _rows_contacts_7be737._rev,
                    _rows_contacts_7be737._future,
                    _rows_contacts_7be737.email_75631c7b,
                    _rows_contacts_7be737.id_ed5a6ac9,
                    _rows_contacts_7be737.body_d422faaf,
                    NULL::bigint AS _until
                   FROM public._rows_contacts_7be737
                UNION ALL
                 SELECT _past_contacts_7be737._key,
                    _past_contacts_7be737._rev,
                    _past_contacts_7be737._future,
                    _past_contacts_7be737.email_75631c7b,
                    _past_contacts_7be737.id_ed5a6ac9,
                    _past_contacts_7be737.body_d422faaf,
                    _past_contacts_7be737._until
                   FROM public._past_contacts_7be737) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'contacts_7be737'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'contacts_7be737'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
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
                  WHERE ((t.source = 'contacts_7be737'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_contacts_7be737 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'contacts_7be737'::text)))
        UNION ALL
         SELECT r.email_75631c7b AS email,
            r.id_ed5a6ac9 AS id,
            r.body_d422faaf AS body,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'contacts_7be737'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'contacts_7be737'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'contacts_7be737'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_contacts_7be737 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'contacts_7be737'::text)))) _ingest_own;
CREATE VIEW verified.counts AS
 SELECT _ingest_own.tickets,
    _ingest_own.exports,
    _ingest_own.accounts,
    _ingest_own.posts,
    _ingest_own.tapped,
    _ingest_own.yielded,
    _ingest_own.pay,
    _ingest_own.tickets_graph,
    _ingest_own.balances
   FROM ( SELECT r.integer_1 AS tickets,
            r.integer_2 AS exports,
            r.integer_3 AS accounts,
            r.integer_4 AS posts,
            r.integer_5 AS tapped,
            r.integer_6 AS yielded,
            r.integer_7 AS pay,
            r.integer_8 AS tickets_graph,
            r.integer_9 AS balances
           FROM ( SELECT _rows_counts_3fb19f._key,
                    _rows_counts_3fb19f._rev,
                    _rows_counts_3fb19f._future,
                    _rows_counts_3fb19f.integer_1,
                    _rows_counts_3fb19f.integer_2,
                    _rows_counts_3fb19f.integer_3,
                    _rows_counts_3fb19f.integer_4,
                    _rows_counts_3fb19f.integer_5,
                    _rows_counts_3fb19f.integer_6,
                    _rows_counts_3fb19f.integer_7,
                    _rows_counts_3fb19f.integer_8,
                    _rows_counts_3fb19f.integer_9,
                    NULL::bigint AS _until
                   FROM public._rows_counts_3fb19f
                UNION ALL
                 SELECT _past_counts_3fb19f._key,
                    _past_counts_3fb19f._rev,
                    _past_counts_3fb19f._future,
                    _past_counts_3fb19f.integer_1,
                    _past_counts_3fb19f.integer_2,
                    _past_counts_3fb19f.integer_3,
                    _past_counts_3fb19f.integer_4,
                    _past_counts_3fb19f.integer_5,
                    _past_counts_3fb19f.integer_6,
                    _past_counts_3fb19f.integer_7,
                    _past_counts_3fb19f.integer_8,
                    _past_counts_3fb19f.integer_9,
                    _past_counts_3fb19f._until
                   FROM public._past_counts_3fb19f) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'counts_3fb19f'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'counts_3fb19f'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.crm_notes AS
 SELECT _ingest_own.parent_id,
    _ingest_own.id,
    _ingest_own.body,
    _ingest_own.parent_email
   FROM ( SELECT r.id,
            r.body,
            r.parent_email,
            r.parent_id
           FROM ( SELECT _rows_crm_notes_b4425e._key,
                    _rows_crm_notes_b4425e._rev,
                    _rows_crm_notes_b4425e._future,
                    _rows_crm_notes_b4425e.id,
                    _rows_crm_notes_b4425e.body,
                    _rows_crm_notes_b4425e.parent_email,
                    _rows_crm_notes_b4425e.parent_id,
                    NULL::bigint AS _until
                   FROM public._rows_crm_notes_b4425e
                UNION ALL
                 SELECT _past_crm_notes_b4425e._key,
                    _past_crm_notes_b4425e._rev,
                    _past_crm_notes_b4425e._future,
                    _past_crm_notes_b4425e.id,
                    _past_crm_notes_b4425e.body,
                    _past_crm_notes_b4425e.parent_email,
                    _past_crm_notes_b4425e.parent_id,
                    _past_crm_notes_b4425e._until
                   FROM public._past_crm_notes_b4425e) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'crm_notes_b4425e'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'crm_notes_b4425e'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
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
                  WHERE ((t.source = 'crm_notes_b4425e'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_crm_notes_b4425e r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'crm_notes_b4425e'::text)))
        UNION ALL
         SELECT r.id,
            r.body,
            r.parent_email,
            r.parent_id,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'crm_notes_b4425e'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'crm_notes_b4425e'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'crm_notes_b4425e'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_crm_notes_b4425e r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'crm_notes_b4425e'::text)))) _ingest_own;
CREATE VIEW verified.crm_users AS
 SELECT _ingest_own.id,
    _ingest_own.email
   FROM ( SELECT r.id,
            r.email
           FROM ( SELECT _rows_crm_users_46c5d3._key,
                    _rows_crm_users_46c5d3._rev,
                    _rows_crm_users_46c5d3._future,
                    _rows_crm_users_46c5d3.id,
                    _rows_crm_users_46c5d3.email,
                    NULL::bigint AS _until
                   FROM public._rows_crm_users_46c5d3
                UNION ALL
                 SELECT _past_crm_users_46c5d3._key,
                    _past_crm_users_46c5d3._rev,
                    _past_crm_users_46c5d3._future,
                    _past_crm_users_46c5d3.id,
                    _past_crm_users_46c5d3.email,
                    _past_crm_users_46c5d3._until
                   FROM public._past_crm_users_46c5d3) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'crm_users_46c5d3'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'crm_users_46c5d3'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.crm_users__history AS
 SELECT _ingest_own.id,
    _ingest_own._valid_from,
    _ingest_own._valid_to,
    _ingest_own.email
   FROM ( SELECT r.id,
            r.email,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'crm_users_46c5d3'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_crm_users_46c5d3 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'crm_users_46c5d3'::text)))
        UNION ALL
         SELECT r.id,
            r.email,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'crm_users_46c5d3'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'crm_users_46c5d3'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'crm_users_46c5d3'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_crm_users_46c5d3 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'crm_users_46c5d3'::text)))) _ingest_own;
CREATE VIEW verified.exports AS
 SELECT _ingest_own.id,
    _ingest_own.amount
   FROM ( SELECT r.id,
            r.amount
           FROM ( SELECT _rows_exports_d00caa._key,
                    _rows_exports_d00caa._rev,
                    _rows_exports_d00caa._future,
                    _rows_exports_d00caa.id,
                    _rows_exports_d00caa.amount,
                    NULL::bigint AS _until
                   FROM public._rows_exports_d00caa
                UNION ALL
                 SELECT _past_exports_d00caa._key,
                    _past_exports_d00caa._rev,
                    _past_exports_d00caa._future,
                    _past_exports_d00caa.id,
                    _past_exports_d00caa.amount,
                    _past_exports_d00caa._until
                   FROM public._past_exports_d00caa) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'exports_d00caa'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'exports_d00caa'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.exports__history AS
 SELECT _ingest_own.id,
    _ingest_own.amount,
    _ingest_own._valid_from,
    _ingest_own._valid_to
   FROM ( SELECT r.id,
            r.amount,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'exports_d00caa'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_exports_d00caa r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'exports_d00caa'::text)))
        UNION ALL
         SELECT r.id,
            r.amount,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'exports_d00caa'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'exports_d00caa'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'exports_d00caa'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_exports_d00caa r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'exports_d00caa'::text)))) _ingest_own;
CREATE VIEW verified.paid AS
 SELECT _ingest_own.id,
    _ingest_own.user_id,
    _ingest_own.amount
   FROM ( SELECT r.id_ed5a6ac9 AS id,
            r.user_id_fd1b6a94 AS user_id,
            r.amount_bba86e13 AS amount
           FROM ( SELECT _rows_paid_d2e481._key,
                    _rows_paid_d2e481._rev,
                    _rows_paid_d2e481._future,
                    _rows_paid_d2e481.id_ed5a6ac9,
                    _rows_paid_d2e481.user_id_fd1b6a94,
                    _rows_paid_d2e481.amount_bba86e13,
                    NULL::bigint AS _until
                   FROM public._rows_paid_d2e481
                UNION ALL
                 SELECT _past_paid_d2e481._key,
                    _past_paid_d2e481._rev,
                    _past_paid_d2e481._future,
                    _past_paid_d2e481.id_ed5a6ac9,
                    _past_paid_d2e481.user_id_fd1b6a94,
                    _past_paid_d2e481.amount_bba86e13,
                    _past_paid_d2e481._until
                   FROM public._past_paid_d2e481) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'paid_d2e481'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'paid_d2e481'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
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
                  WHERE ((t.source = 'paid_d2e481'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_paid_d2e481 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'paid_d2e481'::text)))
        UNION ALL
         SELECT r.id_ed5a6ac9 AS id,
            r.user_id_fd1b6a94 AS user_id,
            r.amount_bba86e13 AS amount,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'paid_d2e481'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'paid_d2e481'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'paid_d2e481'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_paid_d2e481 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'paid_d2e481'::text)))) _ingest_own;
CREATE VIEW verified.pay AS
 SELECT _ingest_own.id,
    _ingest_own.type,
    _ingest_own.created,
    _ingest_own.sequence,
    _ingest_own.subscription,
    _ingest_own.invoice,
    _ingest_own.customer,
    _ingest_own.status,
    _ingest_own.currency,
    _ingest_own.amount,
    _ingest_own.period_end,
    _ingest_own.lines,
    _ingest_own.review
   FROM ( SELECT r.id,
            r.type,
            r.created,
            r.sequence,
            r.subscription,
            r.invoice,
            r.customer,
            r.status,
            r.currency,
            r.amount,
            r.period_end,
            r.lines,
            r.review
           FROM ( SELECT _rows_pay_f59122._key,
                    _rows_pay_f59122._rev,
                    _rows_pay_f59122._future,
                    _rows_pay_f59122.id,
                    _rows_pay_f59122.type,
                    _rows_pay_f59122.created,
                    _rows_pay_f59122.sequence,
                    _rows_pay_f59122.subscription,
                    _rows_pay_f59122.invoice,
                    _rows_pay_f59122.customer,
                    _rows_pay_f59122.status,
                    _rows_pay_f59122.currency,
                    _rows_pay_f59122.amount,
                    _rows_pay_f59122.period_end,
                    _rows_pay_f59122.lines,
                    _rows_pay_f59122.review,
                    NULL::bigint AS _until
                   FROM public._rows_pay_f59122
                UNION ALL
                 SELECT _past_pay_f59122._key,
                    _past_pay_f59122._rev,
                    _past_pay_f59122._future,
                    _past_pay_f59122.id,
                    _past_pay_f59122.type,
                    _past_pay_f59122.created,
                    _past_pay_f59122.sequence,
                    _past_pay_f59122.subscription,
                    _past_pay_f59122.invoice,
                    _past_pay_f59122.customer,
                    _past_pay_f59122.status,
                    _past_pay_f59122.currency,
                    _past_pay_f59122.amount,
                    _past_pay_f59122.period_end,
                    _past_pay_f59122.lines,
                    _past_pay_f59122.review,
                    _past_pay_f59122._until
                   FROM public._past_pay_f59122) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'pay_f59122'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'pay_f59122'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.pay__history AS
 SELECT _ingest_own.id,
    _ingest_own.type,
    _ingest_own.created,
    _ingest_own.sequence,
    _ingest_own.subscription,
    _ingest_own.invoice,
    _ingest_own.customer,
    _ingest_own.status,
    _ingest_own.currency,
    _ingest_own.amount,
    _ingest_own.period_end,
    _ingest_own.lines,
    _ingest_own.review,
    _ingest_own._valid_from,
    _ingest_own._valid_to
   FROM ( SELECT r.id,
            r.type,
            r.created,
            r.sequence,
            r.subscription,
            r.invoice,
            r.customer,
            r.status,
            r.currency,
            r.amount,
            r.period_end,
            r.lines,
            r.review,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'pay_f59122'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_pay_f59122 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'pay_f59122'::text)))
        UNION ALL
         SELECT r.id,
            r.type,
            r.created,
            r.sequence,
            r.subscription,
            r.invoice,
            r.customer,
            r.status,
            r.currency,
            r.amount,
            r.period_end,
            r.lines,
            r.review,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'pay_f59122'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'pay_f59122'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'pay_f59122'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_pay_f59122 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'pay_f59122'::text)))) _ingest_own;
CREATE VIEW verified.payments AS
 SELECT _ingest_own.id,
    _ingest_own.updated_at,
    _ingest_own.user_id,
    _ingest_own.amount
   FROM ( SELECT r.id,
            r.user_id,
            r.amount,
            r.updated_at
           FROM ( SELECT _rows_payments_3be8bf._key,
                    _rows_payments_3be8bf._rev,
                    _rows_payments_3be8bf._future,
                    _rows_payments_3be8bf.id,
                    _rows_payments_3be8bf.user_id,
                    _rows_payments_3be8bf.amount,
                    _rows_payments_3be8bf.updated_at,
                    NULL::bigint AS _until
                   FROM public._rows_payments_3be8bf
                UNION ALL
                 SELECT _past_payments_3be8bf._key,
                    _past_payments_3be8bf._rev,
                    _past_payments_3be8bf._future,
                    _past_payments_3be8bf.id,
                    _past_payments_3be8bf.user_id,
                    _past_payments_3be8bf.amount,
                    _past_payments_3be8bf.updated_at,
                    _past_payments_3be8bf._until
                   FROM public._past_payments_3be8bf) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'payments_3be8bf'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'payments_3be8bf'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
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
                  WHERE ((t.source = 'payments_3be8bf'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_payments_3be8bf r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'payments_3be8bf'::text)))
        UNION ALL
         SELECT r.id,
            r.user_id,
            r.amount,
            r.updated_at,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'payments_3be8bf'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'payments_3be8bf'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'payments_3be8bf'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_payments_3be8bf r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'payments_3be8bf'::text)))) _ingest_own;
CREATE VIEW verified.posts AS
 SELECT _ingest_own.id,
    _ingest_own.title,
    _ingest_own.link,
    _ingest_own.published,
    _ingest_own.updated,
    _ingest_own.author,
    _ingest_own.summary,
    _ingest_own.content,
    _ingest_own.comments,
    _ingest_own.authors,
    _ingest_own.tags,
    _ingest_own.links,
    _ingest_own.enclosures,
    _ingest_own.source,
    _ingest_own.feed_title,
    _ingest_own.extra
   FROM ( SELECT r.id,
            r.title,
            r.link,
            r.published,
            r.updated,
            r.author,
            r.summary,
            r.content,
            r.comments,
            r.authors,
            r.tags,
            r.links,
            r.enclosures,
            r.source,
            r.feed_title,
            r.extra
           FROM ( SELECT _rows_posts_7305f8._key,
                    _rows_posts_7305f8._rev,
                    _rows_posts_7305f8._future,
                    _rows_posts_7305f8.id,
                    _rows_posts_7305f8.title,
                    _rows_posts_7305f8.link,
                    _rows_posts_7305f8.published,
                    _rows_posts_7305f8.updated,
                    _rows_posts_7305f8.author,
                    _rows_posts_7305f8.summary,
                    _rows_posts_7305f8.content,
                    _rows_posts_7305f8.comments,
                    _rows_posts_7305f8.authors,
                    _rows_posts_7305f8.tags,
                    _rows_posts_7305f8.links,
                    _rows_posts_7305f8.enclosures,
                    _rows_posts_7305f8.source,
                    _rows_posts_7305f8.feed_title,
                    _rows_posts_7305f8.extra,
                    NULL::bigint AS _until
                   FROM public._rows_posts_7305f8
                UNION ALL
                 SELECT _past_posts_7305f8._key,
                    _past_posts_7305f8._rev,
                    _past_posts_7305f8._future,
                    _past_posts_7305f8.id,
                    _past_posts_7305f8.title,
                    _past_posts_7305f8.link,
                    _past_posts_7305f8.published,
                    _past_posts_7305f8.updated,
                    _past_posts_7305f8.author,
                    _past_posts_7305f8.summary,
                    _past_posts_7305f8.content,
                    _past_posts_7305f8.comments,
                    _past_posts_7305f8.authors,
                    _past_posts_7305f8.tags,
                    _past_posts_7305f8.links,
                    _past_posts_7305f8.enclosures,
                    _past_posts_7305f8.source,
                    _past_posts_7305f8.feed_title,
                    _past_posts_7305f8.extra,
                    _past_posts_7305f8._until
                   FROM public._past_posts_7305f8) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'posts_7305f8'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'posts_7305f8'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.posts__history AS
 SELECT _ingest_own.id,
    _ingest_own._valid_from,
    _ingest_own._valid_to,
    _ingest_own.title,
    _ingest_own.link,
    _ingest_own.published,
    _ingest_own.updated,
    _ingest_own.author,
    _ingest_own.summary,
    _ingest_own.content,
    _ingest_own.comments,
    _ingest_own.authors,
    _ingest_own.tags,
    _ingest_own.links,
    _ingest_own.enclosures,
    _ingest_own.source,
    _ingest_own.feed_title,
    _ingest_own.extra
   FROM ( SELECT r.id,
            r.title,
            r.link,
            r.published,
            r.updated,
            r.author,
            r.summary,
            r.content,
            r.comments,
            r.authors,
            r.tags,
            r.links,
            r.enclosures,
            r.source,
            r.feed_title,
            r.extra,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'posts_7305f8'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_posts_7305f8 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'posts_7305f8'::text)))
        UNION ALL
         SELECT r.id,
            r.title,
            r.link,
            r.published,
            r.updated,
            r.author,
            r.summary,
            r.content,
            r.comments,
            r.authors,
            r.tags,
            r.links,
            r.enclosures,
            r.source,
            r.feed_title,
            r.extra,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'posts_7305f8'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'posts_7305f8'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'posts_7305f8'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_posts_7305f8 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'posts_7305f8'::text)))) _ingest_own;
CREATE VIEW verified.report AS
 SELECT _ingest_own.total,
    _ingest_own.n
   FROM ( SELECT r.decimal_1 AS total,
            r.integer_1 AS n
           FROM ( SELECT _rows_report_132cd7._key,
                    _rows_report_132cd7._rev,
                    _rows_report_132cd7._future,
                    _rows_report_132cd7.decimal_1,
                    _rows_report_132cd7.integer_1,
                    NULL::bigint AS _until
                   FROM public._rows_report_132cd7
                UNION ALL
                 SELECT _past_report_132cd7._key,
                    _past_report_132cd7._rev,
                    _past_report_132cd7._future,
                    _past_report_132cd7.decimal_1,
                    _past_report_132cd7.integer_1,
                    _past_report_132cd7._until
                   FROM public._past_report_132cd7) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'report_132cd7'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'report_132cd7'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.revenue AS
 SELECT _ingest_own.user_id,
    _ingest_own.payments,
    _ingest_own.total
   FROM ( SELECT r.user_id_fd1b6a94 AS user_id,
            r.payments_2c1aaed5 AS payments,
            r.total_6ea48ad1 AS total
           FROM ( SELECT _rows_revenue_cdf395._key,
                    _rows_revenue_cdf395._rev,
                    _rows_revenue_cdf395._future,
                    _rows_revenue_cdf395.user_id_fd1b6a94,
                    _rows_revenue_cdf395.payments_2c1aaed5,
                    _rows_revenue_cdf395.total_6ea48ad1,
                    NULL::bigint AS _until
                   FROM public._rows_revenue_cdf395
                UNION ALL
                 SELECT _past_revenue_cdf395._key,
                    _past_revenue_cdf395._rev,
                    _past_revenue_cdf395._future,
                    _past_revenue_cdf395.user_id_fd1b6a94,
                    _past_revenue_cdf395.payments_2c1aaed5,
                    _past_revenue_cdf395.total_6ea48ad1,
                    _past_revenue_cdf395._until
                   FROM public._past_revenue_cdf395) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'revenue_cdf395'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'revenue_cdf395'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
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
                  WHERE ((t.source = 'revenue_cdf395'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_revenue_cdf395 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'revenue_cdf395'::text)))
        UNION ALL
         SELECT r.user_id_fd1b6a94 AS user_id,
            r.payments_2c1aaed5 AS payments,
            r.total_6ea48ad1 AS total,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'revenue_cdf395'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'revenue_cdf395'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'revenue_cdf395'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_revenue_cdf395 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'revenue_cdf395'::text)))) _ingest_own;
CREATE VIEW verified.takings AS
 SELECT _ingest_own.payments,
    _ingest_own.total
   FROM ( SELECT r.integer_1 AS payments,
            r.integer_2 AS total
           FROM ( SELECT _rows_takings_44ff45._key,
                    _rows_takings_44ff45._rev,
                    _rows_takings_44ff45._future,
                    _rows_takings_44ff45.integer_1,
                    _rows_takings_44ff45.integer_2,
                    NULL::bigint AS _until
                   FROM public._rows_takings_44ff45
                UNION ALL
                 SELECT _past_takings_44ff45._key,
                    _past_takings_44ff45._rev,
                    _past_takings_44ff45._future,
                    _past_takings_44ff45.integer_1,
                    _past_takings_44ff45.integer_2,
                    _past_takings_44ff45._until
                   FROM public._past_takings_44ff45) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'takings_44ff45'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'takings_44ff45'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.tapped AS
 SELECT _ingest_own.id
   FROM ( SELECT r.id
           FROM ( SELECT _rows_tapped_b4f63a._key,
                    _rows_tapped_b4f63a._rev,
                    _rows_tapped_b4f63a._future,
                    _rows_tapped_b4f63a.id,
                    NULL::bigint AS _until
                   FROM public._rows_tapped_b4f63a
                UNION ALL
                 SELECT _past_tapped_b4f63a._key,
                    _past_tapped_b4f63a._rev,
                    _past_tapped_b4f63a._future,
                    _past_tapped_b4f63a.id,
                    _past_tapped_b4f63a._until
                   FROM public._past_tapped_b4f63a) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'tapped_b4f63a'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'tapped_b4f63a'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.tapped__history AS
 SELECT _ingest_own.id,
    _ingest_own._valid_from,
    _ingest_own._valid_to
   FROM ( SELECT r.id,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'tapped_b4f63a'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_tapped_b4f63a r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'tapped_b4f63a'::text)))
        UNION ALL
         SELECT r.id,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'tapped_b4f63a'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'tapped_b4f63a'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'tapped_b4f63a'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_tapped_b4f63a r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'tapped_b4f63a'::text)))) _ingest_own;
CREATE VIEW verified.tickets AS
 SELECT _ingest_own.id,
    _ingest_own.updated_at,
    _ingest_own.amount,
    _ingest_own.subject
   FROM ( SELECT r.id,
            r.subject,
            r.updated_at,
            r.amount
           FROM ( SELECT _rows_tickets_ae66e5._key,
                    _rows_tickets_ae66e5._rev,
                    _rows_tickets_ae66e5._future,
                    _rows_tickets_ae66e5._list_lines,
                    _rows_tickets_ae66e5.id,
                    _rows_tickets_ae66e5.subject,
                    _rows_tickets_ae66e5.updated_at,
                    _rows_tickets_ae66e5.amount,
                    NULL::bigint AS _until
                   FROM public._rows_tickets_ae66e5
                UNION ALL
                 SELECT _past_tickets_ae66e5._key,
                    _past_tickets_ae66e5._rev,
                    _past_tickets_ae66e5._future,
                    _past_tickets_ae66e5._list_lines,
                    _past_tickets_ae66e5.id,
                    _past_tickets_ae66e5.subject,
                    _past_tickets_ae66e5.updated_at,
                    _past_tickets_ae66e5.amount,
                    _past_tickets_ae66e5._until
                   FROM public._past_tickets_ae66e5) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'tickets_ae66e5'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'tickets_ae66e5'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.tickets__history AS
 SELECT _ingest_own.id,
    _ingest_own.updated_at,
    _ingest_own.amount,
    _ingest_own._valid_from,
    _ingest_own._valid_to,
    _ingest_own.subject
   FROM ( SELECT r.id,
            r.subject,
            r.updated_at,
            r.amount,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'tickets_ae66e5'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_tickets_ae66e5 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'tickets_ae66e5'::text)))
        UNION ALL
         SELECT r.id,
            r.subject,
            r.updated_at,
            r.amount,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'tickets_ae66e5'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'tickets_ae66e5'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'tickets_ae66e5'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_tickets_ae66e5 r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'tickets_ae66e5'::text)))) _ingest_own;
CREATE VIEW verified.tickets__lines AS
 SELECT _ingest_own."position",
    _ingest_own._parent_id,
    _ingest_own.sku
   FROM ( SELECT p.id AS _parent_id,
            ((e.value ->> 'position'::text))::bigint AS "position",
            (e.value ->> 'sku'::text) AS sku
           FROM ( SELECT r.id,
                    r._list_lines
                   FROM ( SELECT _rows_tickets_ae66e5._key,
                            _rows_tickets_ae66e5._rev,
                            _rows_tickets_ae66e5._future,
                            _rows_tickets_ae66e5._list_lines,
                            _rows_tickets_ae66e5.id,
                            _rows_tickets_ae66e5.subject,
                            _rows_tickets_ae66e5.updated_at,
                            _rows_tickets_ae66e5.amount,
                            NULL::bigint AS _until
                           FROM public._rows_tickets_ae66e5
                        UNION ALL
                         SELECT _past_tickets_ae66e5._key,
                            _past_tickets_ae66e5._rev,
                            _past_tickets_ae66e5._future,
                            _past_tickets_ae66e5._list_lines,
                            _past_tickets_ae66e5.id,
                            _past_tickets_ae66e5.subject,
                            _past_tickets_ae66e5.updated_at,
                            _past_tickets_ae66e5.amount,
                            _past_tickets_ae66e5._until
                           FROM public._past_tickets_ae66e5) r
                  WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                           FROM public._ingest_verified_pointers
                          WHERE (_ingest_verified_pointers.name = 'tickets_ae66e5'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                           FROM public._ingest_verified_pointers
                          WHERE (_ingest_verified_pointers.name = 'tickets_ae66e5'::text))) AND (r._until < '4611686018427387904'::bigint))))) p,
            LATERAL jsonb_array_elements(p._list_lines) e(value)) _ingest_own;
CREATE VIEW verified.tickets_graph AS
 SELECT _ingest_own.id,
    _ingest_own.entities
   FROM ( SELECT r.id,
            r.entities
           FROM ( SELECT _rows_tickets_graph_fa64fe._key,
                    _rows_tickets_graph_fa64fe._rev,
                    _rows_tickets_graph_fa64fe._future,
                    _rows_tickets_graph_fa64fe._list_edges,
                    _rows_tickets_graph_fa64fe._list_nodes,
                    _rows_tickets_graph_fa64fe.id,
                    _rows_tickets_graph_fa64fe.entities,
                    _rows_tickets_graph_fa64fe.input_digest,
                    NULL::bigint AS _until
                   FROM public._rows_tickets_graph_fa64fe
                UNION ALL
                 SELECT _past_tickets_graph_fa64fe._key,
                    _past_tickets_graph_fa64fe._rev,
                    _past_tickets_graph_fa64fe._future,
                    _past_tickets_graph_fa64fe._list_edges,
                    _past_tickets_graph_fa64fe._list_nodes,
                    _past_tickets_graph_fa64fe.id,
                    _past_tickets_graph_fa64fe.entities,
                    _past_tickets_graph_fa64fe.input_digest,
                    _past_tickets_graph_fa64fe._until
                   FROM public._past_tickets_graph_fa64fe) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'tickets_graph_fa64fe'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'tickets_graph_fa64fe'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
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
                   FROM ( SELECT _rows_tickets_graph_fa64fe._key,
                            _rows_tickets_graph_fa64fe._rev,
                            _rows_tickets_graph_fa64fe._future,
                            _rows_tickets_graph_fa64fe._list_edges,
                            _rows_tickets_graph_fa64fe._list_nodes,
                            _rows_tickets_graph_fa64fe.id,
                            _rows_tickets_graph_fa64fe.entities,
                            _rows_tickets_graph_fa64fe.input_digest,
                            NULL::bigint AS _until
                           FROM public._rows_tickets_graph_fa64fe
                        UNION ALL
                         SELECT _past_tickets_graph_fa64fe._key,
                            _past_tickets_graph_fa64fe._rev,
                            _past_tickets_graph_fa64fe._future,
                            _past_tickets_graph_fa64fe._list_edges,
                            _past_tickets_graph_fa64fe._list_nodes,
                            _past_tickets_graph_fa64fe.id,
                            _past_tickets_graph_fa64fe.entities,
                            _past_tickets_graph_fa64fe.input_digest,
                            _past_tickets_graph_fa64fe._until
                           FROM public._past_tickets_graph_fa64fe) r
                  WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                           FROM public._ingest_verified_pointers
                          WHERE (_ingest_verified_pointers.name = 'tickets_graph_fa64fe'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                           FROM public._ingest_verified_pointers
                          WHERE (_ingest_verified_pointers.name = 'tickets_graph_fa64fe'::text))) AND (r._until < '4611686018427387904'::bigint))))) p,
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
                  WHERE ((t.source = 'tickets_graph_fa64fe'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_tickets_graph_fa64fe r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'tickets_graph_fa64fe'::text)))
        UNION ALL
         SELECT r.id,
            r.entities,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'tickets_graph_fa64fe'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'tickets_graph_fa64fe'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'tickets_graph_fa64fe'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_tickets_graph_fa64fe r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'tickets_graph_fa64fe'::text)))) _ingest_own;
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
                           FROM ( SELECT _rows_tickets_graph_fa64fe._key,
                                    _rows_tickets_graph_fa64fe._rev,
                                    _rows_tickets_graph_fa64fe._future,
                                    _rows_tickets_graph_fa64fe._list_edges,
                                    _rows_tickets_graph_fa64fe._list_nodes,
                                    _rows_tickets_graph_fa64fe.id,
                                    _rows_tickets_graph_fa64fe.entities,
                                    _rows_tickets_graph_fa64fe.input_digest,
                                    NULL::bigint AS _until
                                   FROM public._rows_tickets_graph_fa64fe
                                UNION ALL
                                 SELECT _past_tickets_graph_fa64fe._key,
                                    _past_tickets_graph_fa64fe._rev,
                                    _past_tickets_graph_fa64fe._future,
                                    _past_tickets_graph_fa64fe._list_edges,
                                    _past_tickets_graph_fa64fe._list_nodes,
                                    _past_tickets_graph_fa64fe.id,
                                    _past_tickets_graph_fa64fe.entities,
                                    _past_tickets_graph_fa64fe.input_digest,
                                    _past_tickets_graph_fa64fe._until
                                   FROM public._past_tickets_graph_fa64fe) r
                          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                                   FROM public._ingest_verified_pointers
                                  WHERE (_ingest_verified_pointers.name = 'tickets_graph_fa64fe'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                                   FROM public._ingest_verified_pointers
                                  WHERE (_ingest_verified_pointers.name = 'tickets_graph_fa64fe'::text))) AND (r._until < '4611686018427387904'::bigint))))) p,
                    LATERAL jsonb_array_elements(p._list_nodes) e(value)) all_rows
          GROUP BY all_rows.entity_id) _ingest_own;
CREATE VIEW verified.yielded AS
 SELECT _ingest_own.id
   FROM ( SELECT r.id
           FROM ( SELECT _rows_yielded_ef7d2b._key,
                    _rows_yielded_ef7d2b._rev,
                    _rows_yielded_ef7d2b._future,
                    _rows_yielded_ef7d2b.id,
                    NULL::bigint AS _until
                   FROM public._rows_yielded_ef7d2b
                UNION ALL
                 SELECT _past_yielded_ef7d2b._key,
                    _past_yielded_ef7d2b._rev,
                    _past_yielded_ef7d2b._future,
                    _past_yielded_ef7d2b.id,
                    _past_yielded_ef7d2b._until
                   FROM public._past_yielded_ef7d2b) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'yielded_ef7d2b'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'yielded_ef7d2b'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.yielded__history AS
 SELECT _ingest_own.id,
    _ingest_own._valid_from,
    _ingest_own._valid_to
   FROM ( SELECT r.id,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'yielded_ef7d2b'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_yielded_ef7d2b r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'yielded_ef7d2b'::text)))
        UNION ALL
         SELECT r.id,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'yielded_ef7d2b'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'yielded_ef7d2b'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'yielded_ef7d2b'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_yielded_ef7d2b r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'yielded_ef7d2b'::text)))) _ingest_own;
ALTER TABLE ONLY public._ingest_approvals ALTER COLUMN id SET DEFAULT nextval('public._ingest_approvals_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_collisions ALTER COLUMN id SET DEFAULT nextval('public._ingest_collisions_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_dead_letters ALTER COLUMN id SET DEFAULT nextval('public._ingest_dead_letters_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_events ALTER COLUMN id SET DEFAULT nextval('public._ingest_events_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_listed_keys ALTER COLUMN id SET DEFAULT nextval('public._ingest_listed_keys_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_outbox ALTER COLUMN id SET DEFAULT nextval('public._ingest_outbox_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_runs ALTER COLUMN id SET DEFAULT nextval('public._ingest_runs_id_seq'::regclass);
INSERT INTO public._ingest_approvals VALUES
	(1, 'tickets_ae66e5', 'dead-letters-a97ed9cc', '{"id":"dead-letters-a97ed9cc","subject":"tickets","kind":"dead-letters","summary":"tickets has 1 open dead letter."}', 'operator', 'a known record', '2026-06-01 12:00:03.719445+00');
INSERT INTO public._ingest_approved_configs VALUES
	('tickets_ae66e5', '{"settings":{"upstream":"bddf0018c11f","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.615334Z","upstream_parts":{"its upstream":"1459a73ff2de","shape.children":"72ce08bc6ece"}}'),
	('exports_d00caa', '{"settings":{"upstream":"87382ed09abf","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:01.096026Z","upstream_parts":{"its upstream":"c98b3692c577"}}'),
	('accounts_05e95c', '{"settings":{"upstream":"da843e679652","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:01.311665Z","upstream_parts":{"its upstream":"07ff9554700a"}}'),
	('posts_7305f8', '{"settings":{"upstream":"80dd83c817b5","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:01.543471Z","upstream_parts":{"its upstream":"d6902e8650a0"}}'),
	('tapped_b4f63a', '{"settings":{"upstream":"a772fc6e4f6d","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:02.287447Z","upstream_parts":{"its upstream":"1924941dd8fc"}}'),
	('yielded_ef7d2b', '{"settings":{"upstream":"6685203f775a","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:02.801593Z","upstream_parts":{"its upstream":"5402d26b5126"}}'),
	('pay_f59122', '{"settings":{"upstream":"fc223648ea6d","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}","allowlist":"[price_ours] in live mode"},"since":"2026-06-01T12:00:03.071229Z","upstream_parts":{"its upstream":"f7bcbc73bfa4"}}'),
	('balances_160455', '{"settings":{"upstream":"9bcc9f2deb72","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"0 0 * * *\"}"},"since":"2026-06-01T12:00:03.252379Z","upstream_parts":{"its upstream":"302ace87f922"}}'),
	('tickets_graph_fa64fe', '{"settings":{"upstream":"5d135da642a2","freshness":"{\"warn\":\"P1DT12H\",\"block\":\"P2D\"}","verify":"{\"min_rows\":0,\"max_shrink\":1.0}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:03.487960Z","upstream_parts":{"its upstream":"01537fc4c3a7","shape.children":"741945f1d9e8"}}'),
	('crm_users_46c5d3', '{"settings":{"upstream":"21c9e30cfc77","freshness":"{}","verify":"{\"min_rows\":0}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:07.459506Z","upstream_parts":{"its upstream":"246095433c3e"}}'),
	('crm_notes_b4425e', '{"settings":{"upstream":"cb6ae81c0649","freshness":"{}","verify":"{\"min_rows\":0}","schedule":"{\"cron\":\"*/15 * * * *\"}","parent":"21c9e30cfc77"},"since":"2026-06-01T12:00:07.604933Z","upstream_parts":{"its upstream":"bab2b19f5d00"}}'),
	('payments_3be8bf', '{"settings":{"upstream":"1b098e17733b","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:07.731042Z","upstream_parts":{"its upstream":"f9d353c7492a"}}');
INSERT INTO public._ingest_baselines VALUES
	('tickets_ae66e5', '{"through":0,"columns":{"2":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"3":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"4":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":2,"values":{"2026-05-28":6},"subject":"Column(name=''updated_at'', path=(''updated_at'',), type=''timestamp'', large=False, stored_as='''')"},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('tickets_graph_fa64fe', '{"through":0,"columns":{"3":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('exports_d00caa', '{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('accounts_05e95c', '{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":1,"values":{"2026-05-28":6},"subject":"Column(name=''updated_at'', path=(''updated_at'',), type=''timestamp'', large=False, stored_as='''')"},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('posts_7305f8', '{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"2":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"3":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"4":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"5":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"6":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"7":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"8":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"9":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"10":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"11":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"12":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"13":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"14":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"15":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('tapped_b4f63a', '{"through":0,"columns":{},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('yielded_ef7d2b', '{"through":0,"columns":{},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('pay_f59122', '{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"2":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"3":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"4":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"5":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"6":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"7":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"8":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"9":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"10":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"11":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"12":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('balances_160455', '{"through":0,"columns":{"2":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('crm_users_46c5d3', '{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('crm_notes_b4425e', '{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"2":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('contacts_7be737', '{"through":0,"columns":{"email_75631c7b":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"id_ed5a6ac9":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"body_d422faaf":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('revenue_cdf395', '{"through":0,"columns":{"user_id_fd1b6a94":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"payments_2c1aaed5":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"total_6ea48ad1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('payments_3be8bf', '{"through":2,"columns":{"1":{"trusted":[[1,60,60,[1.0,2.0,3.0,false]],[2,60,60,[1.0,2.0,3.0,false]]],"pending":[],"was_emptied":false,"approved_sizes":[]},"2":{"trusted":[[1,60,60,[21.0,25.0,30.0,false]],[2,60,60,[21.0,25.0,29.0,false]]],"pending":[],"was_emptied":false,"approved_sizes":[]},"3":{"trusted":[[1,60,60,null],[2,60,60,null]],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":3,"values":{"2026-06-01":120.0},"subject":"Column(name=''updated_at'', path=(''updated_at'',), type=''timestamp'', large=False, stored_as='''')"},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}'),
	('paid_d2e481', '{"through":2,"columns":{"user_id_fd1b6a94":{"trusted":[[1,60,60,[1.0,2.0,3.0,false]],[2,61,61,[1.0,2.0,3.0,false]]],"pending":[],"was_emptied":false,"approved_sizes":[]},"amount_bba86e13":{"trusted":[[1,60,60,[21.0,25.0,30.0,false]],[2,61,61,[21.0,25.0,29.0,false]]],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO public._ingest_build_inputs VALUES
	('contacts_7be737', 1, 'crm_users_46c5d3', 1),
	('contacts_7be737', 1, 'crm_notes_b4425e', 1),
	('paid_d2e481', 1, 'payments_3be8bf', 1),
	('revenue_cdf395', 1, 'payments_3be8bf', 1),
	('revenue_cdf395', 1, 'paid_d2e481', 1),
	('paid_d2e481', 2, 'payments_3be8bf', 3),
	('revenue_cdf395', 2, 'payments_3be8bf', 3),
	('revenue_cdf395', 2, 'paid_d2e481', 2);
INSERT INTO public._ingest_builds VALUES
	('contacts_7be737', 1, '0e3297832e4c', '1f393ab99368'),
	('paid_d2e481', 1, '11b33fcad63a', 'b2c57f5c77f9'),
	('revenue_cdf395', 1, 'b26749e2e2dc', '3d8d87d0020a'),
	('paid_d2e481', 2, '11b33fcad63a', '10a71843ae6c'),
	('revenue_cdf395', 2, 'b26749e2e2dc', '2e899cdb640b');
INSERT INTO public._ingest_change_times VALUES
	('tickets_ae66e5', 1, '2026-06-01 12:00:00.623245+00'),
	('tickets_ae66e5', 2, '2026-06-01 12:00:00.839145+00'),
	('exports_d00caa', 1, '2026-06-01 12:00:01.103347+00'),
	('accounts_05e95c', 1, '2026-06-01 12:00:01.313507+00'),
	('posts_7305f8', 1, '2026-06-01 12:00:01.54712+00'),
	('tapped_b4f63a', 1, '2026-06-01 12:00:02.301951+00'),
	('yielded_ef7d2b', 1, '2026-06-01 12:00:02.804103+00'),
	('pay_f59122', 1, '2026-06-01 12:00:03.07301+00'),
	('balances_160455', 1, '2026-06-01 12:00:03.256166+00'),
	('tickets_graph_fa64fe', 1, '2026-06-01 12:00:03.489755+00'),
	('report_132cd7', 1, '2026-06-01 12:00:03.857861+00'),
	('counts_3fb19f', 1, '2026-06-01 12:00:04.735647+00'),
	('tickets_ae66e5', 3, '2026-06-01 12:00:05.367879+00'),
	('crm_users_46c5d3', 1, '2026-06-01 12:00:07.462034+00'),
	('crm_notes_b4425e', 1, '2026-06-01 12:00:07.611551+00'),
	('payments_3be8bf', 1, '2026-06-01 12:00:07.733605+00'),
	('contacts_7be737', 1, '2026-06-01 12:00:07.877679+00'),
	('paid_d2e481', 1, '2026-06-01 12:00:08.059269+00'),
	('revenue_cdf395', 1, '2026-06-01 12:00:08.143645+00'),
	('takings_44ff45', 1, '2026-06-01 12:00:08.22407+00'),
	('payments_3be8bf', 2, '2026-06-01 12:00:08.475248+00'),
	('payments_3be8bf', 3, '2026-06-01 12:00:08.554195+00'),
	('paid_d2e481', 2, '2026-06-01 12:00:08.661933+00'),
	('revenue_cdf395', 2, '2026-06-01 12:00:08.728488+00'),
	('takings_44ff45', 2, '2026-06-01 12:00:08.789816+00');
INSERT INTO public._ingest_dead_letters VALUES
	(1, 'tickets_ae66e5', 'a5bb95fd888d8534194d57cf97020c28', '{"amount":"a lot","id":99,"lines":[{"sku":"a"}],"subject":"order #6","updated_at":"2026-05-28T14:00:00Z"}', 'amount is text that does not fit its decimal column', '${SECRET_API}/tickets?since=2026-05-28T13%3A55%3A00Z', '2026-06-01 12:00:00.75819+00', '2026-06-01 12:00:00.75819+00', 2, '99', '"2026-05-28T14:00:00Z"', true, false, 1, 'open', true, NULL);
INSERT INTO public._ingest_event_decisions VALUES
	('pay_f59122', 'sub_6@1780315201', 'sub_6', 'subscription.listed', '2026-06-01 12:00:01+00', NULL, false, '7637ed30902f', true, 0, 'cus_sub_6'),
	('pay_f59122', 'evt_6', 'sub_6', 'customer.subscription.created', '2026-06-01 11:30:06+00', NULL, false, '3e026b1c46c0', true, 0, 'cus_sub_6'),
	('pay_f59122', 'sub_5@1780315201', 'sub_5', 'subscription.listed', '2026-06-01 12:00:01+00', NULL, false, 'be6e8194dcdd', true, 0, 'cus_sub_5'),
	('pay_f59122', 'evt_5', 'sub_5', 'customer.subscription.created', '2026-06-01 11:30:05+00', NULL, false, '542ec0eddd91', true, 0, 'cus_sub_5'),
	('pay_f59122', 'sub_4@1780315201', 'sub_4', 'subscription.listed', '2026-06-01 12:00:01+00', NULL, false, '186c2ee54800', true, 0, 'cus_sub_4'),
	('pay_f59122', 'evt_4', 'sub_4', 'customer.subscription.created', '2026-06-01 11:30:04+00', NULL, false, '37be8a012c58', true, 0, 'cus_sub_4'),
	('pay_f59122', 'sub_3@1780315201', 'sub_3', 'subscription.listed', '2026-06-01 12:00:01+00', NULL, false, '68154c009df0', true, 0, 'cus_sub_3'),
	('pay_f59122', 'evt_3', 'sub_3', 'customer.subscription.created', '2026-06-01 11:30:03+00', NULL, false, 'ce7bbe505df2', true, 0, 'cus_sub_3'),
	('pay_f59122', 'sub_2@1780315201', 'sub_2', 'subscription.listed', '2026-06-01 12:00:01+00', NULL, false, 'ba9d73145924', true, 0, 'cus_sub_2'),
	('pay_f59122', 'evt_2', 'sub_2', 'customer.subscription.created', '2026-06-01 11:30:02+00', NULL, false, '521ff453dd73', true, 0, 'cus_sub_2'),
	('pay_f59122', 'sub_1@1780315201', 'sub_1', 'subscription.listed', '2026-06-01 12:00:01+00', NULL, false, '1a71e3a4acb7', true, 0, 'cus_sub_1'),
	('pay_f59122', 'evt_1', 'sub_1', 'customer.subscription.created', '2026-06-01 11:30:01+00', NULL, false, '66ccd8c677dc', true, 0, 'cus_sub_1');
INSERT INTO public._ingest_format VALUES
	('3');
INSERT INTO public._ingest_inbox VALUES
	('pay_f59122', 'cus_sub_6@1780315201', 'cus_sub_6', '{"created":1780315201,"data":{"object":{"customer":"cus_sub_6","has_discount":false}},"id":"cus_sub_6@1780315201","type":"customer.listed"}', false, 1, '2026-06-01 12:00:02.959492+00'),
	('pay_f59122', 'sub_6@1780315201', 'sub_6', '{"created":1780315201,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_6","id":"sub_6","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_6"},"livemode":true,"object":"subscription","status":"active"}},"id":"sub_6@1780315201","livemode":true,"type":"subscription.listed"}', false, 2, '2026-06-01 12:00:02.959492+00'),
	('pay_f59122', 'cus_sub_5@1780315201', 'cus_sub_5', '{"created":1780315201,"data":{"object":{"customer":"cus_sub_5","has_discount":false}},"id":"cus_sub_5@1780315201","type":"customer.listed"}', false, 3, '2026-06-01 12:00:02.959492+00'),
	('pay_f59122', 'sub_5@1780315201', 'sub_5', '{"created":1780315201,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_5","id":"sub_5","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_5"},"livemode":true,"object":"subscription","status":"active"}},"id":"sub_5@1780315201","livemode":true,"type":"subscription.listed"}', false, 4, '2026-06-01 12:00:02.959492+00'),
	('pay_f59122', 'cus_sub_4@1780315201', 'cus_sub_4', '{"created":1780315201,"data":{"object":{"customer":"cus_sub_4","has_discount":false}},"id":"cus_sub_4@1780315201","type":"customer.listed"}', false, 5, '2026-06-01 12:00:02.959492+00'),
	('pay_f59122', 'sub_4@1780315201', 'sub_4', '{"created":1780315201,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_4","id":"sub_4","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_4"},"livemode":true,"object":"subscription","status":"active"}},"id":"sub_4@1780315201","livemode":true,"type":"subscription.listed"}', false, 6, '2026-06-01 12:00:02.959492+00'),
	('pay_f59122', 'cus_sub_3@1780315201', 'cus_sub_3', '{"created":1780315201,"data":{"object":{"customer":"cus_sub_3","has_discount":false}},"id":"cus_sub_3@1780315201","type":"customer.listed"}', false, 7, '2026-06-01 12:00:02.959492+00'),
	('pay_f59122', 'sub_3@1780315201', 'sub_3', '{"created":1780315201,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_3","id":"sub_3","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_3"},"livemode":true,"object":"subscription","status":"active"}},"id":"sub_3@1780315201","livemode":true,"type":"subscription.listed"}', false, 8, '2026-06-01 12:00:02.959492+00'),
	('pay_f59122', 'cus_sub_2@1780315201', 'cus_sub_2', '{"created":1780315201,"data":{"object":{"customer":"cus_sub_2","has_discount":false}},"id":"cus_sub_2@1780315201","type":"customer.listed"}', false, 9, '2026-06-01 12:00:02.959492+00'),
	('pay_f59122', 'sub_2@1780315201', 'sub_2', '{"created":1780315201,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_2","id":"sub_2","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_2"},"livemode":true,"object":"subscription","status":"active"}},"id":"sub_2@1780315201","livemode":true,"type":"subscription.listed"}', false, 10, '2026-06-01 12:00:02.959492+00'),
	('pay_f59122', 'cus_sub_1@1780315201', 'cus_sub_1', '{"created":1780315201,"data":{"object":{"customer":"cus_sub_1","has_discount":false}},"id":"cus_sub_1@1780315201","type":"customer.listed"}', false, 11, '2026-06-01 12:00:02.959492+00'),
	('pay_f59122', 'sub_1@1780315201', 'sub_1', '{"created":1780315201,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_1","id":"sub_1","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_1"},"livemode":true,"object":"subscription","status":"active"}},"id":"sub_1@1780315201","livemode":true,"type":"subscription.listed"}', false, 12, '2026-06-01 12:00:02.959492+00'),
	('pay_f59122', 'evt_6', 'sub_6', '{"created":1780313406,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_6","id":"sub_6","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_6"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_6","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 13, '2026-06-01 12:00:02.972629+00'),
	('pay_f59122', 'evt_5', 'sub_5', '{"created":1780313405,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_5","id":"sub_5","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_5"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_5","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 14, '2026-06-01 12:00:02.972629+00'),
	('pay_f59122', 'evt_4', 'sub_4', '{"created":1780313404,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_4","id":"sub_4","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_4"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_4","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 15, '2026-06-01 12:00:02.972629+00'),
	('pay_f59122', 'evt_3', 'sub_3', '{"created":1780313403,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_3","id":"sub_3","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_3"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_3","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 16, '2026-06-01 12:00:02.972629+00'),
	('pay_f59122', 'evt_2', 'sub_2', '{"created":1780313402,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_2","id":"sub_2","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_2"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_2","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 17, '2026-06-01 12:00:02.972629+00'),
	('pay_f59122', 'evt_1', 'sub_1', '{"created":1780313401,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_1","id":"sub_1","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_1"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_1","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 18, '2026-06-01 12:00:02.972629+00'),
	('pay_f59122', 'evt_30', 'sub_30', '{"created":1780313430,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_30","id":"sub_30","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_30"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_30","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 19, '2026-06-01 12:00:07.19876+00'),
	('pay_f59122', 'evt_29', 'sub_29', '{"created":1780313429,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_29","id":"sub_29","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_29"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_29","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 20, '2026-06-01 12:00:07.19876+00'),
	('pay_f59122', 'evt_28', 'sub_28', '{"created":1780313428,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_28","id":"sub_28","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_28"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_28","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 21, '2026-06-01 12:00:07.19876+00'),
	('pay_f59122', 'evt_27', 'sub_27', '{"created":1780313427,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_27","id":"sub_27","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_27"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_27","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 22, '2026-06-01 12:00:07.19876+00'),
	('pay_f59122', 'evt_26', 'sub_26', '{"created":1780313426,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_26","id":"sub_26","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_26"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_26","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 23, '2026-06-01 12:00:07.19876+00'),
	('pay_f59122', 'evt_25', 'sub_25', '{"created":1780313425,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_25","id":"sub_25","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_25"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_25","livemode":true,"object":"event","type":"customer.subscription.created"}', false, 24, '2026-06-01 12:00:07.19876+00');
INSERT INTO public._ingest_inbox_heads VALUES
	('pay_f59122', 24);
INSERT INTO public._ingest_listed_keys VALUES
	(8, 'tickets_ae66e5', 'incremental', '{"listing":"0 0 ","keys":["24","25"],"differing":[],"colliding":[],"skipped":[]}', 0),
	(9, 'exports_d00caa', 'incremental', '{"listing":"0 0 1D-Sz3D0y8 0","keys":["7","8","9","10","11","12"],"differing":[],"colliding":[],"skipped":[]}', 0),
	(10, 'accounts_05e95c', 'incremental', '{"listing":"0 0 ","keys":["6"],"differing":[],"colliding":[],"skipped":[]}', 0),
	(11, 'posts_7305f8', 'incremental', '{"listing":"0 0 ","keys":["post:1","post:2","post:3","post:4","post:5","post:6"],"differing":[],"colliding":[],"skipped":[]}', 0);
INSERT INTO public._ingest_nodes VALUES
	('accounts_05e95c', 'accounts', 'accounts', 'source', NULL),
	('balances_160455', 'balances', 'balances', 'source', NULL),
	('counts_3fb19f', 'counts', 'counts', 'publication', NULL),
	('exports_d00caa', 'exports', 'exports', 'source', NULL),
	('pay_f59122', 'pay', 'pay', 'source', NULL),
	('posts_7305f8', 'posts', 'posts', 'source', NULL),
	('report_132cd7', 'report', 'report', 'publication', NULL),
	('tapped_b4f63a', 'tapped', 'tapped', 'source', NULL),
	('tickets_ae66e5', 'tickets', 'tickets', 'source', NULL),
	('yielded_ef7d2b', 'yielded', 'yielded', 'source', NULL),
	('tickets_graph_fa64fe', 'tickets_graph', 'tickets_graph', 'source', 'tickets_ae66e5'),
	('contacts_7be737', 'contacts', 'contacts', 'model', NULL),
	('crm_ae039f', 'crm', 'crm', 'source', NULL),
	('paid_d2e481', 'paid', 'paid', 'model', NULL),
	('payments_3be8bf', 'payments', 'payments', 'source', NULL),
	('revenue_cdf395', 'revenue', 'revenue', 'model', NULL),
	('takings_44ff45', 'takings', 'takings', 'publication', NULL),
	('crm_users_46c5d3', 'crm_users', 'crm_users', 'source', 'crm_ae039f'),
	('crm_notes_b4425e', 'crm_notes', 'crm_notes', 'source', 'crm_ae039f');
INSERT INTO public._ingest_outputs VALUES
	('counts_3fb19f', '{"attempted_at":"2026-06-01T12:00:04.035966Z","is_open":false,"failures_in_a_row":0,"last_error":null,"error_code":null,"delivered_at":"2026-06-01T12:00:04.942765Z","freshness":[{"name":"counts","state":"retained","revision":null,"data_as_of":null,"expires_at":null,"reconciled_at":null}],"definition":"13eae8b1c4e8","departed":[],"claim":null,"awaits_withdrawal":false,"reconciliation":{"since":null,"attempted_at":null,"is_open":false,"failures_in_a_row":0,"last_error":null,"is_comparable":true,"reconciled_at":{},"rows_repaired":0,"repaired_at":null,"repaired":{},"skipped":{},"rows_repaired_ever":0,"baselines":{}}}'),
	('report_132cd7', '{"attempted_at":"2026-06-01T12:00:03.751319Z","is_open":false,"failures_in_a_row":0,"last_error":null,"error_code":null,"delivered_at":"2026-06-01T12:00:03.990922Z","freshness":[{"name":"report","state":"retained","revision":null,"data_as_of":null,"expires_at":null,"reconciled_at":null}],"definition":"88ba82a553ec","departed":[],"claim":null,"awaits_withdrawal":false,"reconciliation":{"since":null,"attempted_at":null,"is_open":false,"failures_in_a_row":0,"last_error":null,"is_comparable":true,"reconciled_at":{},"rows_repaired":0,"repaired_at":null,"repaired":{},"skipped":{},"rows_repaired_ever":0,"baselines":{}}}'),
	('takings_44ff45', '{"attempted_at":"2026-06-01T12:00:08.600472Z","is_open":false,"failures_in_a_row":0,"last_error":null,"error_code":null,"delivered_at":"2026-06-01T12:00:08.874886Z","freshness":[],"definition":"acf5e5041256","departed":[],"claim":null,"awaits_withdrawal":false,"reconciliation":{"since":null,"attempted_at":null,"is_open":false,"failures_in_a_row":0,"last_error":null,"is_comparable":true,"reconciled_at":{},"rows_repaired":0,"repaired_at":null,"repaired":{},"skipped":{},"rows_repaired_ever":0,"baselines":{}}}');
INSERT INTO public._ingest_partitions VALUES
	('exports_d00caa', '2026-06-01', '2026-06-01 12:00:01.083651+00', false),
	('accounts_05e95c', '2026-06-01', '2026-06-01 12:00:01.30023+00', false),
	('posts_7305f8', '2026-06-01', '2026-06-01 12:00:01.529576+00', false),
	('tapped_b4f63a', '2026-06-01', '2026-06-01 12:00:02.277432+00', false),
	('yielded_ef7d2b', '2026-06-01', '2026-06-01 12:00:02.796579+00', false),
	('pay_f59122', '2026-06-01', '2026-06-01 12:00:03.062801+00', false),
	('balances_160455', '2026-06-01', '2026-06-01 12:00:03.242558+00', false),
	('tickets_graph_fa64fe', '2026-06-01', '2026-06-01 12:00:03.499465+00', false),
	('tickets_ae66e5', '2026-06-01', '2026-06-01 12:00:05.355698+00', false),
	('crm_users_46c5d3', '2026-06-01', '2026-06-01 12:00:07.455213+00', false),
	('crm_notes_b4425e', '2026-06-01', '2026-06-01 12:00:07.597976+00', false),
	('payments_3be8bf', '2026-06-01', '2026-06-01 12:00:08.470001+00', false);
INSERT INTO public._ingest_pointers VALUES
	('report_132cd7', '{"version":1,"attempted_at":"2026-06-01T12:00:03.857861Z","blocked_by":null,"undelivered":false}'),
	('counts_3fb19f', '{"version":1,"attempted_at":"2026-06-01T12:00:04.735647Z","blocked_by":null,"undelivered":false}'),
	('takings_44ff45', '{"version":2,"attempted_at":"2026-06-01T12:00:08.789816Z","blocked_by":null,"undelivered":false}');
INSERT INTO public._ingest_results VALUES
	('report_132cd7', 1, '[{"name":"total","type":"decimal","stored_in":"decimal_1"},{"name":"n","type":"integer","stored_in":"integer_1"}]', '2026-06-01 12:00:03.857861+00', NULL),
	('counts_3fb19f', 1, '[{"name":"tickets","type":"integer","stored_in":"integer_1"},{"name":"exports","type":"integer","stored_in":"integer_2"},{"name":"accounts","type":"integer","stored_in":"integer_3"},{"name":"posts","type":"integer","stored_in":"integer_4"},{"name":"tapped","type":"integer","stored_in":"integer_5"},{"name":"yielded","type":"integer","stored_in":"integer_6"},{"name":"pay","type":"integer","stored_in":"integer_7"},{"name":"tickets_graph","type":"integer","stored_in":"integer_8"},{"name":"balances","type":"integer","stored_in":"integer_9"}]', '2026-06-01 12:00:04.735647+00', NULL),
	('takings_44ff45', 1, '[{"name":"payments","type":"integer","stored_in":"integer_1"},{"name":"total","type":"integer","stored_in":"integer_2"}]', '2026-06-01 12:00:08.22407+00', '2026-06-01 12:00:08.789816+00'),
	('takings_44ff45', 2, '[{"name":"payments","type":"integer","stored_in":"integer_1"},{"name":"total","type":"integer","stored_in":"integer_2"}]', '2026-06-01 12:00:08.789816+00', NULL);
INSERT INTO public._ingest_revisions VALUES
	('tickets_ae66e5', 1, '2026-06-01 12:00:00.623245+00', 'incremental', 6, 1, '{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.468359Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:00.468359+00', NULL, NULL, NULL, false, NULL, NULL),
	('tickets_ae66e5', 2, '2026-06-01 12:00:00.839145+00', 'incremental', 6, 2, '{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.738664Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:00.738664+00', NULL, NULL, NULL, false, '2026-06-01 12:00:03.804473+00', NULL),
	('report_132cd7', 1, '2026-06-01 12:00:03.857861+00', 'build', 1, 1, '{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}', NULL, NULL, NULL, NULL, false, NULL, NULL),
	('exports_d00caa', 1, '2026-06-01 12:00:01.103347+00', 'incremental', 6, 1, '{"watermark":null,"token":"fc020ca54fe6:QcNiiajqsr6tizugxtQK$","read_through":"2026-06-01T12:00:00.976017Z","upstream_hash":"c0665d3c6033","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:00.976017+00', NULL, NULL, NULL, false, '2026-06-01 12:00:04.526904+00', NULL),
	('accounts_05e95c', 1, '2026-06-01 12:00:01.313507+00', 'incremental', 6, 1, '{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:01.201421Z","upstream_hash":"cc696942ebe1","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:01.201421+00', NULL, NULL, NULL, false, '2026-06-01 12:00:04.542897+00', NULL),
	('posts_7305f8', 1, '2026-06-01 12:00:01.54712+00', 'incremental', 6, 1, '{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:01.443672Z","upstream_hash":"2b370543da6d","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:01.443672+00', NULL, NULL, NULL, false, '2026-06-01 12:00:04.559573+00', NULL),
	('tapped_b4f63a', 1, '2026-06-01 12:00:02.301951+00', 'incremental', 6, 1, '{"watermark":null,"token":"{\"from\":7}","read_through":"2026-06-01T12:00:01.695577Z","upstream_hash":"35f47b88822f","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:01.695577+00', NULL, NULL, NULL, false, '2026-06-01 12:00:04.575118+00', NULL),
	('yielded_ef7d2b', 1, '2026-06-01 12:00:02.804103+00', 'incremental', 6, 1, '{"watermark":null,"token":"6","read_through":"2026-06-01T12:00:02.427013Z","upstream_hash":"ab8a1412e4de","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:02.427013+00', NULL, NULL, NULL, false, '2026-06-01 12:00:04.593327+00', NULL),
	('pay_f59122', 1, '2026-06-01 12:00:03.07301+00', 'incremental', 12, 1, '{"watermark":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":18,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":null,\"lookups\":0}","read_through":"2026-06-01T12:00:01Z","upstream_hash":"3ab67fab775d","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:01+00', NULL, NULL, NULL, false, '2026-06-01 12:00:04.608132+00', NULL),
	('tickets_graph_fa64fe', 1, '2026-06-01 12:00:03.489755+00', 'incremental', 6, 1, '{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:00.738664Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:00.738664+00', NULL, NULL, NULL, false, '2026-06-01 12:00:04.629365+00', NULL),
	('balances_160455', 1, '2026-06-01 12:00:03.256166+00', 'incremental', 1, 1, '{"watermark":null,"token":"092a51dbecbe:ZwYVkui4d6R1zIFRbuaM+","read_through":"2026-06-01T12:00:03.174583Z","upstream_hash":"25880efc7555","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:03.174583+00', NULL, '{"at":"2026-06-01T12:00:03.174583Z","repaired":0,"deleted":0,"kept":0,"is_load":true}', '2026-06-01 12:00:03.174583+00', false, '2026-06-01 12:00:04.646898+00', NULL),
	('counts_3fb19f', 1, '2026-06-01 12:00:04.735647+00', 'build', 1, 1, '{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}', NULL, NULL, NULL, NULL, false, NULL, NULL),
	('tickets_ae66e5', 3, '2026-06-01 12:00:05.367879+00', 'incremental', 24, 3, '{"watermark":"2026-05-29T08:00:00Z","token":null,"read_through":"2026-06-01T12:00:05.298999Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:05.298999+00', NULL, NULL, NULL, false, NULL, NULL),
	('crm_users_46c5d3', 1, '2026-06-01 12:00:07.462034+00', 'incremental', 3, 1, '{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:07.412968Z","upstream_hash":"73db0fbef3de","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:07.412968+00', NULL, NULL, NULL, false, '2026-06-01 12:00:07.489985+00', NULL),
	('crm_notes_b4425e', 1, '2026-06-01 12:00:07.611551+00', 'incremental', 6, 1, '{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:07.524385Z","upstream_hash":"ad13681bf064","schema_version":0,"token_chunks":[],"parent":{"node":"crm_users_46c5d3","number":1}}', '2026-06-01 12:00:07.412968+00', NULL, NULL, NULL, true, '2026-06-01 12:00:07.833294+00', NULL),
	('contacts_7be737', 1, '2026-06-01 12:00:07.877679+00', 'build', 6, 1, '{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:07.412968+00', NULL, NULL, NULL, false, '2026-06-01 12:00:07.920832+00', NULL),
	('paid_d2e481', 1, '2026-06-01 12:00:08.059269+00', 'build', 60, 1, '{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:07.688156+00', NULL, NULL, NULL, false, '2026-06-01 12:00:08.10237+00', '2026-06-01 12:00:08.68824+00'),
	('revenue_cdf395', 1, '2026-06-01 12:00:08.143645+00', 'build', 3, 1, '{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:07.688156+00', NULL, NULL, NULL, false, '2026-06-01 12:00:08.186862+00', '2026-06-01 12:00:08.757083+00'),
	('takings_44ff45', 2, '2026-06-01 12:00:08.789816+00', 'build', 1, 2, '{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}', NULL, NULL, NULL, NULL, false, NULL, NULL),
	('takings_44ff45', 1, '2026-06-01 12:00:08.22407+00', 'build', 1, 1, '{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}', NULL, NULL, NULL, NULL, false, NULL, NULL),
	('payments_3be8bf', 2, '2026-06-01 12:00:08.475248+00', 'incremental', 120, 2, '{"watermark":"2026-06-01T02:00:00Z","token":null,"read_through":"2026-06-01T12:00:08.455898Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:08.455898+00', NULL, NULL, NULL, false, NULL, NULL),
	('payments_3be8bf', 1, '2026-06-01 12:00:07.733605+00', 'incremental', 60, 1, '{"watermark":"2026-06-01T01:00:00Z","token":null,"read_through":"2026-06-01T12:00:07.688156Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:07.688156+00', NULL, NULL, NULL, false, '2026-06-01 12:00:08.023131+00', '2026-06-01 12:00:08.635318+00'),
	('payments_3be8bf', 3, '2026-06-01 12:00:08.554195+00', 'reconcile', 120, 3, '{"watermark":"2026-06-01T02:00:00Z","token":null,"read_through":"2026-06-01T12:00:08.455898Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:08.455898+00', NULL, '{"at":"2026-06-01T12:00:08.522529Z","repaired":1,"deleted":0,"kept":0,"is_load":false}', '2026-06-01 12:00:08.522529+00', false, '2026-06-01 12:00:08.635318+00', NULL),
	('paid_d2e481', 2, '2026-06-01 12:00:08.661933+00', 'build', 120, 2, '{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:08.455898+00', NULL, NULL, NULL, false, '2026-06-01 12:00:08.68824+00', NULL),
	('revenue_cdf395', 2, '2026-06-01 12:00:08.728488+00', 'build', 3, 2, '{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}', '2026-06-01 12:00:08.455898+00', NULL, NULL, NULL, false, '2026-06-01 12:00:08.757083+00', NULL);
INSERT INTO public._ingest_run_days VALUES
	('2026-06-01', 'balances_160455', 1, 0, 0, 0, 1, 0, 0, 0, 0.117137),
	('2026-06-01', 'tickets_ae66e5', 2, 1, 1, 0, 26, 3, 1, 0, 0.491703),
	('2026-06-01', 'exports_d00caa', 1, 0, 1, 0, 12, 0, 0, 0, 0.237278),
	('2026-06-01', 'accounts_05e95c', 1, 0, 1, 0, 6, 1, 0, 0, 0.201936),
	('2026-06-01', 'posts_7305f8', 1, 0, 1, 0, 6, 6, 0, 0, 0.195213),
	('2026-06-01', 'tapped_b4f63a', 1, 0, 1, 0, 12, 0, 0, 0, 1.177639),
	('2026-06-01', 'yielded_ef7d2b', 1, 0, 1, 0, 12, 0, 0, 0, 0.7247870000000001),
	('2026-06-01', 'pay_f59122', 1, 0, 1, 0, 12, 0, 0, 0, 0.236261),
	('2026-06-01', 'tickets_graph_fa64fe', 1, 0, 1, 0, 22, 0, 0, 0, 0.209574),
	('2026-06-01', 'crm_users_46c5d3', 1, 0, 0, 0, 3, 0, 0, 0, 0.071751),
	('2026-06-01', 'crm_notes_b4425e', 1, 0, 0, 0, 6, 0, 0, 0, 0.111261),
	('2026-06-01', 'payments_3be8bf', 3, 0, 0, 0, 121, 125, 0, 0, 0.133558);
INSERT INTO public._ingest_run_totals VALUES
	('balances_160455', 1, 0, 0, 0, 1, 0, 0, 0, 0.117137),
	('tickets_ae66e5', 2, 1, 1, 0, 26, 3, 1, 0, 0.491703),
	('exports_d00caa', 1, 0, 1, 0, 12, 0, 0, 0, 0.237278),
	('accounts_05e95c', 1, 0, 1, 0, 6, 1, 0, 0, 0.201936),
	('posts_7305f8', 1, 0, 1, 0, 6, 6, 0, 0, 0.195213),
	('tapped_b4f63a', 1, 0, 1, 0, 12, 0, 0, 0, 1.177639),
	('yielded_ef7d2b', 1, 0, 1, 0, 12, 0, 0, 0, 0.7247870000000001),
	('pay_f59122', 1, 0, 1, 0, 12, 0, 0, 0, 0.236261),
	('tickets_graph_fa64fe', 1, 0, 1, 0, 22, 0, 0, 0, 0.209574),
	('crm_users_46c5d3', 1, 0, 0, 0, 3, 0, 0, 0, 0.071751),
	('crm_notes_b4425e', 1, 0, 0, 0, 6, 0, 0, 0, 0.111261),
	('payments_3be8bf', 3, 0, 0, 0, 121, 125, 0, 0, 0.133558);
INSERT INTO public._ingest_runs VALUES
	(1, 'tickets_ae66e5', 'incremental', '2026-06-01 12:00:00.396118+00', '2026-06-01 12:00:00.631435+00', 'ok', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.025626500000726082,"transform":0.0011885659996551112,"commit":0.11310463600057119}', '{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.468359Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', 'f08d21e013ad'),
	(9, 'balances_160455', 'incremental', '2026-06-01 12:00:03.142791+00', '2026-06-01 12:00:03.259928+00', 'ok', false, '{"written":1,"skipped":0,"failed":0,"deleted":0}', '{"read":0.005297970999890822,"transform":0.0006743619996996131,"commit":0.0703307860003406}', '{"watermark":null,"token":"092a51dbecbe:ZwYVkui4d6R1zIFRbuaM+","read_through":"2026-06-01T12:00:03.174583Z","upstream_hash":"25880efc7555","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', '8a05e0704497'),
	(2, 'tickets_ae66e5', 'incremental', '2026-06-01 12:00:00.726216+00', '2026-06-01 12:00:00.841469+00', 'degraded', false, '{"written":1,"skipped":1,"failed":1,"deleted":0}', '{"read":0.00541766500009544,"transform":0.021185173000048962,"commit":0.06731974700051069}', '{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.738664Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}', 2, NULL, NULL, '{"amount is text that does not fit its decimal column":1}', '0.3.0', 'f08d21e013ad'),
	(3, 'exports_d00caa', 'incremental', '2026-06-01 12:00:00.914832+00', '2026-06-01 12:00:01.105968+00', 'ok', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.0027937220002058893,"transform":0.0005691760006811819,"commit":0.11389802199937549}', '{"watermark":null,"token":"fc020ca54fe6:QcNiiajqsr6tizugxtQK$","read_through":"2026-06-01T12:00:00.976017Z","upstream_hash":"c0665d3c6033","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', 'a2d4dbbaec84'),
	(4, 'accounts_05e95c', 'incremental', '2026-06-01 12:00:01.171468+00', '2026-06-01 12:00:01.315682+00', 'ok', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.02700062300027639,"transform":0.0006772790002287365,"commit":0.0668583030001173}', '{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:01.201421Z","upstream_hash":"cc696942ebe1","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', 'df367ff488f9'),
	(10, 'tickets_graph_fa64fe', 'incremental', '2026-06-01 12:00:03.334688+00', '2026-06-01 12:00:03.503318+00', 'ok', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.02097207399947365,"transform":0.0014439139995374717,"commit":0.09152121799979795}', '{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:00.738664Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', '365882b5824a'),
	(5, 'posts_7305f8', 'incremental', '2026-06-01 12:00:01.396528+00', '2026-06-01 12:00:01.563969+00', 'ok', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.0018118240004696418,"transform":0.0008188539995899191,"commit":0.1051214360004451}', '{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:01.443672Z","upstream_hash":"2b370543da6d","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', '289a3df8ef97'),
	(13, 'exports_d00caa', 'incremental', '2026-06-01 12:00:05.883622+00', '2026-06-01 12:00:05.929764+00', 'failed', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.00514647900035925,"transform":0.0003462590002527577,"commit":0.022894583999914175}', '{"watermark":null,"token":"fc020ca54fe6:QcVnvPWi9z6tizugxtQK$","read_through":"2026-06-01T12:00:00.976017Z","upstream_hash":"c0665d3c6033","schema_version":0,"token_chunks":[],"parent":null}', NULL, 'The connection was lost.', 'failed', '{}', '0.3.0', 'a2d4dbbaec84'),
	(6, 'tapped_b4f63a', 'incremental', '2026-06-01 12:00:01.662834+00', '2026-06-01 12:00:02.304373+00', 'ok', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.49927115499940555,"transform":0.001017304999550106,"commit":0.10225584999989223}', '{"watermark":null,"token":"{\"from\":7}","read_through":"2026-06-01T12:00:01.695577Z","upstream_hash":"35f47b88822f","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', '2d9a56ff69a4'),
	(11, 'tickets_ae66e5', 'incremental', '2026-06-01 12:00:05.288736+00', '2026-06-01 12:00:05.372185+00', 'ok', false, '{"written":18,"skipped":1,"failed":0,"deleted":0}', '{"read":0.030382705999727477,"transform":0.011101228999905288,"commit":0.02361384000050748}', '{"watermark":"2026-05-29T08:00:00Z","token":null,"read_through":"2026-06-01T12:00:05.298999Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}', 3, NULL, NULL, '{}', '0.3.0', 'f08d21e013ad'),
	(7, 'yielded_ef7d2b', 'incremental', '2026-06-01 12:00:02.387357+00', '2026-06-01 12:00:02.80717+00', 'ok', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.315976445999695,"transform":0.0006200010002430645,"commit":0.057092955999905826}', '{"watermark":null,"token":"6","read_through":"2026-06-01T12:00:02.427013Z","upstream_hash":"ab8a1412e4de","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', 'e65e727a7b5f'),
	(8, 'pay_f59122', 'incremental', '2026-06-01 12:00:02.88248+00', '2026-06-01 12:00:03.077172+00', 'ok', false, '{"written":12,"skipped":0,"failed":0,"deleted":0}', '{"read":0.0814042519996292,"transform":0.0015669349995732773,"commit":0.06353646200022922}', '{"watermark":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":18,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":null,\"lookups\":0}","read_through":"2026-06-01T12:00:01Z","upstream_hash":"3ab67fab775d","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', '48f9b005f2d2'),
	(12, 'tickets_ae66e5', 'incremental', '2026-06-01 12:00:05.565271+00', '2026-06-01 12:00:05.622955+00', 'failed', false, '{"written":1,"skipped":1,"failed":0,"deleted":0}', '{"read":0.020754497000780248,"transform":0.002809030000207713,"commit":0.008157025999935286}', '{"watermark":"2026-05-29T09:00:00Z","token":null,"read_through":"2026-06-01T12:00:05.298999Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}', NULL, 'The connection was lost.', 'failed', '{}', '0.3.0', 'f08d21e013ad'),
	(14, 'accounts_05e95c', 'incremental', '2026-06-01 12:00:05.993586+00', '2026-06-01 12:00:06.051308+00', 'failed', false, '{"written":0,"skipped":1,"failed":0,"deleted":0}', '{"read":0.03483495400087122,"transform":0.00038075300017226255,"commit":0.007557341999927303}', '{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:01.201421Z","upstream_hash":"cc696942ebe1","schema_version":0,"token_chunks":[],"parent":null}', NULL, 'The connection was lost.', 'failed', '{}', '0.3.0', 'df367ff488f9'),
	(15, 'posts_7305f8', 'incremental', '2026-06-01 12:00:06.121174+00', '2026-06-01 12:00:06.148946+00', 'failed', false, '{"written":0,"skipped":6,"failed":0,"deleted":0}', '{"read":0.007299810999029432,"transform":0.00038682499962305883,"commit":0.008652113000607642}', '{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:01.443672Z","upstream_hash":"2b370543da6d","schema_version":0,"token_chunks":[],"parent":null}', NULL, 'The connection was lost.', 'failed', '{}', '0.3.0', '289a3df8ef97'),
	(16, 'tapped_b4f63a', 'incremental', '2026-06-01 12:00:06.227455+00', '2026-06-01 12:00:06.763555+00', 'failed', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.5161382910009706,"transform":0.00040229299975180766,"commit":0.008062046999839367}', '{"watermark":null,"token":"{\"from\":13}","read_through":"2026-06-01T12:00:01.695577Z","upstream_hash":"35f47b88822f","schema_version":0,"token_chunks":[],"parent":null}', NULL, 'The connection was lost.', 'failed', '{}', '0.3.0', '2d9a56ff69a4'),
	(17, 'yielded_ef7d2b', 'incremental', '2026-06-01 12:00:06.811342+00', '2026-06-01 12:00:07.116316+00', 'failed', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.2834726170003705,"transform":0.000382928000362881,"commit":0.007130441999834147}', '{"watermark":null,"token":"12","read_through":"2026-06-01T12:00:02.427013Z","upstream_hash":"ab8a1412e4de","schema_version":0,"token_chunks":[],"parent":null}', NULL, 'The connection was lost.', 'failed', '{}', '0.3.0', 'e65e727a7b5f'),
	(18, 'pay_f59122', 'incremental', '2026-06-01 12:00:07.167599+00', '2026-06-01 12:00:07.209168+00', 'failed', false, '{"written":0,"skipped":0,"failed":0,"deleted":0}', '{"read":0.017479644000559347,"transform":0.0005388489998949808,"commit":0.0022010930006217677}', '{"watermark":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":18,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":{\"over\":\"events\",\"since\":1780311601,\"began\":1780315206,\"after\":\"evt_25\"},\"lookups\":0}","read_through":"2026-06-01T12:00:01Z","upstream_hash":"3ab67fab775d","schema_version":0,"token_chunks":[],"parent":null}', NULL, 'The connection was lost.', 'failed', '{}', '0.3.0', '48f9b005f2d2'),
	(19, 'tickets_graph_fa64fe', 'incremental', '2026-06-01 12:00:07.261747+00', '2026-06-01 12:00:07.302691+00', 'failed', false, '{"written":16,"skipped":0,"failed":0,"deleted":0}', '{"read":0.017853924000519328,"transform":0.000345426999956544,"commit":0.009764916000676749}', '{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:00.738664Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[],"parent":null}', NULL, 'The connection was lost.', 'failed', '{}', '0.3.0', '365882b5824a'),
	(20, 'crm_users_46c5d3', 'incremental', '2026-06-01 12:00:07.392411+00', '2026-06-01 12:00:07.464162+00', 'ok', false, '{"written":3,"skipped":0,"failed":0,"deleted":0}', '{"read":0.00945622800009005,"transform":0.0006206620000739349,"commit":0.035337626000000455}', '{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:07.412968Z","upstream_hash":"73db0fbef3de","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', 'f521ba428591'),
	(21, 'crm_notes_b4425e', 'incremental', '2026-06-01 12:00:07.502339+00', '2026-06-01 12:00:07.6136+00', 'ok', false, '{"written":6,"skipped":0,"failed":0,"deleted":0}', '{"read":0.027270307000435423,"transform":0.0007654230003026896,"commit":0.04943711899977643}', '{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:07.524385Z","upstream_hash":"ad13681bf064","schema_version":0,"token_chunks":[],"parent":{"node":"crm_users_46c5d3","number":1}}', 1, NULL, NULL, '{}', '0.3.0', 'c001fff44e76'),
	(22, 'payments_3be8bf', 'incremental', '2026-06-01 12:00:07.666007+00', '2026-06-01 12:00:07.735689+00', 'ok', false, '{"written":60,"skipped":0,"failed":0,"deleted":0}', '{"read":0.0026647100003174273,"transform":0.0007906099999672733,"commit":0.039743977000398445}', '{"watermark":"2026-06-01T01:00:00Z","token":null,"read_through":"2026-06-01T12:00:07.688156Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}', 1, NULL, NULL, '{}', '0.3.0', '3b80a130716c'),
	(23, 'payments_3be8bf', 'incremental', '2026-06-01 12:00:08.451576+00', '2026-06-01 12:00:08.477306+00', 'ok', false, '{"written":60,"skipped":6,"failed":0,"deleted":0}', '{"read":0.0034493399998609675,"transform":0.0021314209998308797,"commit":0.011403173999497085}', '{"watermark":"2026-06-01T02:00:00Z","token":null,"read_through":"2026-06-01T12:00:08.455898Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}', 2, NULL, NULL, '{}', '0.3.0', '3b80a130716c'),
	(24, 'payments_3be8bf', 'reconcile', '2026-06-01 12:00:08.518323+00', '2026-06-01 12:00:08.556469+00', 'ok', false, '{"written":1,"skipped":119,"failed":0,"deleted":0}', '{"read":0.0038228090006668936,"transform":0.0019178519996785326,"commit":0.009251985000446439}', '{"watermark":"2026-06-01T02:00:00Z","token":null,"read_through":"2026-06-01T12:00:08.455898Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}', 3, NULL, NULL, '{}', '0.3.0', '3b80a130716c');
INSERT INTO public._ingest_screenings VALUES
	('tickets_ae66e5', '{"revision":2,"condition":"b46b7b88f758","at":"2026-06-01T12:00:03.592341Z"}'),
	('tickets_graph_fa64fe', '{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:03.688088Z"}'),
	('exports_d00caa', '{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:04.122009Z"}'),
	('accounts_05e95c', '{"revision":1,"condition":"b46b7b88f758","at":"2026-06-01T12:00:04.165888Z"}'),
	('posts_7305f8', '{"revision":1,"condition":"3c4a4b6434a6","at":"2026-06-01T12:00:04.215068Z"}'),
	('tapped_b4f63a', '{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:04.264955Z"}'),
	('yielded_ef7d2b', '{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:04.313559Z"}'),
	('pay_f59122', '{"revision":1,"condition":"3c4a4b6434a6","at":"2026-06-01T12:00:04.395361Z"}'),
	('balances_160455', '{"revision":1,"condition":"4e61b9cd799a","at":"2026-06-01T12:00:04.471196Z"}'),
	('crm_users_46c5d3', '{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:07.473951Z"}'),
	('crm_notes_b4425e', '{"revision":1,"condition":"cae39eb3d1a6","at":"2026-06-01T12:00:07.802139Z"}'),
	('contacts_7be737', '{"revision":1,"condition":"f13355a9abeb","at":"2026-06-01T12:00:07.899824Z"}'),
	('payments_3be8bf', '{"revision":3,"condition":"b46b7b88f758","at":"2026-06-01T12:00:08.611071Z"}'),
	('paid_d2e481', '{"revision":2,"condition":"f13355a9abeb","at":"2026-06-01T12:00:08.670463Z"}'),
	('revenue_cdf395', '{"revision":2,"condition":"f13355a9abeb","at":"2026-06-01T12:00:08.739786Z"}');
INSERT INTO public._ingest_sources VALUES
	('posts_7305f8', '{"cursor":{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:01.443672Z","upstream_hash":"2b370543da6d","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:01.443672Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:06.148946Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":"2026-06-01T12:00:06.148946Z","error_code":"failed"},"not_before":null,"wait_asked_at":"2026-06-01T12:00:06.135221Z","replayed_hash":"289a3df8ef97","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:01.443672Z"}', true),
	('exports_d00caa', '{"cursor":{"watermark":null,"token":"fc020ca54fe6:QcVnvPWi9z6tizugxtQK$","read_through":"2026-06-01T12:00:00.976017Z","upstream_hash":"c0665d3c6033","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:00.976017Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:05.929764Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":"2026-06-01T12:00:05.929764Z","error_code":"failed"},"not_before":null,"wait_asked_at":"2026-06-01T12:00:05.904806Z","replayed_hash":"a2d4dbbaec84","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:00.976017Z"}', true),
	('accounts_05e95c', '{"cursor":{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:01.201421Z","upstream_hash":"cc696942ebe1","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:01.201421Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:06.051308Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":"2026-06-01T12:00:06.051308Z","error_code":"failed"},"not_before":null,"wait_asked_at":"2026-06-01T12:00:06.040905Z","replayed_hash":"df367ff488f9","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":{"id":"integer","updated_at":"text"},"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:01.201421Z"}', true),
	('tickets_ae66e5', '{"cursor":{"watermark":"2026-05-29T09:00:00Z","token":null,"read_through":"2026-06-01T12:00:05.298999Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:05.298999Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:05.622955Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":"2026-06-01T12:00:05.622955Z","error_code":"failed"},"not_before":null,"wait_asked_at":"2026-06-01T12:00:05.605956Z","replayed_hash":"f08d21e013ad","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:00.468359Z"}', true),
	('tickets_graph_fa64fe', '{"cursor":{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:00.738664Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:00.738664Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:07.302691Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":"2026-06-01T12:00:07.302691Z","error_code":"failed"},"not_before":null,"wait_asked_at":"2026-06-01T12:00:07.290882Z","replayed_hash":"365882b5824a","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:00.738664Z"}', true),
	('pay_f59122', '{"cursor":{"watermark":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":18,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":{\"over\":\"events\",\"since\":1780311601,\"began\":1780315206,\"after\":\"evt_25\"},\"lookups\":0}","read_through":"2026-06-01T12:00:01Z","upstream_hash":"3ab67fab775d","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:01Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:07.209168Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":"2026-06-01T12:00:07.209168Z","error_code":"failed"},"not_before":null,"wait_asked_at":"2026-06-01T12:00:07.201544Z","replayed_hash":"48f9b005f2d2","assumptions":["Subscriptions were listed on 2026-06-01. Their changes and invoices from before 2026-05-03 are known only as far as they had been received."],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:01Z"}', true),
	('tapped_b4f63a', '{"cursor":{"watermark":null,"token":"{\"from\":13}","read_through":"2026-06-01T12:00:01.695577Z","upstream_hash":"35f47b88822f","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:01.695577Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:06.763555Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":"2026-06-01T12:00:06.763555Z","error_code":"failed"},"not_before":null,"wait_asked_at":"2026-06-01T12:00:06.752020Z","replayed_hash":"2d9a56ff69a4","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:01.695577Z"}', true),
	('crm_users_46c5d3', '{"cursor":{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:07.412968Z","upstream_hash":"73db0fbef3de","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:07.412968Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:07.464162Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:07.427527Z","replayed_hash":"f521ba428591","assumptions":["The provider''s responses are current: they carry no Date header. If the body has a time, set rest.as_of."],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:07.412968Z"}', false),
	('balances_160455', '{"cursor":{"watermark":null,"token":"092a51dbecbe:ZwYVkui4d6R1zIFRbuaM+","read_through":"2026-06-01T12:00:03.174583Z","upstream_hash":"25880efc7555","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:03.174583Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:03.259928Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:03.188203Z","replayed_hash":"8a05e0704497","assumptions":[],"snapshot_ended_at":"2026-06-01T12:00:03.248969Z","pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":{"at":"2026-06-01T12:00:03.174583Z","repaired":0,"deleted":0,"kept":0,"is_load":true},"reconcile_after":"2026-06-01T12:00:03.174583Z"}', false),
	('yielded_ef7d2b', '{"cursor":{"watermark":null,"token":"12","read_through":"2026-06-01T12:00:02.427013Z","upstream_hash":"ab8a1412e4de","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:02.427013Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:07.116316Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":"2026-06-01T12:00:07.116316Z","error_code":"failed"},"not_before":null,"wait_asked_at":"2026-06-01T12:00:07.103677Z","replayed_hash":"e65e727a7b5f","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:02.427013Z"}', true),
	('paid_d2e481', '{"cursor":{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":null,"health":{"outcome":null,"ended_at":null,"last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":null,"replayed_hash":"","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":null}', false),
	('crm_notes_b4425e', '{"cursor":{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:07.524385Z","upstream_hash":"ad13681bf064","schema_version":0,"token_chunks":[],"parent":{"node":"crm_users_46c5d3","number":1}},"fresh_as_of":"2026-06-01T12:00:07.412968Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:07.613600Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:07.562786Z","replayed_hash":"c001fff44e76","assumptions":["The provider''s responses are current: they carry no Date header. If the body has a time, set rest.as_of."],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:07.524385Z"}', false),
	('revenue_cdf395', '{"cursor":{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":null,"health":{"outcome":null,"ended_at":null,"last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":null,"replayed_hash":"","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":null}', false),
	('payments_3be8bf', '{"cursor":{"watermark":"2026-06-01T02:00:00Z","token":null,"read_through":"2026-06-01T12:00:08.455898Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:08.455898Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:08.477306Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:08.533021Z","replayed_hash":"3b80a130716c","assumptions":["The provider''s responses are current: they carry no Date header. If the body has a time, set rest.as_of."],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":{"at":"2026-06-01T12:00:08.522529Z","repaired":1,"deleted":0,"kept":0,"is_load":false},"reconcile_after":"2026-06-01T12:00:08.522529Z"}', false),
	('contacts_7be737', '{"cursor":{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":null,"health":{"outcome":null,"ended_at":null,"last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":null,"replayed_hash":"","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":null}', false);
INSERT INTO public._ingest_sweeps VALUES
	('posts_7305f8', 'incremental', '{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:06.125325Z","sweep_hash":"289a3df8ef97","before":{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:01.443672Z","upstream_hash":"2b370543da6d","schema_version":0,"token_chunks":[],"parent":null},"since":null,"until":null,"ahead":[],"slices":[{"since":null,"until":null,"after":null,"endpoint":"main","order":"unordered","step":null,"number":0,"resume":"[\"page2.xml\", null]","done":false,"newest":null,"last":null,"token":null,"as_of":null,"restarts":0,"failures":1,"attempt":0}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":null,"progressed":true,"idle_cycles":0,"read":6,"failed":0,"rows_before":6,"assumptions":[],"is_unchanged":false,"is_full_listing":false,"has_gaps":false,"missed":0,"confirming":false,"refusal":null,"committed_at":"2026-06-01T12:00:06.135221Z","was_interrupted":false,"is_repeat":false,"parent":null,"is_scheduled":false,"repaired":0,"key_ranges":null,"not_before":null}'),
	('accounts_05e95c', 'incremental', '{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:06.003263Z","sweep_hash":"df367ff488f9","before":{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:01.201421Z","upstream_hash":"cc696942ebe1","schema_version":0,"token_chunks":[],"parent":null},"since":"2026-05-28T13:55:00Z","until":null,"ahead":[],"slices":[{"since":"2026-05-28T13:55:00Z","until":null,"after":null,"endpoint":"main","order":"unordered","step":null,"number":0,"resume":"[2, [6]]","done":false,"newest":"2026-05-28T14:00:00Z","last":"2026-05-28T14:00:00Z","token":null,"as_of":null,"restarts":0,"failures":1,"attempt":0}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":null,"progressed":true,"idle_cycles":0,"read":1,"failed":0,"rows_before":6,"assumptions":[],"is_unchanged":false,"is_full_listing":false,"has_gaps":false,"missed":0,"confirming":false,"refusal":null,"committed_at":"2026-06-01T12:00:06.040905Z","was_interrupted":false,"is_repeat":false,"parent":null,"is_scheduled":false,"repaired":0,"key_ranges":null,"not_before":null}'),
	('tickets_ae66e5', 'incremental', '{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:05.576060Z","sweep_hash":"773caaeb4b22","before":{"watermark":"2026-05-29T08:00:00Z","token":null,"read_through":"2026-06-01T12:00:05.298999Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null},"since":"2026-05-29T07:55:00Z","until":null,"ahead":[],"slices":[{"since":"2026-05-29T07:55:00Z","until":null,"after":null,"endpoint":"main","order":"ascending","step":null,"number":0,"resume":"{\"paging\": {\"onward\": \"[1780045200.0, 25]\", \"pages\": 1, \"arrived\": 2, \"milestone\": \"86d349fed86e55\", \"content\": \"727e54471a106b\"}}","done":false,"newest":"2026-05-29T09:00:00Z","last":"2026-05-29T09:00:00Z","token":null,"as_of":"2026-12-31T01:08:12Z","restarts":0,"failures":1,"attempt":0}],"begun":1,"newest":"2026-05-29T09:00:00Z","reached":"2026-05-29T09:00:00Z","as_of":"2026-12-31T01:08:12Z","token":null,"progressed":true,"idle_cycles":0,"read":2,"failed":0,"rows_before":24,"assumptions":[],"is_unchanged":false,"is_full_listing":false,"has_gaps":false,"missed":0,"confirming":false,"refusal":null,"committed_at":"2026-06-01T12:00:05.605956Z","was_interrupted":false,"is_repeat":false,"parent":null,"is_scheduled":false,"repaired":0,"key_ranges":null,"not_before":null}'),
	('exports_d00caa', 'incremental', '{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:05.891323Z","sweep_hash":"932a416078f9","before":{"watermark":null,"token":"fc020ca54fe6:QcNiiajqsr6tizugxtQK$","read_through":"2026-06-01T12:00:00.976017Z","upstream_hash":"c0665d3c6033","schema_version":0,"token_chunks":[],"parent":null},"since":null,"until":null,"ahead":[],"slices":[{"since":null,"until":null,"after":"fc020ca54fe6:QcNiiajqsr6tizugxtQK$","endpoint":"main","order":"unordered","step":null,"number":0,"resume":"YgNx0lbd_e 1D-Sz3D0y8 0 7 fc020ca54fe6:QcVnvPWi9z6tizugxtQK$","done":false,"newest":null,"last":null,"token":"fc020ca54fe6:QcVnvPWi9z6tizugxtQK$","as_of":null,"restarts":0,"failures":1,"attempt":0}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":"fc020ca54fe6:QcVnvPWi9z6tizugxtQK$","progressed":true,"idle_cycles":0,"read":6,"failed":0,"rows_before":6,"assumptions":[],"is_unchanged":false,"is_full_listing":false,"has_gaps":false,"missed":0,"confirming":false,"refusal":null,"committed_at":"2026-06-01T12:00:05.904806Z","was_interrupted":false,"is_repeat":false,"parent":null,"is_scheduled":false,"repaired":0,"key_ranges":null,"not_before":null}'),
	('tapped_b4f63a', 'incremental', '{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:06.231742Z","sweep_hash":"2d9a56ff69a4","before":{"watermark":null,"token":"{\"from\":7}","read_through":"2026-06-01T12:00:01.695577Z","upstream_hash":"35f47b88822f","schema_version":0,"token_chunks":[],"parent":null},"since":null,"until":null,"ahead":[],"slices":[{"since":null,"until":null,"after":"{\"from\":7}","endpoint":"main","order":"unordered","step":null,"number":0,"resume":null,"done":false,"newest":null,"last":null,"token":"{\"from\":13}","as_of":null,"restarts":0,"failures":1,"attempt":0}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":"{\"from\":13}","progressed":true,"idle_cycles":0,"read":6,"failed":0,"rows_before":6,"assumptions":[],"is_unchanged":false,"is_full_listing":false,"has_gaps":false,"missed":0,"confirming":false,"refusal":null,"committed_at":"2026-06-01T12:00:06.752020Z","was_interrupted":false,"is_repeat":false,"parent":null,"is_scheduled":false,"repaired":0,"key_ranges":null,"not_before":null}'),
	('tickets_graph_fa64fe', 'incremental', '{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:07.270059Z","sweep_hash":"696fa57451df","before":{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:00.738664Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[],"parent":null},"since":null,"until":null,"ahead":[],"slices":[{"since":null,"until":null,"after":"2 82b6f759a9e7","endpoint":"main","order":"unordered","step":null,"number":0,"resume":"[3, \"7\", \"82b6f759a9e7\"]","done":false,"newest":null,"last":null,"token":null,"as_of":"2026-06-01T12:00:05.298999Z","restarts":0,"failures":1,"attempt":0}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":null,"progressed":true,"idle_cycles":0,"read":16,"failed":0,"rows_before":6,"assumptions":[],"is_unchanged":false,"is_full_listing":false,"has_gaps":false,"missed":0,"confirming":false,"refusal":null,"committed_at":"2026-06-01T12:00:07.290882Z","was_interrupted":false,"is_repeat":false,"parent":null,"is_scheduled":false,"repaired":0,"key_ranges":null,"not_before":null}'),
	('yielded_ef7d2b', 'incremental', '{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:06.815659Z","sweep_hash":"e65e727a7b5f","before":{"watermark":null,"token":"6","read_through":"2026-06-01T12:00:02.427013Z","upstream_hash":"ab8a1412e4de","schema_version":0,"token_chunks":[],"parent":null},"since":null,"until":null,"ahead":[],"slices":[{"since":null,"until":null,"after":"6","endpoint":"main","order":"unordered","step":null,"number":0,"resume":"12","done":false,"newest":null,"last":null,"token":"12","as_of":null,"restarts":0,"failures":1,"attempt":0}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":"12","progressed":true,"idle_cycles":0,"read":6,"failed":0,"rows_before":6,"assumptions":[],"is_unchanged":false,"is_full_listing":false,"has_gaps":false,"missed":0,"confirming":false,"refusal":null,"committed_at":"2026-06-01T12:00:07.103677Z","was_interrupted":false,"is_repeat":false,"parent":null,"is_scheduled":false,"repaired":0,"key_ranges":null,"not_before":null}'),
	('pay_f59122', 'incremental', '{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:07.174434Z","sweep_hash":"d5f68fb2b2b3","before":{"watermark":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":18,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":null,\"lookups\":0}","read_through":"2026-06-01T12:00:01Z","upstream_hash":"3ab67fab775d","schema_version":0,"token_chunks":[],"parent":null},"since":null,"until":null,"ahead":[],"slices":[{"since":null,"until":null,"after":"{\"allowlist\":\"ecd620248d42\",\"judged\":18,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":null,\"lookups\":0}","endpoint":"main","order":"unordered","step":null,"number":0,"resume":"{\"allowlist\":\"ecd620248d42\",\"judged\":18,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":{\"over\":\"events\",\"since\":1780311601,\"began\":1780315206,\"after\":\"evt_25\"},\"lookups\":0}","done":false,"newest":null,"last":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":18,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":{\"over\":\"events\",\"since\":1780311601,\"began\":1780315206,\"after\":\"evt_25\"},\"lookups\":0}","as_of":null,"restarts":0,"failures":1,"attempt":0}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":18,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":{\"over\":\"events\",\"since\":1780311601,\"began\":1780315206,\"after\":\"evt_25\"},\"lookups\":0}","progressed":true,"idle_cycles":0,"read":0,"failed":0,"rows_before":12,"assumptions":[],"is_unchanged":false,"is_full_listing":false,"has_gaps":false,"missed":0,"confirming":false,"refusal":null,"committed_at":"2026-06-01T12:00:07.201544Z","was_interrupted":false,"is_repeat":false,"parent":null,"is_scheduled":false,"repaired":0,"key_ranges":null,"not_before":null}');
INSERT INTO public._ingest_tables VALUES
	('accounts_05e95c', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"updated_at","path":["updated_at"],"type":"timestamp","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id","updated_at":"updated_at"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 1, 1, 6),
	('tickets_ae66e5', '{"mode":"merge","key":["id"],"columns":[{"name":"_list_lines","path":["$list of lines"],"type":"json","large":false,"stored_as":""},{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"subject","path":["subject"],"type":"text","large":false,"stored_as":""},{"name":"updated_at","path":["updated_at"],"type":"timestamp","large":false,"stored_as":""},{"name":"amount","path":["amount"],"type":"decimal","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id","updated_at":"updated_at"},"children":[{"name":"lines","schema":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false,"stored_as":""},{"name":"sku","path":["sku"],"type":"text","large":false,"stored_as":""}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]},"grouped_by":null}],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 3, 4, 25),
	('exports_d00caa', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"amount","path":["amount"],"type":"decimal","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 1, 2, 12),
	('posts_7305f8', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"text","large":false,"stored_as":""},{"name":"title","path":["title"],"type":"text","large":false,"stored_as":""},{"name":"link","path":["link"],"type":"text","large":false,"stored_as":""},{"name":"published","path":["published"],"type":"timestamp","large":false,"stored_as":""},{"name":"updated","path":["updated"],"type":"timestamp","large":false,"stored_as":""},{"name":"author","path":["author"],"type":"text","large":false,"stored_as":""},{"name":"summary","path":["summary"],"type":"text","large":false,"stored_as":""},{"name":"content","path":["content"],"type":"text","large":false,"stored_as":""},{"name":"comments","path":["comments"],"type":"text","large":false,"stored_as":""},{"name":"authors","path":["authors"],"type":"json","large":false,"stored_as":""},{"name":"tags","path":["tags"],"type":"json","large":false,"stored_as":""},{"name":"links","path":["links"],"type":"json","large":false,"stored_as":""},{"name":"enclosures","path":["enclosures"],"type":"json","large":false,"stored_as":""},{"name":"source","path":["source"],"type":"json","large":false,"stored_as":""},{"name":"feed_title","path":["feed_title"],"type":"text","large":false,"stored_as":""},{"name":"extra","path":["extra"],"type":"json","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 1, 1, 6),
	('tapped_b4f63a', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 1, 2, 12),
	('yielded_ef7d2b', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 1, 2, 12),
	('balances_160455', '{"mode":"snapshot","key":["id"],"columns":[{"name":"snapshot_at","path":["$snapshot_at"],"type":"timestamp","large":false,"stored_as":""},{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"balance","path":["balance"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 1, 1, 1),
	('pay_f59122', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"text","large":false,"stored_as":""},{"name":"type","path":["type"],"type":"text","large":false,"stored_as":""},{"name":"created","path":["created"],"type":"timestamp","large":false,"stored_as":""},{"name":"sequence","path":["sequence"],"type":"integer","large":false,"stored_as":""},{"name":"subscription","path":["subscription"],"type":"text","large":false,"stored_as":""},{"name":"invoice","path":["invoice"],"type":"text","large":false,"stored_as":""},{"name":"customer","path":["customer"],"type":"text","large":false,"stored_as":""},{"name":"status","path":["status"],"type":"text","large":false,"stored_as":""},{"name":"currency","path":["currency"],"type":"text","large":false,"stored_as":""},{"name":"amount","path":["amount"],"type":"integer","large":false,"stored_as":""},{"name":"period_end","path":["period_end"],"type":"timestamp","large":false,"stored_as":""},{"name":"lines","path":["lines"],"type":"json","large":false,"stored_as":""},{"name":"review","path":["review"],"type":"text","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 1, 1, 12),
	('tickets_graph_fa64fe', '{"mode":"merge","key":["id"],"columns":[{"name":"_list_edges","path":["$list of edges"],"type":"json","large":false,"stored_as":""},{"name":"_list_nodes","path":["$list of nodes"],"type":"json","large":false,"stored_as":""},{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"entities","path":["entities"],"type":"integer","large":false,"stored_as":""},{"name":"input_digest","path":["$input digest"],"type":"text","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[{"name":"edges","schema":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false,"stored_as":""},{"name":"relation","path":["relation"],"type":"text","large":false,"stored_as":""},{"name":"entity_id","path":["entity_id"],"type":"text","large":false,"stored_as":""},{"name":"times","path":["times"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]},"grouped_by":null},{"name":"nodes","schema":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false,"stored_as":""},{"name":"entity_id","path":["entity_id"],"type":"text","large":false,"stored_as":""},{"name":"type","path":["type"],"type":"text","large":false,"stored_as":""},{"name":"name","path":["name"],"type":"text","large":false,"stored_as":""}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]},"grouped_by":"entity_id"}],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 1, 2, 22),
	('crm_notes_b4425e', '{"mode":"merge","key":["parent_id","id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"body","path":["body"],"type":"text","large":false,"stored_as":""},{"name":"parent_email","path":["parent_email"],"type":"text","large":false,"stored_as":""},{"name":"parent_id","path":["parent_id"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{"parent_id":"parent_id","id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 1, 1, 6),
	('crm_users_46c5d3', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"email","path":["email"],"type":"text","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 1, 1, 3),
	('revenue_cdf395', '{"mode":"replace","key":[],"columns":[{"name":"user_id","path":["user_id"],"type":"integer","large":false,"stored_as":"user_id_fd1b6a94"},{"name":"payments","path":["payments"],"type":"integer","large":false,"stored_as":"payments_2c1aaed5"},{"name":"total","path":["total"],"type":"decimal","large":false,"stored_as":"total_6ea48ad1"}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]}', 2, 2, 3),
	('contacts_7be737', '{"mode":"replace","key":[],"columns":[{"name":"email","path":["email"],"type":"text","large":false,"stored_as":"email_75631c7b"},{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":"id_ed5a6ac9"},{"name":"body","path":["body"],"type":"text","large":false,"stored_as":"body_d422faaf"}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]}', 1, 1, 6),
	('payments_3be8bf', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"user_id","path":["user_id"],"type":"integer","large":false,"stored_as":""},{"name":"amount","path":["amount"],"type":"integer","large":false,"stored_as":""},{"name":"updated_at","path":["updated_at"],"type":"timestamp","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id","updated_at":"updated_at"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}', 3, 3, 120),
	('paid_d2e481', '{"mode":"replace","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":"id_ed5a6ac9"},{"name":"user_id","path":["user_id"],"type":"integer","large":false,"stored_as":"user_id_fd1b6a94"},{"name":"amount","path":["amount"],"type":"integer","large":false,"stored_as":"amount_bba86e13"}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]}', 2, 2, 120);
INSERT INTO public._ingest_tags VALUES
	('takings_44ff45', 'closed', 'payments_3be8bf', 1, false, '2026-06-01 12:00:08.404584+00'),
	('takings_44ff45', 'closed', 'paid_d2e481', 1, false, '2026-06-01 12:00:08.404584+00'),
	('takings_44ff45', 'closed', 'revenue_cdf395', 1, false, '2026-06-01 12:00:08.404584+00'),
	('takings_44ff45', 'closed', 'takings_44ff45', 1, false, '2026-06-01 12:00:08.404584+00');
INSERT INTO public._ingest_verdicts VALUES
	('tickets_graph_fa64fe', 'drift', '{"gate":"drift","subject":"tickets_graph","level":"proceed","reason":"Revision 1 of tickets_graph shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.456155+00'),
	('tickets_graph_fa64fe', 'freshness', '{"gate":"freshness","subject":"tickets_graph","level":"proceed","reason":"tickets_graph was last read completely 3.69 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.738664+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:04.458826+00'),
	('tickets_graph_fa64fe', 'post_load', '{"gate":"post_load","subject":"tickets_graph","level":"proceed","reason":"Revision 1 of tickets_graph has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:04.459187+00'),
	('tickets_graph_fa64fe', 'refresh', '{"gate":"refresh","subject":"tickets_graph","level":"proceed","reason":"No retrieval of tickets_graph has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.459508+00'),
	('report_132cd7', 'publication', '{"gate":"publication","subject":"report","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["total","n"],"row_count":1,"summary":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:03.958808+00'),
	('tickets_ae66e5', 'drift', '{"gate":"drift","subject":"tickets","level":"proceed","reason":"Revision 2 of tickets shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.105361+00'),
	('tickets_ae66e5', 'freshness', '{"gate":"freshness","subject":"tickets","level":"proceed","reason":"tickets was last read completely 3.33 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.738664+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:04.105863+00'),
	('tickets_ae66e5', 'post_load', '{"gate":"post_load","subject":"tickets","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[{"code":"left_out","detail":"1 dead letter"}]}', '2026-06-01 12:00:04.106221+00'),
	('tickets_ae66e5', 'refresh', '{"gate":"refresh","subject":"tickets","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.110803+00'),
	('exports_d00caa', 'drift', '{"gate":"drift","subject":"exports","level":"proceed","reason":"Revision 1 of exports shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.145018+00'),
	('exports_d00caa', 'freshness', '{"gate":"freshness","subject":"exports","level":"proceed","reason":"exports was last read completely 3.14 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.976017+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:04.145411+00'),
	('exports_d00caa', 'post_load', '{"gate":"post_load","subject":"exports","level":"proceed","reason":"Revision 1 of exports has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:04.145745+00'),
	('exports_d00caa', 'refresh', '{"gate":"refresh","subject":"exports","level":"proceed","reason":"No retrieval of exports has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.146084+00'),
	('accounts_05e95c', 'drift', '{"gate":"drift","subject":"accounts","level":"proceed","reason":"Revision 1 of accounts shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.201015+00'),
	('accounts_05e95c', 'freshness', '{"gate":"freshness","subject":"accounts","level":"proceed","reason":"accounts was last read completely 2.95 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01.201421+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:04.201374+00'),
	('accounts_05e95c', 'post_load', '{"gate":"post_load","subject":"accounts","level":"proceed","reason":"Revision 1 of accounts has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:04.201702+00'),
	('accounts_05e95c', 'refresh', '{"gate":"refresh","subject":"accounts","level":"proceed","reason":"No retrieval of accounts has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.202048+00'),
	('posts_7305f8', 'drift', '{"gate":"drift","subject":"posts","level":"proceed","reason":"Revision 1 of posts shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.243834+00'),
	('posts_7305f8', 'freshness', '{"gate":"freshness","subject":"posts","level":"proceed","reason":"posts was last read completely 2.76 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01.443672+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:04.244215+00'),
	('posts_7305f8', 'post_load', '{"gate":"post_load","subject":"posts","level":"proceed","reason":"Revision 1 of posts has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:04.244541+00'),
	('posts_7305f8', 'refresh', '{"gate":"refresh","subject":"posts","level":"proceed","reason":"No retrieval of posts has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.24588+00'),
	('tapped_b4f63a', 'drift', '{"gate":"drift","subject":"tapped","level":"proceed","reason":"Revision 1 of tapped shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.289896+00'),
	('tapped_b4f63a', 'freshness', '{"gate":"freshness","subject":"tapped","level":"proceed","reason":"tapped was last read completely 2.56 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01.695577+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:04.290266+00'),
	('tapped_b4f63a', 'post_load', '{"gate":"post_load","subject":"tapped","level":"proceed","reason":"Revision 1 of tapped has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:04.2906+00'),
	('tapped_b4f63a', 'refresh', '{"gate":"refresh","subject":"tapped","level":"proceed","reason":"No retrieval of tapped has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.294801+00'),
	('yielded_ef7d2b', 'drift', '{"gate":"drift","subject":"yielded","level":"proceed","reason":"Revision 1 of yielded shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.347373+00'),
	('yielded_ef7d2b', 'freshness', '{"gate":"freshness","subject":"yielded","level":"proceed","reason":"yielded was last read completely 1.87 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:02.427013+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:04.347846+00'),
	('yielded_ef7d2b', 'post_load', '{"gate":"post_load","subject":"yielded","level":"proceed","reason":"Revision 1 of yielded has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:04.34818+00'),
	('yielded_ef7d2b', 'refresh', '{"gate":"refresh","subject":"yielded","level":"proceed","reason":"No retrieval of yielded has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.348503+00'),
	('pay_f59122', 'billing', '{"gate":"billing","subject":"pay","level":"proceed","reason":"pay has 12 events accepted and 0 rejected.","next_step":"","evidence":{"revision":1,"accepted":12,"rejected":0,"reasons":[],"to_review":0,"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:04.427514+00'),
	('pay_f59122', 'drift', '{"gate":"drift","subject":"pay","level":"proceed","reason":"Revision 1 of pay shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.42795+00'),
	('pay_f59122', 'freshness', '{"gate":"freshness","subject":"pay","level":"proceed","reason":"pay was last read completely 3.38 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:04.428278+00'),
	('pay_f59122', 'post_load', '{"gate":"post_load","subject":"pay","level":"proceed","reason":"Revision 1 of pay has 12 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":12,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:04.428591+00'),
	('pay_f59122', 'refresh', '{"gate":"refresh","subject":"pay","level":"proceed","reason":"No retrieval of pay has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.428919+00'),
	('balances_160455', 'drift', '{"gate":"drift","subject":"balances","level":"proceed","reason":"Revision 1 of balances shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.493057+00'),
	('balances_160455', 'freshness', '{"gate":"freshness","subject":"balances","level":"proceed","reason":"balances was last read completely 1.29 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:03.174583+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:04.493402+00'),
	('balances_160455', 'post_load', '{"gate":"post_load","subject":"balances","level":"proceed","reason":"Revision 1 of balances has 1 row and passes every check.","next_step":"","evidence":{"revision":1,"row_count":1,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:04.493716+00'),
	('balances_160455', 'refresh', '{"gate":"refresh","subject":"balances","level":"proceed","reason":"No retrieval of balances has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:04.494036+00'),
	('counts_3fb19f', 'publication', '{"gate":"publication","subject":"counts","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["tickets","exports","accounts","posts","tapped","yielded","pay","tickets_graph","balances"],"row_count":1,"summary":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:04.908612+00'),
	('crm_users_46c5d3', 'drift', '{"gate":"drift","subject":"crm_users","level":"proceed","reason":"Revision 1 of crm_users shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:07.794954+00'),
	('crm_users_46c5d3', 'freshness', '{"gate":"freshness","subject":"crm_users","level":"proceed","reason":"crm_users was last read completely 0.37 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:07.412968+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:07.795379+00'),
	('crm_users_46c5d3', 'post_load', '{"gate":"post_load","subject":"crm_users","level":"proceed","reason":"Revision 1 of crm_users has 3 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":3,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:07.795712+00'),
	('crm_users_46c5d3', 'refresh', '{"gate":"refresh","subject":"crm_users","level":"proceed","reason":"No retrieval of crm_users has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:07.796041+00'),
	('crm_notes_b4425e', 'drift', '{"gate":"drift","subject":"crm_notes","level":"proceed","reason":"Revision 1 of crm_notes shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:07.811656+00'),
	('crm_notes_b4425e', 'freshness', '{"gate":"freshness","subject":"crm_notes","level":"proceed","reason":"crm_notes was last read completely 0.38 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:07.412968+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:07.812075+00'),
	('crm_notes_b4425e', 'post_load', '{"gate":"post_load","subject":"crm_notes","level":"proceed","reason":"Revision 1 of crm_notes has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:07.812387+00'),
	('crm_notes_b4425e', 'refresh', '{"gate":"refresh","subject":"crm_notes","level":"proceed","reason":"No retrieval of crm_notes has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:07.812689+00'),
	('contacts_7be737', 'build', '{"gate":"build","subject":"contacts","level":"proceed","reason":"Revision 1 of contacts is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]}', '2026-06-01 12:00:07.895058+00'),
	('contacts_7be737', 'drift', '{"gate":"drift","subject":"contacts","level":"proceed","reason":"Revision 1 of contacts shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:07.914145+00'),
	('contacts_7be737', 'post_load', '{"gate":"post_load","subject":"contacts","level":"proceed","reason":"Revision 1 of contacts has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:07.914836+00'),
	('payments_3be8bf', 'drift', '{"gate":"drift","subject":"payments","level":"proceed","reason":"Revision 3 of payments shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0,"filled(updated_at)":1.0},"code":null,"remarks":[]}', '2026-06-01 12:00:08.624912+00'),
	('payments_3be8bf', 'freshness', '{"gate":"freshness","subject":"payments","level":"proceed","reason":"payments was last read completely 0.15 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:08.455898+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}', '2026-06-01 12:00:08.625323+00'),
	('payments_3be8bf', 'post_load', '{"gate":"post_load","subject":"payments","level":"proceed","reason":"Revision 3 of payments has 120 rows and passes every check.","next_step":"","evidence":{"revision":3,"row_count":120,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:08.625642+00'),
	('payments_3be8bf', 'refresh', '{"gate":"refresh","subject":"payments","level":"proceed","reason":"No retrieval of payments has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}', '2026-06-01 12:00:08.625975+00'),
	('paid_d2e481', 'build', '{"gate":"build","subject":"paid","level":"proceed","reason":"Revision 2 of paid is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]}', '2026-06-01 12:00:08.66576+00'),
	('paid_d2e481', 'drift', '{"gate":"drift","subject":"paid","level":"proceed","reason":"Revision 2 of paid shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0},"code":null,"remarks":[]}', '2026-06-01 12:00:08.683758+00'),
	('paid_d2e481', 'post_load', '{"gate":"post_load","subject":"paid","level":"proceed","reason":"Revision 2 of paid has 120 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":120,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:08.684093+00'),
	('revenue_cdf395', 'build', '{"gate":"build","subject":"revenue","level":"proceed","reason":"Revision 2 of revenue is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]}', '2026-06-01 12:00:08.732637+00'),
	('revenue_cdf395', 'drift', '{"gate":"drift","subject":"revenue","level":"proceed","reason":"Revision 2 of revenue shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}', '2026-06-01 12:00:08.750567+00'),
	('revenue_cdf395', 'post_load', '{"gate":"post_load","subject":"revenue","level":"proceed","reason":"Revision 2 of revenue has 3 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":3,"findings":[],"rows":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:08.754792+00'),
	('takings_44ff45', 'publication', '{"gate":"publication","subject":"takings","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["payments","total"],"row_count":1,"summary":[]},"code":null,"remarks":[]}', '2026-06-01 12:00:08.839661+00');
INSERT INTO public._ingest_verified VALUES
	('tickets_ae66e5', 2, 6),
	('tickets_graph_fa64fe', 1, 6),
	('exports_d00caa', 1, 6),
	('accounts_05e95c', 1, 6),
	('posts_7305f8', 1, 6),
	('tapped_b4f63a', 1, 6),
	('yielded_ef7d2b', 1, 6),
	('pay_f59122', 1, 12),
	('balances_160455', 1, 1),
	('crm_users_46c5d3', 1, 3),
	('crm_notes_b4425e', 1, 6),
	('contacts_7be737', 1, 6),
	('payments_3be8bf', 1, 60),
	('paid_d2e481', 1, 60),
	('revenue_cdf395', 1, 3),
	('payments_3be8bf', 3, 120),
	('paid_d2e481', 2, 120);
INSERT INTO public._ingest_verified_inputs VALUES
	('report_132cd7', 'tickets_ae66e5', 2),
	('tickets_ae66e5', 'tickets_ae66e5', 2),
	('exports_d00caa', 'exports_d00caa', 1),
	('accounts_05e95c', 'accounts_05e95c', 1),
	('posts_7305f8', 'posts_7305f8', 1),
	('tapped_b4f63a', 'tapped_b4f63a', 1),
	('yielded_ef7d2b', 'yielded_ef7d2b', 1),
	('pay_f59122', 'pay_f59122', 1),
	('tickets_graph_fa64fe', 'tickets_ae66e5', 2),
	('tickets_graph_fa64fe', 'tickets_graph_fa64fe', 1),
	('balances_160455', 'balances_160455', 1),
	('counts_3fb19f', 'tickets_ae66e5', 2),
	('counts_3fb19f', 'accounts_05e95c', 1),
	('counts_3fb19f', 'posts_7305f8', 1),
	('counts_3fb19f', 'tapped_b4f63a', 1),
	('counts_3fb19f', 'yielded_ef7d2b', 1),
	('counts_3fb19f', 'pay_f59122', 1),
	('counts_3fb19f', 'tickets_graph_fa64fe', 1),
	('counts_3fb19f', 'balances_160455', 1),
	('counts_3fb19f', 'exports_d00caa', 1),
	('crm_users_46c5d3', 'crm_users_46c5d3', 1),
	('crm_notes_b4425e', 'crm_users_46c5d3', 1),
	('crm_notes_b4425e', 'crm_notes_b4425e', 1),
	('contacts_7be737', 'crm_users_46c5d3', 1),
	('contacts_7be737', 'crm_notes_b4425e', 1),
	('contacts_7be737', 'contacts_7be737', 1),
	('payments_3be8bf', 'payments_3be8bf', 3),
	('paid_d2e481', 'payments_3be8bf', 3),
	('paid_d2e481', 'paid_d2e481', 2),
	('revenue_cdf395', 'payments_3be8bf', 3),
	('revenue_cdf395', 'paid_d2e481', 2),
	('revenue_cdf395', 'revenue_cdf395', 2),
	('takings_44ff45', 'payments_3be8bf', 3),
	('takings_44ff45', 'paid_d2e481', 2),
	('takings_44ff45', 'revenue_cdf395', 2);
INSERT INTO public._ingest_verified_pointers VALUES
	('report_132cd7', 1, '2026-06-01 12:00:00.738664+00', '2026-06-03 12:00:00.738664+00', NULL, NULL, false, false),
	('tickets_ae66e5', 2, '2026-06-01 12:00:00.738664+00', '2026-06-03 12:00:00.738664+00', NULL, NULL, false, false),
	('exports_d00caa', 1, '2026-06-01 12:00:00.976017+00', '2026-06-03 12:00:00.976017+00', NULL, NULL, false, false),
	('accounts_05e95c', 1, '2026-06-01 12:00:01.201421+00', '2026-06-03 12:00:01.201421+00', NULL, NULL, false, false),
	('posts_7305f8', 1, '2026-06-01 12:00:01.443672+00', '2026-06-03 12:00:01.443672+00', NULL, NULL, false, false),
	('tapped_b4f63a', 1, '2026-06-01 12:00:01.695577+00', '2026-06-03 12:00:01.695577+00', NULL, NULL, false, false),
	('yielded_ef7d2b', 1, '2026-06-01 12:00:02.427013+00', '2026-06-03 12:00:02.427013+00', NULL, NULL, false, false),
	('pay_f59122', 1, '2026-06-01 12:00:01+00', '2026-06-03 12:00:01+00', NULL, NULL, false, false),
	('tickets_graph_fa64fe', 1, '2026-06-01 12:00:00.738664+00', '2026-06-03 12:00:00.738664+00', NULL, NULL, false, false),
	('balances_160455', 1, '2026-06-01 12:00:03.174583+00', '2026-06-03 12:00:03.174583+00', NULL, NULL, false, false),
	('counts_3fb19f', 1, '2026-06-01 12:00:00.738664+00', '2026-06-03 12:00:00.738664+00', NULL, NULL, false, false),
	('crm_users_46c5d3', 1, '2026-06-01 12:00:07.412968+00', '2026-06-03 12:00:07.412968+00', NULL, NULL, false, false),
	('crm_notes_b4425e', 1, '2026-06-01 12:00:07.412968+00', '2026-06-03 12:00:07.412968+00', NULL, NULL, false, false),
	('contacts_7be737', 1, '2026-06-01 12:00:07.412968+00', '2026-06-03 12:00:07.412968+00', NULL, NULL, false, false),
	('payments_3be8bf', 3, '2026-06-01 12:00:08.455898+00', '2026-06-03 12:00:08.455898+00', NULL, NULL, false, false),
	('paid_d2e481', 2, '2026-06-01 12:00:08.455898+00', '2026-06-03 12:00:08.455898+00', NULL, NULL, false, false),
	('revenue_cdf395', 2, '2026-06-01 12:00:08.455898+00', '2026-06-03 12:00:08.455898+00', NULL, NULL, false, false),
	('takings_44ff45', 2, '2026-06-01 12:00:08.455898+00', '2026-06-03 12:00:08.455898+00', NULL, NULL, false, false);
INSERT INTO public._ingest_versions VALUES
	('report_132cd7', 1, '2026-06-01 12:00:03.857861+00', '{"publication":"report_132cd7","number":1,"verified_at":"2026-06-01T12:00:03.857861Z","expires_at":"2026-06-03T12:00:00.738664Z","pins":[{"source":"tickets_ae66e5","revision":2,"fresh_as_of":"2026-06-01T12:00:00.738664Z","newest_record":null,"records_left_out":1,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false}],"verdicts":[{"gate":"freshness","subject":"tickets_ae66e5","level":"proceed","reason":"tickets was last read completely 3.02 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.738664+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"tickets_ae66e5","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[{"code":"left_out","detail":"1 dead letter"}]},{"gate":"refresh","subject":"tickets_ae66e5","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"tickets_ae66e5","level":"proceed","reason":"Revision 2 of tickets shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0},"code":null,"remarks":[]},{"gate":"publication","subject":"report_132cd7","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["total","n"],"row_count":1,"summary":[]},"code":null,"remarks":[]}],"columns":["total","n"],"row_count":1,"packed_summary":"","packed_presentation":"{\"title\":\"\",\"description\":\"\",\"chart\":null,\"units\":{},\"formats\":[\"json\",\"csv\",\"parquet\"]}","was_public":false}'),
	('counts_3fb19f', 1, '2026-06-01 12:00:04.735647+00', '{"publication":"counts_3fb19f","number":1,"verified_at":"2026-06-01T12:00:04.735647Z","expires_at":"2026-06-03T12:00:00.738664Z","pins":[{"source":"tickets_ae66e5","revision":2,"fresh_as_of":"2026-06-01T12:00:00.738664Z","newest_record":null,"records_left_out":1,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"exports_d00caa","revision":1,"fresh_as_of":"2026-06-01T12:00:00.976017Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"accounts_05e95c","revision":1,"fresh_as_of":"2026-06-01T12:00:01.201421Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"posts_7305f8","revision":1,"fresh_as_of":"2026-06-01T12:00:01.443672Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"tapped_b4f63a","revision":1,"fresh_as_of":"2026-06-01T12:00:01.695577Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"yielded_ef7d2b","revision":1,"fresh_as_of":"2026-06-01T12:00:02.427013Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"pay_f59122","revision":1,"fresh_as_of":"2026-06-01T12:00:01Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"tickets_graph_fa64fe","revision":1,"fresh_as_of":"2026-06-01T12:00:00.738664Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":false,"is_publication":false,"is_sample":false},{"source":"balances_160455","revision":1,"fresh_as_of":"2026-06-01T12:00:03.174583Z","newest_record":null,"records_left_out":0,"reconciliation":{"at":"2026-06-01T12:00:03.174583Z","repaired":0,"deleted":0,"kept":0,"is_load":true},"has_upstream":true,"is_publication":false,"is_sample":false}],"verdicts":[{"gate":"freshness","subject":"tickets_ae66e5","level":"proceed","reason":"tickets was last read completely 3.33 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.738664+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"tickets_ae66e5","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[{"code":"left_out","detail":"1 dead letter"}]},{"gate":"refresh","subject":"tickets_ae66e5","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"tickets_ae66e5","level":"proceed","reason":"Revision 2 of tickets shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0},"code":null,"remarks":[]},{"gate":"freshness","subject":"exports_d00caa","level":"proceed","reason":"exports was last read completely 3.14 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.976017+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"exports_d00caa","level":"proceed","reason":"Revision 1 of exports has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"exports_d00caa","level":"proceed","reason":"No retrieval of exports has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"exports_d00caa","level":"proceed","reason":"Revision 1 of exports shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"freshness","subject":"accounts_05e95c","level":"proceed","reason":"accounts was last read completely 2.95 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01.201421+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"accounts_05e95c","level":"proceed","reason":"Revision 1 of accounts has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"accounts_05e95c","level":"proceed","reason":"No retrieval of accounts has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"accounts_05e95c","level":"proceed","reason":"Revision 1 of accounts shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0},"code":null,"remarks":[]},{"gate":"freshness","subject":"posts_7305f8","level":"proceed","reason":"posts was last read completely 2.76 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01.443672+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"posts_7305f8","level":"proceed","reason":"Revision 1 of posts has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"posts_7305f8","level":"proceed","reason":"No retrieval of posts has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"posts_7305f8","level":"proceed","reason":"Revision 1 of posts shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"freshness","subject":"tapped_b4f63a","level":"proceed","reason":"tapped was last read completely 2.56 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01.695577+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"tapped_b4f63a","level":"proceed","reason":"Revision 1 of tapped has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"tapped_b4f63a","level":"proceed","reason":"No retrieval of tapped has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"tapped_b4f63a","level":"proceed","reason":"Revision 1 of tapped shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"freshness","subject":"yielded_ef7d2b","level":"proceed","reason":"yielded was last read completely 1.87 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:02.427013+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"yielded_ef7d2b","level":"proceed","reason":"Revision 1 of yielded has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"yielded_ef7d2b","level":"proceed","reason":"No retrieval of yielded has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"yielded_ef7d2b","level":"proceed","reason":"Revision 1 of yielded shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"billing","subject":"pay_f59122","level":"proceed","reason":"pay has 12 events accepted and 0 rejected.","next_step":"","evidence":{"revision":1,"accepted":12,"rejected":0,"reasons":[],"to_review":0,"rows":[]},"code":null,"remarks":[]},{"gate":"freshness","subject":"pay_f59122","level":"proceed","reason":"pay was last read completely 3.38 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"pay_f59122","level":"proceed","reason":"Revision 1 of pay has 12 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":12,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"pay_f59122","level":"proceed","reason":"No retrieval of pay has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"pay_f59122","level":"proceed","reason":"Revision 1 of pay shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"freshness","subject":"tickets_graph_fa64fe","level":"proceed","reason":"tickets_graph was last read completely 3.69 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.738664+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"tickets_graph_fa64fe","level":"proceed","reason":"Revision 1 of tickets_graph has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"tickets_graph_fa64fe","level":"proceed","reason":"No retrieval of tickets_graph has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"tickets_graph_fa64fe","level":"proceed","reason":"Revision 1 of tickets_graph shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"freshness","subject":"balances_160455","level":"proceed","reason":"balances was last read completely 1.29 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:03.174583+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"balances_160455","level":"proceed","reason":"Revision 1 of balances has 1 row and passes every check.","next_step":"","evidence":{"revision":1,"row_count":1,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"balances_160455","level":"proceed","reason":"No retrieval of balances has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"balances_160455","level":"proceed","reason":"Revision 1 of balances shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"publication","subject":"counts_3fb19f","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["tickets","exports","accounts","posts","tapped","yielded","pay","tickets_graph","balances"],"row_count":1,"summary":[]},"code":null,"remarks":[]}],"columns":["tickets","exports","accounts","posts","tapped","yielded","pay","tickets_graph","balances"],"row_count":1,"packed_summary":"","packed_presentation":"{\"title\":\"\",\"description\":\"\",\"chart\":null,\"units\":{},\"formats\":[\"json\",\"csv\",\"parquet\"]}","was_public":false}'),
	('takings_44ff45', 1, '2026-06-01 12:00:08.22407+00', '{"publication":"takings_44ff45","number":1,"verified_at":"2026-06-01T12:00:08.224070Z","expires_at":"2026-06-03T12:00:07.688156Z","pins":[{"source":"payments_3be8bf","revision":1,"fresh_as_of":"2026-06-01T12:00:07.688156Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"paid_d2e481","revision":1,"fresh_as_of":"2026-06-01T12:00:07.688156Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":false,"is_publication":false,"is_sample":false},{"source":"revenue_cdf395","revision":1,"fresh_as_of":"2026-06-01T12:00:07.688156Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":false,"is_publication":false,"is_sample":false}],"verdicts":[{"gate":"freshness","subject":"payments_3be8bf","level":"proceed","reason":"payments was last read completely 0.3 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:07.688156+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"payments_3be8bf","level":"proceed","reason":"Revision 1 of payments has 60 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":60,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"payments_3be8bf","level":"proceed","reason":"No retrieval of payments has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"payments_3be8bf","level":"proceed","reason":"Revision 1 of payments shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0,"filled(updated_at)":1.0},"code":null,"remarks":[]},{"gate":"build","subject":"paid_d2e481","level":"proceed","reason":"Revision 1 of paid is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]},{"gate":"post_load","subject":"paid_d2e481","level":"proceed","reason":"Revision 1 of paid has 60 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":60,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"drift","subject":"paid_d2e481","level":"proceed","reason":"Revision 1 of paid shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0},"code":null,"remarks":[]},{"gate":"build","subject":"revenue_cdf395","level":"proceed","reason":"Revision 1 of revenue is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]},{"gate":"post_load","subject":"revenue_cdf395","level":"proceed","reason":"Revision 1 of revenue has 3 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":3,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"drift","subject":"revenue_cdf395","level":"proceed","reason":"Revision 1 of revenue shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"publication","subject":"takings_44ff45","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["payments","total"],"row_count":1,"summary":[]},"code":null,"remarks":[]}],"columns":["payments","total"],"row_count":1,"packed_summary":"","packed_presentation":"{\"title\":\"\",\"description\":\"\",\"chart\":null,\"units\":{},\"formats\":[\"json\"]}","was_public":false}'),
	('takings_44ff45', 2, '2026-06-01 12:00:08.789816+00', '{"publication":"takings_44ff45","number":2,"verified_at":"2026-06-01T12:00:08.789816Z","expires_at":"2026-06-03T12:00:08.455898Z","pins":[{"source":"payments_3be8bf","revision":3,"fresh_as_of":"2026-06-01T12:00:08.455898Z","newest_record":null,"records_left_out":0,"reconciliation":{"at":"2026-06-01T12:00:08.522529Z","repaired":1,"deleted":0,"kept":0,"is_load":false},"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"paid_d2e481","revision":2,"fresh_as_of":"2026-06-01T12:00:08.455898Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":false,"is_publication":false,"is_sample":false},{"source":"revenue_cdf395","revision":2,"fresh_as_of":"2026-06-01T12:00:08.455898Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":false,"is_publication":false,"is_sample":false}],"verdicts":[{"gate":"freshness","subject":"payments_3be8bf","level":"proceed","reason":"payments was last read completely 0.15 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:08.455898+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"payments_3be8bf","level":"proceed","reason":"Revision 3 of payments has 120 rows and passes every check.","next_step":"","evidence":{"revision":3,"row_count":120,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"payments_3be8bf","level":"proceed","reason":"No retrieval of payments has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"payments_3be8bf","level":"proceed","reason":"Revision 3 of payments shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0,"filled(updated_at)":1.0},"code":null,"remarks":[]},{"gate":"build","subject":"paid_d2e481","level":"proceed","reason":"Revision 2 of paid is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]},{"gate":"post_load","subject":"paid_d2e481","level":"proceed","reason":"Revision 2 of paid has 120 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":120,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"drift","subject":"paid_d2e481","level":"proceed","reason":"Revision 2 of paid shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0},"code":null,"remarks":[]},{"gate":"build","subject":"revenue_cdf395","level":"proceed","reason":"Revision 2 of revenue is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]},{"gate":"post_load","subject":"revenue_cdf395","level":"proceed","reason":"Revision 2 of revenue has 3 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":3,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"drift","subject":"revenue_cdf395","level":"proceed","reason":"Revision 2 of revenue shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"publication","subject":"takings_44ff45","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["payments","total"],"row_count":1,"summary":[]},"code":null,"remarks":[]}],"columns":["payments","total"],"row_count":1,"packed_summary":"","packed_presentation":"{\"title\":\"\",\"description\":\"\",\"chart\":null,\"units\":{},\"formats\":[\"json\"]}","was_public":false}');
INSERT INTO public._past_paid_d2e481 VALUES
	('1', 1, false, 2, 1, 2, 27);
INSERT INTO public._past_payments_3be8bf VALUES
	('1', 1, false, 3, 1, 2, 27, '2026-06-01 00:01:00+00');
INSERT INTO public._past_revenue_cdf395 VALUES
	('1/1', 1, false, 2, 3, 20, 501),
	('1/2', 1, false, 2, 2, 20, 493),
	('1/3', 1, false, 2, 1, 20, 509);
INSERT INTO public._past_takings_44ff45 VALUES
	('000000000000', 1, false, 2, 60, 1503);
INSERT INTO public._past_tickets_ae66e5 VALUES
	('1', 1, false, 2, '[{"sku": "a", "position": 0}]', 1, 'order #1', '2026-01-01 00:00:00+00', 0.01);
INSERT INTO public._rows_accounts_05e95c VALUES
	('1', 1, false, NULL, 1, '2026-05-28 09:00:00+00'),
	('2', 1, false, NULL, 2, '2026-05-28 10:00:00+00'),
	('3', 1, false, NULL, 3, '2026-05-28 11:00:00+00'),
	('4', 1, false, NULL, 4, '2026-05-28 12:00:00+00'),
	('5', 1, false, NULL, 5, '2026-05-28 13:00:00+00'),
	('6', 1, false, NULL, 6, '2026-05-28 14:00:00+00');
INSERT INTO public._rows_balances_160455 VALUES
	('20260601T0000/1', 1, false, NULL, '2026-06-01 00:00:00+00', 1, 100);
INSERT INTO public._rows_contacts_7be737 VALUES
	('1/1', 1, false, 'ada@example.com', 2, 'Note 2 on user 1'),
	('1/2', 1, false, 'ada@example.com', 1, 'Note 1 on user 1'),
	('1/3', 1, false, 'grace@example.com', 2, 'Note 2 on user 2'),
	('1/4', 1, false, 'grace@example.com', 1, 'Note 1 on user 2'),
	('1/5', 1, false, 'edsger@example.com', 2, 'Note 2 on user 3'),
	('1/6', 1, false, 'edsger@example.com', 1, 'Note 1 on user 3');
INSERT INTO public._rows_counts_3fb19f VALUES
	('000000000000', 1, false, 6, 6, 6, 6, 6, 6, 12, 6, 1);
INSERT INTO public._rows_crm_notes_b4425e VALUES
	('["1", "1"]', 1, false, NULL, 1, 'Note 1 on user 1', 'ada@example.com', 1),
	('["1", "2"]', 1, false, NULL, 2, 'Note 2 on user 1', 'ada@example.com', 1),
	('["2", "1"]', 1, false, NULL, 1, 'Note 1 on user 2', 'grace@example.com', 2),
	('["2", "2"]', 1, false, NULL, 2, 'Note 2 on user 2', 'grace@example.com', 2),
	('["3", "1"]', 1, false, NULL, 1, 'Note 1 on user 3', 'edsger@example.com', 3),
	('["3", "2"]', 1, false, NULL, 2, 'Note 2 on user 3', 'edsger@example.com', 3);
INSERT INTO public._rows_crm_users_46c5d3 VALUES
	('1', 1, false, 8109986035137662032, 1, 'ada@example.com'),
	('2', 1, false, -3080117621455814182, 2, 'grace@example.com'),
	('3', 1, false, 5916591997497851873, 3, 'edsger@example.com');
INSERT INTO public._rows_exports_d00caa VALUES
	('1', 1, false, NULL, 1, 1.50),
	('2', 1, false, NULL, 2, 2.50),
	('3', 1, false, NULL, 3, 3.50),
	('4', 1, false, NULL, 4, 4.50),
	('5', 1, false, NULL, 5, 5.50),
	('6', 1, false, NULL, 6, 6.50),
	('7', 2, false, NULL, 7, 7.50),
	('8', 2, false, NULL, 8, 8.50),
	('9', 2, false, NULL, 9, 9.50),
	('10', 2, false, NULL, 10, 10.50),
	('11', 2, false, NULL, 11, 11.50),
	('12', 2, false, NULL, 12, 12.50);
INSERT INTO public._rows_paid_d2e481 VALUES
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
INSERT INTO public._rows_paid_d2e481 VALUES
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
INSERT INTO public._rows_pay_f59122 VALUES
	('sub_6@1780315201', 1, false, NULL, 'sub_6@1780315201', 'subscription.listed', '2026-06-01 12:00:01+00', 0, 'sub_6', NULL, 'cus_sub_6', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('evt_6', 1, false, NULL, 'evt_6', 'customer.subscription.created', '2026-06-01 11:30:06+00', 0, 'sub_6', NULL, 'cus_sub_6', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('sub_5@1780315201', 1, false, NULL, 'sub_5@1780315201', 'subscription.listed', '2026-06-01 12:00:01+00', 0, 'sub_5', NULL, 'cus_sub_5', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('evt_5', 1, false, NULL, 'evt_5', 'customer.subscription.created', '2026-06-01 11:30:05+00', 0, 'sub_5', NULL, 'cus_sub_5', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('sub_4@1780315201', 1, false, NULL, 'sub_4@1780315201', 'subscription.listed', '2026-06-01 12:00:01+00', 0, 'sub_4', NULL, 'cus_sub_4', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('evt_4', 1, false, NULL, 'evt_4', 'customer.subscription.created', '2026-06-01 11:30:04+00', 0, 'sub_4', NULL, 'cus_sub_4', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('sub_3@1780315201', 1, false, NULL, 'sub_3@1780315201', 'subscription.listed', '2026-06-01 12:00:01+00', 0, 'sub_3', NULL, 'cus_sub_3', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('evt_3', 1, false, NULL, 'evt_3', 'customer.subscription.created', '2026-06-01 11:30:03+00', 0, 'sub_3', NULL, 'cus_sub_3', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('sub_2@1780315201', 1, false, NULL, 'sub_2@1780315201', 'subscription.listed', '2026-06-01 12:00:01+00', 0, 'sub_2', NULL, 'cus_sub_2', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('evt_2', 1, false, NULL, 'evt_2', 'customer.subscription.created', '2026-06-01 11:30:02+00', 0, 'sub_2', NULL, 'cus_sub_2', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('sub_1@1780315201', 1, false, NULL, 'sub_1@1780315201', 'subscription.listed', '2026-06-01 12:00:01+00', 0, 'sub_1', NULL, 'cus_sub_1', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL),
	('evt_1', 1, false, NULL, 'evt_1', 'customer.subscription.created', '2026-06-01 11:30:01+00', 0, 'sub_1', NULL, 'cus_sub_1', 'active', 'usd', NULL, '2026-07-01 12:00:00+00', '[{"price": "price_ours", "round": null, "currency": "usd", "interval": "month", "quantity": 1, "divide_by": null, "discounted": false, "usage_type": "licensed", "unit_amount": "2000", "billing_scheme": "per_unit", "interval_count": 1}]', NULL);
INSERT INTO public._rows_payments_3be8bf VALUES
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
INSERT INTO public._rows_payments_3be8bf VALUES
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
INSERT INTO public._rows_posts_7305f8 VALUES
	('post:1', 1, false, NULL, 'post:1', 'Post 1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]', NULL, NULL, '{}'),
	('post:2', 1, false, NULL, 'post:2', 'Post 2', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]', NULL, NULL, '{}'),
	('post:3', 1, false, NULL, 'post:3', 'Post 3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]', NULL, NULL, '{}'),
	('post:4', 1, false, NULL, 'post:4', 'Post 4', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]', NULL, NULL, '{}'),
	('post:5', 1, false, NULL, 'post:5', 'Post 5', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]', NULL, NULL, '{}'),
	('post:6', 1, false, NULL, 'post:6', 'Post 6', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]', NULL, NULL, '{}');
INSERT INTO public._rows_report_132cd7 VALUES
	('000000000000', 1, false, 21.60, 6);
INSERT INTO public._rows_revenue_cdf395 VALUES
	('2/1', 2, false, 1, 40, 1014),
	('2/2', 2, false, 2, 40, 998),
	('2/3', 2, false, 3, 40, 998);
INSERT INTO public._rows_takings_44ff45 VALUES
	('000000000000', 2, false, 120, 3010);
INSERT INTO public._rows_tapped_b4f63a VALUES
	('1', 1, false, NULL, 1),
	('2', 1, false, NULL, 2),
	('3', 1, false, NULL, 3),
	('4', 1, false, NULL, 4),
	('5', 1, false, NULL, 5),
	('6', 1, false, NULL, 6),
	('7', 2, false, NULL, 7),
	('8', 2, false, NULL, 8),
	('9', 2, false, NULL, 9),
	('10', 2, false, NULL, 10),
	('11', 2, false, NULL, 11),
	('12', 2, false, NULL, 12);
INSERT INTO public._rows_tickets_ae66e5 VALUES
	('2', 1, false, 7991254236251677904, '[{"sku": "a", "position": 0}]', 2, 'order #2', '2026-05-28 10:00:00+00', 2.10),
	('3', 1, false, -3299328535347974954, '[{"sku": "a", "position": 0}]', 3, 'order #3', '2026-05-28 11:00:00+00', 3.10),
	('4', 1, false, 3865801759419577392, '[{"sku": "a", "position": 0}]', 4, 'order #4', '2026-05-28 12:00:00+00', 4.10),
	('5', 1, false, -7508679414965201429, '[{"sku": "a", "position": 0}]', 5, 'order #5', '2026-05-28 13:00:00+00', 5.10),
	('6', 1, false, 6848196570088675184, '[{"sku": "a", "position": 0}]', 6, 'order #6', '2026-05-28 14:00:00+00', 6.10),
	('1', 2, false, -2539011074586213575, '[{"sku": "a", "position": 0}]', 1, 'order #1', '2026-05-28 14:00:00+00', 1.10),
	('7', 3, false, 6603969941501852953, '[{"sku": "a", "position": 0}]', 7, 'order #7', '2026-05-28 15:00:00+00', 7.10),
	('8', 3, false, 5431772197700392289, '[{"sku": "a", "position": 0}]', 8, 'order #8', '2026-05-28 16:00:00+00', 8.10),
	('9', 3, false, 3725012554411868983, '[{"sku": "a", "position": 0}]', 9, 'order #9', '2026-05-28 17:00:00+00', 9.10),
	('10', 3, false, 726671741902370513, '[{"sku": "a", "position": 0}]', 10, 'order #10', '2026-05-28 18:00:00+00', 10.10),
	('11', 3, false, 8530890232103193822, '[{"sku": "a", "position": 0}]', 11, 'order #11', '2026-05-28 19:00:00+00', 11.10),
	('12', 3, false, -8899142296610531532, '[{"sku": "a", "position": 0}]', 12, 'order #12', '2026-05-28 20:00:00+00', 12.10),
	('13', 3, false, 8357313879609253595, '[{"sku": "a", "position": 0}]', 13, 'order #13', '2026-05-28 21:00:00+00', 13.10),
	('14', 3, false, 7562287425088341247, '[{"sku": "a", "position": 0}]', 14, 'order #14', '2026-05-28 22:00:00+00', 14.10),
	('15', 3, false, 8519391688532622138, '[{"sku": "a", "position": 0}]', 15, 'order #15', '2026-05-28 23:00:00+00', 15.10),
	('16', 3, false, 5328759128012974441, '[{"sku": "a", "position": 0}]', 16, 'order #16', '2026-05-29 00:00:00+00', 16.10),
	('17', 3, false, -774880843254249777, '[{"sku": "a", "position": 0}]', 17, 'order #17', '2026-05-29 01:00:00+00', 17.10),
	('18', 3, false, -418681260868102264, '[{"sku": "a", "position": 0}]', 18, 'order #18', '2026-05-29 02:00:00+00', 18.10),
	('19', 3, false, -2486064310198461582, '[{"sku": "a", "position": 0}]', 19, 'order #19', '2026-05-29 03:00:00+00', 19.10),
	('20', 3, false, 4328207992639188163, '[{"sku": "a", "position": 0}]', 20, 'order #20', '2026-05-29 04:00:00+00', 20.10),
	('21', 3, false, 7533305709627367783, '[{"sku": "a", "position": 0}]', 21, 'order #21', '2026-05-29 05:00:00+00', 21.10),
	('22', 3, false, -1352707788175207664, '[{"sku": "a", "position": 0}]', 22, 'order #22', '2026-05-29 06:00:00+00', 22.10),
	('23', 3, false, -1802263943445332332, '[{"sku": "a", "position": 0}]', 23, 'order #23', '2026-05-29 07:00:00+00', 23.10),
	('24', 3, false, 6577079704397589481, '[{"sku": "a", "position": 0}]', 24, 'order #24', '2026-05-29 08:00:00+00', 24.10),
	('25', 4, false, 3120700779201920232, '[{"sku": "a", "position": 0}]', 25, 'order #25', '2026-05-29 09:00:00+00', 25.10);
INSERT INTO public._rows_tickets_graph_fa64fe VALUES
	('1', 1, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:1"}]', '[{"name": "1", "type": "order", "position": 0, "entity_id": "order:1"}]', 1, 1, '4dbebcc9eac857249508464f'),
	('2', 1, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:2"}]', '[{"name": "2", "type": "order", "position": 0, "entity_id": "order:2"}]', 2, 1, '6097d1c6a5639336185e2685'),
	('3', 1, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:3"}]', '[{"name": "3", "type": "order", "position": 0, "entity_id": "order:3"}]', 3, 1, '07bdc84ff976fd649b99e45b'),
	('4', 1, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:4"}]', '[{"name": "4", "type": "order", "position": 0, "entity_id": "order:4"}]', 4, 1, '302351224cfb0a5f2e471d34'),
	('5', 1, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:5"}]', '[{"name": "5", "type": "order", "position": 0, "entity_id": "order:5"}]', 5, 1, '0d1959887c7a36badb2cbf88'),
	('6', 1, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:6"}]', '[{"name": "6", "type": "order", "position": 0, "entity_id": "order:6"}]', 6, 1, '6e5e14144e9a855ab0a55106'),
	('10', 2, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:10"}]', '[{"name": "10", "type": "order", "position": 0, "entity_id": "order:10"}]', 10, 1, 'dc1197d00749d009332a18da'),
	('11', 2, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:11"}]', '[{"name": "11", "type": "order", "position": 0, "entity_id": "order:11"}]', 11, 1, '5962f93e6a10c8106c510f85'),
	('12', 2, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:12"}]', '[{"name": "12", "type": "order", "position": 0, "entity_id": "order:12"}]', 12, 1, '053bbd6e5eafb652ba445791'),
	('13', 2, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:13"}]', '[{"name": "13", "type": "order", "position": 0, "entity_id": "order:13"}]', 13, 1, 'e7963028ef9894880925a59f'),
	('14', 2, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:14"}]', '[{"name": "14", "type": "order", "position": 0, "entity_id": "order:14"}]', 14, 1, 'cbfa28c6daa0295ae65a8b6b'),
	('15', 2, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:15"}]', '[{"name": "15", "type": "order", "position": 0, "entity_id": "order:15"}]', 15, 1, '488ab1082d9f238ff1d694dd'),
	('16', 2, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:16"}]', '[{"name": "16", "type": "order", "position": 0, "entity_id": "order:16"}]', 16, 1, '6bfa4cd24ff17b458f2378df'),
	('17', 2, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:17"}]', '[{"name": "17", "type": "order", "position": 0, "entity_id": "order:17"}]', 17, 1, '01fd6cd60192a8bbd7379514'),
	('18', 2, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:18"}]', '[{"name": "18", "type": "order", "position": 0, "entity_id": "order:18"}]', 18, 1, 'd857777376851be4fd1dd2c4'),
	('19', 2, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:19"}]', '[{"name": "19", "type": "order", "position": 0, "entity_id": "order:19"}]', 19, 1, 'fabab0a8da22004f0450f483'),
	('20', 2, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:20"}]', '[{"name": "20", "type": "order", "position": 0, "entity_id": "order:20"}]', 20, 1, 'af8cdd0de657684c728922e2'),
	('21', 2, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:21"}]', '[{"name": "21", "type": "order", "position": 0, "entity_id": "order:21"}]', 21, 1, '7d250971660d20f607d9d55b'),
	('22', 2, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:22"}]', '[{"name": "22", "type": "order", "position": 0, "entity_id": "order:22"}]', 22, 1, 'd0814eec74c12a6880f4a928'),
	('23', 2, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:23"}]', '[{"name": "23", "type": "order", "position": 0, "entity_id": "order:23"}]', 23, 1, 'cdb22ae120f29189f8c0cebb'),
	('24', 2, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:24"}]', '[{"name": "24", "type": "order", "position": 0, "entity_id": "order:24"}]', 24, 1, 'f3919d24c0253f3d7cb91cd8'),
	('7', 2, false, NULL, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:7"}]', '[{"name": "7", "type": "order", "position": 0, "entity_id": "order:7"}]', 7, 1, '13bfb9c9b9bd1bb9e4e121ae');
INSERT INTO public._rows_yielded_ef7d2b VALUES
	('1', 1, false, NULL, 1),
	('2', 1, false, NULL, 2),
	('3', 1, false, NULL, 3),
	('4', 1, false, NULL, 4),
	('5', 1, false, NULL, 5),
	('6', 1, false, NULL, 6),
	('7', 2, false, NULL, 7),
	('8', 2, false, NULL, 8),
	('9', 2, false, NULL, 9),
	('10', 2, false, NULL, 10),
	('11', 2, false, NULL, 11),
	('12', 2, false, NULL, 12);
SELECT pg_catalog.setval('public._ingest_approvals_id_seq', 1, true);
SELECT pg_catalog.setval('public._ingest_collisions_id_seq', 1, false);
SELECT pg_catalog.setval('public._ingest_dead_letters_id_seq', 1, true);
SELECT pg_catalog.setval('public._ingest_events_id_seq', 1, false);
SELECT pg_catalog.setval('public._ingest_listed_keys_id_seq', 16, true);
SELECT pg_catalog.setval('public._ingest_outbox_id_seq', 1, false);
SELECT pg_catalog.setval('public._ingest_runs_id_seq', 24, true);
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
ALTER TABLE ONLY public._rows_accounts_05e95c
    ADD CONSTRAINT _rows_accounts_05e95c_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_balances_160455
    ADD CONSTRAINT _rows_balances_160455_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_counts_3fb19f
    ADD CONSTRAINT _rows_counts_3fb19f_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_crm_notes_b4425e
    ADD CONSTRAINT _rows_crm_notes_b4425e_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_crm_users_46c5d3
    ADD CONSTRAINT _rows_crm_users_46c5d3_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_exports_d00caa
    ADD CONSTRAINT _rows_exports_d00caa_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_pay_f59122
    ADD CONSTRAINT _rows_pay_f59122_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_payments_3be8bf
    ADD CONSTRAINT _rows_payments_3be8bf_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_posts_7305f8
    ADD CONSTRAINT _rows_posts_7305f8_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_report_132cd7
    ADD CONSTRAINT _rows_report_132cd7_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_takings_44ff45
    ADD CONSTRAINT _rows_takings_44ff45_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_tapped_b4f63a
    ADD CONSTRAINT _rows_tapped_b4f63a_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_tickets_ae66e5
    ADD CONSTRAINT _rows_tickets_ae66e5_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_tickets_graph_fa64fe
    ADD CONSTRAINT _rows_tickets_graph_fa64fe_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_yielded_ef7d2b
    ADD CONSTRAINT _rows_yielded_ef7d2b_pkey PRIMARY KEY (_key);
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
CREATE INDEX _keys_paid_d2e481 ON public._rows_paid_d2e481 USING hash (_key);
CREATE INDEX _keys_revenue_cdf395 ON public._rows_revenue_cdf395 USING hash (_key);
CREATE INDEX _revs_accounts_05e95c ON public._rows_accounts_05e95c USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_balances_160455 ON public._rows_balances_160455 USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_crm_notes_b4425e ON public._rows_crm_notes_b4425e USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_crm_users_46c5d3 ON public._rows_crm_users_46c5d3 USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_exports_d00caa ON public._rows_exports_d00caa USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_paid_d2e481 ON public._rows_paid_d2e481 USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_pay_f59122 ON public._rows_pay_f59122 USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_payments_3be8bf ON public._rows_payments_3be8bf USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_posts_7305f8 ON public._rows_posts_7305f8 USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_revenue_cdf395 ON public._rows_revenue_cdf395 USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_tapped_b4f63a ON public._rows_tapped_b4f63a USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_tickets_ae66e5 ON public._rows_tickets_ae66e5 USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_tickets_graph_fa64fe ON public._rows_tickets_graph_fa64fe USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _revs_yielded_ef7d2b ON public._rows_yielded_ef7d2b USING btree (((_rev + 0))) WHERE ((_rev + 0) > 1);
CREATE INDEX _until_accounts_05e95c ON public._past_accounts_05e95c USING btree (_until);
CREATE INDEX _until_balances_160455 ON public._past_balances_160455 USING btree (_until);
CREATE INDEX _until_contacts_7be737 ON public._past_contacts_7be737 USING btree (_until);
CREATE INDEX _until_counts_3fb19f ON public._past_counts_3fb19f USING btree (_until);
CREATE INDEX _until_crm_notes_b4425e ON public._past_crm_notes_b4425e USING btree (_until);
CREATE INDEX _until_crm_users_46c5d3 ON public._past_crm_users_46c5d3 USING btree (_until);
CREATE INDEX _until_exports_d00caa ON public._past_exports_d00caa USING btree (_until);
CREATE INDEX _until_paid_d2e481 ON public._past_paid_d2e481 USING btree (_until);
CREATE INDEX _until_pay_f59122 ON public._past_pay_f59122 USING btree (_until);
CREATE INDEX _until_payments_3be8bf ON public._past_payments_3be8bf USING btree (_until);
CREATE INDEX _until_posts_7305f8 ON public._past_posts_7305f8 USING btree (_until);
CREATE INDEX _until_report_132cd7 ON public._past_report_132cd7 USING btree (_until);
CREATE INDEX _until_revenue_cdf395 ON public._past_revenue_cdf395 USING btree (_until);
CREATE INDEX _until_takings_44ff45 ON public._past_takings_44ff45 USING btree (_until);
CREATE INDEX _until_tapped_b4f63a ON public._past_tapped_b4f63a USING btree (_until);
CREATE INDEX _until_tickets_ae66e5 ON public._past_tickets_ae66e5 USING btree (_until);
CREATE INDEX _until_tickets_graph_fa64fe ON public._past_tickets_graph_fa64fe USING btree (_until);
CREATE INDEX _until_yielded_ef7d2b ON public._past_yielded_ef7d2b USING btree (_until);
CREATE INDEX ix__ingest_approvals_finding_id ON public._ingest_approvals USING btree (finding_id);
CREATE INDEX ix__ingest_approvals_subject ON public._ingest_approvals USING btree (subject);
CREATE INDEX ix__ingest_collisions_source ON public._ingest_collisions USING btree (source);
CREATE INDEX ix__ingest_findings_subject ON public._ingest_findings USING btree (subject);
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_accounts_05e95c FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_balances_160455 FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_crm_notes_b4425e FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_crm_users_46c5d3 FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_exports_d00caa FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_pay_f59122 FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_payments_3be8bf FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_posts_7305f8 FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_tapped_b4f63a FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_tickets_ae66e5 FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_tickets_graph_fa64fe FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
CREATE TRIGGER _digest BEFORE UPDATE ON public._rows_yielded_ef7d2b FOR EACH ROW WHEN ((new._digest = old._digest)) EXECUTE FUNCTION public._ingest_clear_digest();
