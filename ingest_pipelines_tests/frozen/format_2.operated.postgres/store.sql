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
CREATE TABLE public._ingest_change_times (
    source text NOT NULL,
    number integer NOT NULL,
    sealed_at timestamp with time zone NOT NULL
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
CREATE TABLE public._ingest_destinations (
    name text NOT NULL,
    state text NOT NULL
);
CREATE TABLE public._ingest_erasures (
    source text NOT NULL,
    field text NOT NULL,
    digest text NOT NULL,
    secret text NOT NULL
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
    changed_at bigint NOT NULL,
    customer text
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
CREATE TABLE public._ingest_screenings (
    source text NOT NULL,
    screening text NOT NULL
);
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
CREATE TABLE public._ingest_token_chunks (
    source text NOT NULL,
    digest text NOT NULL,
    text text NOT NULL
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
CREATE TABLE public._ingest_version_parts (
    publication text NOT NULL,
    number integer NOT NULL,
    part integer NOT NULL,
    content bytea NOT NULL
);
CREATE TABLE public._ingest_versions (
    publication text NOT NULL,
    number integer NOT NULL,
    verified_at timestamp with time zone NOT NULL,
    version text NOT NULL,
    content bytea
);
CREATE TABLE public._past_rates (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    n bigint
);
CREATE TABLE public._past_shop_customers (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    name text
);
CREATE TABLE public._past_shop_orders (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    amount numeric
);
CREATE TABLE public._past_stock (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    n bigint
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
    email text,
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
CREATE TABLE public._past_trades_eu (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    n bigint
);
CREATE TABLE public._past_trades_us (
    _key text COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _until bigint NOT NULL,
    id bigint,
    n bigint
);
CREATE TABLE public._published_report (
    c0 numeric,
    c1 bigint
);
CREATE TABLE public._rows_rates (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    id bigint,
    n bigint
);
CREATE TABLE public._rows_shop_customers (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    id bigint,
    name text
);
CREATE TABLE public._rows_shop_orders (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    id bigint,
    amount numeric
);
CREATE TABLE public._rows_stock (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    id bigint,
    n bigint
);
CREATE TABLE public._rows_tickets (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    _list_lines jsonb,
    id bigint,
    subject text,
    updated_at timestamp with time zone,
    email text,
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
CREATE TABLE public._rows_trades_eu (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    id bigint,
    n bigint
);
CREATE TABLE public._rows_trades_us (
    _key text NOT NULL COLLATE pg_catalog."C",
    _rev bigint NOT NULL,
    _future boolean NOT NULL,
    id bigint,
    n bigint
);
CREATE VIEW public.rates AS
 SELECT _ingest_own.id,
    _ingest_own.n
   FROM ( SELECT _rows_rates.id,
            _rows_rates.n
           FROM public._rows_rates) _ingest_own;
CREATE VIEW public.report AS
 SELECT _ingest_own.total,
    _ingest_own.tickets
   FROM ( SELECT _published_report.c0 AS total,
            _published_report.c1 AS tickets
           FROM public._published_report) _ingest_own;
CREATE VIEW public.shop_customers AS
 SELECT _ingest_own.id,
    _ingest_own.name
   FROM ( SELECT _rows_shop_customers.id,
            _rows_shop_customers.name
           FROM public._rows_shop_customers) _ingest_own;
CREATE VIEW public.shop_orders AS
 SELECT _ingest_own.id,
    _ingest_own.amount
   FROM ( SELECT _rows_shop_orders.id,
            _rows_shop_orders.amount
           FROM public._rows_shop_orders) _ingest_own;
CREATE VIEW public.stock AS
 SELECT _ingest_own.id,
    _ingest_own.n
   FROM ( SELECT _rows_stock.id,
            _rows_stock.n
           FROM public._rows_stock) _ingest_own;
CREATE VIEW public.tickets AS
 SELECT _ingest_own.id,
    _ingest_own.updated_at,
    _ingest_own.amount,
    _ingest_own.subject,
    _ingest_own.email
   FROM ( SELECT _rows_tickets.id,
            _rows_tickets.subject,
            _rows_tickets.updated_at,
            _rows_tickets.email,
            _rows_tickets.amount
           FROM public._rows_tickets) _ingest_own;
CREATE VIEW public.tickets__lines AS
 SELECT _ingest_own."position",
    _ingest_own._parent_id,
    _ingest_own.sku
   FROM ( SELECT p.id AS _parent_id,
            ((e.value ->> 'position'::text))::bigint AS "position",
            (e.value ->> 'sku'::text) AS sku
           FROM ( SELECT _rows_tickets.id,
                    _rows_tickets._list_lines
                   FROM public._rows_tickets) p,
            LATERAL jsonb_array_elements(p._list_lines) e(value)) _ingest_own;
CREATE VIEW public.tickets_graph AS
 SELECT _ingest_own.id,
    _ingest_own.entities
   FROM ( SELECT _rows_tickets_graph.id,
            _rows_tickets_graph.entities
           FROM public._rows_tickets_graph) _ingest_own;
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
           FROM ( SELECT _rows_tickets_graph.id,
                    _rows_tickets_graph._list_edges
                   FROM public._rows_tickets_graph) p,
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
                   FROM ( SELECT _rows_tickets_graph.id,
                            _rows_tickets_graph._list_nodes
                           FROM public._rows_tickets_graph) p,
                    LATERAL jsonb_array_elements(p._list_nodes) e(value)) all_rows
          GROUP BY all_rows.entity_id) _ingest_own;
CREATE VIEW public.trades_eu AS
 SELECT _ingest_own.id,
    _ingest_own.n
   FROM ( SELECT _rows_trades_eu.id,
            _rows_trades_eu.n
           FROM public._rows_trades_eu) _ingest_own;
CREATE VIEW public.trades_us AS
 SELECT _ingest_own.id,
    _ingest_own.n
   FROM ( SELECT _rows_trades_us.id,
            _rows_trades_us.n
           FROM public._rows_trades_us) _ingest_own;
CREATE VIEW verified._freshness AS
 SELECT _ingest_own.name,
    _ingest_own.state,
    (_ingest_own.revision)::bigint AS revision,
    _ingest_own.data_as_of,
    _ingest_own.expires_at
   FROM ( SELECT known.name,
                CASE
                    WHEN (_ingest_verified_pointers.data_as_of IS NULL) THEN 'none'::text
                    WHEN ((statement_timestamp() >
                    CASE
                        WHEN (_ingest_verified_pointers.deliver_by <
                        CASE
                            WHEN (_ingest_verified_pointers.tightened_to < _ingest_verified_pointers.expires_at) THEN _ingest_verified_pointers.tightened_to
                            ELSE _ingest_verified_pointers.expires_at
                        END) THEN _ingest_verified_pointers.deliver_by
                        ELSE
                        CASE
                            WHEN (_ingest_verified_pointers.tightened_to < _ingest_verified_pointers.expires_at) THEN _ingest_verified_pointers.tightened_to
                            ELSE _ingest_verified_pointers.expires_at
                        END
                    END) OR _ingest_verified_pointers.is_held OR (_ingest_verified_pointers.data_as_of > (statement_timestamp() + '00:01:00'::interval)) OR (EXISTS ( SELECT _ingest_verified_inputs.name,
                        _ingest_verified_inputs.source,
                        _ingest_verified_inputs.revision
                       FROM public._ingest_verified_inputs
                      WHERE ((_ingest_verified_inputs.name = _ingest_verified_pointers.name) AND ((EXISTS ( SELECT _ingest_sources.name,
                                _ingest_sources.state
                               FROM public._ingest_sources
                              WHERE ((_ingest_sources.name = _ingest_verified_inputs.source) AND (_ingest_sources.state = replace(_ingest_sources.state, '"failures_in_a_row":0,'::text, ''::text))))) OR (NOT (EXISTS ( SELECT _ingest_revisions.source,
                                _ingest_revisions.number,
                                _ingest_revisions.sealed_at,
                                _ingest_revisions.cause,
                                _ingest_revisions.rows,
                                _ingest_revisions.changed_in,
                                _ingest_revisions.cursor,
                                _ingest_revisions.fresh_as_of,
                                _ingest_revisions.rewound_to
                               FROM public._ingest_revisions
                              WHERE ((_ingest_revisions.source = _ingest_verified_inputs.source) AND (_ingest_revisions.number = _ingest_verified_inputs.revision))))) OR (EXISTS ( SELECT _ingest_revisions.source,
                                _ingest_revisions.number,
                                _ingest_revisions.sealed_at,
                                _ingest_revisions.cause,
                                _ingest_revisions.rows,
                                _ingest_revisions.changed_in,
                                _ingest_revisions.cursor,
                                _ingest_revisions.fresh_as_of,
                                _ingest_revisions.rewound_to
                               FROM public._ingest_revisions
                              WHERE ((_ingest_revisions.source = _ingest_verified_inputs.source) AND (_ingest_revisions.number > _ingest_verified_inputs.revision) AND (_ingest_revisions.rewound_to < _ingest_verified_inputs.revision))))))))) THEN 'retained'::text
                    WHEN _ingest_verified_pointers.is_empty THEN 'quiet'::text
                    ELSE 'current'::text
                END AS state,
            _ingest_verified_pointers.revision,
            _ingest_verified_pointers.data_as_of,
                CASE
                    WHEN (_ingest_verified_pointers.tightened_to < _ingest_verified_pointers.expires_at) THEN _ingest_verified_pointers.tightened_to
                    ELSE _ingest_verified_pointers.expires_at
                END AS expires_at
           FROM (( SELECT _ingest_verified_pointers_1.name
                   FROM public._ingest_verified_pointers _ingest_verified_pointers_1
                UNION
                 SELECT _ingest_sources.name
                   FROM public._ingest_sources) known
             LEFT JOIN public._ingest_verified_pointers ON ((_ingest_verified_pointers.name = known.name)))) _ingest_own;
CREATE VIEW verified.rates AS
 SELECT _ingest_own.id,
    _ingest_own.n
   FROM ( SELECT r.id,
            r.n
           FROM ( SELECT _rows_rates._key,
                    _rows_rates._rev,
                    _rows_rates._future,
                    _rows_rates.id,
                    _rows_rates.n,
                    NULL::bigint AS _until
                   FROM public._rows_rates
                UNION ALL
                 SELECT _past_rates._key,
                    _past_rates._rev,
                    _past_rates._future,
                    _past_rates.id,
                    _past_rates.n,
                    _past_rates._until
                   FROM public._past_rates) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'rates'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'rates'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.rates__history AS
 SELECT _ingest_own.id,
    _ingest_own._valid_from,
    _ingest_own._valid_to,
    _ingest_own.n
   FROM ( SELECT r.id,
            r.n,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'rates'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_rates r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'rates'::text)))
        UNION ALL
         SELECT r.id,
            r.n,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'rates'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'rates'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'rates'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_rates r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'rates'::text)))) _ingest_own;
CREATE VIEW verified.report AS
 SELECT _ingest_own.total,
    _ingest_own.tickets
   FROM ( SELECT _published_report.c0 AS total,
            _published_report.c1 AS tickets
           FROM public._published_report) _ingest_own;
CREATE VIEW verified.shop_customers AS
 SELECT _ingest_own.id,
    _ingest_own.name
   FROM ( SELECT r.id,
            r.name
           FROM ( SELECT _rows_shop_customers._key,
                    _rows_shop_customers._rev,
                    _rows_shop_customers._future,
                    _rows_shop_customers.id,
                    _rows_shop_customers.name,
                    NULL::bigint AS _until
                   FROM public._rows_shop_customers
                UNION ALL
                 SELECT _past_shop_customers._key,
                    _past_shop_customers._rev,
                    _past_shop_customers._future,
                    _past_shop_customers.id,
                    _past_shop_customers.name,
                    _past_shop_customers._until
                   FROM public._past_shop_customers) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'shop_customers'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'shop_customers'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.shop_customers__history AS
 SELECT _ingest_own.id,
    _ingest_own._valid_from,
    _ingest_own._valid_to,
    _ingest_own.name
   FROM ( SELECT r.id,
            r.name,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'shop_customers'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_shop_customers r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'shop_customers'::text)))
        UNION ALL
         SELECT r.id,
            r.name,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'shop_customers'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'shop_customers'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'shop_customers'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_shop_customers r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'shop_customers'::text)))) _ingest_own;
CREATE VIEW verified.shop_orders AS
 SELECT _ingest_own.id,
    _ingest_own.amount
   FROM ( SELECT r.id,
            r.amount
           FROM ( SELECT _rows_shop_orders._key,
                    _rows_shop_orders._rev,
                    _rows_shop_orders._future,
                    _rows_shop_orders.id,
                    _rows_shop_orders.amount,
                    NULL::bigint AS _until
                   FROM public._rows_shop_orders
                UNION ALL
                 SELECT _past_shop_orders._key,
                    _past_shop_orders._rev,
                    _past_shop_orders._future,
                    _past_shop_orders.id,
                    _past_shop_orders.amount,
                    _past_shop_orders._until
                   FROM public._past_shop_orders) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'shop_orders'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'shop_orders'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.shop_orders__history AS
 SELECT _ingest_own.id,
    _ingest_own._valid_from,
    _ingest_own._valid_to,
    _ingest_own.amount
   FROM ( SELECT r.id,
            r.amount,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'shop_orders'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_shop_orders r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'shop_orders'::text)))
        UNION ALL
         SELECT r.id,
            r.amount,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'shop_orders'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'shop_orders'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'shop_orders'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_shop_orders r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'shop_orders'::text)))) _ingest_own;
CREATE VIEW verified.stock AS
 SELECT _ingest_own.id,
    _ingest_own.n
   FROM ( SELECT r.id,
            r.n
           FROM ( SELECT _rows_stock._key,
                    _rows_stock._rev,
                    _rows_stock._future,
                    _rows_stock.id,
                    _rows_stock.n,
                    NULL::bigint AS _until
                   FROM public._rows_stock
                UNION ALL
                 SELECT _past_stock._key,
                    _past_stock._rev,
                    _past_stock._future,
                    _past_stock.id,
                    _past_stock.n,
                    _past_stock._until
                   FROM public._past_stock) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'stock'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'stock'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.stock__history AS
 SELECT _ingest_own.id,
    _ingest_own._valid_from,
    _ingest_own._valid_to,
    _ingest_own.n
   FROM ( SELECT r.id,
            r.n,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'stock'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_stock r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'stock'::text)))
        UNION ALL
         SELECT r.id,
            r.n,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'stock'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'stock'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'stock'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_stock r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'stock'::text)))) _ingest_own;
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
           FROM ( SELECT _rows_tickets._key,
                    _rows_tickets._rev,
                    _rows_tickets._future,
                    _rows_tickets._list_lines,
                    _rows_tickets.id,
                    _rows_tickets.subject,
                    _rows_tickets.updated_at,
                    _rows_tickets.email,
                    _rows_tickets.amount,
                    NULL::bigint AS _until
                   FROM public._rows_tickets
                UNION ALL
                 SELECT _past_tickets._key,
                    _past_tickets._rev,
                    _past_tickets._future,
                    _past_tickets._list_lines,
                    _past_tickets.id,
                    _past_tickets.subject,
                    _past_tickets.updated_at,
                    _past_tickets.email,
                    _past_tickets.amount,
                    _past_tickets._until
                   FROM public._past_tickets) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'tickets'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'tickets'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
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
                  WHERE ((t.source = 'tickets'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_tickets r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'tickets'::text)))
        UNION ALL
         SELECT r.id,
            r.subject,
            r.updated_at,
            r.email,
            r.amount,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'tickets'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'tickets'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'tickets'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_tickets r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'tickets'::text)))) _ingest_own;
CREATE VIEW verified.tickets__lines AS
 SELECT _ingest_own."position",
    _ingest_own._parent_id,
    _ingest_own.sku
   FROM ( SELECT p.id AS _parent_id,
            ((e.value ->> 'position'::text))::bigint AS "position",
            (e.value ->> 'sku'::text) AS sku
           FROM ( SELECT r.id,
                    r._list_lines
                   FROM ( SELECT _rows_tickets._key,
                            _rows_tickets._rev,
                            _rows_tickets._future,
                            _rows_tickets._list_lines,
                            _rows_tickets.id,
                            _rows_tickets.subject,
                            _rows_tickets.updated_at,
                            _rows_tickets.email,
                            _rows_tickets.amount,
                            NULL::bigint AS _until
                           FROM public._rows_tickets
                        UNION ALL
                         SELECT _past_tickets._key,
                            _past_tickets._rev,
                            _past_tickets._future,
                            _past_tickets._list_lines,
                            _past_tickets.id,
                            _past_tickets.subject,
                            _past_tickets.updated_at,
                            _past_tickets.email,
                            _past_tickets.amount,
                            _past_tickets._until
                           FROM public._past_tickets) r
                  WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                           FROM public._ingest_verified_pointers
                          WHERE (_ingest_verified_pointers.name = 'tickets'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                           FROM public._ingest_verified_pointers
                          WHERE (_ingest_verified_pointers.name = 'tickets'::text))) AND (r._until < '4611686018427387904'::bigint))))) p,
            LATERAL jsonb_array_elements(p._list_lines) e(value)) _ingest_own;
CREATE VIEW verified.tickets_graph AS
 SELECT _ingest_own.id,
    _ingest_own.entities
   FROM ( SELECT r.id,
            r.entities
           FROM ( SELECT _rows_tickets_graph._key,
                    _rows_tickets_graph._rev,
                    _rows_tickets_graph._future,
                    _rows_tickets_graph._list_edges,
                    _rows_tickets_graph._list_nodes,
                    _rows_tickets_graph.id,
                    _rows_tickets_graph.entities,
                    _rows_tickets_graph.input_digest,
                    NULL::bigint AS _until
                   FROM public._rows_tickets_graph
                UNION ALL
                 SELECT _past_tickets_graph._key,
                    _past_tickets_graph._rev,
                    _past_tickets_graph._future,
                    _past_tickets_graph._list_edges,
                    _past_tickets_graph._list_nodes,
                    _past_tickets_graph.id,
                    _past_tickets_graph.entities,
                    _past_tickets_graph.input_digest,
                    _past_tickets_graph._until
                   FROM public._past_tickets_graph) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'tickets_graph'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'tickets_graph'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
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
                   FROM ( SELECT _rows_tickets_graph._key,
                            _rows_tickets_graph._rev,
                            _rows_tickets_graph._future,
                            _rows_tickets_graph._list_edges,
                            _rows_tickets_graph._list_nodes,
                            _rows_tickets_graph.id,
                            _rows_tickets_graph.entities,
                            _rows_tickets_graph.input_digest,
                            NULL::bigint AS _until
                           FROM public._rows_tickets_graph
                        UNION ALL
                         SELECT _past_tickets_graph._key,
                            _past_tickets_graph._rev,
                            _past_tickets_graph._future,
                            _past_tickets_graph._list_edges,
                            _past_tickets_graph._list_nodes,
                            _past_tickets_graph.id,
                            _past_tickets_graph.entities,
                            _past_tickets_graph.input_digest,
                            _past_tickets_graph._until
                           FROM public._past_tickets_graph) r
                  WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                           FROM public._ingest_verified_pointers
                          WHERE (_ingest_verified_pointers.name = 'tickets_graph'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                           FROM public._ingest_verified_pointers
                          WHERE (_ingest_verified_pointers.name = 'tickets_graph'::text))) AND (r._until < '4611686018427387904'::bigint))))) p,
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
                  WHERE ((t.source = 'tickets_graph'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_tickets_graph r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'tickets_graph'::text)))
        UNION ALL
         SELECT r.id,
            r.entities,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'tickets_graph'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'tickets_graph'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'tickets_graph'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_tickets_graph r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'tickets_graph'::text)))) _ingest_own;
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
                           FROM ( SELECT _rows_tickets_graph._key,
                                    _rows_tickets_graph._rev,
                                    _rows_tickets_graph._future,
                                    _rows_tickets_graph._list_edges,
                                    _rows_tickets_graph._list_nodes,
                                    _rows_tickets_graph.id,
                                    _rows_tickets_graph.entities,
                                    _rows_tickets_graph.input_digest,
                                    NULL::bigint AS _until
                                   FROM public._rows_tickets_graph
                                UNION ALL
                                 SELECT _past_tickets_graph._key,
                                    _past_tickets_graph._rev,
                                    _past_tickets_graph._future,
                                    _past_tickets_graph._list_edges,
                                    _past_tickets_graph._list_nodes,
                                    _past_tickets_graph.id,
                                    _past_tickets_graph.entities,
                                    _past_tickets_graph.input_digest,
                                    _past_tickets_graph._until
                                   FROM public._past_tickets_graph) r
                          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                                   FROM public._ingest_verified_pointers
                                  WHERE (_ingest_verified_pointers.name = 'tickets_graph'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                                   FROM public._ingest_verified_pointers
                                  WHERE (_ingest_verified_pointers.name = 'tickets_graph'::text))) AND (r._until < '4611686018427387904'::bigint))))) p,
                    LATERAL jsonb_array_elements(p._list_nodes) e(value)) all_rows
          GROUP BY all_rows.entity_id) _ingest_own;
CREATE VIEW verified.trades_eu AS
 SELECT _ingest_own.id,
    _ingest_own.n
   FROM ( SELECT r.id,
            r.n
           FROM ( SELECT _rows_trades_eu._key,
                    _rows_trades_eu._rev,
                    _rows_trades_eu._future,
                    _rows_trades_eu.id,
                    _rows_trades_eu.n,
                    NULL::bigint AS _until
                   FROM public._rows_trades_eu
                UNION ALL
                 SELECT _past_trades_eu._key,
                    _past_trades_eu._rev,
                    _past_trades_eu._future,
                    _past_trades_eu.id,
                    _past_trades_eu.n,
                    _past_trades_eu._until
                   FROM public._past_trades_eu) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'trades_eu'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'trades_eu'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
CREATE VIEW verified.trades_us AS
 SELECT _ingest_own.id,
    _ingest_own.n
   FROM ( SELECT r.id,
            r.n
           FROM ( SELECT _rows_trades_us._key,
                    _rows_trades_us._rev,
                    _rows_trades_us._future,
                    _rows_trades_us.id,
                    _rows_trades_us.n,
                    NULL::bigint AS _until
                   FROM public._rows_trades_us
                UNION ALL
                 SELECT _past_trades_us._key,
                    _past_trades_us._rev,
                    _past_trades_us._future,
                    _past_trades_us.id,
                    _past_trades_us.n,
                    _past_trades_us._until
                   FROM public._past_trades_us) r
          WHERE ((r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'trades_us'::text))) AND ((r._until IS NULL) OR ((r._until > ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'trades_us'::text))) AND (r._until < '4611686018427387904'::bigint))))) _ingest_own;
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
                  WHERE ((t.source = 'trades_eu'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_trades_eu r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'trades_eu'::text)))
        UNION ALL
         SELECT r.id,
            r.n,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'trades_eu'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'trades_eu'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'trades_eu'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_trades_eu r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'trades_eu'::text)))) _ingest_own;
CREATE VIEW verified.trades_us__history AS
 SELECT _ingest_own.id,
    _ingest_own._valid_from,
    _ingest_own._valid_to,
    _ingest_own.n
   FROM ( SELECT r.id,
            r.n,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'trades_us'::text) AND (t.number = r._rev))) AS _valid_from,
            NULL::timestamp with time zone AS _valid_to
           FROM public._rows_trades_us r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'trades_us'::text)))
        UNION ALL
         SELECT r.id,
            r.n,
            ( SELECT t.sealed_at
                   FROM public._ingest_change_times t
                  WHERE ((t.source = 'trades_us'::text) AND (t.number = r._rev))) AS _valid_from,
                CASE
                    WHEN (r._until <= ( SELECT _ingest_verified_pointers.revision
                       FROM public._ingest_verified_pointers
                      WHERE (_ingest_verified_pointers.name = 'trades_us'::text))) THEN ( SELECT t.sealed_at
                       FROM public._ingest_change_times t
                      WHERE ((t.source = 'trades_us'::text) AND (t.number = r._until)))
                    ELSE NULL::timestamp with time zone
                END AS _valid_to
           FROM public._past_trades_us r
          WHERE (r._rev <= ( SELECT _ingest_verified_pointers.revision
                   FROM public._ingest_verified_pointers
                  WHERE (_ingest_verified_pointers.name = 'trades_us'::text)))) _ingest_own;
ALTER TABLE ONLY public._ingest_approvals ALTER COLUMN id SET DEFAULT nextval('public._ingest_approvals_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_collisions ALTER COLUMN id SET DEFAULT nextval('public._ingest_collisions_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_dead_letters ALTER COLUMN id SET DEFAULT nextval('public._ingest_dead_letters_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_events ALTER COLUMN id SET DEFAULT nextval('public._ingest_events_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_listed_keys ALTER COLUMN id SET DEFAULT nextval('public._ingest_listed_keys_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_outbox ALTER COLUMN id SET DEFAULT nextval('public._ingest_outbox_id_seq'::regclass);
ALTER TABLE ONLY public._ingest_runs ALTER COLUMN id SET DEFAULT nextval('public._ingest_runs_id_seq'::regclass);
INSERT INTO public._ingest_approvals VALUES
	(1, 'tickets', 'dead-letters-a97ed9cc', '{"id":"dead-letters-a97ed9cc","subject":"tickets","kind":"dead-letters","summary":"tickets has 1 open dead letter."}', 'operator', 'a known record', '2026-06-01 12:00:04.686143+00');
INSERT INTO public._ingest_change_times VALUES
	('shop_customers', 1, '2026-06-01 12:00:00.866265+00'),
	('shop_orders', 1, '2026-06-01 12:00:00.883305+00'),
	('trades_eu', 1, '2026-06-01 12:00:01.445075+00'),
	('trades_us', 1, '2026-06-01 12:00:01.620819+00'),
	('rates', 1, '2026-06-01 12:00:01.798808+00'),
	('stock', 1, '2026-06-01 12:00:01.967997+00'),
	('tickets', 1, '2026-06-01 12:00:01.272982+00'),
	('tickets_graph', 1, '2026-06-01 12:00:02.149557+00'),
	('shop_orders', 2, '2026-06-01 12:00:04.048207+00'),
	('tickets', 2, '2026-06-01 12:00:04.51949+00'),
	('tickets_graph', 2, '2026-06-01 12:00:05.365394+00'),
	('stock', 2, '2026-06-01 12:00:07.424233+00');
INSERT INTO public._ingest_dead_letters VALUES
	(1, 'tickets', 'd59a9da9479f1ce7ac6a07eb7bbbe37b', '{"amount":"a lot","email":"customer5@example.com","id":5,"lines":[{"sku":"a"}],"subject":"order #5","updated_at":"2026-05-31T21:00:00Z"}', 'amount is text that does not fit its decimal column', '${SECRET_API}/tickets?since=2026-05-31T19%3A55%3A00Z', '2026-06-01 12:00:04.458866+00', '2026-06-01 12:00:04.458866+00', 2, '5', '"2026-05-31T21:00:00Z"', true, false, 1, 'open', true, NULL);
INSERT INTO public._ingest_destinations VALUES
	('warehouse', '{"attempted_at":"2026-06-01T12:00:06.115041Z","is_open":false,"failures_in_a_row":0,"last_error":null,"delivered_at":"2026-06-01T12:00:06.581985Z","freshness":[{"name":"shop_customers","state":"current","revision":2,"data_as_of":"2026-06-01T12:00:03.939738Z","expires_at":"2026-06-03T12:00:03.939738Z"},{"name":"shop_orders","state":"current","revision":2,"data_as_of":"2026-06-01T12:00:03.939738Z","expires_at":"2026-06-03T12:00:03.939738Z"},{"name":"tickets","state":"current","revision":2,"data_as_of":"2026-06-01T12:00:04.439505Z","expires_at":"2026-06-03T12:00:04.439505Z"},{"name":"trades_eu","state":"current","revision":1,"data_as_of":"2026-06-01T12:00:01.348412Z","expires_at":"2026-06-03T12:00:01.348412Z"},{"name":"trades_us","state":"current","revision":1,"data_as_of":"2026-06-01T12:00:01.527412Z","expires_at":"2026-06-03T12:00:01.527412Z"}],"definition":"b5e220d15ece"}'),
	('local', '{"attempted_at":"2026-06-01T12:00:06.621840Z","is_open":false,"failures_in_a_row":0,"last_error":null,"delivered_at":"2026-06-01T12:00:06.946459Z","freshness":[{"name":"shop_orders","state":"current","revision":2,"data_as_of":"2026-06-01T12:00:03.939738Z","expires_at":"2026-06-03T12:00:03.939738Z"}],"definition":"d0d2a3b57ad6"}'),
	('lake', '{"attempted_at":"2026-06-01T12:00:06.984651Z","is_open":false,"failures_in_a_row":0,"last_error":null,"delivered_at":"2026-06-01T12:00:07.260618Z","freshness":[{"name":"shop_orders","state":"current","revision":2,"data_as_of":"2026-06-01T12:00:03.939738Z","expires_at":"2026-06-03T12:00:03.939738Z"}],"definition":"0353139dbfbb"}');
INSERT INTO public._ingest_erasures VALUES
	('tickets', 'email', 'c414179d33e7168fac1b6c51bf404882e70c71c75bdabf8be165545357326905', '9b9e267c2a894fdbacb7f8be4b95d039bbe82c3a171bdf7495acea86fc99308d'),
	('tickets', '$key id', '09183cf21879b5d970dbd07ab4f7d65934e15e13bd7e6573f47022c535aa3586', '9b9e267c2a894fdbacb7f8be4b95d039bbe82c3a171bdf7495acea86fc99308d');
INSERT INTO public._ingest_events VALUES
	(1, 'tickets', 'renamed', '2026-06-01 12:00:02.272759+00', '{"by":"operator","was":"issues"}'),
	(2, 'tickets_graph', 'renamed', '2026-06-01 12:00:02.357884+00', '{"by":"operator","was":"issues_graph"}'),
	(3, 'tickets', 'forgot', '2026-06-01 12:00:04.779861+00', '{"by":"operator","field":"email","reason":"asked to","records":1}'),
	(4, 'tickets_graph', 'forgot', '2026-06-01 12:00:04.780894+00', '{"by":"operator","field":"email","reason":"asked to","records":1}'),
	(5, 'rates', 'pause', '2026-06-01 12:00:07.312975+00', '{"by":"operator","reason":"the provider is moving"}');
INSERT INTO public._ingest_format VALUES
	('2');
INSERT INTO public._ingest_logs VALUES
	('shop', '{"tag":"81f23d","server":"0a0d25b303bd","position":{"at":12918457504,"origin":"","applied":0},"consistent_at":12901701248,"tables":{"shop_customers":{"place":"public.customers","fingerprint":"92b1787eeef1","since":12901701248,"copied_from":null,"resume":null},"shop_orders":{"place":"public.orders","fingerprint":"8d927f89c041","since":12901701248,"copied_from":null,"resume":null}},"retained_bytes":16756312,"release_advice":"In postgresql+psycopg://127.0.0.1/shop, run: select pg_drop_replication_slot(''ingest_shop_81f23d''); drop publication ingest_shop;","idle_cycles":0}');
INSERT INTO public._ingest_partitions VALUES
	('trades_eu', '2026-06-01', '2026-06-01 12:00:01.422166+00', false),
	('trades_us', '2026-06-01', '2026-06-01 12:00:01.601179+00', false),
	('rates', '2026-06-01', '2026-06-01 12:00:01.775298+00', false),
	('shop_customers', '2026-06-01', '2026-06-01 12:00:04.033659+00', false),
	('shop_orders', '2026-06-01', '2026-06-01 12:00:04.042564+00', false),
	('tickets', '2026-06-01', '2026-06-01 12:00:04.502736+00', false),
	('tickets_graph', '2026-06-01', '2026-06-01 12:00:05.370987+00', false),
	('stock', '2026-06-01', '2026-06-01 12:00:07.392376+00', false);
INSERT INTO public._ingest_pointers VALUES
	('report', '{"version":4,"attempted_at":"2026-06-01T12:00:05.925424Z","blocked_by":null,"undelivered":false,"shown_as_retained":false}');
INSERT INTO public._ingest_published VALUES
	('report', 4, '2026-06-01 12:00:05.925424+00', '2026-06-03 12:00:03.939738+00', false, '[{"name":"total","kind":"decimal"},{"name":"tickets","kind":"integer"}]');
INSERT INTO public._ingest_revisions VALUES
	('shop_customers', 1, '2026-06-01 12:00:00.866265+00', 'incremental', 2, 1, '{"watermark":null,"token":"301005680","read_through":"2026-06-01T12:00:00.834770Z","upstream_hash":"f5dae0243f91","schema_version":0,"token_chunks":[]}', '2026-06-01 12:00:00.83477+00', NULL),
	('shop_orders', 1, '2026-06-01 12:00:00.883305+00', 'incremental', 20, 1, '{"watermark":null,"token":"301005680","read_through":"2026-06-01T12:00:00.834770Z","upstream_hash":"7403eabb32dd","schema_version":0,"token_chunks":[]}', '2026-06-01 12:00:00.83477+00', NULL),
	('trades_eu', 1, '2026-06-01 12:00:01.445075+00', 'incremental', 2, 1, '{"watermark":null,"token":"092a51dbecbe:rqQKIC9tDiP1phqSDYnP","read_through":"2026-06-01T12:00:01.348412Z","upstream_hash":"5685208458cf","schema_version":0,"token_chunks":[]}', '2026-06-01 12:00:01.348412+00', NULL),
	('trades_us', 1, '2026-06-01 12:00:01.620819+00', 'incremental', 2, 1, '{"watermark":null,"token":"092a51dbecbe:rqdRRKCzCyP1phqSDYnP","read_through":"2026-06-01T12:00:01.527412Z","upstream_hash":"de07c07e84b7","schema_version":0,"token_chunks":[]}', '2026-06-01 12:00:01.527412+00', NULL),
	('rates', 1, '2026-06-01 12:00:01.798808+00', 'incremental', 2, 1, '{"watermark":null,"token":"092a51dbecbe:rq3bOgVy1IP1phqSDYnP","read_through":"2026-06-01T12:00:01.703865Z","upstream_hash":"17d42e47b10b","schema_version":0,"token_chunks":[]}', '2026-06-01 12:00:01.703865+00', NULL),
	('stock', 1, '2026-06-01 12:00:01.967997+00', 'incremental', 2, 1, '{"watermark":null,"token":"092a51dbecbe:rqtCtcXuZvP1phqSDYnP","read_through":"2026-06-01T12:00:01.887015Z","upstream_hash":"c61ec450a40b","schema_version":0,"token_chunks":[]}', '2026-06-01 12:00:01.887015+00', NULL),
	('shop_customers', 2, '2026-06-01 12:00:04.040361+00', 'incremental', 2, 1, '{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:03.939738Z","upstream_hash":"f5dae0243f91","schema_version":0,"token_chunks":[]}', '2026-06-01 12:00:03.939738+00', NULL),
	('shop_orders', 2, '2026-06-01 12:00:04.048207+00', 'incremental', 19, 2, '{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:03.939738Z","upstream_hash":"7403eabb32dd","schema_version":0,"token_chunks":[]}', '2026-06-01 12:00:03.939738+00', NULL),
	('tickets', 1, '2026-06-01 12:00:01.272982+00', 'incremental', 3, 1, '{"watermark":"2026-05-31T20:00:00Z","token":null,"read_through":"2026-06-01T12:00:01.034345Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[]}', '2026-06-01 12:00:01.034345+00', NULL),
	('tickets', 2, '2026-06-01 12:00:04.51949+00', 'incremental', 4, 2, '{"watermark":"2026-06-01T11:00:00Z","token":null,"read_through":"2026-06-01T12:00:04.439505Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[]}', '2026-06-01 12:00:04.439505+00', NULL),
	('tickets_graph', 1, '2026-06-01 12:00:02.149557+00', 'incremental', 3, 1, '{"watermark":null,"token":"1 82b6f759a9e7","read_through":"2026-06-01T12:00:01.034345Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[]}', '2026-06-01 12:00:01.034345+00', NULL),
	('tickets_graph', 2, '2026-06-01 12:00:05.365394+00', 'incremental', 4, 2, '{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:04.439505Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[]}', '2026-06-01 12:00:04.439505+00', NULL),
	('stock', 2, '2026-06-01 12:00:07.424233+00', 'incremental', 3, 2, '{"watermark":null,"token":"092a51dbecbe:rqtCtcXuZvP1phqSDYnP9coEW_asXE8iCNuiTwsJ","read_through":"2026-06-01T12:00:07.370715Z","upstream_hash":"c61ec450a40b","schema_version":0,"token_chunks":[]}', '2026-06-01 12:00:07.370715+00', NULL);
INSERT INTO public._ingest_run_days VALUES
	('2026-06-01', 'trades_eu', 1, 0, 0, 0, 2, 0, 0, 0, 0.134028),
	('2026-06-01', 'trades_us', 1, 0, 0, 0, 2, 0, 0, 0, 0.136721),
	('2026-06-01', 'rates', 1, 0, 0, 0, 2, 0, 0, 0, 0.135651),
	('2026-06-01', 'shop_customers', 2, 0, 0, 0, 2, 0, 0, 0, 0.7786690000000001),
	('2026-06-01', 'shop_orders', 2, 0, 0, 0, 21, 0, 0, 1, 0.801957),
	('2026-06-01', 'tickets', 1, 1, 0, 0, 6, 1, 1, 0, 0.398127),
	('2026-06-01', 'tickets_graph', 2, 0, 0, 0, 5, 0, 0, 0, 0.229586),
	('2026-06-01', 'stock', 2, 0, 0, 0, 3, 0, 0, 0, 0.19253599999999998);
INSERT INTO public._ingest_run_totals VALUES
	('trades_eu', 1, 0, 0, 0, 2, 0, 0, 0, 0.134028),
	('trades_us', 1, 0, 0, 0, 2, 0, 0, 0, 0.136721),
	('rates', 1, 0, 0, 0, 2, 0, 0, 0, 0.135651),
	('shop_customers', 2, 0, 0, 0, 2, 0, 0, 0, 0.7786690000000001),
	('shop_orders', 2, 0, 0, 0, 21, 0, 0, 1, 0.801957),
	('tickets', 1, 1, 0, 0, 6, 1, 1, 0, 0.398127),
	('tickets_graph', 2, 0, 0, 0, 5, 0, 0, 0, 0.229586),
	('stock', 2, 0, 0, 0, 3, 0, 0, 0, 0.19253599999999998);
INSERT INTO public._ingest_runs VALUES
	(8, 'tickets_graph', 'incremental', '2026-06-01 12:00:02.008553+00', '2026-06-01 12:00:02.159208+00', 'ok', false, '{"written":4,"skipped":0,"failed":0,"deleted":0}', '{"read":0.022487731999945026,"transform":0.006725277999976242,"commit":0.07630404500014265}', '{"watermark":null,"token":"1 82b6f759a9e7","read_through":"2026-06-01T12:00:01.034345Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[]}', 1, NULL, '{}', '0.1.0', '40b6a889d52d'),
	(1, 'shop_customers', 'incremental', '2026-06-01 12:00:00.305032+00', '2026-06-01 12:00:00.897875+00', 'ok', false, '{"written":2,"skipped":0,"failed":0,"deleted":0}', '{"read":0,"transform":0,"commit":0}', '{"watermark":null,"token":"301005680","read_through":"2026-06-01T12:00:00.834770Z","upstream_hash":"f5dae0243f91","schema_version":0,"token_chunks":[]}', 1, NULL, '{}', '0.1.0', 'b3a4cd2df313'),
	(2, 'shop_orders', 'incremental', '2026-06-01 12:00:00.311151+00', '2026-06-01 12:00:00.911443+00', 'ok', false, '{"written":20,"skipped":0,"failed":0,"deleted":0}', '{"read":0,"transform":0,"commit":0}', '{"watermark":null,"token":"301005680","read_through":"2026-06-01T12:00:00.834770Z","upstream_hash":"7403eabb32dd","schema_version":0,"token_chunks":[]}', 1, NULL, '{}', '0.1.0', 'daaeedaf4fb0'),
	(9, 'shop_customers', 'incremental', '2026-06-01 12:00:03.884626+00', '2026-06-01 12:00:04.070452+00', 'ok', false, '{"written":0,"skipped":0,"failed":0,"deleted":0}', '{"read":0,"transform":0,"commit":0}', '{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:03.939738Z","upstream_hash":"f5dae0243f91","schema_version":0,"token_chunks":[]}', 2, NULL, '{}', '0.1.0', 'b3a4cd2df313'),
	(10, 'shop_orders', 'incremental', '2026-06-01 12:00:03.886668+00', '2026-06-01 12:00:04.088333+00', 'ok', false, '{"written":1,"skipped":0,"failed":0,"deleted":1}', '{"read":0,"transform":0,"commit":0}', '{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:03.939738Z","upstream_hash":"7403eabb32dd","schema_version":0,"token_chunks":[]}', 2, NULL, '{}', '0.1.0', 'daaeedaf4fb0'),
	(4, 'trades_eu', 'incremental', '2026-06-01 12:00:01.316243+00', '2026-06-01 12:00:01.450271+00', 'ok', false, '{"written":2,"skipped":0,"failed":0,"deleted":0}', '{"read":0.0036702699999295874,"transform":0.003910619999942355,"commit":0.08372188900011679}', '{"watermark":null,"token":"092a51dbecbe:rqQKIC9tDiP1phqSDYnP","read_through":"2026-06-01T12:00:01.348412Z","upstream_hash":"5685208458cf","schema_version":0,"token_chunks":[]}', 1, NULL, '{}', '0.1.0', 'b1a46e93a613'),
	(5, 'trades_us', 'incremental', '2026-06-01 12:00:01.489805+00', '2026-06-01 12:00:01.626526+00', 'ok', false, '{"written":2,"skipped":0,"failed":0,"deleted":0}', '{"read":0.0023239690001446434,"transform":0.004196245000002818,"commit":0.08144976600010523}', '{"watermark":null,"token":"092a51dbecbe:rqdRRKCzCyP1phqSDYnP","read_through":"2026-06-01T12:00:01.527412Z","upstream_hash":"de07c07e84b7","schema_version":0,"token_chunks":[]}', 1, NULL, '{}', '0.1.0', '551d51c2f6eb'),
	(6, 'rates', 'incremental', '2026-06-01 12:00:01.668314+00', '2026-06-01 12:00:01.803965+00', 'ok', false, '{"written":2,"skipped":0,"failed":0,"deleted":0}', '{"read":0.0029111599999396276,"transform":0.004043098000011014,"commit":0.08287239900005261}', '{"watermark":null,"token":"092a51dbecbe:rq3bOgVy1IP1phqSDYnP","read_through":"2026-06-01T12:00:01.703865Z","upstream_hash":"17d42e47b10b","schema_version":0,"token_chunks":[]}', 1, NULL, '{}', '0.1.0', '5faf2c5ff33e'),
	(7, 'stock', 'incremental', '2026-06-01 12:00:01.850621+00', '2026-06-01 12:00:01.971597+00', 'ok', false, '{"written":2,"skipped":0,"failed":0,"deleted":0}', '{"read":0.002472587999818643,"transform":0.004185383999811165,"commit":0.06829811000011432}', '{"watermark":null,"token":"092a51dbecbe:rqtCtcXuZvP1phqSDYnP","read_through":"2026-06-01T12:00:01.887015Z","upstream_hash":"c61ec450a40b","schema_version":0,"token_chunks":[]}', 1, NULL, '{}', '0.1.0', 'bb95204e5b74'),
	(3, 'tickets', 'incremental', '2026-06-01 12:00:00.974409+00', '2026-06-01 12:00:01.277538+00', 'ok', false, '{"written":4,"skipped":0,"failed":0,"deleted":0}', '{"read":0.042009041000028446,"transform":0.005794214999923497,"commit":0.17910611900015283}', '{"watermark":"2026-05-31T20:00:00Z","token":null,"read_through":"2026-06-01T12:00:01.034345Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[]}', 1, NULL, '{}', '0.1.0', 'f08d21e013ad'),
	(11, 'tickets', 'incremental', '2026-06-01 12:00:04.427773+00', '2026-06-01 12:00:04.522771+00', 'degraded', false, '{"written":2,"skipped":1,"failed":1,"deleted":0}', '{"read":0.011964393999960521,"transform":0.022955787999990207,"commit":0.040019869000161634}', '{"watermark":"2026-06-01T11:00:00Z","token":null,"read_through":"2026-06-01T12:00:04.439505Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[]}', 2, NULL, '{}', '0.1.0', 'f08d21e013ad'),
	(12, 'tickets_graph', 'incremental', '2026-06-01 12:00:05.299109+00', '2026-06-01 12:00:05.37804+00', 'ok', false, '{"written":1,"skipped":0,"failed":0,"deleted":0}', '{"read":0.023378479000029984,"transform":0.004085737999957928,"commit":0.03163278900001387}', '{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:04.439505Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[]}', 2, NULL, '{}', '0.1.0', '365882b5824a'),
	(13, 'stock', 'incremental', '2026-06-01 12:00:07.356521+00', '2026-06-01 12:00:07.428081+00', 'ok', false, '{"written":1,"skipped":0,"failed":0,"deleted":0}', '{"read":0.0020686130001195124,"transform":0.002874990999998772,"commit":0.043116365000059886}', '{"watermark":null,"token":"092a51dbecbe:rqtCtcXuZvP1phqSDYnP9coEW_asXE8iCNuiTwsJ","read_through":"2026-06-01T12:00:07.370715Z","upstream_hash":"c61ec450a40b","schema_version":0,"token_chunks":[]}', 2, NULL, '{}', '0.1.0', 'bb95204e5b74');
INSERT INTO public._ingest_screenings VALUES
	('rates', '{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:02.393171Z"}'),
	('trades_eu', '{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:02.895679Z"}'),
	('trades_us', '{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:02.907254Z"}'),
	('shop_orders', '{"revision":2,"condition":"23894d3efa3d","at":"2026-06-01T12:00:04.173482Z"}'),
	('shop_customers', '{"revision":2,"condition":"23894d3efa3d","at":"2026-06-01T12:00:04.202537Z"}'),
	('tickets', '{"revision":2,"condition":"ad8d9bc181a3","at":"2026-06-01T12:00:04.645435Z"}'),
	('tickets_graph', '{"revision":2,"condition":"23894d3efa3d","at":"2026-06-01T12:00:05.717267Z"}'),
	('stock', '{"revision":2,"condition":"23894d3efa3d","at":"2026-06-01T12:00:07.517042Z"}');
INSERT INTO public._ingest_sources VALUES
	('tickets', '{"cursor":{"watermark":"2026-06-01T11:00:00Z","token":null,"read_through":"2026-06-01T12:00:04.439505Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[]},"fresh_as_of":"2026-06-01T12:00:04.439505Z","health":{"outcome":"degraded","ended_at":"2026-06-01T12:00:04.522771Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:04.480792Z","replayed_hash":"f08d21e013ad","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"schema_version":0,"pause":null}'),
	('shop_customers', '{"cursor":{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:03.939738Z","upstream_hash":"f5dae0243f91","schema_version":0,"token_chunks":[]},"fresh_as_of":"2026-06-01T12:00:03.939738Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:04.070452Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null},"not_before":null,"wait_asked_at":null,"replayed_hash":"","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":{"id":"integer","name":"text"},"dropped_columns":[],"schema_version":0,"pause":null}'),
	('shop_orders', '{"cursor":{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:03.939738Z","upstream_hash":"7403eabb32dd","schema_version":0,"token_chunks":[]},"fresh_as_of":"2026-06-01T12:00:03.939738Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:04.088333Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null},"not_before":null,"wait_asked_at":null,"replayed_hash":"","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":{"id":"integer","amount":"decimal"},"dropped_columns":[],"schema_version":0,"pause":null}'),
	('trades_eu', '{"cursor":{"watermark":null,"token":"092a51dbecbe:rqQKIC9tDiP1phqSDYnP","read_through":"2026-06-01T12:00:01.348412Z","upstream_hash":"5685208458cf","schema_version":0,"token_chunks":[]},"fresh_as_of":"2026-06-01T12:00:01.348412Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:01.450271Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:01.362974Z","replayed_hash":"b1a46e93a613","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"schema_version":0,"pause":null}'),
	('trades_us', '{"cursor":{"watermark":null,"token":"092a51dbecbe:rqdRRKCzCyP1phqSDYnP","read_through":"2026-06-01T12:00:01.527412Z","upstream_hash":"de07c07e84b7","schema_version":0,"token_chunks":[]},"fresh_as_of":"2026-06-01T12:00:01.527412Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:01.626526Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:01.541140Z","replayed_hash":"551d51c2f6eb","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"schema_version":0,"pause":null}'),
	('stock', '{"cursor":{"watermark":null,"token":"092a51dbecbe:rqtCtcXuZvP1phqSDYnP9coEW_asXE8iCNuiTwsJ","read_through":"2026-06-01T12:00:07.370715Z","upstream_hash":"c61ec450a40b","schema_version":0,"token_chunks":[]},"fresh_as_of":"2026-06-01T12:00:07.370715Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:07.428081Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:07.382249Z","replayed_hash":"bb95204e5b74","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"schema_version":0,"pause":null}'),
	('tickets_graph', '{"cursor":{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:04.439505Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[]},"fresh_as_of":"2026-06-01T12:00:04.439505Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:05.378040Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:05.342825Z","replayed_hash":"365882b5824a","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"schema_version":0,"pause":null}'),
	('rates', '{"cursor":{"watermark":null,"token":"092a51dbecbe:rq3bOgVy1IP1phqSDYnP","read_through":"2026-06-01T12:00:01.703865Z","upstream_hash":"17d42e47b10b","schema_version":0,"token_chunks":[]},"fresh_as_of":"2026-06-01T12:00:01.703865Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:01.803965Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:01.717269Z","replayed_hash":"5faf2c5ff33e","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"schema_version":0,"pause":{"by":"operator","reason":"the provider is moving","at":"2026-06-01T12:00:07.298665Z"}}');
INSERT INTO public._ingest_tables VALUES
	('rates', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false},{"name":"n","path":["n"],"type":"integer","large":false}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false}', 1, 1, 2),
	('tickets_graph', '{"mode":"merge","key":["id"],"columns":[{"name":"_list_edges","path":["$list of edges"],"type":"json","large":false},{"name":"_list_nodes","path":["$list of nodes"],"type":"json","large":false},{"name":"id","path":["id"],"type":"integer","large":false},{"name":"entities","path":["entities"],"type":"integer","large":false},{"name":"input_digest","path":["$input digest"],"type":"text","large":false}],"expected":[],"bound":{"id":"id"},"children":[{"name":"edges","layout":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false},{"name":"relation","path":["relation"],"type":"text","large":false},{"name":"entity_id","path":["entity_id"],"type":"text","large":false},{"name":"times","path":["times"],"type":"integer","large":false}],"expected":[],"bound":{},"children":[],"frozen":false},"grouped_by":null},{"name":"nodes","layout":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false},{"name":"entity_id","path":["entity_id"],"type":"text","large":false},{"name":"type","path":["type"],"type":"text","large":false},{"name":"name","path":["name"],"type":"text","large":false}],"expected":[],"bound":{},"children":[],"frozen":false},"grouped_by":"entity_id"}],"frozen":false}', 2, 2, 4),
	('tickets', '{"mode":"merge","key":["id"],"columns":[{"name":"_list_lines","path":["$list of lines"],"type":"json","large":false},{"name":"id","path":["id"],"type":"integer","large":false},{"name":"subject","path":["subject"],"type":"text","large":false},{"name":"updated_at","path":["updated_at"],"type":"timestamp","large":false},{"name":"email","path":["email"],"type":"text","large":false},{"name":"amount","path":["amount"],"type":"decimal","large":false}],"expected":[],"bound":{"id":"id","updated_at":"updated_at"},"children":[{"name":"lines","layout":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false},{"name":"sku","path":["sku"],"type":"text","large":false}],"expected":[],"bound":{},"children":[],"frozen":false},"grouped_by":null}],"frozen":false}', 2, 2, 4),
	('trades_eu', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false},{"name":"n","path":["n"],"type":"integer","large":false}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false}', 1, 1, 2),
	('trades_us', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false},{"name":"n","path":["n"],"type":"integer","large":false}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false}', 1, 1, 2),
	('stock', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false},{"name":"n","path":["n"],"type":"integer","large":false}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false}', 2, 2, 3),
	('shop_customers', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false},{"name":"name","path":["name"],"type":"text","large":false}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false}', 2, 1, 2),
	('shop_orders', '{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false},{"name":"amount","path":["amount"],"type":"decimal","large":false}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false}', 2, 2, 19);
INSERT INTO public._ingest_terms VALUES
	('shop_customers', '{"settings":{"upstream":"c494b0d55c5b","freshness":"{}","verify":"{\"min_rows\":0}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.862172Z"}'),
	('shop_orders', '{"settings":{"upstream":"1c5f81007293","freshness":"{}","verify":"{\"min_rows\":0}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.880566Z"}'),
	('trades_eu', '{"settings":{"upstream":"18a3aebb85e9","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:01.442396Z"}'),
	('trades_us', '{"settings":{"upstream":"28b72c1b6bb7","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:01.617858Z"}'),
	('rates', '{"settings":{"upstream":"060416ac3f11","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:01.796025Z"}'),
	('stock', '{"settings":{"upstream":"21ed3cedb65c","freshness":"{}","verify":"{\"assertions\":{\"negative\":\"select id from stock where n < 0\"}}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:01.966193Z"}'),
	('tickets', '{"settings":{"upstream":"bddf0018c11f","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:01.270334Z"}'),
	('tickets_graph', '{"settings":{"upstream":"5d135da642a2","freshness":"{\"warn\":\"P1DT12H\",\"block\":\"P2D\"}","verify":"{\"min_rows\":0,\"max_shrink\":1.0}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:02.146564Z"}');
INSERT INTO public._ingest_unions VALUES
	('trades', '{"eu":"trades_eu","us":"trades_us"}', 'e306e12775ef4b0148fadf6923e31d643474625f20b936ad8eb11a68db0f1944');
INSERT INTO public._ingest_verdicts VALUES
	('rates', 'freshness', '{"gate":"freshness","subject":"rates","level":"proceed","reason":"rates was last read completely 0.68 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01.703865+00:00","newest_record":null,"last_error":null}}', '2026-06-01 12:00:02.405911+00'),
	('rates', 'post_load', '{"gate":"post_load","subject":"rates","level":"proceed","reason":"Revision 1 of rates has 2 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":2,"findings":[],"rows":[]}}', '2026-06-01 12:00:02.407583+00'),
	('rates', 'refresh', '{"gate":"refresh","subject":"rates","level":"proceed","reason":"No retrieval of rates has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}', '2026-06-01 12:00:02.407997+00'),
	('tickets_graph', 'refresh', '{"gate":"refresh","subject":"tickets_graph","level":"proceed","reason":"No retrieval of tickets_graph has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}', '2026-06-01 12:00:05.726888+00'),
	('report', 'publication', '{"gate":"publication","subject":"report","level":"proceed","reason":"The result has 1 rows, from verified inputs.","next_step":"","evidence":{"columns":["total","tickets"],"row_count":1,"summary":[]}}', '2026-06-01 12:00:05.974069+00'),
	('tickets', 'freshness', '{"gate":"freshness","subject":"tickets","level":"proceed","reason":"tickets was last read completely 1.7 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:04.439505+00:00","newest_record":null,"last_error":null}}', '2026-06-01 12:00:06.162785+00'),
	('trades_eu', 'freshness', '{"gate":"freshness","subject":"trades_eu","level":"proceed","reason":"trades_eu was last read completely 4.82 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01.348412+00:00","newest_record":null,"last_error":null}}', '2026-06-01 12:00:06.201939+00'),
	('trades_eu', 'post_load', '{"gate":"post_load","subject":"trades_eu","level":"proceed","reason":"Revision 1 of trades_eu has 2 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":2,"findings":[],"rows":[]}}', '2026-06-01 12:00:06.203041+00'),
	('trades_eu', 'refresh', '{"gate":"refresh","subject":"trades_eu","level":"proceed","reason":"No retrieval of trades_eu has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}', '2026-06-01 12:00:06.203732+00'),
	('tickets_graph', 'freshness', '{"gate":"freshness","subject":"tickets_graph","level":"proceed","reason":"tickets_graph was last read completely 1.27 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:04.439505+00:00","newest_record":null,"last_error":null}}', '2026-06-01 12:00:05.725752+00'),
	('tickets_graph', 'post_load', '{"gate":"post_load","subject":"tickets_graph","level":"proceed","reason":"Revision 2 of tickets_graph has 4 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":4,"findings":[],"rows":[]}}', '2026-06-01 12:00:05.726457+00'),
	('shop_orders', 'freshness', '{"gate":"freshness","subject":"shop_orders","level":"proceed","reason":"shop_orders was last read completely 3.07 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:03.939738+00:00","newest_record":null,"last_error":null}}', '2026-06-01 12:00:07.01656+00'),
	('shop_orders', 'post_load', '{"gate":"post_load","subject":"shop_orders","level":"proceed","reason":"Revision 2 of shop_orders has 19 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":19,"findings":[],"rows":[]}}', '2026-06-01 12:00:07.017852+00'),
	('shop_orders', 'refresh', '{"gate":"refresh","subject":"shop_orders","level":"proceed","reason":"No retrieval of shop_orders has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}', '2026-06-01 12:00:07.018275+00'),
	('tickets', 'post_load', '{"gate":"post_load","subject":"tickets","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":4,"findings":[],"rows":[]}}', '2026-06-01 12:00:06.163617+00'),
	('shop_customers', 'freshness', '{"gate":"freshness","subject":"shop_customers","level":"proceed","reason":"shop_customers was last read completely 3.05 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:03.939738+00:00","newest_record":null,"last_error":null}}', '2026-06-01 12:00:07.00373+00'),
	('shop_customers', 'post_load', '{"gate":"post_load","subject":"shop_customers","level":"proceed","reason":"Revision 2 of shop_customers has 2 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":2,"findings":[],"rows":[]}}', '2026-06-01 12:00:07.004395+00'),
	('shop_customers', 'refresh', '{"gate":"refresh","subject":"shop_customers","level":"proceed","reason":"No retrieval of shop_customers has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}', '2026-06-01 12:00:07.004786+00'),
	('tickets', 'refresh', '{"gate":"refresh","subject":"tickets","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}', '2026-06-01 12:00:06.164104+00'),
	('trades_us', 'freshness', '{"gate":"freshness","subject":"trades_us","level":"proceed","reason":"trades_us was last read completely 4.68 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01.527412+00:00","newest_record":null,"last_error":null}}', '2026-06-01 12:00:06.227872+00'),
	('trades_us', 'post_load', '{"gate":"post_load","subject":"trades_us","level":"proceed","reason":"Revision 1 of trades_us has 2 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":2,"findings":[],"rows":[]}}', '2026-06-01 12:00:06.229052+00'),
	('trades_us', 'refresh', '{"gate":"refresh","subject":"trades_us","level":"proceed","reason":"No retrieval of trades_us has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}', '2026-06-01 12:00:06.229631+00'),
	('stock', 'freshness', '{"gate":"freshness","subject":"stock","level":"proceed","reason":"stock was last read completely 0.14 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:07.370715+00:00","newest_record":null,"last_error":null}}', '2026-06-01 12:00:07.554934+00'),
	('stock', 'post_load', '{"gate":"post_load","subject":"stock","level":"block","reason":"stock has 1 row breaking the assertion negative.","next_step":"fix the data and sync, or ingest approve stock --finding verification-731f6134 --reason \"...\"","evidence":{"revision":2,"row_count":3,"findings":["verification-731f6134"],"rows":[{"id":3}]}}', '2026-06-01 12:00:07.556002+00'),
	('stock', 'refresh', '{"gate":"refresh","subject":"stock","level":"proceed","reason":"No retrieval of stock has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}', '2026-06-01 12:00:07.556582+00');
INSERT INTO public._ingest_verified VALUES
	('rates', 1, 2),
	('stock', 1, 2),
	('shop_orders', 1, 20),
	('shop_customers', 1, 2),
	('trades_eu', 1, 2),
	('trades_us', 1, 2),
	('shop_orders', 2, 19),
	('tickets', 1, 3),
	('tickets', 2, 4),
	('tickets_graph', 1, 3),
	('tickets_graph', 2, 4);
INSERT INTO public._ingest_verified_inputs VALUES
	('rates', 'rates', 1),
	('stock', 'stock', 1),
	('tickets_graph', 'tickets_graph', 2),
	('report', 'shop_orders', 2),
	('report', 'tickets', 2),
	('tickets', 'tickets', 2),
	('trades_eu', 'trades_eu', 1),
	('trades_us', 'trades_us', 1),
	('trades', 'trades_eu', 1),
	('trades', 'trades_us', 1),
	('shop_customers', 'shop_customers', 2),
	('shop_orders', 'shop_orders', 2);
INSERT INTO public._ingest_verified_pointers VALUES
	('rates', 1, '2026-06-01 12:00:01.703865+00', '2026-06-03 12:00:01.703865+00', NULL, NULL, false, false),
	('tickets_graph', 2, '2026-06-01 12:00:04.439505+00', '2026-06-03 12:00:04.439505+00', NULL, NULL, false, false),
	('report', 4, '2026-06-01 12:00:03.939738+00', '2026-06-03 12:00:03.939738+00', NULL, NULL, false, false),
	('tickets', 2, '2026-06-01 12:00:04.439505+00', '2026-06-03 12:00:04.439505+00', NULL, NULL, false, false),
	('trades_eu', 1, '2026-06-01 12:00:01.348412+00', '2026-06-03 12:00:01.348412+00', NULL, NULL, false, false),
	('trades_us', 1, '2026-06-01 12:00:01.527412+00', '2026-06-03 12:00:01.527412+00', NULL, NULL, false, false),
	('trades', NULL, '2026-06-01 12:00:01.348412+00', '2026-06-03 12:00:01.348412+00', NULL, NULL, false, false),
	('shop_customers', 2, '2026-06-01 12:00:03.939738+00', '2026-06-03 12:00:03.939738+00', NULL, NULL, false, false),
	('shop_orders', 2, '2026-06-01 12:00:03.939738+00', '2026-06-03 12:00:03.939738+00', NULL, NULL, false, false),
	('stock', 1, '2026-06-01 12:00:01.887015+00', '2026-06-03 12:00:01.887015+00', NULL, NULL, false, true);
INSERT INTO public._ingest_versions VALUES
	('report', 3, '2026-06-01 12:00:05.18334+00', '{"publication":"report","number":3,"verified_at":"2026-06-01T12:00:05.183340Z","expires_at":"2026-06-03T12:00:03.939738Z","pins":[{"source":"shop_orders","revision":2,"fresh_as_of":"2026-06-01T12:00:03.939738Z","newest_record":null},{"source":"tickets","revision":2,"fresh_as_of":"2026-06-01T12:00:04.439505Z","newest_record":null}],"verdicts":[{"gate":"freshness","subject":"shop_orders","level":"proceed","reason":"shop_orders was last read completely 1.08 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:03.939738+00:00","newest_record":null,"last_error":null}},{"gate":"post_load","subject":"shop_orders","level":"proceed","reason":"Revision 2 of shop_orders has 19 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":19,"findings":[],"rows":[]}},{"gate":"refresh","subject":"shop_orders","level":"proceed","reason":"No retrieval of shop_orders has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}},{"gate":"freshness","subject":"tickets","level":"proceed","reason":"tickets was last read completely 0.61 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:04.439505+00:00","newest_record":null,"last_error":null}},{"gate":"post_load","subject":"tickets","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":4,"findings":[],"rows":[]}},{"gate":"refresh","subject":"tickets","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}},{"gate":"publication","subject":"report","level":"proceed","reason":"The result has 1 rows, from verified inputs.","next_step":"","evidence":{"columns":["total","tickets"],"row_count":1,"summary":[]}}],"columns":["total","tickets"],"row_count":1,"packed_summary":"","packed_presentation":"{\"title\":\"\",\"description\":\"\",\"chart\":null,\"units\":{},\"formats\":[\"json\"]}","was_public":false}', NULL),
	('report', 4, '2026-06-01 12:00:05.925424+00', '{"publication":"report","number":4,"verified_at":"2026-06-01T12:00:05.925424Z","expires_at":"2026-06-03T12:00:03.939738Z","pins":[{"source":"shop_orders","revision":2,"fresh_as_of":"2026-06-01T12:00:03.939738Z","newest_record":null},{"source":"tickets","revision":2,"fresh_as_of":"2026-06-01T12:00:04.439505Z","newest_record":null}],"verdicts":[{"gate":"freshness","subject":"shop_orders","level":"proceed","reason":"shop_orders was last read completely 1.83 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:03.939738+00:00","newest_record":null,"last_error":null}},{"gate":"post_load","subject":"shop_orders","level":"proceed","reason":"Revision 2 of shop_orders has 19 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":19,"findings":[],"rows":[]}},{"gate":"refresh","subject":"shop_orders","level":"proceed","reason":"No retrieval of shop_orders has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}},{"gate":"freshness","subject":"tickets","level":"proceed","reason":"tickets was last read completely 1.35 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:04.439505+00:00","newest_record":null,"last_error":null}},{"gate":"post_load","subject":"tickets","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":4,"findings":[],"rows":[]}},{"gate":"refresh","subject":"tickets","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}},{"gate":"publication","subject":"report","level":"proceed","reason":"The result has 1 rows, from verified inputs.","next_step":"","evidence":{"columns":["total","tickets"],"row_count":1,"summary":[]}}],"columns":["total","tickets"],"row_count":1,"packed_summary":"","packed_presentation":"{\"title\":\"\",\"description\":\"\",\"chart\":null,\"units\":{},\"formats\":[\"json\"]}","was_public":false}', '\x7b22636f6c756d6e73223a5b22746f74616c222c227469636b657473225d2c226b696e6473223a5b22646563696d616c222c22696e7465676572225d2c227479706573223a5b22446563696d616c222c22696e74225d2c22726f7773223a5b5b223231362e3235222c345d5d7d');
INSERT INTO public._past_shop_orders VALUES
	('2', 1, false, 2, 2, 2.50),
	('3', 1, false, 2, 3, 3.50);
INSERT INTO public._past_tickets VALUES
	('2', 1, false, 2, '[{"sku": "a", "position": 0}]', 2, 'order #2', '2026-05-31 18:00:00+00', 'customer2@example.com', 2.10);
INSERT INTO public._published_report VALUES
	(216.25, 4);
INSERT INTO public._rows_rates VALUES
	('1', 1, false, 1, 1),
	('2', 1, false, 2, 2);
INSERT INTO public._rows_shop_customers VALUES
	('1', 1, false, 1, 'One'),
	('2', 1, false, 2, 'Two');
INSERT INTO public._rows_shop_orders VALUES
	('1', 1, false, 1, 1.50),
	('4', 1, false, 4, 4.50),
	('5', 1, false, 5, 5.50),
	('6', 1, false, 6, 6.50),
	('7', 1, false, 7, 7.50),
	('8', 1, false, 8, 8.50),
	('9', 1, false, 9, 9.50),
	('10', 1, false, 10, 10.50),
	('11', 1, false, 11, 11.50),
	('12', 1, false, 12, 12.50),
	('13', 1, false, 13, 13.50),
	('14', 1, false, 14, 14.50),
	('15', 1, false, 15, 15.50),
	('16', 1, false, 16, 16.50),
	('17', 1, false, 17, 17.50),
	('18', 1, false, 18, 18.50),
	('19', 1, false, 19, 19.50),
	('20', 1, false, 20, 20.50),
	('2', 2, false, 2, 2.25);
INSERT INTO public._rows_stock VALUES
	('1', 1, false, 1, 1),
	('2', 1, false, 2, 2),
	('3', 2, false, 3, -1);
INSERT INTO public._rows_tickets VALUES
	('1', 1, false, '[{"sku": "a", "position": 0}]', 1, 'order #1', '2026-05-31 17:00:00+00', 'customer1@example.com', 1.10),
	('4', 1, false, '[{"sku": "a", "position": 0}]', 4, 'order #4', '2026-05-31 20:00:00+00', 'customer4@example.com', 4.10),
	('2', 2, false, '[{"sku": "a", "position": 0}]', 2, 'order #2', '2026-06-01 10:00:00+00', 'customer2@example.com', 2.20),
	('6', 2, false, '[{"sku": "a", "position": 0}]', 6, 'order #6', '2026-06-01 11:00:00+00', 'customer6@example.com', 6.10);
INSERT INTO public._rows_tickets_graph VALUES
	('1', 1, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:1"}]', '[{"name": "1", "type": "order", "position": 0, "entity_id": "order:1"}]', 1, 1, '4dbebcc9eac857249508464f'),
	('2', 1, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:2"}]', '[{"name": "2", "type": "order", "position": 0, "entity_id": "order:2"}]', 2, 1, '6097d1c6a5639336185e2685'),
	('4', 1, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:4"}]', '[{"name": "4", "type": "order", "position": 0, "entity_id": "order:4"}]', 4, 1, '302351224cfb0a5f2e471d34'),
	('6', 2, false, '[{"times": 1, "position": 0, "relation": "mentions", "entity_id": "order:6"}]', '[{"name": "6", "type": "order", "position": 0, "entity_id": "order:6"}]', 6, 1, '6e5e14144e9a855ab0a55106');
INSERT INTO public._rows_trades_eu VALUES
	('1', 1, false, 1, 1),
	('2', 1, false, 2, 2);
INSERT INTO public._rows_trades_us VALUES
	('1', 1, false, 1, 1),
	('2', 1, false, 2, 2);
SELECT pg_catalog.setval('public._ingest_approvals_id_seq', 1, true);
SELECT pg_catalog.setval('public._ingest_collisions_id_seq', 1, false);
SELECT pg_catalog.setval('public._ingest_dead_letters_id_seq', 1, true);
SELECT pg_catalog.setval('public._ingest_events_id_seq', 5, true);
SELECT pg_catalog.setval('public._ingest_listed_keys_id_seq', 7, true);
SELECT pg_catalog.setval('public._ingest_outbox_id_seq', 1, false);
SELECT pg_catalog.setval('public._ingest_runs_id_seq', 13, true);
ALTER TABLE ONLY public._ingest_alert_marks
    ADD CONSTRAINT _ingest_alert_marks_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public._ingest_answers
    ADD CONSTRAINT _ingest_answers_pkey PRIMARY KEY (enrichment, question);
ALTER TABLE ONLY public._ingest_approvals
    ADD CONSTRAINT _ingest_approvals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public._ingest_change_times
    ADD CONSTRAINT _ingest_change_times_pkey PRIMARY KEY (source, number);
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
ALTER TABLE ONLY public._ingest_destinations
    ADD CONSTRAINT _ingest_destinations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public._ingest_erasures
    ADD CONSTRAINT _ingest_erasures_pkey PRIMARY KEY (source, field, digest);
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
ALTER TABLE ONLY public._ingest_listed_keys
    ADD CONSTRAINT _ingest_listed_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public._ingest_logs
    ADD CONSTRAINT _ingest_logs_pkey PRIMARY KEY (name);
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
ALTER TABLE ONLY public._ingest_terms
    ADD CONSTRAINT _ingest_terms_pkey PRIMARY KEY (source);
ALTER TABLE ONLY public._ingest_token_chunks
    ADD CONSTRAINT _ingest_token_chunks_pkey PRIMARY KEY (source, digest);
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
ALTER TABLE ONLY public._ingest_version_parts
    ADD CONSTRAINT _ingest_version_parts_pkey PRIMARY KEY (publication, number, part);
ALTER TABLE ONLY public._ingest_versions
    ADD CONSTRAINT _ingest_versions_pkey PRIMARY KEY (publication, number);
ALTER TABLE ONLY public._rows_tickets_graph
    ADD CONSTRAINT _rows_issues_graph_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_tickets
    ADD CONSTRAINT _rows_issues_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_rates
    ADD CONSTRAINT _rows_rates_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_shop_customers
    ADD CONSTRAINT _rows_shop_customers_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_shop_orders
    ADD CONSTRAINT _rows_shop_orders_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_stock
    ADD CONSTRAINT _rows_stock_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_trades_eu
    ADD CONSTRAINT _rows_trades_eu_pkey PRIMARY KEY (_key);
ALTER TABLE ONLY public._rows_trades_us
    ADD CONSTRAINT _rows_trades_us_pkey PRIMARY KEY (_key);
CREATE INDEX _ingest_dead_letters_by_state ON public._ingest_dead_letters USING btree (state, source, key);
CREATE INDEX _ingest_deliveries_by_time ON public._ingest_deliveries USING btree (publication, at);
CREATE INDEX _ingest_events_by_kind ON public._ingest_events USING btree (kind, subject);
CREATE UNIQUE INDEX _ingest_inbox_by_position ON public._ingest_inbox USING btree (source, "position");
CREATE INDEX _ingest_inbox_by_thread ON public._ingest_inbox USING btree (source, thread);
CREATE INDEX _ingest_inbox_by_truncation ON public._ingest_inbox USING btree (source, truncated);
CREATE INDEX _ingest_listed_keys_by_sweep ON public._ingest_listed_keys USING btree (source, sweep, id);
CREATE INDEX _ingest_outbox_by_channel ON public._ingest_outbox USING btree (channel, sent_at);
CREATE INDEX _ingest_partitions_unreported ON public._ingest_partitions USING btree (reported, source);
CREATE INDEX _ingest_rulings_by_customer ON public._ingest_rulings USING btree (source, customer);
CREATE INDEX _ingest_rulings_by_doubt ON public._ingest_rulings USING btree (source, doubtful);
CREATE INDEX _ingest_rulings_by_thread ON public._ingest_rulings USING btree (source, thread);
CREATE INDEX _ingest_runs_by_kind ON public._ingest_runs USING btree (source, kind, id);
CREATE INDEX _ingest_runs_by_source ON public._ingest_runs USING btree (source, id);
CREATE INDEX _ingest_runs_unfinished ON public._ingest_runs USING btree (source) WHERE (outcome IS NULL);
CREATE INDEX _revs_rates ON public._rows_rates USING btree (((_rev + 0)));
CREATE INDEX _revs_shop_customers ON public._rows_shop_customers USING btree (((_rev + 0)));
CREATE INDEX _revs_shop_orders ON public._rows_shop_orders USING btree (((_rev + 0)));
CREATE INDEX _revs_stock ON public._rows_stock USING btree (((_rev + 0)));
CREATE INDEX _revs_tickets ON public._rows_tickets USING btree (((_rev + 0)));
CREATE INDEX _revs_tickets_graph ON public._rows_tickets_graph USING btree (((_rev + 0)));
CREATE INDEX _revs_trades_eu ON public._rows_trades_eu USING btree (((_rev + 0)));
CREATE INDEX _revs_trades_us ON public._rows_trades_us USING btree (((_rev + 0)));
CREATE INDEX _until_rates ON public._past_rates USING btree (_until);
CREATE INDEX _until_shop_customers ON public._past_shop_customers USING btree (_until);
CREATE INDEX _until_shop_orders ON public._past_shop_orders USING btree (_until);
CREATE INDEX _until_stock ON public._past_stock USING btree (_until);
CREATE INDEX _until_tickets ON public._past_tickets USING btree (_until);
CREATE INDEX _until_tickets_graph ON public._past_tickets_graph USING btree (_until);
CREATE INDEX _until_trades_eu ON public._past_trades_eu USING btree (_until);
CREATE INDEX _until_trades_us ON public._past_trades_us USING btree (_until);
CREATE INDEX ix__ingest_approvals_finding_id ON public._ingest_approvals USING btree (finding_id);
CREATE INDEX ix__ingest_approvals_subject ON public._ingest_approvals USING btree (subject);
CREATE INDEX ix__ingest_collisions_source ON public._ingest_collisions USING btree (source);
CREATE INDEX ix__ingest_findings_subject ON public._ingest_findings USING btree (subject);
