BEGIN TRANSACTION;
CREATE TABLE _ingest_alert_marks (
	name TEXT NOT NULL, 
	value BIGINT, 
	PRIMARY KEY (name)
);
CREATE TABLE _ingest_answers (
	enrichment TEXT NOT NULL, 
	question TEXT NOT NULL, 
	answer TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (enrichment, question)
);
CREATE TABLE _ingest_approvals (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	subject TEXT NOT NULL, 
	finding_id TEXT NOT NULL, 
	finding TEXT NOT NULL, 
	"by" TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	at DATETIME NOT NULL
);
INSERT INTO "_ingest_approvals" VALUES(1,'issues_fa3805','dead-letters-a97ed9cc','{"id":"dead-letters-a97ed9cc","subject":"tickets","kind":"dead-letters","summary":"tickets has 1 open dead letter."}','operator','a known record','2026-06-01 12:00:02.874025');
CREATE TABLE _ingest_approved_configs (
	source TEXT NOT NULL, 
	config TEXT NOT NULL, 
	PRIMARY KEY (source)
);
INSERT INTO "_ingest_approved_configs" VALUES('shop_customers_39621c','{"settings":{"upstream":"c494b0d55c5b","freshness":"{}","verify":"{\"min_rows\":0}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.573553Z","upstream_parts":{"its upstream":"aa18dc4f1e01"}}');
INSERT INTO "_ingest_approved_configs" VALUES('shop_orders_78dc27','{"settings":{"upstream":"1c5f81007293","freshness":"{}","verify":"{\"min_rows\":0}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.579477Z","upstream_parts":{"its upstream":"4e3b9b6ffe24"}}');
INSERT INTO "_ingest_approved_configs" VALUES('issues_fa3805','{"settings":{"upstream":"bddf0018c11f","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.694960Z","upstream_parts":{"its upstream":"1459a73ff2de","shape.children":"72ce08bc6ece"}}');
INSERT INTO "_ingest_approved_configs" VALUES('trades_eu_2c4777','{"settings":{"upstream":"18a3aebb85e9","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.784152Z","upstream_parts":{"its upstream":"a33b9bad7800"}}');
INSERT INTO "_ingest_approved_configs" VALUES('trades_us_84042c','{"settings":{"upstream":"28b72c1b6bb7","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.857799Z","upstream_parts":{"its upstream":"e9835d96975c"}}');
INSERT INTO "_ingest_approved_configs" VALUES('rates_7c2852','{"settings":{"upstream":"060416ac3f11","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.938293Z","upstream_parts":{"its upstream":"8afef1fe0ae0"}}');
INSERT INTO "_ingest_approved_configs" VALUES('stock_62260a','{"settings":{"upstream":"21ed3cedb65c","freshness":"{}","verify":"{\"assertions\":{\"negative\":\"select id from stock where n < 0\"}}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:01.018511Z","upstream_parts":{"its upstream":"8cbcba34b480"}}');
INSERT INTO "_ingest_approved_configs" VALUES('issues_graph_fd4291','{"settings":{"upstream":"5d135da642a2","freshness":"{\"warn\":\"P1DT12H\",\"block\":\"P2D\"}","verify":"{\"min_rows\":0,\"max_shrink\":1.0}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:01.143855Z","upstream_parts":{"its upstream":"01537fc4c3a7","shape.children":"741945f1d9e8"}}');
INSERT INTO "_ingest_approved_configs" VALUES('crm_users_41de90','{"settings":{"upstream":"21c9e30cfc77","freshness":"{}","verify":"{\"min_rows\":0}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:05.244715Z","upstream_parts":{"its upstream":"246095433c3e"}}');
INSERT INTO "_ingest_approved_configs" VALUES('crm_notes_dfe4c1','{"settings":{"upstream":"cb6ae81c0649","freshness":"{}","verify":"{\"min_rows\":0}","schedule":"{\"cron\":\"*/15 * * * *\"}","parent":"21c9e30cfc77"},"since":"2026-06-01T12:00:05.349380Z","upstream_parts":{"its upstream":"bab2b19f5d00"}}');
INSERT INTO "_ingest_approved_configs" VALUES('payments_94815f','{"settings":{"upstream":"1b098e17733b","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:05.475980Z","upstream_parts":{"its upstream":"f9d353c7492a"}}');
CREATE TABLE _ingest_baselines (
	source TEXT NOT NULL, 
	baseline TEXT NOT NULL, 
	PRIMARY KEY (source)
);
INSERT INTO "_ingest_baselines" VALUES('rates_7c2852','{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('stock_62260a','{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('shop_orders_78dc27','{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('shop_customers_39621c','{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('trades_eu_2c4777','{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('trades_us_84042c','{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('issues_fa3805','{"through":0,"columns":{"2":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"3":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"4":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"5":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":2,"values":{"2026-05-31":2,"2026-06-01":2},"subject":"Column(name=''updated_at'', path=(''updated_at'',), type=''timestamp'', large=False, stored_as='''')"},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('issues_graph_fd4291','{"through":0,"columns":{"3":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('crm_users_41de90','{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('crm_notes_dfe4c1','{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"2":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('contacts_a4845f','{"through":0,"columns":{"email_75631c7b":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"id_ed5a6ac9":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"body_d422faaf":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('payments_94815f','{"through":2,"columns":{"1":{"trusted":[[1,60,60,[1.0,2.0,3.0,false]],[2,60,60,[1.0,2.0,3.0,false]]],"pending":[],"was_emptied":false,"approved_sizes":[]},"2":{"trusted":[[1,60,60,[21.0,25.0,30.0,false]],[2,60,60,[21.0,25.0,29.0,false]]],"pending":[],"was_emptied":false,"approved_sizes":[]},"3":{"trusted":[[1,60,60,null],[2,60,60,null]],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":3,"values":{"2026-06-01":120.0},"subject":"Column(name=''updated_at'', path=(''updated_at'',), type=''timestamp'', large=False, stored_as='''')"},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('paid_8d0554','{"through":2,"columns":{"user_id_fd1b6a94":{"trusted":[[1,60,60,[1.0,2.0,3.0,false]],[2,61,61,[1.0,2.0,3.0,false]]],"pending":[],"was_emptied":false,"approved_sizes":[]},"amount_bba86e13":{"trusted":[[1,60,60,[21.0,25.0,30.0,false]],[2,61,61,[21.0,25.0,29.0,false]]],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('revenue_574c58','{"through":0,"columns":{"user_id_fd1b6a94":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"payments_2c1aaed5":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"total_31d7f068":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
CREATE TABLE _ingest_build_inputs (
	name TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	input TEXT NOT NULL, 
	input_revision INTEGER NOT NULL, 
	PRIMARY KEY (name, revision, input)
);
INSERT INTO "_ingest_build_inputs" VALUES('contacts_a4845f',1,'crm_users_41de90',1);
INSERT INTO "_ingest_build_inputs" VALUES('contacts_a4845f',1,'crm_notes_dfe4c1',1);
INSERT INTO "_ingest_build_inputs" VALUES('paid_8d0554',1,'payments_94815f',1);
INSERT INTO "_ingest_build_inputs" VALUES('revenue_574c58',1,'payments_94815f',1);
INSERT INTO "_ingest_build_inputs" VALUES('revenue_574c58',1,'paid_8d0554',1);
INSERT INTO "_ingest_build_inputs" VALUES('paid_8d0554',2,'payments_94815f',3);
INSERT INTO "_ingest_build_inputs" VALUES('revenue_574c58',2,'payments_94815f',3);
INSERT INTO "_ingest_build_inputs" VALUES('revenue_574c58',2,'paid_8d0554',2);
CREATE TABLE _ingest_builds (
	name TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	definition TEXT NOT NULL, 
	contents TEXT NOT NULL, 
	PRIMARY KEY (name, revision)
);
INSERT INTO "_ingest_builds" VALUES('contacts_a4845f',1,'0e3297832e4c','bd661eab542d');
INSERT INTO "_ingest_builds" VALUES('paid_8d0554',1,'11b33fcad63a','5b03ee16a158');
INSERT INTO "_ingest_builds" VALUES('revenue_574c58',1,'b26749e2e2dc','f52f12a97589');
INSERT INTO "_ingest_builds" VALUES('paid_8d0554',2,'11b33fcad63a','baa12dcccaa0');
INSERT INTO "_ingest_builds" VALUES('revenue_574c58',2,'b26749e2e2dc','2ec524b77195');
CREATE TABLE _ingest_change_times (
	source TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	sealed_at DATETIME NOT NULL, 
	PRIMARY KEY (source, number)
);
INSERT INTO "_ingest_change_times" VALUES('shop_customers_39621c',1,'2026-06-01 12:00:00.573985');
INSERT INTO "_ingest_change_times" VALUES('shop_orders_78dc27',1,'2026-06-01 12:00:00.579877');
INSERT INTO "_ingest_change_times" VALUES('issues_fa3805',1,'2026-06-01 12:00:00.699403');
INSERT INTO "_ingest_change_times" VALUES('trades_eu_2c4777',1,'2026-06-01 12:00:00.784515');
INSERT INTO "_ingest_change_times" VALUES('trades_us_84042c',1,'2026-06-01 12:00:00.858169');
INSERT INTO "_ingest_change_times" VALUES('rates_7c2852',1,'2026-06-01 12:00:00.938659');
INSERT INTO "_ingest_change_times" VALUES('stock_62260a',1,'2026-06-01 12:00:01.018898');
INSERT INTO "_ingest_change_times" VALUES('issues_graph_fd4291',1,'2026-06-01 12:00:01.144336');
INSERT INTO "_ingest_change_times" VALUES('report_0a80e9',1,'2026-06-01 12:00:01.474969');
INSERT INTO "_ingest_change_times" VALUES('shop_orders_78dc27',2,'2026-06-01 12:00:02.546190');
INSERT INTO "_ingest_change_times" VALUES('report_0a80e9',2,'2026-06-01 12:00:02.694898');
INSERT INTO "_ingest_change_times" VALUES('issues_fa3805',2,'2026-06-01 12:00:02.797570');
INSERT INTO "_ingest_change_times" VALUES('report_0a80e9',3,'2026-06-01 12:00:03.961415');
INSERT INTO "_ingest_change_times" VALUES('issues_graph_fd4291',2,'2026-06-01 12:00:04.082811');
INSERT INTO "_ingest_change_times" VALUES('stock_62260a',2,'2026-06-01 12:00:05.072545');
INSERT INTO "_ingest_change_times" VALUES('crm_users_41de90',1,'2026-06-01 12:00:05.245163');
INSERT INTO "_ingest_change_times" VALUES('crm_notes_dfe4c1',1,'2026-06-01 12:00:05.349697');
INSERT INTO "_ingest_change_times" VALUES('payments_94815f',1,'2026-06-01 12:00:05.476351');
INSERT INTO "_ingest_change_times" VALUES('contacts_a4845f',1,'2026-06-01 12:00:05.592668');
INSERT INTO "_ingest_change_times" VALUES('paid_8d0554',1,'2026-06-01 12:00:05.701681');
INSERT INTO "_ingest_change_times" VALUES('revenue_574c58',1,'2026-06-01 12:00:05.750438');
INSERT INTO "_ingest_change_times" VALUES('takings_fda26c',1,'2026-06-01 12:00:05.789630');
INSERT INTO "_ingest_change_times" VALUES('payments_94815f',2,'2026-06-01 12:00:05.968988');
INSERT INTO "_ingest_change_times" VALUES('payments_94815f',3,'2026-06-01 12:00:06.043056');
INSERT INTO "_ingest_change_times" VALUES('paid_8d0554',2,'2026-06-01 12:00:06.146024');
INSERT INTO "_ingest_change_times" VALUES('revenue_574c58',2,'2026-06-01 12:00:06.186303');
INSERT INTO "_ingest_change_times" VALUES('takings_fda26c',2,'2026-06-01 12:00:06.218765');
CREATE TABLE _ingest_checksums (
	source TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	checksums TEXT NOT NULL, 
	PRIMARY KEY (source, stage)
);
CREATE TABLE _ingest_collisions (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	source TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	found_in INTEGER NOT NULL, 
	cleared_in INTEGER
);
CREATE TABLE _ingest_dead_letters (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	source TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	raw TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	place TEXT NOT NULL, 
	first_seen_at DATETIME NOT NULL, 
	last_seen_at DATETIME NOT NULL, 
	revision INTEGER NOT NULL, 
	"key" TEXT, 
	cursor_value TEXT, 
	replayable BOOLEAN NOT NULL, 
	unshaped BOOLEAN NOT NULL, 
	attempts INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	approved BOOLEAN NOT NULL, 
	closed_in INTEGER, 
	UNIQUE (source, digest)
);
INSERT INTO "_ingest_dead_letters" VALUES(1,'issues_fa3805','d59a9da9479f1ce7ac6a07eb7bbbe37b','{"amount":"a lot","email":"customer5@example.com","id":5,"lines":[{"sku":"a"}],"subject":"order #5","updated_at":"2026-05-31T21:00:00Z"}','amount is text that does not fit its decimal column','${SECRET_API}/tickets?since=2026-05-31T19%3A55%3A00Z','2026-06-01 12:00:02.790318','2026-06-01 12:00:02.790318',2,'5','"2026-05-31T21:00:00Z"',1,0,1,'open',1,NULL);
CREATE TABLE _ingest_deletions (
	source TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	PRIMARY KEY (source, "key", owner)
);
CREATE TABLE _ingest_deliveries (
	publication TEXT NOT NULL, 
	slot DATETIME NOT NULL, 
	recipient TEXT NOT NULL, 
	state TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	attempts INTEGER NOT NULL, 
	detail TEXT NOT NULL, 
	PRIMARY KEY (publication, slot, recipient)
);
CREATE TABLE _ingest_erasures (
	source TEXT NOT NULL, 
	field TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (source, field, digest)
);
INSERT INTO "_ingest_erasures" VALUES('issues_fa3805','email','3168df46417087dd17cd4a49ca96760049f1974f972c9e1e676da3cca0cbb770','ca59934b38b567667531998114b97d053c6a40a680ec473dbbb70bf4455f6756');
INSERT INTO "_ingest_erasures" VALUES('issues_fa3805','$key id','3cc0e0e6f49b7121a98e08d88af43cef8f7946b99d5925c3906dd91f5dd969d6','ca59934b38b567667531998114b97d053c6a40a680ec473dbbb70bf4455f6756');
CREATE TABLE _ingest_event_decisions (
	source TEXT NOT NULL, 
	id TEXT NOT NULL, 
	thread TEXT NOT NULL, 
	type TEXT, 
	created DATETIME, 
	reason TEXT, 
	doubtful BOOLEAN NOT NULL, 
	digest TEXT, 
	was_accepted BOOLEAN NOT NULL, 
	changed_at BIGINT NOT NULL, 
	customer TEXT, 
	PRIMARY KEY (source, id)
);
CREATE TABLE _ingest_events (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	subject TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	detail TEXT NOT NULL
);
INSERT INTO "_ingest_events" VALUES(1,'issues_fa3805','renamed','2026-06-01 12:00:01.189428','{"by":"operator","was":"issues"}');
INSERT INTO "_ingest_events" VALUES(2,'issues_graph_fd4291','renamed','2026-06-01 12:00:01.198167','{"by":"operator","was":"issues_graph"}');
INSERT INTO "_ingest_events" VALUES(3,'issues_fa3805','forgot','2026-06-01 12:00:03.636494','{"by":"operator","field":"email","reason":"asked to","records":1}');
INSERT INTO "_ingest_events" VALUES(4,'issues_graph_fd4291','forgot','2026-06-01 12:00:03.636816','{"by":"operator","field":"email","reason":"asked to","records":1}');
INSERT INTO "_ingest_events" VALUES(5,'rates_7c2852','pause','2026-06-01 12:00:05.013106','{"by":"operator","reason":"the provider is moving"}');
CREATE TABLE _ingest_findings (
	id TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE _ingest_format (
	version_num VARCHAR(32) NOT NULL, 
	PRIMARY KEY (version_num)
);
INSERT INTO "_ingest_format" VALUES('3');
CREATE TABLE _ingest_identities (
	storage TEXT NOT NULL, 
	address TEXT NOT NULL, 
	server_run TEXT NOT NULL, 
	id TEXT NOT NULL, 
	PRIMARY KEY (storage, address)
);
INSERT INTO "_ingest_identities" VALUES('2375842','','','780e3cb2d53585e4');
CREATE TABLE _ingest_inbox (
	source TEXT NOT NULL, 
	id TEXT NOT NULL, 
	thread TEXT NOT NULL, 
	body TEXT NOT NULL, 
	truncated BOOLEAN NOT NULL, 
	position BIGINT NOT NULL, 
	received_at DATETIME NOT NULL, 
	PRIMARY KEY (source, id)
);
CREATE TABLE _ingest_inbox_heads (
	source TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	PRIMARY KEY (source)
);
CREATE TABLE _ingest_incidents (
	subject TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	incident TEXT NOT NULL, 
	PRIMARY KEY (subject, topic)
);
CREATE TABLE _ingest_listed_keys (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	source TEXT NOT NULL, 
	sweep TEXT NOT NULL, 
	listed TEXT NOT NULL, 
	suspects INTEGER NOT NULL
);
CREATE TABLE _ingest_logs (
	name TEXT NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "_ingest_logs" VALUES('shop','{"tag":"4d5ce2","server":"0a0d25b303bd","position":{"at":12918457504,"origin":"0000000302000470000306e26da1f705","applied":0},"consistent_at":12901701248,"tables":{"shop_customers_39621c":{"place":"public.customers","fingerprint":"92b1787eeef1","since":12901701248,"copied_from":null,"resume":null,"dependencies":"d41d8cd98f00b204e9800998ecf8427e"},"shop_orders_78dc27":{"place":"public.orders","fingerprint":"8d927f89c041","since":12901701248,"copied_from":null,"resume":null,"dependencies":"d41d8cd98f00b204e9800998ecf8427e"}},"retained_bytes":16756312,"release_advice":"In postgresql+psycopg://127.0.0.1/shop, run: select pg_drop_replication_slot(''ingest_shop_4d5ce2''); drop publication ingest_shop;","idle_cycles":0,"owner":{"id":"780e3cb2d53585e4","description":"a frozen store"},"has_private_publication":false,"server_start":"1798679299.430147","other_slots":{},"first_name":""}');
CREATE TABLE _ingest_nodes (
	id TEXT NOT NULL, 
	name TEXT, 
	last_name TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	part_of TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (name)
);
INSERT INTO "_ingest_nodes" VALUES('issues_fa3805','tickets','tickets','source',NULL);
INSERT INTO "_ingest_nodes" VALUES('issues_graph_fd4291','tickets_graph','tickets_graph','source','issues_fa3805');
INSERT INTO "_ingest_nodes" VALUES('lake_77225d','lake','lake','destination',NULL);
INSERT INTO "_ingest_nodes" VALUES('local_34c35b','local','local','destination',NULL);
INSERT INTO "_ingest_nodes" VALUES('rates_7c2852','rates','rates','source',NULL);
INSERT INTO "_ingest_nodes" VALUES('shop_1e1f2f','shop','shop','source',NULL);
INSERT INTO "_ingest_nodes" VALUES('shop_customers_39621c','shop_customers','shop_customers','source','shop_1e1f2f');
INSERT INTO "_ingest_nodes" VALUES('shop_orders_78dc27','shop_orders','shop_orders','source','shop_1e1f2f');
INSERT INTO "_ingest_nodes" VALUES('stock_62260a','stock','stock','source',NULL);
INSERT INTO "_ingest_nodes" VALUES('trades_94a777','trades','trades','source',NULL);
INSERT INTO "_ingest_nodes" VALUES('trades_eu_2c4777','trades_eu','trades_eu','source','trades_94a777');
INSERT INTO "_ingest_nodes" VALUES('trades_us_84042c','trades_us','trades_us','source','trades_94a777');
INSERT INTO "_ingest_nodes" VALUES('warehouse_fe8467','warehouse','warehouse','destination',NULL);
INSERT INTO "_ingest_nodes" VALUES('report_0a80e9','report','report','publication',NULL);
INSERT INTO "_ingest_nodes" VALUES('contacts_a4845f','contacts','contacts','model',NULL);
INSERT INTO "_ingest_nodes" VALUES('crm_31e30f','crm','crm','source',NULL);
INSERT INTO "_ingest_nodes" VALUES('crm_notes_dfe4c1','crm_notes','crm_notes','source','crm_31e30f');
INSERT INTO "_ingest_nodes" VALUES('crm_users_41de90','crm_users','crm_users','source','crm_31e30f');
INSERT INTO "_ingest_nodes" VALUES('paid_8d0554','paid','paid','model',NULL);
INSERT INTO "_ingest_nodes" VALUES('payments_94815f','payments','payments','source',NULL);
INSERT INTO "_ingest_nodes" VALUES('revenue_574c58','revenue','revenue','model',NULL);
INSERT INTO "_ingest_nodes" VALUES('takings_fda26c','takings','takings','publication',NULL);
CREATE TABLE _ingest_outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	channel TEXT NOT NULL, 
	alert TEXT NOT NULL, 
	queued_at DATETIME NOT NULL, 
	attempts INTEGER NOT NULL, 
	due_at DATETIME NOT NULL, 
	sent_at DATETIME
);
CREATE TABLE _ingest_outputs (
	name TEXT NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "_ingest_outputs" VALUES('report_0a80e9','{"attempted_at":"2026-06-01T12:00:04.221448Z","is_open":false,"failures_in_a_row":0,"last_error":null,"error_code":null,"delivered_at":"2026-06-01T12:00:04.370328Z","freshness":[],"definition":"99ec2e263379","departed":[],"claim":null,"awaits_withdrawal":false,"reconciliation":{"since":null,"attempted_at":null,"is_open":false,"failures_in_a_row":0,"last_error":null,"is_comparable":true,"reconciled_at":{},"rows_repaired":0,"repaired_at":null,"repaired":{},"skipped":{},"rows_repaired_ever":0,"baselines":{}}}');
INSERT INTO "_ingest_outputs" VALUES('warehouse_fe8467','{"attempted_at":"2026-06-01T12:00:04.424541Z","is_open":false,"failures_in_a_row":0,"last_error":null,"error_code":null,"delivered_at":"2026-06-01T12:00:04.582925Z","freshness":[{"name":"shop_customers","state":"current","revision":2,"data_as_of":"2026-06-01T12:00:02.463320Z","expires_at":"2026-06-03T12:00:02.463320Z","reconciled_at":null},{"name":"shop_orders","state":"current","revision":2,"data_as_of":"2026-06-01T12:00:02.463320Z","expires_at":"2026-06-03T12:00:02.463320Z","reconciled_at":null},{"name":"tickets","state":"current","revision":2,"data_as_of":"2026-06-01T12:00:02.780845Z","expires_at":"2026-06-03T12:00:02.780845Z","reconciled_at":null},{"name":"trades_eu","state":"current","revision":1,"data_as_of":"2026-06-01T12:00:00.762655Z","expires_at":"2026-06-03T12:00:00.762655Z","reconciled_at":null},{"name":"trades_us","state":"current","revision":1,"data_as_of":"2026-06-01T12:00:00.842747Z","expires_at":"2026-06-03T12:00:00.842747Z","reconciled_at":null}],"definition":"b5e220d15ece","departed":[],"claim":{"owner":"780e3cb2d53585e4","place":"254c8c09902c","tables":["shop_customers","shop_orders","tickets","tickets__lines","trades_eu","trades_us"]},"awaits_withdrawal":false,"reconciliation":{"since":"2026-06-01T12:00:01.788554Z","attempted_at":null,"is_open":false,"failures_in_a_row":0,"last_error":null,"is_comparable":true,"reconciled_at":{},"rows_repaired":0,"repaired_at":null,"repaired":{},"skipped":{},"rows_repaired_ever":0,"baselines":{"shop_customers":{"revision":1,"sealed_at":"2026-06-01T12:00:00.573985Z","rewritten_at":null,"shape":"d00fd81042e7","checksum":"6749715997844241659"},"shop_orders":{"revision":1,"sealed_at":"2026-06-01T12:00:00.579877Z","rewritten_at":null,"shape":"470a2d4452c7","checksum":"4885647823664378696"},"tickets":{"revision":1,"sealed_at":"2026-06-01T12:00:00.699403Z","rewritten_at":"2026-06-01T12:00:03.636494Z","shape":"a9886ed1c832","checksum":"17185214489344701070"},"tickets__lines":{"revision":1,"sealed_at":"2026-06-01T12:00:00.699403Z","rewritten_at":"2026-06-01T12:00:03.636494Z","shape":"1de1e17d9240","checksum":"8339364880168728540"},"trades_eu":{"revision":1,"sealed_at":"2026-06-01T12:00:00.784515Z","rewritten_at":null,"shape":"7110972918b0","checksum":"7578200921238661646"},"trades_us":{"revision":1,"sealed_at":"2026-06-01T12:00:00.858169Z","rewritten_at":null,"shape":"7110972918b0","checksum":"7578200921238661646"}}}}');
INSERT INTO "_ingest_outputs" VALUES('local_34c35b','{"attempted_at":"2026-06-01T12:00:04.608532Z","is_open":false,"failures_in_a_row":0,"last_error":null,"error_code":null,"delivered_at":"2026-06-01T12:00:04.854327Z","freshness":[{"name":"shop_orders","state":"current","revision":2,"data_as_of":"2026-06-01T12:00:02.463320Z","expires_at":"2026-06-03T12:00:02.463320Z","reconciled_at":null}],"definition":"d0d2a3b57ad6","departed":[],"claim":{"owner":"780e3cb2d53585e4","place":"0977e0446096","tables":["shop_orders"]},"awaits_withdrawal":false,"reconciliation":{"since":"2026-06-01T12:00:02.084245Z","attempted_at":null,"is_open":false,"failures_in_a_row":0,"last_error":null,"is_comparable":true,"reconciled_at":{},"rows_repaired":0,"repaired_at":null,"repaired":{},"skipped":{},"rows_repaired_ever":0,"baselines":{"shop_orders":{"revision":1,"sealed_at":"2026-06-01T12:00:00.579877Z","rewritten_at":null,"shape":"295823de2135","checksum":"3912746827705810184"}}}}');
INSERT INTO "_ingest_outputs" VALUES('lake_77225d','{"attempted_at":"2026-06-01T12:00:04.872341Z","is_open":false,"failures_in_a_row":0,"last_error":null,"error_code":null,"delivered_at":"2026-06-01T12:00:04.983874Z","freshness":[{"name":"shop_orders","state":"current","revision":2,"data_as_of":"2026-06-01T12:00:02.463320Z","expires_at":"2026-06-03T12:00:02.463320Z","reconciled_at":null}],"definition":"0353139dbfbb","departed":[],"claim":{"owner":"780e3cb2d53585e4","place":"1ec355848297","tables":["shop_orders"]},"awaits_withdrawal":false,"reconciliation":{"since":"2026-06-01T12:00:02.275382Z","attempted_at":null,"is_open":false,"failures_in_a_row":0,"last_error":null,"is_comparable":true,"reconciled_at":{},"rows_repaired":0,"repaired_at":null,"repaired":{},"skipped":{},"rows_repaired_ever":0,"baselines":{}}}');
INSERT INTO "_ingest_outputs" VALUES('takings_fda26c','{"attempted_at":"2026-06-01T12:00:06.090190Z","is_open":false,"failures_in_a_row":0,"last_error":null,"error_code":null,"delivered_at":"2026-06-01T12:00:06.280660Z","freshness":[],"definition":"acf5e5041256","departed":[],"claim":null,"awaits_withdrawal":false,"reconciliation":{"since":null,"attempted_at":null,"is_open":false,"failures_in_a_row":0,"last_error":null,"is_comparable":true,"reconciled_at":{},"rows_repaired":0,"repaired_at":null,"repaired":{},"skipped":{},"rows_repaired_ever":0,"baselines":{}}}');
CREATE TABLE _ingest_partitions (
	source TEXT NOT NULL, 
	day TEXT NOT NULL, 
	read_at DATETIME NOT NULL, 
	reported BOOLEAN NOT NULL, 
	PRIMARY KEY (source, day)
);
INSERT INTO "_ingest_partitions" VALUES('shop_customers_39621c','2026-06-01','2026-06-01 12:00:02.538783',0);
INSERT INTO "_ingest_partitions" VALUES('shop_orders_78dc27','2026-06-01','2026-06-01 12:00:02.545458',0);
INSERT INTO "_ingest_partitions" VALUES('issues_fa3805','2026-06-01','2026-06-01 12:00:02.795928',0);
INSERT INTO "_ingest_partitions" VALUES('trades_eu_2c4777','2026-06-01','2026-06-01 12:00:00.782534',0);
INSERT INTO "_ingest_partitions" VALUES('trades_us_84042c','2026-06-01','2026-06-01 12:00:00.856290',0);
INSERT INTO "_ingest_partitions" VALUES('rates_7c2852','2026-06-01','2026-06-01 12:00:00.936808',0);
INSERT INTO "_ingest_partitions" VALUES('stock_62260a','2026-06-01','2026-06-01 12:00:05.066828',0);
INSERT INTO "_ingest_partitions" VALUES('issues_graph_fd4291','2026-06-01','2026-06-01 12:00:04.087882',0);
INSERT INTO "_ingest_partitions" VALUES('crm_users_41de90','2026-06-01','2026-06-01 12:00:05.242734',0);
INSERT INTO "_ingest_partitions" VALUES('crm_notes_dfe4c1','2026-06-01','2026-06-01 12:00:05.339013',0);
INSERT INTO "_ingest_partitions" VALUES('payments_94815f','2026-06-01','2026-06-01 12:00:05.967636',0);
CREATE TABLE _ingest_pointers (
	publication TEXT NOT NULL, 
	pointer TEXT NOT NULL, 
	PRIMARY KEY (publication)
);
INSERT INTO "_ingest_pointers" VALUES('report_0a80e9','{"version":4,"attempted_at":"2026-06-01T12:00:04.317287Z","blocked_by":null,"undelivered":false}');
INSERT INTO "_ingest_pointers" VALUES('takings_fda26c','{"version":2,"attempted_at":"2026-06-01T12:00:06.218765Z","blocked_by":null,"undelivered":false}');
CREATE TABLE _ingest_results (
	name TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	fields TEXT NOT NULL, 
	added_at DATETIME NOT NULL, 
	replaced_at DATETIME, 
	PRIMARY KEY (name, revision)
);
INSERT INTO "_ingest_results" VALUES('report_0a80e9',3,'[{"name":"total","type":"decimal","stored_in":"decimal_1"},{"name":"tickets","type":"integer","stored_in":"integer_1"}]','2026-06-01 12:00:03.961415','2026-06-01 12:00:04.317287');
INSERT INTO "_ingest_results" VALUES('report_0a80e9',4,'[{"name":"total","type":"decimal","stored_in":"decimal_1"},{"name":"tickets","type":"integer","stored_in":"integer_1"}]','2026-06-01 12:00:04.317287',NULL);
INSERT INTO "_ingest_results" VALUES('takings_fda26c',1,'[{"name":"payments","type":"integer","stored_in":"integer_1"},{"name":"total","type":"integer","stored_in":"integer_2"}]','2026-06-01 12:00:05.789630','2026-06-01 12:00:06.218765');
INSERT INTO "_ingest_results" VALUES('takings_fda26c',2,'[{"name":"payments","type":"integer","stored_in":"integer_1"},{"name":"total","type":"integer","stored_in":"integer_2"}]','2026-06-01 12:00:06.218765',NULL);
CREATE TABLE _ingest_revisions (
	source TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	sealed_at DATETIME NOT NULL, 
	cause TEXT NOT NULL, 
	rows BIGINT NOT NULL, 
	changed_in INTEGER NOT NULL, 
	cursor TEXT NOT NULL, 
	fresh_as_of DATETIME, 
	rewound_to INTEGER, 
	reconciliation TEXT, 
	reconciled_at DATETIME, 
	has_parent_table BOOLEAN, 
	verified_since DATETIME, 
	verified_until DATETIME, 
	PRIMARY KEY (source, number)
);
INSERT INTO "_ingest_revisions" VALUES('shop_customers_39621c',1,'2026-06-01 12:00:00.573985','incremental',2,1,'{"watermark":null,"token":"301005680","read_through":"2026-06-01T12:00:00.555441Z","upstream_hash":"f5dae0243f91","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:00.555441',NULL,NULL,NULL,0,'2026-06-01 12:00:01.442142','2026-06-01 12:00:02.674199');
INSERT INTO "_ingest_revisions" VALUES('shop_orders_78dc27',1,'2026-06-01 12:00:00.579877','incremental',20,1,'{"watermark":null,"token":"301005680","read_through":"2026-06-01T12:00:00.555441Z","upstream_hash":"7403eabb32dd","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:00.555441',NULL,NULL,NULL,0,'2026-06-01 12:00:01.443916','2026-06-01 12:00:02.678538');
INSERT INTO "_ingest_revisions" VALUES('issues_fa3805',1,'2026-06-01 12:00:00.699403','incremental',3,1,'{"watermark":"2026-05-31T20:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.647828Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:00.647828',NULL,NULL,NULL,0,'2026-06-01 12:00:01.454392','2026-06-01 12:00:03.941322');
INSERT INTO "_ingest_revisions" VALUES('trades_eu_2c4777',1,'2026-06-01 12:00:00.784515','incremental',2,1,'{"watermark":null,"token":"092a51dbecbe:rqYC9nh9GXP1phqSDYnP","read_through":"2026-06-01T12:00:00.762655Z","upstream_hash":"5685208458cf","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:00.762655',NULL,'{"at":"2026-06-01T12:00:00.762655Z","repaired":0,"deleted":0,"kept":0,"is_load":true}','2026-06-01 12:00:00.762655',0,'2026-06-01 12:00:01.644955',NULL);
INSERT INTO "_ingest_revisions" VALUES('trades_us_84042c',1,'2026-06-01 12:00:00.858169','incremental',2,1,'{"watermark":null,"token":"092a51dbecbe:rqR8lgznLXP1phqSDYnP","read_through":"2026-06-01T12:00:00.842747Z","upstream_hash":"de07c07e84b7","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:00.842747',NULL,'{"at":"2026-06-01T12:00:00.842747Z","repaired":0,"deleted":0,"kept":0,"is_load":true}','2026-06-01 12:00:00.842747',0,'2026-06-01 12:00:01.668174',NULL);
INSERT INTO "_ingest_revisions" VALUES('rates_7c2852',1,'2026-06-01 12:00:00.938659','incremental',2,1,'{"watermark":null,"token":"092a51dbecbe:rqy89UjUKpP1phqSDYnP","read_through":"2026-06-01T12:00:00.922778Z","upstream_hash":"17d42e47b10b","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:00.922778',NULL,'{"at":"2026-06-01T12:00:00.922778Z","repaired":0,"deleted":0,"kept":0,"is_load":true}','2026-06-01 12:00:00.922778',0,'2026-06-01 12:00:01.265300',NULL);
INSERT INTO "_ingest_revisions" VALUES('stock_62260a',1,'2026-06-01 12:00:01.018898','incremental',2,1,'{"watermark":null,"token":"092a51dbecbe:rqwL-G8-7iP1phqSDYnP","read_through":"2026-06-01T12:00:00.999049Z","upstream_hash":"c61ec450a40b","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:00.999049',NULL,NULL,NULL,0,'2026-06-01 12:00:01.328868',NULL);
INSERT INTO "_ingest_revisions" VALUES('issues_graph_fd4291',1,'2026-06-01 12:00:01.144336','incremental',3,1,'{"watermark":null,"token":"1 82b6f759a9e7","read_through":"2026-06-01T12:00:00.647828Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:00.647828',NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "_ingest_revisions" VALUES('shop_customers_39621c',2,'2026-06-01 12:00:02.544753','incremental',2,1,'{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:02.463320Z","upstream_hash":"f5dae0243f91","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:02.463320',NULL,NULL,NULL,0,'2026-06-01 12:00:02.674199',NULL);
INSERT INTO "_ingest_revisions" VALUES('shop_orders_78dc27',2,'2026-06-01 12:00:02.546190','incremental',19,2,'{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:02.463320Z","upstream_hash":"7403eabb32dd","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:02.463320',NULL,NULL,NULL,0,'2026-06-01 12:00:02.678538',NULL);
INSERT INTO "_ingest_revisions" VALUES('issues_fa3805',2,'2026-06-01 12:00:02.797570','incremental',4,2,'{"watermark":"2026-06-01T11:00:00Z","token":null,"read_through":"2026-06-01T12:00:02.780845Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:02.780845',NULL,NULL,NULL,0,'2026-06-01 12:00:03.941322',NULL);
INSERT INTO "_ingest_revisions" VALUES('report_0a80e9',3,'2026-06-01 12:00:03.961415','build',1,3,'{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}',NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "_ingest_revisions" VALUES('issues_graph_fd4291',2,'2026-06-01 12:00:04.082811','incremental',4,2,'{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:02.780845Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:02.780845',NULL,NULL,NULL,0,'2026-06-01 12:00:04.180409',NULL);
INSERT INTO "_ingest_revisions" VALUES('report_0a80e9',4,'2026-06-01 12:00:04.317287','build',1,3,'{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}',NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "_ingest_revisions" VALUES('stock_62260a',2,'2026-06-01 12:00:05.072545','incremental',3,2,'{"watermark":null,"token":"092a51dbecbe:rqwL-G8-7iP1phqSDYnP9cjXnm0-YM8iCNuiTwsJ","read_through":"2026-06-01T12:00:05.057303Z","upstream_hash":"c61ec450a40b","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:05.057303',NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "_ingest_revisions" VALUES('crm_users_41de90',1,'2026-06-01 12:00:05.245163','incremental',3,1,'{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:05.206611Z","upstream_hash":"73db0fbef3de","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:05.206611',NULL,NULL,NULL,0,'2026-06-01 12:00:05.284565',NULL);
INSERT INTO "_ingest_revisions" VALUES('crm_notes_dfe4c1',1,'2026-06-01 12:00:05.349697','incremental',6,1,'{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:05.300982Z","upstream_hash":"ad13681bf064","schema_version":0,"token_chunks":[],"parent":{"node":"crm_users_41de90","number":1}}','2026-06-01 12:00:05.206611',NULL,NULL,NULL,1,'2026-06-01 12:00:05.572998',NULL);
INSERT INTO "_ingest_revisions" VALUES('payments_94815f',1,'2026-06-01 12:00:05.476351','incremental',60,1,'{"watermark":"2026-06-01T01:00:00Z","token":null,"read_through":"2026-06-01T12:00:05.434425Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:05.434425',NULL,NULL,NULL,0,'2026-06-01 12:00:05.680421','2026-06-01 12:00:06.132443');
INSERT INTO "_ingest_revisions" VALUES('contacts_a4845f',1,'2026-06-01 12:00:05.592668','build',6,1,'{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:05.206611',NULL,NULL,NULL,0,'2026-06-01 12:00:05.615977',NULL);
INSERT INTO "_ingest_revisions" VALUES('paid_8d0554',1,'2026-06-01 12:00:05.701681','build',60,1,'{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:05.434425',NULL,NULL,NULL,0,'2026-06-01 12:00:05.726390','2026-06-01 12:00:06.172003');
INSERT INTO "_ingest_revisions" VALUES('revenue_574c58',1,'2026-06-01 12:00:05.750438','build',3,1,'{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:05.434425',NULL,NULL,NULL,0,'2026-06-01 12:00:05.780006','2026-06-01 12:00:06.204613');
INSERT INTO "_ingest_revisions" VALUES('takings_fda26c',1,'2026-06-01 12:00:05.789630','build',1,1,'{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}',NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "_ingest_revisions" VALUES('payments_94815f',2,'2026-06-01 12:00:05.968988','incremental',120,2,'{"watermark":"2026-06-01T02:00:00Z","token":null,"read_through":"2026-06-01T12:00:05.948667Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:05.948667',NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "_ingest_revisions" VALUES('payments_94815f',3,'2026-06-01 12:00:06.043056','reconcile',120,3,'{"watermark":"2026-06-01T02:00:00Z","token":null,"read_through":"2026-06-01T12:00:05.948667Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:05.948667',NULL,'{"at":"2026-06-01T12:00:06.020577Z","repaired":1,"deleted":0,"kept":0,"is_load":false}','2026-06-01 12:00:06.020577',0,'2026-06-01 12:00:06.132443',NULL);
INSERT INTO "_ingest_revisions" VALUES('paid_8d0554',2,'2026-06-01 12:00:06.146024','build',120,2,'{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:05.948667',NULL,NULL,NULL,0,'2026-06-01 12:00:06.172003',NULL);
INSERT INTO "_ingest_revisions" VALUES('revenue_574c58',2,'2026-06-01 12:00:06.186303','build',3,2,'{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:05.948667',NULL,NULL,NULL,0,'2026-06-01 12:00:06.204613',NULL);
INSERT INTO "_ingest_revisions" VALUES('takings_fda26c',2,'2026-06-01 12:00:06.218765','build',1,2,'{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}',NULL,NULL,NULL,NULL,0,NULL,NULL);
CREATE TABLE _ingest_run_days (
	day TEXT NOT NULL, 
	source TEXT NOT NULL, 
	ok BIGINT NOT NULL, 
	degraded BIGINT NOT NULL, 
	failed BIGINT NOT NULL, 
	abandoned BIGINT NOT NULL, 
	records_written BIGINT NOT NULL, 
	records_skipped BIGINT NOT NULL, 
	records_failed BIGINT NOT NULL, 
	records_deleted BIGINT NOT NULL, 
	seconds DOUBLE NOT NULL, 
	PRIMARY KEY (day, source)
);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','shop_customers_39621c',2,0,0,0,2,0,0,0,0.696022);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','shop_orders_78dc27',2,0,0,0,21,0,0,1,0.693819);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','issues_fa3805',1,1,0,0,6,1,1,0,0.099608);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','trades_eu_2c4777',1,0,0,0,2,0,0,0,0.04635);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','trades_us_84042c',1,0,0,0,2,0,0,0,0.042873);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','rates_7c2852',1,0,0,0,2,0,0,0,0.042459);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','stock_62260a',2,0,0,0,3,0,0,0,8.25180000000000080095e-02);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','issues_graph_fd4291',2,0,0,0,5,0,0,0,0.123698);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','crm_users_41de90',1,0,0,0,3,0,0,0,0.056333);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','crm_notes_dfe4c1',1,0,0,0,6,0,0,0,0.069017);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','payments_94815f',3,0,0,0,121,125,0,0,0.141627);
CREATE TABLE _ingest_run_totals (
	source TEXT NOT NULL, 
	ok BIGINT NOT NULL, 
	degraded BIGINT NOT NULL, 
	failed BIGINT NOT NULL, 
	abandoned BIGINT NOT NULL, 
	records_written BIGINT NOT NULL, 
	records_skipped BIGINT NOT NULL, 
	records_failed BIGINT NOT NULL, 
	records_deleted BIGINT NOT NULL, 
	seconds DOUBLE NOT NULL, 
	PRIMARY KEY (source)
);
INSERT INTO "_ingest_run_totals" VALUES('shop_customers_39621c',2,0,0,0,2,0,0,0,0.696022);
INSERT INTO "_ingest_run_totals" VALUES('shop_orders_78dc27',2,0,0,0,21,0,0,1,0.693819);
INSERT INTO "_ingest_run_totals" VALUES('issues_fa3805',1,1,0,0,6,1,1,0,0.099608);
INSERT INTO "_ingest_run_totals" VALUES('trades_eu_2c4777',1,0,0,0,2,0,0,0,0.04635);
INSERT INTO "_ingest_run_totals" VALUES('trades_us_84042c',1,0,0,0,2,0,0,0,0.042873);
INSERT INTO "_ingest_run_totals" VALUES('rates_7c2852',1,0,0,0,2,0,0,0,0.042459);
INSERT INTO "_ingest_run_totals" VALUES('stock_62260a',2,0,0,0,3,0,0,0,8.25180000000000080095e-02);
INSERT INTO "_ingest_run_totals" VALUES('issues_graph_fd4291',2,0,0,0,5,0,0,0,0.123698);
INSERT INTO "_ingest_run_totals" VALUES('crm_users_41de90',1,0,0,0,3,0,0,0,0.056333);
INSERT INTO "_ingest_run_totals" VALUES('crm_notes_dfe4c1',1,0,0,0,6,0,0,0,0.069017);
INSERT INTO "_ingest_run_totals" VALUES('payments_94815f',3,0,0,0,121,125,0,0,0.141627);
CREATE TABLE _ingest_runs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	source TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	started_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	outcome TEXT, 
	abandoned BOOLEAN NOT NULL, 
	counts TEXT NOT NULL, 
	timings TEXT NOT NULL, 
	cursor TEXT, 
	revision INTEGER, 
	error TEXT, 
	error_code TEXT, 
	reasons TEXT NOT NULL, 
	version TEXT NOT NULL, 
	definition_hash TEXT NOT NULL
);
INSERT INTO "_ingest_runs" VALUES(1,'shop_customers_39621c','incremental','2026-06-01 12:00:00.106307','2026-06-01 12:00:00.592014','ok',0,'{"written":2,"skipped":0,"failed":0,"deleted":0}','{"read":0,"transform":0,"commit":0}','{"watermark":null,"token":"301005680","read_through":"2026-06-01T12:00:00.555441Z","upstream_hash":"f5dae0243f91","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','b3a4cd2df313');
INSERT INTO "_ingest_runs" VALUES(2,'shop_orders_78dc27','incremental','2026-06-01 12:00:00.107623','2026-06-01 12:00:00.592025','ok',0,'{"written":20,"skipped":0,"failed":0,"deleted":0}','{"read":0,"transform":0,"commit":0}','{"watermark":null,"token":"301005680","read_through":"2026-06-01T12:00:00.555441Z","upstream_hash":"7403eabb32dd","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','daaeedaf4fb0');
INSERT INTO "_ingest_runs" VALUES(3,'issues_fa3805','incremental','2026-06-01 12:00:00.633763','2026-06-01 12:00:00.703624','ok',0,'{"written":4,"skipped":0,"failed":0,"deleted":0}','{"read":0.01591471299980185,"transform":0.0011353270001563942,"commit":0.023202389999823936}','{"watermark":"2026-05-31T20:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.647828Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','f08d21e013ad');
INSERT INTO "_ingest_runs" VALUES(4,'trades_eu_2c4777','incremental','2026-06-01 12:00:00.745477','2026-06-01 12:00:00.791827','ok',0,'{"written":2,"skipped":0,"failed":0,"deleted":0}','{"read":0.001240042000063113,"transform":0.0006991589998506242,"commit":0.011317053000311716}','{"watermark":null,"token":"092a51dbecbe:rqYC9nh9GXP1phqSDYnP","read_through":"2026-06-01T12:00:00.762655Z","upstream_hash":"5685208458cf","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','b1a46e93a613');
INSERT INTO "_ingest_runs" VALUES(5,'trades_us_84042c','incremental','2026-06-01 12:00:00.826932','2026-06-01 12:00:00.869805','ok',0,'{"written":2,"skipped":0,"failed":0,"deleted":0}','{"read":0.000836946001072647,"transform":0.0005803269996249583,"commit":0.007135793000088597}','{"watermark":null,"token":"092a51dbecbe:rqR8lgznLXP1phqSDYnP","read_through":"2026-06-01T12:00:00.842747Z","upstream_hash":"de07c07e84b7","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','551d51c2f6eb');
INSERT INTO "_ingest_runs" VALUES(6,'rates_7c2852','incremental','2026-06-01 12:00:00.905461','2026-06-01 12:00:00.947920','ok',0,'{"written":2,"skipped":0,"failed":0,"deleted":0}','{"read":0.001043334000314644,"transform":0.0006638430004386464,"commit":0.007244626999636239}','{"watermark":null,"token":"092a51dbecbe:rqy89UjUKpP1phqSDYnP","read_through":"2026-06-01T12:00:00.922778Z","upstream_hash":"17d42e47b10b","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','5faf2c5ff33e');
INSERT INTO "_ingest_runs" VALUES(7,'stock_62260a','incremental','2026-06-01 12:00:00.981866','2026-06-01 12:00:01.031862','ok',0,'{"written":2,"skipped":0,"failed":0,"deleted":0}','{"read":0.0011844190003102995,"transform":0.0005667420000463608,"commit":0.014016668000294885}','{"watermark":null,"token":"092a51dbecbe:rqwL-G8-7iP1phqSDYnP","read_through":"2026-06-01T12:00:00.999049Z","upstream_hash":"c61ec450a40b","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','bb95204e5b74');
INSERT INTO "_ingest_runs" VALUES(8,'issues_graph_fd4291','incremental','2026-06-01 12:00:01.072214','2026-06-01 12:00:01.152772','ok',0,'{"written":4,"skipped":0,"failed":0,"deleted":0}','{"read":0.018650315000741102,"transform":0.00156517100003839,"commit":0.021850639000149386}','{"watermark":null,"token":"1 82b6f759a9e7","read_through":"2026-06-01T12:00:00.647828Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','40b6a889d52d');
INSERT INTO "_ingest_runs" VALUES(9,'shop_customers_39621c','incremental','2026-06-01 12:00:02.354246','2026-06-01 12:00:02.564561','ok',0,'{"written":0,"skipped":0,"failed":0,"deleted":0}','{"read":0,"transform":0,"commit":0}','{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:02.463320Z","upstream_hash":"f5dae0243f91","schema_version":0,"token_chunks":[],"parent":null}',2,NULL,NULL,'{}','0.3.0','b3a4cd2df313');
INSERT INTO "_ingest_runs" VALUES(10,'shop_orders_78dc27','incremental','2026-06-01 12:00:02.355157','2026-06-01 12:00:02.564574','ok',0,'{"written":1,"skipped":0,"failed":0,"deleted":1}','{"read":0,"transform":0,"commit":0}','{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:02.463320Z","upstream_hash":"7403eabb32dd","schema_version":0,"token_chunks":[],"parent":null}',2,NULL,NULL,'{}','0.3.0','daaeedaf4fb0');
INSERT INTO "_ingest_runs" VALUES(11,'issues_fa3805','incremental','2026-06-01 12:00:02.773692','2026-06-01 12:00:02.803439','degraded',0,'{"written":2,"skipped":1,"failed":1,"deleted":0}','{"read":0.004414096999425965,"transform":0.004255359000126191,"commit":0.004776804999892192}','{"watermark":"2026-06-01T11:00:00Z","token":null,"read_through":"2026-06-01T12:00:02.780845Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}',2,NULL,NULL,'{}','0.3.0','f08d21e013ad');
INSERT INTO "_ingest_runs" VALUES(12,'issues_graph_fd4291','incremental','2026-06-01 12:00:04.052522','2026-06-01 12:00:04.095662','ok',0,'{"written":1,"skipped":0,"failed":0,"deleted":0}','{"read":0.005545944999539643,"transform":0.0003951300004700897,"commit":0.010632331000124395}','{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:02.780845Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[],"parent":null}',2,NULL,NULL,'{}','0.3.0','365882b5824a');
INSERT INTO "_ingest_runs" VALUES(13,'stock_62260a','incremental','2026-06-01 12:00:05.045626','2026-06-01 12:00:05.078148','ok',0,'{"written":1,"skipped":0,"failed":0,"deleted":0}','{"read":0.001260650999029167,"transform":0.00039607100006833207,"commit":0.0075059760001749964}','{"watermark":null,"token":"092a51dbecbe:rqwL-G8-7iP1phqSDYnP9cjXnm0-YM8iCNuiTwsJ","read_through":"2026-06-01T12:00:05.057303Z","upstream_hash":"c61ec450a40b","schema_version":0,"token_chunks":[],"parent":null}',2,NULL,NULL,'{}','0.3.0','bb95204e5b74');
INSERT INTO "_ingest_runs" VALUES(14,'crm_users_41de90','incremental','2026-06-01 12:00:05.195583','2026-06-01 12:00:05.251916','ok',0,'{"written":3,"skipped":0,"failed":0,"deleted":0}','{"read":0.01598622700021224,"transform":0.000690101999680337,"commit":0.009036682000441942}','{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:05.206611Z","upstream_hash":"73db0fbef3de","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','f521ba428591');
INSERT INTO "_ingest_runs" VALUES(15,'crm_notes_dfe4c1','incremental','2026-06-01 12:00:05.289815','2026-06-01 12:00:05.358832','ok',0,'{"written":6,"skipped":0,"failed":0,"deleted":0}','{"read":0.01591126599942072,"transform":0.0006566399997609551,"commit":0.021806464999826858}','{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:05.300982Z","upstream_hash":"ad13681bf064","schema_version":0,"token_chunks":[],"parent":{"node":"crm_users_41de90","number":1}}',1,NULL,NULL,'{}','0.3.0','c001fff44e76');
INSERT INTO "_ingest_runs" VALUES(16,'payments_94815f','incremental','2026-06-01 12:00:05.415142','2026-06-01 12:00:05.479352','ok',0,'{"written":60,"skipped":0,"failed":0,"deleted":0}','{"read":0.017905229999996664,"transform":0.0009091520005313214,"commit":0.015460122000149568}','{"watermark":"2026-06-01T01:00:00Z","token":null,"read_through":"2026-06-01T12:00:05.434425Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','3b80a130716c');
INSERT INTO "_ingest_runs" VALUES(17,'payments_94815f','incremental','2026-06-01 12:00:05.940266','2026-06-01 12:00:05.975492','ok',0,'{"written":60,"skipped":6,"failed":0,"deleted":0}','{"read":0.013496814999598428,"transform":0.0008551820001230226,"commit":0.003122287000223878}','{"watermark":"2026-06-01T02:00:00Z","token":null,"read_through":"2026-06-01T12:00:05.948667Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}',2,NULL,NULL,'{}','0.3.0','3b80a130716c');
INSERT INTO "_ingest_runs" VALUES(18,'payments_94815f','reconcile','2026-06-01 12:00:06.005578','2026-06-01 12:00:06.047769','ok',0,'{"written":1,"skipped":119,"failed":0,"deleted":0}','{"read":0.007041146000119625,"transform":0.0008718429999134969,"commit":0.0019374680005057598}','{"watermark":"2026-06-01T02:00:00Z","token":null,"read_through":"2026-06-01T12:00:05.948667Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}',3,NULL,NULL,'{}','0.3.0','3b80a130716c');
CREATE TABLE _ingest_screenings (
	source TEXT NOT NULL, 
	screening TEXT NOT NULL, 
	PRIMARY KEY (source)
);
INSERT INTO "_ingest_screenings" VALUES('rates_7c2852','{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:01.235996Z"}');
INSERT INTO "_ingest_screenings" VALUES('stock_62260a','{"revision":2,"condition":"23894d3efa3d","at":"2026-06-01T12:00:05.118756Z"}');
INSERT INTO "_ingest_screenings" VALUES('shop_orders_78dc27','{"revision":2,"condition":"23894d3efa3d","at":"2026-06-01T12:00:02.624916Z"}');
INSERT INTO "_ingest_screenings" VALUES('issues_fa3805','{"revision":2,"condition":"b46b7b88f758","at":"2026-06-01T12:00:02.826274Z"}');
INSERT INTO "_ingest_screenings" VALUES('shop_customers_39621c','{"revision":2,"condition":"23894d3efa3d","at":"2026-06-01T12:00:02.650998Z"}');
INSERT INTO "_ingest_screenings" VALUES('trades_eu_2c4777','{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:01.628469Z"}');
INSERT INTO "_ingest_screenings" VALUES('trades_us_84042c','{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:01.652322Z"}');
INSERT INTO "_ingest_screenings" VALUES('issues_graph_fd4291','{"revision":2,"condition":"23894d3efa3d","at":"2026-06-01T12:00:04.166224Z"}');
INSERT INTO "_ingest_screenings" VALUES('crm_users_41de90','{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:05.262726Z"}');
INSERT INTO "_ingest_screenings" VALUES('crm_notes_dfe4c1','{"revision":1,"condition":"cae39eb3d1a6","at":"2026-06-01T12:00:05.553100Z"}');
INSERT INTO "_ingest_screenings" VALUES('contacts_a4845f','{"revision":1,"condition":"f13355a9abeb","at":"2026-06-01T12:00:05.599108Z"}');
INSERT INTO "_ingest_screenings" VALUES('payments_94815f','{"revision":3,"condition":"b46b7b88f758","at":"2026-06-01T12:00:06.112700Z"}');
INSERT INTO "_ingest_screenings" VALUES('paid_8d0554','{"revision":2,"condition":"f13355a9abeb","at":"2026-06-01T12:00:06.157043Z"}');
INSERT INTO "_ingest_screenings" VALUES('revenue_574c58','{"revision":2,"condition":"f13355a9abeb","at":"2026-06-01T12:00:06.195596Z"}');
CREATE TABLE _ingest_sources (
	name TEXT NOT NULL, 
	state TEXT NOT NULL, 
	is_failing BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "_ingest_sources" VALUES('shop_customers_39621c','{"cursor":{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:02.463320Z","upstream_hash":"f5dae0243f91","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:02.463320Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:02.564561Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":null,"replayed_hash":"","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":{"id":"integer","name":"text"},"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:00.555441Z"}',0);
INSERT INTO "_ingest_sources" VALUES('shop_orders_78dc27','{"cursor":{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:02.463320Z","upstream_hash":"7403eabb32dd","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:02.463320Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:02.564574Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":null,"replayed_hash":"","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":{"id":"integer","amount":"decimal"},"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:00.555441Z"}',0);
INSERT INTO "_ingest_sources" VALUES('issues_fa3805','{"cursor":{"watermark":"2026-06-01T11:00:00Z","token":null,"read_through":"2026-06-01T12:00:02.780845Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:02.780845Z","health":{"outcome":"degraded","ended_at":"2026-06-01T12:00:02.803439Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:02.793018Z","replayed_hash":"f08d21e013ad","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:00.647828Z"}',0);
INSERT INTO "_ingest_sources" VALUES('trades_eu_2c4777','{"cursor":{"watermark":null,"token":"092a51dbecbe:rqYC9nh9GXP1phqSDYnP","read_through":"2026-06-01T12:00:00.762655Z","upstream_hash":"5685208458cf","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:00.762655Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:00.791827Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:00.773422Z","replayed_hash":"b1a46e93a613","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":{"at":"2026-06-01T12:00:00.762655Z","repaired":0,"deleted":0,"kept":0,"is_load":true},"reconcile_after":"2026-06-01T12:00:00.762655Z"}',0);
INSERT INTO "_ingest_sources" VALUES('trades_us_84042c','{"cursor":{"watermark":null,"token":"092a51dbecbe:rqR8lgznLXP1phqSDYnP","read_through":"2026-06-01T12:00:00.842747Z","upstream_hash":"de07c07e84b7","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:00.842747Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:00.869805Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:00.851693Z","replayed_hash":"551d51c2f6eb","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":{"at":"2026-06-01T12:00:00.842747Z","repaired":0,"deleted":0,"kept":0,"is_load":true},"reconcile_after":"2026-06-01T12:00:00.842747Z"}',0);
INSERT INTO "_ingest_sources" VALUES('rates_7c2852','{"cursor":{"watermark":null,"token":"092a51dbecbe:rqy89UjUKpP1phqSDYnP","read_through":"2026-06-01T12:00:00.922778Z","upstream_hash":"17d42e47b10b","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:00.922778Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:00.947920Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:00.931650Z","replayed_hash":"5faf2c5ff33e","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":{"by":"operator","reason":"the provider is moving","at":"2026-06-01T12:00:05.012104Z"},"reconciliation":{"at":"2026-06-01T12:00:00.922778Z","repaired":0,"deleted":0,"kept":0,"is_load":true},"reconcile_after":"2026-06-01T12:00:00.922778Z"}',0);
INSERT INTO "_ingest_sources" VALUES('stock_62260a','{"cursor":{"watermark":null,"token":"092a51dbecbe:rqwL-G8-7iP1phqSDYnP9cjXnm0-YM8iCNuiTwsJ","read_through":"2026-06-01T12:00:05.057303Z","upstream_hash":"c61ec450a40b","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:05.057303Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:05.078148Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:05.065278Z","replayed_hash":"bb95204e5b74","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:00.999049Z"}',0);
INSERT INTO "_ingest_sources" VALUES('issues_graph_fd4291','{"cursor":{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:02.780845Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:02.780845Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:04.095662Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:04.077385Z","replayed_hash":"365882b5824a","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:00.647828Z"}',0);
INSERT INTO "_ingest_sources" VALUES('crm_users_41de90','{"cursor":{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:05.206611Z","upstream_hash":"73db0fbef3de","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:05.206611Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:05.251916Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:05.236394Z","replayed_hash":"f521ba428591","assumptions":["The provider''s responses are current: they carry no Date header. If the body has a time, set rest.as_of."],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:05.206611Z"}',0);
INSERT INTO "_ingest_sources" VALUES('crm_notes_dfe4c1','{"cursor":{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:05.300982Z","upstream_hash":"ad13681bf064","schema_version":0,"token_chunks":[],"parent":{"node":"crm_users_41de90","number":1}},"fresh_as_of":"2026-06-01T12:00:05.206611Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:05.358832Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:05.328072Z","replayed_hash":"c001fff44e76","assumptions":["The provider''s responses are current: they carry no Date header. If the body has a time, set rest.as_of."],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:05.300982Z"}',0);
INSERT INTO "_ingest_sources" VALUES('payments_94815f','{"cursor":{"watermark":"2026-06-01T02:00:00Z","token":null,"read_through":"2026-06-01T12:00:05.948667Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:05.948667Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:05.975492Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:06.035586Z","replayed_hash":"3b80a130716c","assumptions":["The provider''s responses are current: they carry no Date header. If the body has a time, set rest.as_of."],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":{"at":"2026-06-01T12:00:06.020577Z","repaired":1,"deleted":0,"kept":0,"is_load":false},"reconcile_after":"2026-06-01T12:00:06.020577Z"}',0);
INSERT INTO "_ingest_sources" VALUES('contacts_a4845f','{"cursor":{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":null,"health":{"outcome":null,"ended_at":null,"last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":null,"replayed_hash":"","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":null}',0);
INSERT INTO "_ingest_sources" VALUES('paid_8d0554','{"cursor":{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":null,"health":{"outcome":null,"ended_at":null,"last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":null,"replayed_hash":"","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":null}',0);
INSERT INTO "_ingest_sources" VALUES('revenue_574c58','{"cursor":{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":null,"health":{"outcome":null,"ended_at":null,"last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":null,"replayed_hash":"","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":null}',0);
CREATE TABLE _ingest_suppressions (
	recipient TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	detail TEXT NOT NULL, 
	PRIMARY KEY (recipient)
);
CREATE TABLE _ingest_sweeps (
	source TEXT NOT NULL, 
	name TEXT NOT NULL, 
	sweep TEXT NOT NULL, 
	PRIMARY KEY (source, name)
);
CREATE TABLE _ingest_tables (
	name TEXT NOT NULL, 
	schema TEXT NOT NULL, 
	sealed INTEGER NOT NULL, 
	changed_in INTEGER NOT NULL, 
	rows BIGINT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "_ingest_tables" VALUES('shop_customers_39621c','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"name","path":["name"],"type":"text","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',2,1,2);
INSERT INTO "_ingest_tables" VALUES('shop_orders_78dc27','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"amount","path":["amount"],"type":"decimal","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',2,2,19);
INSERT INTO "_ingest_tables" VALUES('issues_fa3805','{"mode":"merge","key":["id"],"columns":[{"name":"_list_lines","path":["$list of lines"],"type":"json","large":false,"stored_as":""},{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"subject","path":["subject"],"type":"text","large":false,"stored_as":""},{"name":"updated_at","path":["updated_at"],"type":"timestamp","large":false,"stored_as":""},{"name":"email","path":["email"],"type":"text","large":false,"stored_as":""},{"name":"amount","path":["amount"],"type":"decimal","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id","updated_at":"updated_at"},"children":[{"name":"lines","schema":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false,"stored_as":""},{"name":"sku","path":["sku"],"type":"text","large":false,"stored_as":""}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]},"grouped_by":null}],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',2,2,4);
INSERT INTO "_ingest_tables" VALUES('trades_eu_2c4777','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"n","path":["n"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',1,1,2);
INSERT INTO "_ingest_tables" VALUES('trades_us_84042c','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"n","path":["n"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',1,1,2);
INSERT INTO "_ingest_tables" VALUES('rates_7c2852','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"n","path":["n"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',1,1,2);
INSERT INTO "_ingest_tables" VALUES('stock_62260a','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"n","path":["n"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',2,2,3);
INSERT INTO "_ingest_tables" VALUES('issues_graph_fd4291','{"mode":"merge","key":["id"],"columns":[{"name":"_list_edges","path":["$list of edges"],"type":"json","large":false,"stored_as":""},{"name":"_list_nodes","path":["$list of nodes"],"type":"json","large":false,"stored_as":""},{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"entities","path":["entities"],"type":"integer","large":false,"stored_as":""},{"name":"input_digest","path":["$input digest"],"type":"text","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[{"name":"edges","schema":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false,"stored_as":""},{"name":"relation","path":["relation"],"type":"text","large":false,"stored_as":""},{"name":"entity_id","path":["entity_id"],"type":"text","large":false,"stored_as":""},{"name":"times","path":["times"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]},"grouped_by":null},{"name":"nodes","schema":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false,"stored_as":""},{"name":"entity_id","path":["entity_id"],"type":"text","large":false,"stored_as":""},{"name":"type","path":["type"],"type":"text","large":false,"stored_as":""},{"name":"name","path":["name"],"type":"text","large":false,"stored_as":""}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]},"grouped_by":"entity_id"}],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',2,2,4);
INSERT INTO "_ingest_tables" VALUES('crm_users_41de90','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"email","path":["email"],"type":"text","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',1,1,3);
INSERT INTO "_ingest_tables" VALUES('crm_notes_dfe4c1','{"mode":"merge","key":["parent_id","id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"body","path":["body"],"type":"text","large":false,"stored_as":""},{"name":"parent_email","path":["parent_email"],"type":"text","large":false,"stored_as":""},{"name":"parent_id","path":["parent_id"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{"parent_id":"parent_id","id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',1,1,6);
INSERT INTO "_ingest_tables" VALUES('payments_94815f','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"user_id","path":["user_id"],"type":"integer","large":false,"stored_as":""},{"name":"amount","path":["amount"],"type":"integer","large":false,"stored_as":""},{"name":"updated_at","path":["updated_at"],"type":"timestamp","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id","updated_at":"updated_at"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',3,3,120);
INSERT INTO "_ingest_tables" VALUES('contacts_a4845f','{"mode":"replace","key":[],"columns":[{"name":"email","path":["email"],"type":"text","large":false,"stored_as":"email_75631c7b"},{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":"id_ed5a6ac9"},{"name":"body","path":["body"],"type":"text","large":false,"stored_as":"body_d422faaf"}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]}',1,1,6);
INSERT INTO "_ingest_tables" VALUES('paid_8d0554','{"mode":"replace","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":"id_ed5a6ac9"},{"name":"user_id","path":["user_id"],"type":"integer","large":false,"stored_as":"user_id_fd1b6a94"},{"name":"amount","path":["amount"],"type":"integer","large":false,"stored_as":"amount_bba86e13"}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]}',2,2,120);
INSERT INTO "_ingest_tables" VALUES('revenue_574c58','{"mode":"replace","key":[],"columns":[{"name":"user_id","path":["user_id"],"type":"integer","large":false,"stored_as":"user_id_fd1b6a94"},{"name":"payments","path":["payments"],"type":"integer","large":false,"stored_as":"payments_2c1aaed5"},{"name":"total","path":["total"],"type":"integer","large":false,"stored_as":"total_31d7f068"}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]}',2,2,3);
CREATE TABLE _ingest_tags (
	name TEXT NOT NULL, 
	label TEXT NOT NULL, 
	node TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	is_erased BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (name, label, node)
);
INSERT INTO "_ingest_tags" VALUES('takings_fda26c','closed','paid_8d0554',1,0,'2026-06-01 12:00:05.899721');
INSERT INTO "_ingest_tags" VALUES('takings_fda26c','closed','payments_94815f',1,0,'2026-06-01 12:00:05.899721');
INSERT INTO "_ingest_tags" VALUES('takings_fda26c','closed','revenue_574c58',1,0,'2026-06-01 12:00:05.899721');
INSERT INTO "_ingest_tags" VALUES('takings_fda26c','closed','takings_fda26c',1,0,'2026-06-01 12:00:05.899721');
CREATE TABLE _ingest_token_chunks (
	source TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (source, digest)
);
CREATE TABLE _ingest_totals (
	name TEXT NOT NULL, 
	totals TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE _ingest_unions (
	name TEXT NOT NULL, 
	members TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE _ingest_verdicts (
	subject TEXT NOT NULL, 
	gate TEXT NOT NULL, 
	verdict TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (subject, gate)
);
INSERT INTO "_ingest_verdicts" VALUES('rates_7c2852','drift','{"gate":"drift","subject":"rates","level":"proceed","reason":"Revision 1 of rates shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:01.255929');
INSERT INTO "_ingest_verdicts" VALUES('rates_7c2852','freshness','{"gate":"freshness","subject":"rates","level":"proceed","reason":"rates was last read completely 0.31 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.922778+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:01.256147');
INSERT INTO "_ingest_verdicts" VALUES('rates_7c2852','post_load','{"gate":"post_load","subject":"rates","level":"proceed","reason":"Revision 1 of rates has 2 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":2,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:01.256263');
INSERT INTO "_ingest_verdicts" VALUES('rates_7c2852','refresh','{"gate":"refresh","subject":"rates","level":"proceed","reason":"No retrieval of rates has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:01.256329');
INSERT INTO "_ingest_verdicts" VALUES('stock_62260a','drift','{"gate":"drift","subject":"stock","level":"proceed","reason":"Revision 2 of stock shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:05.134307');
INSERT INTO "_ingest_verdicts" VALUES('stock_62260a','freshness','{"gate":"freshness","subject":"stock","level":"proceed","reason":"stock was last read completely 0.06 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:05.057303+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:05.134483');
INSERT INTO "_ingest_verdicts" VALUES('stock_62260a','post_load','{"gate":"post_load","subject":"stock","level":"block","reason":"stock has 1 row breaking the assertion negative.","next_step":"fix the data and sync, or ingest approve stock --finding verification-5f23e989 --reason \"...\"","evidence":{"revision":2,"row_count":3,"findings":["verification-5f23e989"],"rows":[{"id":3}]},"code":"rule","remarks":[{"code":"rule","detail":"1 row breaking the assertion negative"}]}','2026-06-01 12:00:05.134570');
INSERT INTO "_ingest_verdicts" VALUES('stock_62260a','refresh','{"gate":"refresh","subject":"stock","level":"proceed","reason":"No retrieval of stock has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:05.134636');
INSERT INTO "_ingest_verdicts" VALUES('shop_orders_78dc27','drift','{"gate":"drift","subject":"shop_orders","level":"proceed","reason":"Revision 2 of shop_orders shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.898456');
INSERT INTO "_ingest_verdicts" VALUES('shop_orders_78dc27','freshness','{"gate":"freshness","subject":"shop_orders","level":"proceed","reason":"shop_orders was last read completely 2.43 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:02.463320+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:04.898561');
INSERT INTO "_ingest_verdicts" VALUES('shop_orders_78dc27','post_load','{"gate":"post_load","subject":"shop_orders","level":"proceed","reason":"Revision 2 of shop_orders has 19 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":19,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:04.898631');
INSERT INTO "_ingest_verdicts" VALUES('shop_orders_78dc27','refresh','{"gate":"refresh","subject":"shop_orders","level":"proceed","reason":"No retrieval of shop_orders has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.898694');
INSERT INTO "_ingest_verdicts" VALUES('shop_customers_39621c','drift','{"gate":"drift","subject":"shop_customers","level":"proceed","reason":"Revision 2 of shop_customers shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.886765');
INSERT INTO "_ingest_verdicts" VALUES('shop_customers_39621c','freshness','{"gate":"freshness","subject":"shop_customers","level":"proceed","reason":"shop_customers was last read completely 2.42 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:02.463320+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:04.886959');
INSERT INTO "_ingest_verdicts" VALUES('shop_customers_39621c','post_load','{"gate":"post_load","subject":"shop_customers","level":"proceed","reason":"Revision 2 of shop_customers has 2 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":2,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:04.887051');
INSERT INTO "_ingest_verdicts" VALUES('shop_customers_39621c','refresh','{"gate":"refresh","subject":"shop_customers","level":"proceed","reason":"No retrieval of shop_customers has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.887117');
INSERT INTO "_ingest_verdicts" VALUES('trades_eu_2c4777','drift','{"gate":"drift","subject":"trades_eu","level":"proceed","reason":"Revision 1 of trades_eu shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.476427');
INSERT INTO "_ingest_verdicts" VALUES('trades_eu_2c4777','freshness','{"gate":"freshness","subject":"trades_eu","level":"proceed","reason":"trades_eu was last read completely 3.71 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.762655+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:04.476523');
INSERT INTO "_ingest_verdicts" VALUES('trades_eu_2c4777','post_load','{"gate":"post_load","subject":"trades_eu","level":"proceed","reason":"Revision 1 of trades_eu has 2 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":2,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:04.476589');
INSERT INTO "_ingest_verdicts" VALUES('trades_eu_2c4777','refresh','{"gate":"refresh","subject":"trades_eu","level":"proceed","reason":"No retrieval of trades_eu has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.476649');
INSERT INTO "_ingest_verdicts" VALUES('trades_us_84042c','drift','{"gate":"drift","subject":"trades_us","level":"proceed","reason":"Revision 1 of trades_us shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.490360');
INSERT INTO "_ingest_verdicts" VALUES('trades_us_84042c','freshness','{"gate":"freshness","subject":"trades_us","level":"proceed","reason":"trades_us was last read completely 3.64 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.842747+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:04.490449');
INSERT INTO "_ingest_verdicts" VALUES('trades_us_84042c','post_load','{"gate":"post_load","subject":"trades_us","level":"proceed","reason":"Revision 1 of trades_us has 2 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":2,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:04.490514');
INSERT INTO "_ingest_verdicts" VALUES('trades_us_84042c','refresh','{"gate":"refresh","subject":"trades_us","level":"proceed","reason":"No retrieval of trades_us has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.490572');
INSERT INTO "_ingest_verdicts" VALUES('issues_fa3805','drift','{"gate":"drift","subject":"tickets","level":"proceed","reason":"Revision 2 of tickets shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":2},"code":null,"remarks":[]}','2026-06-01 12:00:04.463901');
INSERT INTO "_ingest_verdicts" VALUES('issues_fa3805','freshness','{"gate":"freshness","subject":"tickets","level":"proceed","reason":"tickets was last read completely 1.68 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:02.780845+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:04.464039');
INSERT INTO "_ingest_verdicts" VALUES('issues_fa3805','post_load','{"gate":"post_load","subject":"tickets","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":4,"findings":[],"rows":[]},"code":null,"remarks":[{"code":"left_out","detail":"1 dead letter"}]}','2026-06-01 12:00:04.464137');
INSERT INTO "_ingest_verdicts" VALUES('issues_fa3805','refresh','{"gate":"refresh","subject":"tickets","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.464222');
INSERT INTO "_ingest_verdicts" VALUES('report_0a80e9','publication','{"gate":"publication","subject":"report","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["total","tickets"],"row_count":1,"summary":[]},"code":null,"remarks":[]}','2026-06-01 12:00:04.336125');
INSERT INTO "_ingest_verdicts" VALUES('issues_graph_fd4291','drift','{"gate":"drift","subject":"tickets_graph","level":"proceed","reason":"Revision 2 of tickets_graph shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.175599');
INSERT INTO "_ingest_verdicts" VALUES('issues_graph_fd4291','freshness','{"gate":"freshness","subject":"tickets_graph","level":"proceed","reason":"tickets_graph was last read completely 1.38 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:02.780845+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:04.175708');
INSERT INTO "_ingest_verdicts" VALUES('issues_graph_fd4291','post_load','{"gate":"post_load","subject":"tickets_graph","level":"proceed","reason":"Revision 2 of tickets_graph has 4 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":4,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:04.175781');
INSERT INTO "_ingest_verdicts" VALUES('issues_graph_fd4291','refresh','{"gate":"refresh","subject":"tickets_graph","level":"proceed","reason":"No retrieval of tickets_graph has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.175841');
INSERT INTO "_ingest_verdicts" VALUES('crm_users_41de90','drift','{"gate":"drift","subject":"crm_users","level":"proceed","reason":"Revision 1 of crm_users shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:05.537414');
INSERT INTO "_ingest_verdicts" VALUES('crm_users_41de90','freshness','{"gate":"freshness","subject":"crm_users","level":"proceed","reason":"crm_users was last read completely 0.33 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:05.206611+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:05.537565');
INSERT INTO "_ingest_verdicts" VALUES('crm_users_41de90','post_load','{"gate":"post_load","subject":"crm_users","level":"proceed","reason":"Revision 1 of crm_users has 3 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":3,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:05.537639');
INSERT INTO "_ingest_verdicts" VALUES('crm_users_41de90','refresh','{"gate":"refresh","subject":"crm_users","level":"proceed","reason":"No retrieval of crm_users has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:05.537700');
INSERT INTO "_ingest_verdicts" VALUES('crm_notes_dfe4c1','drift','{"gate":"drift","subject":"crm_notes","level":"proceed","reason":"Revision 1 of crm_notes shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:05.563609');
INSERT INTO "_ingest_verdicts" VALUES('crm_notes_dfe4c1','freshness','{"gate":"freshness","subject":"crm_notes","level":"proceed","reason":"crm_notes was last read completely 0.34 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:05.206611+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:05.563701');
INSERT INTO "_ingest_verdicts" VALUES('crm_notes_dfe4c1','post_load','{"gate":"post_load","subject":"crm_notes","level":"proceed","reason":"Revision 1 of crm_notes has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:05.563770');
INSERT INTO "_ingest_verdicts" VALUES('crm_notes_dfe4c1','refresh','{"gate":"refresh","subject":"crm_notes","level":"proceed","reason":"No retrieval of crm_notes has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:05.563828');
INSERT INTO "_ingest_verdicts" VALUES('contacts_a4845f','build','{"gate":"build","subject":"contacts","level":"proceed","reason":"Revision 1 of contacts is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]}','2026-06-01 12:00:05.597019');
INSERT INTO "_ingest_verdicts" VALUES('contacts_a4845f','drift','{"gate":"drift","subject":"contacts","level":"proceed","reason":"Revision 1 of contacts shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:05.606926');
INSERT INTO "_ingest_verdicts" VALUES('contacts_a4845f','post_load','{"gate":"post_load","subject":"contacts","level":"proceed","reason":"Revision 1 of contacts has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:05.607017');
INSERT INTO "_ingest_verdicts" VALUES('payments_94815f','drift','{"gate":"drift","subject":"payments","level":"proceed","reason":"Revision 3 of payments shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0,"filled(updated_at)":1.0},"code":null,"remarks":[]}','2026-06-01 12:00:06.127725');
INSERT INTO "_ingest_verdicts" VALUES('payments_94815f','freshness','{"gate":"freshness","subject":"payments","level":"proceed","reason":"payments was last read completely 0.16 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:05.948667+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:06.127900');
INSERT INTO "_ingest_verdicts" VALUES('payments_94815f','post_load','{"gate":"post_load","subject":"payments","level":"proceed","reason":"Revision 3 of payments has 120 rows and passes every check.","next_step":"","evidence":{"revision":3,"row_count":120,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:06.127985');
INSERT INTO "_ingest_verdicts" VALUES('payments_94815f','refresh','{"gate":"refresh","subject":"payments","level":"proceed","reason":"No retrieval of payments has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:06.128050');
INSERT INTO "_ingest_verdicts" VALUES('paid_8d0554','build','{"gate":"build","subject":"paid","level":"proceed","reason":"Revision 2 of paid is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]}','2026-06-01 12:00:06.150767');
INSERT INTO "_ingest_verdicts" VALUES('paid_8d0554','drift','{"gate":"drift","subject":"paid","level":"proceed","reason":"Revision 2 of paid shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0},"code":null,"remarks":[]}','2026-06-01 12:00:06.167565');
INSERT INTO "_ingest_verdicts" VALUES('paid_8d0554','post_load','{"gate":"post_load","subject":"paid","level":"proceed","reason":"Revision 2 of paid has 120 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":120,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:06.167667');
INSERT INTO "_ingest_verdicts" VALUES('revenue_574c58','build','{"gate":"build","subject":"revenue","level":"proceed","reason":"Revision 2 of revenue is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]}','2026-06-01 12:00:06.189107');
INSERT INTO "_ingest_verdicts" VALUES('revenue_574c58','drift','{"gate":"drift","subject":"revenue","level":"proceed","reason":"Revision 2 of revenue shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:06.200172');
INSERT INTO "_ingest_verdicts" VALUES('revenue_574c58','post_load','{"gate":"post_load","subject":"revenue","level":"proceed","reason":"Revision 2 of revenue has 3 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":3,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:06.200265');
INSERT INTO "_ingest_verdicts" VALUES('takings_fda26c','publication','{"gate":"publication","subject":"takings","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["payments","total"],"row_count":1,"summary":[]},"code":null,"remarks":[]}','2026-06-01 12:00:06.246403');
CREATE TABLE _ingest_verified (
	source TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	rows BIGINT NOT NULL, 
	PRIMARY KEY (source, revision)
);
INSERT INTO "_ingest_verified" VALUES('rates_7c2852',1,2);
INSERT INTO "_ingest_verified" VALUES('stock_62260a',1,2);
INSERT INTO "_ingest_verified" VALUES('shop_orders_78dc27',1,20);
INSERT INTO "_ingest_verified" VALUES('issues_fa3805',1,3);
INSERT INTO "_ingest_verified" VALUES('shop_customers_39621c',1,2);
INSERT INTO "_ingest_verified" VALUES('trades_eu_2c4777',1,2);
INSERT INTO "_ingest_verified" VALUES('trades_us_84042c',1,2);
INSERT INTO "_ingest_verified" VALUES('shop_orders_78dc27',2,19);
INSERT INTO "_ingest_verified" VALUES('issues_fa3805',2,4);
INSERT INTO "_ingest_verified" VALUES('issues_graph_fd4291',1,3);
INSERT INTO "_ingest_verified" VALUES('issues_graph_fd4291',2,4);
INSERT INTO "_ingest_verified" VALUES('crm_users_41de90',1,3);
INSERT INTO "_ingest_verified" VALUES('crm_notes_dfe4c1',1,6);
INSERT INTO "_ingest_verified" VALUES('contacts_a4845f',1,6);
INSERT INTO "_ingest_verified" VALUES('payments_94815f',1,60);
INSERT INTO "_ingest_verified" VALUES('paid_8d0554',1,60);
INSERT INTO "_ingest_verified" VALUES('revenue_574c58',1,3);
INSERT INTO "_ingest_verified" VALUES('payments_94815f',3,120);
INSERT INTO "_ingest_verified" VALUES('paid_8d0554',2,120);
CREATE TABLE _ingest_verified_inputs (
	name TEXT NOT NULL, 
	source TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	PRIMARY KEY (name, source)
);
INSERT INTO "_ingest_verified_inputs" VALUES('rates_7c2852','rates_7c2852',1);
INSERT INTO "_ingest_verified_inputs" VALUES('stock_62260a','stock_62260a',1);
INSERT INTO "_ingest_verified_inputs" VALUES('issues_graph_fd4291','issues_fa3805',2);
INSERT INTO "_ingest_verified_inputs" VALUES('issues_graph_fd4291','issues_graph_fd4291',2);
INSERT INTO "_ingest_verified_inputs" VALUES('report_0a80e9','shop_orders_78dc27',2);
INSERT INTO "_ingest_verified_inputs" VALUES('report_0a80e9','issues_fa3805',2);
INSERT INTO "_ingest_verified_inputs" VALUES('issues_fa3805','issues_fa3805',2);
INSERT INTO "_ingest_verified_inputs" VALUES('trades_eu_2c4777','trades_eu_2c4777',1);
INSERT INTO "_ingest_verified_inputs" VALUES('trades_us_84042c','trades_us_84042c',1);
INSERT INTO "_ingest_verified_inputs" VALUES('trades_94a777','trades_eu_2c4777',1);
INSERT INTO "_ingest_verified_inputs" VALUES('trades_94a777','trades_us_84042c',1);
INSERT INTO "_ingest_verified_inputs" VALUES('shop_customers_39621c','shop_customers_39621c',2);
INSERT INTO "_ingest_verified_inputs" VALUES('shop_orders_78dc27','shop_orders_78dc27',2);
INSERT INTO "_ingest_verified_inputs" VALUES('crm_users_41de90','crm_users_41de90',1);
INSERT INTO "_ingest_verified_inputs" VALUES('crm_notes_dfe4c1','crm_users_41de90',1);
INSERT INTO "_ingest_verified_inputs" VALUES('crm_notes_dfe4c1','crm_notes_dfe4c1',1);
INSERT INTO "_ingest_verified_inputs" VALUES('contacts_a4845f','crm_notes_dfe4c1',1);
INSERT INTO "_ingest_verified_inputs" VALUES('contacts_a4845f','crm_users_41de90',1);
INSERT INTO "_ingest_verified_inputs" VALUES('contacts_a4845f','contacts_a4845f',1);
INSERT INTO "_ingest_verified_inputs" VALUES('payments_94815f','payments_94815f',3);
INSERT INTO "_ingest_verified_inputs" VALUES('paid_8d0554','payments_94815f',3);
INSERT INTO "_ingest_verified_inputs" VALUES('paid_8d0554','paid_8d0554',2);
INSERT INTO "_ingest_verified_inputs" VALUES('revenue_574c58','payments_94815f',3);
INSERT INTO "_ingest_verified_inputs" VALUES('revenue_574c58','paid_8d0554',2);
INSERT INTO "_ingest_verified_inputs" VALUES('revenue_574c58','revenue_574c58',2);
INSERT INTO "_ingest_verified_inputs" VALUES('takings_fda26c','payments_94815f',3);
INSERT INTO "_ingest_verified_inputs" VALUES('takings_fda26c','paid_8d0554',2);
INSERT INTO "_ingest_verified_inputs" VALUES('takings_fda26c','revenue_574c58',2);
CREATE TABLE _ingest_verified_pointers (
	name TEXT NOT NULL, 
	revision INTEGER, 
	data_as_of DATETIME, 
	expires_at DATETIME, 
	tightened_to DATETIME, 
	deliver_by DATETIME, 
	is_empty BOOLEAN DEFAULT 0 NOT NULL, 
	is_held BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "_ingest_verified_pointers" VALUES('rates_7c2852',1,'2026-06-01 12:00:00.922778','2026-06-03 12:00:00.922778',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('stock_62260a',1,'2026-06-01 12:00:00.999049','2026-06-03 12:00:00.999049',NULL,NULL,0,1);
INSERT INTO "_ingest_verified_pointers" VALUES('shop_customers_39621c',2,'2026-06-01 12:00:02.463320','2026-06-03 12:00:02.463320',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('shop_orders_78dc27',2,'2026-06-01 12:00:02.463320','2026-06-03 12:00:02.463320',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('issues_fa3805',2,'2026-06-01 12:00:02.780845','2026-06-03 12:00:02.780845',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('trades_eu_2c4777',1,'2026-06-01 12:00:00.762655','2026-06-03 12:00:00.762655',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('trades_us_84042c',1,'2026-06-01 12:00:00.842747','2026-06-03 12:00:00.842747',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('trades_94a777',NULL,'2026-06-01 12:00:00.762655','2026-06-03 12:00:00.762655',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('report_0a80e9',4,'2026-06-01 12:00:02.463320','2026-06-03 12:00:02.463320',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('issues_graph_fd4291',2,'2026-06-01 12:00:02.780845','2026-06-03 12:00:02.780845',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('crm_users_41de90',1,'2026-06-01 12:00:05.206611','2026-06-03 12:00:05.206611',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('crm_notes_dfe4c1',1,'2026-06-01 12:00:05.206611','2026-06-03 12:00:05.206611',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('contacts_a4845f',1,'2026-06-01 12:00:05.206611','2026-06-03 12:00:05.206611',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('payments_94815f',3,'2026-06-01 12:00:05.948667','2026-06-03 12:00:05.948667',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('paid_8d0554',2,'2026-06-01 12:00:05.948667','2026-06-03 12:00:05.948667',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('revenue_574c58',2,'2026-06-01 12:00:05.948667','2026-06-03 12:00:05.948667',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('takings_fda26c',2,'2026-06-01 12:00:05.948667','2026-06-03 12:00:05.948667',NULL,NULL,0,0);
CREATE TABLE _ingest_versions (
	publication TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	verified_at DATETIME NOT NULL, 
	version TEXT NOT NULL, 
	PRIMARY KEY (publication, number)
);
INSERT INTO "_ingest_versions" VALUES('report_0a80e9',3,'2026-06-01 12:00:03.961415','{"publication":"report_0a80e9","number":3,"verified_at":"2026-06-01T12:00:03.961415Z","expires_at":"2026-06-03T12:00:02.463320Z","pins":[{"source":"shop_orders_78dc27","revision":2,"fresh_as_of":"2026-06-01T12:00:02.463320Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"issues_fa3805","revision":2,"fresh_as_of":"2026-06-01T12:00:02.780845Z","newest_record":null,"records_left_out":1,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false}],"verdicts":[{"gate":"freshness","subject":"shop_orders_78dc27","level":"proceed","reason":"shop_orders was last read completely 1.42 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:02.463320+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"shop_orders_78dc27","level":"proceed","reason":"Revision 2 of shop_orders has 19 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":19,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"shop_orders_78dc27","level":"proceed","reason":"No retrieval of shop_orders has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"shop_orders_78dc27","level":"proceed","reason":"Revision 2 of shop_orders shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"freshness","subject":"issues_fa3805","level":"proceed","reason":"tickets was last read completely 1.12 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:02.780845+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"issues_fa3805","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":4,"findings":[],"rows":[]},"code":null,"remarks":[{"code":"left_out","detail":"1 dead letter"}]},{"gate":"refresh","subject":"issues_fa3805","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"issues_fa3805","level":"proceed","reason":"Revision 2 of tickets shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":2},"code":null,"remarks":[]},{"gate":"publication","subject":"report_0a80e9","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["total","tickets"],"row_count":1,"summary":[]},"code":null,"remarks":[]}],"columns":["total","tickets"],"row_count":1,"packed_summary":"","packed_presentation":"{\"title\":\"\",\"description\":\"\",\"chart\":null,\"units\":{},\"formats\":[\"json\"]}","was_public":false}');
INSERT INTO "_ingest_versions" VALUES('report_0a80e9',4,'2026-06-01 12:00:04.317287','{"publication":"report_0a80e9","number":4,"verified_at":"2026-06-01T12:00:04.317287Z","expires_at":"2026-06-03T12:00:02.463320Z","pins":[{"source":"shop_orders_78dc27","revision":2,"fresh_as_of":"2026-06-01T12:00:02.463320Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"issues_fa3805","revision":2,"fresh_as_of":"2026-06-01T12:00:02.780845Z","newest_record":null,"records_left_out":1,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false}],"verdicts":[{"gate":"freshness","subject":"shop_orders_78dc27","level":"proceed","reason":"shop_orders was last read completely 1.78 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:02.463320+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"shop_orders_78dc27","level":"proceed","reason":"Revision 2 of shop_orders has 19 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":19,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"shop_orders_78dc27","level":"proceed","reason":"No retrieval of shop_orders has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"shop_orders_78dc27","level":"proceed","reason":"Revision 2 of shop_orders shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"freshness","subject":"issues_fa3805","level":"proceed","reason":"tickets was last read completely 1.47 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:02.780845+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"issues_fa3805","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":4,"findings":[],"rows":[]},"code":null,"remarks":[{"code":"left_out","detail":"1 dead letter"}]},{"gate":"refresh","subject":"issues_fa3805","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"issues_fa3805","level":"proceed","reason":"Revision 2 of tickets shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":2},"code":null,"remarks":[]},{"gate":"publication","subject":"report_0a80e9","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["total","tickets"],"row_count":1,"summary":[]},"code":null,"remarks":[]}],"columns":["total","tickets"],"row_count":1,"packed_summary":"","packed_presentation":"{\"title\":\"\",\"description\":\"\",\"chart\":null,\"units\":{},\"formats\":[\"json\"]}","was_public":false}');
INSERT INTO "_ingest_versions" VALUES('takings_fda26c',1,'2026-06-01 12:00:05.789630','{"publication":"takings_fda26c","number":1,"verified_at":"2026-06-01T12:00:05.789630Z","expires_at":"2026-06-03T12:00:05.434425Z","pins":[{"source":"payments_94815f","revision":1,"fresh_as_of":"2026-06-01T12:00:05.434425Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"paid_8d0554","revision":1,"fresh_as_of":"2026-06-01T12:00:05.434425Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":false,"is_publication":false,"is_sample":false},{"source":"revenue_574c58","revision":1,"fresh_as_of":"2026-06-01T12:00:05.434425Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":false,"is_publication":false,"is_sample":false}],"verdicts":[{"gate":"freshness","subject":"payments_94815f","level":"proceed","reason":"payments was last read completely 0.23 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:05.434425+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"payments_94815f","level":"proceed","reason":"Revision 1 of payments has 60 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":60,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"payments_94815f","level":"proceed","reason":"No retrieval of payments has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"payments_94815f","level":"proceed","reason":"Revision 1 of payments shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0,"filled(updated_at)":1.0},"code":null,"remarks":[]},{"gate":"build","subject":"paid_8d0554","level":"proceed","reason":"Revision 1 of paid is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]},{"gate":"post_load","subject":"paid_8d0554","level":"proceed","reason":"Revision 1 of paid has 60 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":60,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"drift","subject":"paid_8d0554","level":"proceed","reason":"Revision 1 of paid shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0},"code":null,"remarks":[]},{"gate":"build","subject":"revenue_574c58","level":"proceed","reason":"Revision 1 of revenue is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]},{"gate":"post_load","subject":"revenue_574c58","level":"proceed","reason":"Revision 1 of revenue has 3 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":3,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"drift","subject":"revenue_574c58","level":"proceed","reason":"Revision 1 of revenue shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"publication","subject":"takings_fda26c","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["payments","total"],"row_count":1,"summary":[]},"code":null,"remarks":[]}],"columns":["payments","total"],"row_count":1,"packed_summary":"","packed_presentation":"{\"title\":\"\",\"description\":\"\",\"chart\":null,\"units\":{},\"formats\":[\"json\"]}","was_public":false}');
INSERT INTO "_ingest_versions" VALUES('takings_fda26c',2,'2026-06-01 12:00:06.218765','{"publication":"takings_fda26c","number":2,"verified_at":"2026-06-01T12:00:06.218765Z","expires_at":"2026-06-03T12:00:05.948667Z","pins":[{"source":"payments_94815f","revision":3,"fresh_as_of":"2026-06-01T12:00:05.948667Z","newest_record":null,"records_left_out":0,"reconciliation":{"at":"2026-06-01T12:00:06.020577Z","repaired":1,"deleted":0,"kept":0,"is_load":false},"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"paid_8d0554","revision":2,"fresh_as_of":"2026-06-01T12:00:05.948667Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":false,"is_publication":false,"is_sample":false},{"source":"revenue_574c58","revision":2,"fresh_as_of":"2026-06-01T12:00:05.948667Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":false,"is_publication":false,"is_sample":false}],"verdicts":[{"gate":"freshness","subject":"payments_94815f","level":"proceed","reason":"payments was last read completely 0.16 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:05.948667+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"payments_94815f","level":"proceed","reason":"Revision 3 of payments has 120 rows and passes every check.","next_step":"","evidence":{"revision":3,"row_count":120,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"payments_94815f","level":"proceed","reason":"No retrieval of payments has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"payments_94815f","level":"proceed","reason":"Revision 3 of payments shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0,"filled(updated_at)":1.0},"code":null,"remarks":[]},{"gate":"build","subject":"paid_8d0554","level":"proceed","reason":"Revision 2 of paid is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]},{"gate":"post_load","subject":"paid_8d0554","level":"proceed","reason":"Revision 2 of paid has 120 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":120,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"drift","subject":"paid_8d0554","level":"proceed","reason":"Revision 2 of paid shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0},"code":null,"remarks":[]},{"gate":"build","subject":"revenue_574c58","level":"proceed","reason":"Revision 2 of revenue is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]},{"gate":"post_load","subject":"revenue_574c58","level":"proceed","reason":"Revision 2 of revenue has 3 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":3,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"drift","subject":"revenue_574c58","level":"proceed","reason":"Revision 2 of revenue shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"publication","subject":"takings_fda26c","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["payments","total"],"row_count":1,"summary":[]},"code":null,"remarks":[]}],"columns":["payments","total"],"row_count":1,"packed_summary":"","packed_presentation":"{\"title\":\"\",\"description\":\"\",\"chart\":null,\"units\":{},\"formats\":[\"json\"]}","was_public":false}');
CREATE TABLE "_past_contacts_a4845f" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "email_75631c7b" text, "id_ed5a6ac9" integer, "body_d422faaf" text);
CREATE TABLE "_past_crm_notes_dfe4c1" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer, "body" text, "parent_email" text, "parent_id" integer);
CREATE TABLE "_past_crm_users_41de90" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer, "email" text);
CREATE TABLE "_past_issues_fa3805" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "_list_lines" json_text, "id" integer, "subject" text, "updated_at" timestamp_text, "email" text, "amount" decimal_text);
INSERT INTO "_past_issues_fa3805" VALUES('2',1,0,2,'[{"position":0,"sku":"a"}]',2,'order #2','2026-05-31T18:00:00+00:00','customer2@example.com','2.10');
CREATE TABLE "_past_issues_graph_fd4291" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "_list_edges" json_text, "_list_nodes" json_text, "id" integer, "entities" integer, "input_digest" text);
CREATE TABLE "_past_paid_8d0554" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id_ed5a6ac9" integer, "user_id_fd1b6a94" integer, "amount_bba86e13" integer);
INSERT INTO "_past_paid_8d0554" VALUES('1',1,0,2,1,2,27);
CREATE TABLE "_past_payments_94815f" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer, "user_id" integer, "amount" integer, "updated_at" timestamp_text);
INSERT INTO "_past_payments_94815f" VALUES('1',1,0,3,1,2,27,'2026-06-01T00:01:00+00:00');
CREATE TABLE "_past_rates_7c2852" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer, "n" integer);
CREATE TABLE "_past_report_0a80e9" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "decimal_1" decimal_text, "integer_1" integer);
CREATE TABLE "_past_revenue_574c58" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "user_id_fd1b6a94" integer, "payments_2c1aaed5" integer, "total_31d7f068" integer);
INSERT INTO "_past_revenue_574c58" VALUES('1/1',1,0,2,1,20,509);
INSERT INTO "_past_revenue_574c58" VALUES('1/2',1,0,2,2,20,493);
INSERT INTO "_past_revenue_574c58" VALUES('1/3',1,0,2,3,20,501);
CREATE TABLE "_past_shop_customers_39621c" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer, "name" text);
CREATE TABLE "_past_shop_orders_78dc27" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer, "amount" decimal_text);
INSERT INTO "_past_shop_orders_78dc27" VALUES('2',1,0,2,2,'2.50');
INSERT INTO "_past_shop_orders_78dc27" VALUES('3',1,0,2,3,'3.50');
CREATE TABLE "_past_stock_62260a" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer, "n" integer);
CREATE TABLE "_past_takings_fda26c" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "integer_1" integer, "integer_2" integer);
INSERT INTO "_past_takings_fda26c" VALUES('000000000000',1,0,2,60,1503);
CREATE TABLE "_past_trades_eu_2c4777" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer, "n" integer);
CREATE TABLE "_past_trades_us_84042c" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer, "n" integer);
CREATE TABLE "_rows_contacts_a4845f" (_key text, _rev bigint not null, _future boolean not null, "email_75631c7b" text, "id_ed5a6ac9" integer, "body_d422faaf" text);
INSERT INTO "_rows_contacts_a4845f" VALUES('1/1',1,0,'ada@example.com',1,'Note 1 on user 1');
INSERT INTO "_rows_contacts_a4845f" VALUES('1/2',1,0,'ada@example.com',2,'Note 2 on user 1');
INSERT INTO "_rows_contacts_a4845f" VALUES('1/3',1,0,'grace@example.com',1,'Note 1 on user 2');
INSERT INTO "_rows_contacts_a4845f" VALUES('1/4',1,0,'grace@example.com',2,'Note 2 on user 2');
INSERT INTO "_rows_contacts_a4845f" VALUES('1/5',1,0,'edsger@example.com',1,'Note 1 on user 3');
INSERT INTO "_rows_contacts_a4845f" VALUES('1/6',1,0,'edsger@example.com',2,'Note 2 on user 3');
CREATE TABLE "_rows_crm_notes_dfe4c1" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "id" integer, "body" text, "parent_email" text, "parent_id" integer);
INSERT INTO "_rows_crm_notes_dfe4c1" VALUES('["1", "1"]',1,0,NULL,1,'Note 1 on user 1','ada@example.com',1);
INSERT INTO "_rows_crm_notes_dfe4c1" VALUES('["1", "2"]',1,0,NULL,2,'Note 2 on user 1','ada@example.com',1);
INSERT INTO "_rows_crm_notes_dfe4c1" VALUES('["2", "1"]',1,0,NULL,1,'Note 1 on user 2','grace@example.com',2);
INSERT INTO "_rows_crm_notes_dfe4c1" VALUES('["2", "2"]',1,0,NULL,2,'Note 2 on user 2','grace@example.com',2);
INSERT INTO "_rows_crm_notes_dfe4c1" VALUES('["3", "1"]',1,0,NULL,1,'Note 1 on user 3','edsger@example.com',3);
INSERT INTO "_rows_crm_notes_dfe4c1" VALUES('["3", "2"]',1,0,NULL,2,'Note 2 on user 3','edsger@example.com',3);
CREATE TABLE "_rows_crm_users_41de90" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "id" integer, "email" text);
INSERT INTO "_rows_crm_users_41de90" VALUES('1',1,0,8109986035137662032,1,'ada@example.com');
INSERT INTO "_rows_crm_users_41de90" VALUES('2',1,0,-3080117621455814182,2,'grace@example.com');
INSERT INTO "_rows_crm_users_41de90" VALUES('3',1,0,5916591997497851873,3,'edsger@example.com');
CREATE TABLE "_rows_issues_fa3805" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "_list_lines" json_text, "id" integer, "subject" text, "updated_at" timestamp_text, "email" text, "amount" decimal_text);
INSERT INTO "_rows_issues_fa3805" VALUES('1',1,0,2145284433669814942,'[{"position":0,"sku":"a"}]',1,'order #1','2026-05-31T17:00:00+00:00','customer1@example.com','1.10');
INSERT INTO "_rows_issues_fa3805" VALUES('4',1,0,8917464365184714523,'[{"position":0,"sku":"a"}]',4,'order #4','2026-05-31T20:00:00+00:00','customer4@example.com','4.10');
INSERT INTO "_rows_issues_fa3805" VALUES('2',2,0,1598874981868018538,'[{"position":0,"sku":"a"}]',2,'order #2','2026-06-01T10:00:00+00:00','customer2@example.com','2.20');
INSERT INTO "_rows_issues_fa3805" VALUES('6',2,0,-7297772351915150232,'[{"position":0,"sku":"a"}]',6,'order #6','2026-06-01T11:00:00+00:00','customer6@example.com','6.10');
CREATE TABLE "_rows_issues_graph_fd4291" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "_list_edges" json_text, "_list_nodes" json_text, "id" integer, "entities" integer, "input_digest" text);
INSERT INTO "_rows_issues_graph_fd4291" VALUES('1',1,0,NULL,'[{"entity_id":"order:1","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:1","name":"1","position":0,"type":"order"}]',1,1,'4dbebcc9eac857249508464f');
INSERT INTO "_rows_issues_graph_fd4291" VALUES('2',1,0,NULL,'[{"entity_id":"order:2","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:2","name":"2","position":0,"type":"order"}]',2,1,'6097d1c6a5639336185e2685');
INSERT INTO "_rows_issues_graph_fd4291" VALUES('4',1,0,NULL,'[{"entity_id":"order:4","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:4","name":"4","position":0,"type":"order"}]',4,1,'302351224cfb0a5f2e471d34');
INSERT INTO "_rows_issues_graph_fd4291" VALUES('6',2,0,NULL,'[{"entity_id":"order:6","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:6","name":"6","position":0,"type":"order"}]',6,1,'6e5e14144e9a855ab0a55106');
CREATE TABLE "_rows_paid_8d0554" (_key text, _rev bigint not null, _future boolean not null, "id_ed5a6ac9" integer, "user_id_fd1b6a94" integer, "amount_bba86e13" integer);
INSERT INTO "_rows_paid_8d0554" VALUES('2',1,0,2,3,23);
INSERT INTO "_rows_paid_8d0554" VALUES('3',1,0,3,1,30);
INSERT INTO "_rows_paid_8d0554" VALUES('4',1,0,4,2,26);
INSERT INTO "_rows_paid_8d0554" VALUES('5',1,0,5,3,22);
INSERT INTO "_rows_paid_8d0554" VALUES('6',1,0,6,1,29);
INSERT INTO "_rows_paid_8d0554" VALUES('7',1,0,7,2,25);
INSERT INTO "_rows_paid_8d0554" VALUES('8',1,0,8,3,21);
INSERT INTO "_rows_paid_8d0554" VALUES('9',1,0,9,1,28);
INSERT INTO "_rows_paid_8d0554" VALUES('10',1,0,10,2,24);
INSERT INTO "_rows_paid_8d0554" VALUES('11',1,0,11,3,20);
INSERT INTO "_rows_paid_8d0554" VALUES('12',1,0,12,1,27);
INSERT INTO "_rows_paid_8d0554" VALUES('13',1,0,13,2,23);
INSERT INTO "_rows_paid_8d0554" VALUES('14',1,0,14,3,30);
INSERT INTO "_rows_paid_8d0554" VALUES('15',1,0,15,1,26);
INSERT INTO "_rows_paid_8d0554" VALUES('16',1,0,16,2,22);
INSERT INTO "_rows_paid_8d0554" VALUES('17',1,0,17,3,29);
INSERT INTO "_rows_paid_8d0554" VALUES('18',1,0,18,1,25);
INSERT INTO "_rows_paid_8d0554" VALUES('19',1,0,19,2,21);
INSERT INTO "_rows_paid_8d0554" VALUES('20',1,0,20,3,28);
INSERT INTO "_rows_paid_8d0554" VALUES('21',1,0,21,1,24);
INSERT INTO "_rows_paid_8d0554" VALUES('22',1,0,22,2,20);
INSERT INTO "_rows_paid_8d0554" VALUES('23',1,0,23,3,27);
INSERT INTO "_rows_paid_8d0554" VALUES('24',1,0,24,1,23);
INSERT INTO "_rows_paid_8d0554" VALUES('25',1,0,25,2,30);
INSERT INTO "_rows_paid_8d0554" VALUES('26',1,0,26,3,26);
INSERT INTO "_rows_paid_8d0554" VALUES('27',1,0,27,1,22);
INSERT INTO "_rows_paid_8d0554" VALUES('28',1,0,28,2,29);
INSERT INTO "_rows_paid_8d0554" VALUES('29',1,0,29,3,25);
INSERT INTO "_rows_paid_8d0554" VALUES('30',1,0,30,1,21);
INSERT INTO "_rows_paid_8d0554" VALUES('31',1,0,31,2,28);
INSERT INTO "_rows_paid_8d0554" VALUES('32',1,0,32,3,24);
INSERT INTO "_rows_paid_8d0554" VALUES('33',1,0,33,1,20);
INSERT INTO "_rows_paid_8d0554" VALUES('34',1,0,34,2,27);
INSERT INTO "_rows_paid_8d0554" VALUES('35',1,0,35,3,23);
INSERT INTO "_rows_paid_8d0554" VALUES('36',1,0,36,1,30);
INSERT INTO "_rows_paid_8d0554" VALUES('37',1,0,37,2,26);
INSERT INTO "_rows_paid_8d0554" VALUES('38',1,0,38,3,22);
INSERT INTO "_rows_paid_8d0554" VALUES('39',1,0,39,1,29);
INSERT INTO "_rows_paid_8d0554" VALUES('40',1,0,40,2,25);
INSERT INTO "_rows_paid_8d0554" VALUES('41',1,0,41,3,21);
INSERT INTO "_rows_paid_8d0554" VALUES('42',1,0,42,1,28);
INSERT INTO "_rows_paid_8d0554" VALUES('43',1,0,43,2,24);
INSERT INTO "_rows_paid_8d0554" VALUES('44',1,0,44,3,20);
INSERT INTO "_rows_paid_8d0554" VALUES('45',1,0,45,1,27);
INSERT INTO "_rows_paid_8d0554" VALUES('46',1,0,46,2,23);
INSERT INTO "_rows_paid_8d0554" VALUES('47',1,0,47,3,30);
INSERT INTO "_rows_paid_8d0554" VALUES('48',1,0,48,1,26);
INSERT INTO "_rows_paid_8d0554" VALUES('49',1,0,49,2,22);
INSERT INTO "_rows_paid_8d0554" VALUES('50',1,0,50,3,29);
INSERT INTO "_rows_paid_8d0554" VALUES('51',1,0,51,1,25);
INSERT INTO "_rows_paid_8d0554" VALUES('52',1,0,52,2,21);
INSERT INTO "_rows_paid_8d0554" VALUES('53',1,0,53,3,28);
INSERT INTO "_rows_paid_8d0554" VALUES('54',1,0,54,1,24);
INSERT INTO "_rows_paid_8d0554" VALUES('55',1,0,55,2,20);
INSERT INTO "_rows_paid_8d0554" VALUES('56',1,0,56,3,27);
INSERT INTO "_rows_paid_8d0554" VALUES('57',1,0,57,1,23);
INSERT INTO "_rows_paid_8d0554" VALUES('58',1,0,58,2,30);
INSERT INTO "_rows_paid_8d0554" VALUES('59',1,0,59,3,26);
INSERT INTO "_rows_paid_8d0554" VALUES('60',1,0,60,1,22);
INSERT INTO "_rows_paid_8d0554" VALUES('61',2,0,61,2,29);
INSERT INTO "_rows_paid_8d0554" VALUES('62',2,0,62,3,25);
INSERT INTO "_rows_paid_8d0554" VALUES('63',2,0,63,1,21);
INSERT INTO "_rows_paid_8d0554" VALUES('64',2,0,64,2,28);
INSERT INTO "_rows_paid_8d0554" VALUES('65',2,0,65,3,24);
INSERT INTO "_rows_paid_8d0554" VALUES('66',2,0,66,1,20);
INSERT INTO "_rows_paid_8d0554" VALUES('67',2,0,67,2,27);
INSERT INTO "_rows_paid_8d0554" VALUES('68',2,0,68,3,23);
INSERT INTO "_rows_paid_8d0554" VALUES('69',2,0,69,1,30);
INSERT INTO "_rows_paid_8d0554" VALUES('70',2,0,70,2,26);
INSERT INTO "_rows_paid_8d0554" VALUES('71',2,0,71,3,22);
INSERT INTO "_rows_paid_8d0554" VALUES('72',2,0,72,1,29);
INSERT INTO "_rows_paid_8d0554" VALUES('73',2,0,73,2,25);
INSERT INTO "_rows_paid_8d0554" VALUES('74',2,0,74,3,21);
INSERT INTO "_rows_paid_8d0554" VALUES('75',2,0,75,1,28);
INSERT INTO "_rows_paid_8d0554" VALUES('76',2,0,76,2,24);
INSERT INTO "_rows_paid_8d0554" VALUES('77',2,0,77,3,20);
INSERT INTO "_rows_paid_8d0554" VALUES('78',2,0,78,1,27);
INSERT INTO "_rows_paid_8d0554" VALUES('79',2,0,79,2,23);
INSERT INTO "_rows_paid_8d0554" VALUES('80',2,0,80,3,30);
INSERT INTO "_rows_paid_8d0554" VALUES('81',2,0,81,1,26);
INSERT INTO "_rows_paid_8d0554" VALUES('82',2,0,82,2,22);
INSERT INTO "_rows_paid_8d0554" VALUES('83',2,0,83,3,29);
INSERT INTO "_rows_paid_8d0554" VALUES('84',2,0,84,1,25);
INSERT INTO "_rows_paid_8d0554" VALUES('85',2,0,85,2,21);
INSERT INTO "_rows_paid_8d0554" VALUES('86',2,0,86,3,28);
INSERT INTO "_rows_paid_8d0554" VALUES('87',2,0,87,1,24);
INSERT INTO "_rows_paid_8d0554" VALUES('88',2,0,88,2,20);
INSERT INTO "_rows_paid_8d0554" VALUES('89',2,0,89,3,27);
INSERT INTO "_rows_paid_8d0554" VALUES('90',2,0,90,1,23);
INSERT INTO "_rows_paid_8d0554" VALUES('91',2,0,91,2,30);
INSERT INTO "_rows_paid_8d0554" VALUES('92',2,0,92,3,26);
INSERT INTO "_rows_paid_8d0554" VALUES('93',2,0,93,1,22);
INSERT INTO "_rows_paid_8d0554" VALUES('94',2,0,94,2,29);
INSERT INTO "_rows_paid_8d0554" VALUES('95',2,0,95,3,25);
INSERT INTO "_rows_paid_8d0554" VALUES('96',2,0,96,1,21);
INSERT INTO "_rows_paid_8d0554" VALUES('97',2,0,97,2,28);
INSERT INTO "_rows_paid_8d0554" VALUES('98',2,0,98,3,24);
INSERT INTO "_rows_paid_8d0554" VALUES('99',2,0,99,1,20);
INSERT INTO "_rows_paid_8d0554" VALUES('100',2,0,100,2,27);
INSERT INTO "_rows_paid_8d0554" VALUES('101',2,0,101,3,23);
INSERT INTO "_rows_paid_8d0554" VALUES('102',2,0,102,1,30);
INSERT INTO "_rows_paid_8d0554" VALUES('103',2,0,103,2,26);
INSERT INTO "_rows_paid_8d0554" VALUES('104',2,0,104,3,22);
INSERT INTO "_rows_paid_8d0554" VALUES('105',2,0,105,1,29);
INSERT INTO "_rows_paid_8d0554" VALUES('106',2,0,106,2,25);
INSERT INTO "_rows_paid_8d0554" VALUES('107',2,0,107,3,21);
INSERT INTO "_rows_paid_8d0554" VALUES('108',2,0,108,1,28);
INSERT INTO "_rows_paid_8d0554" VALUES('109',2,0,109,2,24);
INSERT INTO "_rows_paid_8d0554" VALUES('110',2,0,110,3,20);
INSERT INTO "_rows_paid_8d0554" VALUES('111',2,0,111,1,27);
INSERT INTO "_rows_paid_8d0554" VALUES('112',2,0,112,2,23);
INSERT INTO "_rows_paid_8d0554" VALUES('113',2,0,113,3,30);
INSERT INTO "_rows_paid_8d0554" VALUES('114',2,0,114,1,26);
INSERT INTO "_rows_paid_8d0554" VALUES('115',2,0,115,2,22);
INSERT INTO "_rows_paid_8d0554" VALUES('116',2,0,116,3,29);
INSERT INTO "_rows_paid_8d0554" VALUES('117',2,0,117,1,25);
INSERT INTO "_rows_paid_8d0554" VALUES('118',2,0,118,2,21);
INSERT INTO "_rows_paid_8d0554" VALUES('119',2,0,119,3,28);
INSERT INTO "_rows_paid_8d0554" VALUES('120',2,0,120,1,24);
INSERT INTO "_rows_paid_8d0554" VALUES('1',2,0,1,2,32);
CREATE TABLE "_rows_payments_94815f" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "id" integer, "user_id" integer, "amount" integer, "updated_at" timestamp_text);
INSERT INTO "_rows_payments_94815f" VALUES('2',1,0,-4317679310956812911,2,3,23,'2026-06-01T00:02:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('3',1,0,-8667115011148080154,3,1,30,'2026-06-01T00:03:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('4',1,0,-8849650136379532669,4,2,26,'2026-06-01T00:04:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('5',1,0,-784652713704807103,5,3,22,'2026-06-01T00:05:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('6',1,0,-8449141737006477004,6,1,29,'2026-06-01T00:06:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('7',1,0,-7666298347344583948,7,2,25,'2026-06-01T00:07:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('8',1,0,-8481863865054111282,8,3,21,'2026-06-01T00:08:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('9',1,0,-1228139366924248372,9,1,28,'2026-06-01T00:09:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('10',1,0,-4057435729366328878,10,2,24,'2026-06-01T00:10:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('11',1,0,-4785685954232327043,11,3,20,'2026-06-01T00:11:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('12',1,0,7451489698344661765,12,1,27,'2026-06-01T00:12:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('13',1,0,352069624931766906,13,2,23,'2026-06-01T00:13:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('14',1,0,68039286293842212,14,3,30,'2026-06-01T00:14:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('15',1,0,6190230698339490348,15,1,26,'2026-06-01T00:15:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('16',1,0,-3907611127725563984,16,2,22,'2026-06-01T00:16:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('17',1,0,-2292418074244645822,17,3,29,'2026-06-01T00:17:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('18',1,0,-4607209551594748553,18,1,25,'2026-06-01T00:18:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('19',1,0,2805666258597419328,19,2,21,'2026-06-01T00:19:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('20',1,0,-6473628474439345098,20,3,28,'2026-06-01T00:20:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('21',1,0,8906814414865269843,21,1,24,'2026-06-01T00:21:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('22',1,0,-5249536164021178182,22,2,20,'2026-06-01T00:22:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('23',1,0,-593838629210609670,23,3,27,'2026-06-01T00:23:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('24',1,0,8181162278761797886,24,1,23,'2026-06-01T00:24:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('25',1,0,1490099017612269874,25,2,30,'2026-06-01T00:25:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('26',1,0,-149950867273956405,26,3,26,'2026-06-01T00:26:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('27',1,0,-3221333846318251263,27,1,22,'2026-06-01T00:27:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('28',1,0,-2036711948886780404,28,2,29,'2026-06-01T00:28:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('29',1,0,9188995369823782937,29,3,25,'2026-06-01T00:29:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('30',1,0,-2405799505373167634,30,1,21,'2026-06-01T00:30:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('31',1,0,-6586632114187798149,31,2,28,'2026-06-01T00:31:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('32',1,0,2381691136888774718,32,3,24,'2026-06-01T00:32:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('33',1,0,-6127733348368250947,33,1,20,'2026-06-01T00:33:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('34',1,0,-2199267773886780852,34,2,27,'2026-06-01T00:34:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('35',1,0,8056119380046290717,35,3,23,'2026-06-01T00:35:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('36',1,0,-4148774972126973310,36,1,30,'2026-06-01T00:36:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('37',1,0,-7859431948827048687,37,2,26,'2026-06-01T00:37:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('38',1,0,2464561039674327697,38,3,22,'2026-06-01T00:38:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('39',1,0,-5029178503071641766,39,1,29,'2026-06-01T00:39:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('40',1,0,6882787233231319347,40,2,25,'2026-06-01T00:40:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('41',1,0,4841193601578545350,41,3,21,'2026-06-01T00:41:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('42',1,0,4267862791536583626,42,1,28,'2026-06-01T00:42:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('43',1,0,3171394125330928519,43,2,24,'2026-06-01T00:43:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('44',1,0,517917154733941793,44,3,20,'2026-06-01T00:44:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('45',1,0,-3414939007255797806,45,1,27,'2026-06-01T00:45:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('46',1,0,3618655218022449417,46,2,23,'2026-06-01T00:46:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('47',1,0,8562178815325830320,47,3,30,'2026-06-01T00:47:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('48',1,0,7817745691467528863,48,1,26,'2026-06-01T00:48:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('49',1,0,-3126191098682131230,49,2,22,'2026-06-01T00:49:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('50',1,0,4096196477444519866,50,3,29,'2026-06-01T00:50:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('51',1,0,-4513925863117231148,51,1,25,'2026-06-01T00:51:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('52',1,0,-6239636941166268554,52,2,21,'2026-06-01T00:52:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('53',1,0,-314088090053298323,53,3,28,'2026-06-01T00:53:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('54',1,0,-2659961740785637505,54,1,24,'2026-06-01T00:54:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('55',1,0,-9085231653249881905,55,2,20,'2026-06-01T00:55:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('56',1,0,4848412487194631473,56,3,27,'2026-06-01T00:56:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('57',1,0,-777561005469316275,57,1,23,'2026-06-01T00:57:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('58',1,0,-2813190995103175087,58,2,30,'2026-06-01T00:58:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('59',1,0,-199442561554282496,59,3,26,'2026-06-01T00:59:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('60',1,0,9075050744085963625,60,1,22,'2026-06-01T01:00:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('61',2,0,-5077572163163849693,61,2,29,'2026-06-01T01:01:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('62',2,0,-824061580445521293,62,3,25,'2026-06-01T01:02:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('63',2,0,2628310719975244626,63,1,21,'2026-06-01T01:03:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('64',2,0,4892514500628739286,64,2,28,'2026-06-01T01:04:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('65',2,0,2986506878670194797,65,3,24,'2026-06-01T01:05:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('66',2,0,3939424699816843118,66,1,20,'2026-06-01T01:06:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('67',2,0,2175036201383119665,67,2,27,'2026-06-01T01:07:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('68',2,0,-8929422658606239930,68,3,23,'2026-06-01T01:08:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('69',2,0,-5931889803879900292,69,1,30,'2026-06-01T01:09:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('70',2,0,9127832799498828817,70,2,26,'2026-06-01T01:10:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('71',2,0,6326429753806814252,71,3,22,'2026-06-01T01:11:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('72',2,0,-2865894199589585731,72,1,29,'2026-06-01T01:12:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('73',2,0,9016828577308574759,73,2,25,'2026-06-01T01:13:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('74',2,0,1678928993569666970,74,3,21,'2026-06-01T01:14:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('75',2,0,-8505030449261158219,75,1,28,'2026-06-01T01:15:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('76',2,0,922835205532008734,76,2,24,'2026-06-01T01:16:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('77',2,0,-2301750271530583156,77,3,20,'2026-06-01T01:17:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('78',2,0,-2061957390335306755,78,1,27,'2026-06-01T01:18:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('79',2,0,2729337386504299804,79,2,23,'2026-06-01T01:19:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('80',2,0,-5598361193582368038,80,3,30,'2026-06-01T01:20:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('81',2,0,-638892664965302031,81,1,26,'2026-06-01T01:21:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('82',2,0,-1857546190071809190,82,2,22,'2026-06-01T01:22:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('83',2,0,5868928620588438056,83,3,29,'2026-06-01T01:23:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('84',2,0,-1014576455248168428,84,1,25,'2026-06-01T01:24:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('85',2,0,4152062114242167520,85,2,21,'2026-06-01T01:25:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('86',2,0,-5961548845201887166,86,3,28,'2026-06-01T01:26:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('87',2,0,6961782148699041606,87,1,24,'2026-06-01T01:27:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('88',2,0,-185173565961858917,88,2,20,'2026-06-01T01:28:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('89',2,0,4809692674093873098,89,3,27,'2026-06-01T01:29:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('90',2,0,3094039014687844201,90,1,23,'2026-06-01T01:30:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('91',2,0,8739455167259314459,91,2,30,'2026-06-01T01:31:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('92',2,0,-7891510560908551450,92,3,26,'2026-06-01T01:32:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('93',2,0,-2467191561507561504,93,1,22,'2026-06-01T01:33:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('94',2,0,3736317010126647307,94,2,29,'2026-06-01T01:34:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('95',2,0,4894580952544228299,95,3,25,'2026-06-01T01:35:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('96',2,0,-3188771066468553942,96,1,21,'2026-06-01T01:36:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('97',2,0,-5635096473761899751,97,2,28,'2026-06-01T01:37:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('98',2,0,-6686907937609132553,98,3,24,'2026-06-01T01:38:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('99',2,0,3749202637864705287,99,1,20,'2026-06-01T01:39:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('100',2,0,-7682946429994514423,100,2,27,'2026-06-01T01:40:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('101',2,0,5891804454748738517,101,3,23,'2026-06-01T01:41:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('102',2,0,3659853407013325080,102,1,30,'2026-06-01T01:42:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('103',2,0,-5097066230040638995,103,2,26,'2026-06-01T01:43:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('104',2,0,3039854578909132647,104,3,22,'2026-06-01T01:44:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('105',2,0,-4604017962274892782,105,1,29,'2026-06-01T01:45:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('106',2,0,-1364241488013558987,106,2,25,'2026-06-01T01:46:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('107',2,0,-441174811813518540,107,3,21,'2026-06-01T01:47:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('108',2,0,8709712850869313712,108,1,28,'2026-06-01T01:48:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('109',2,0,4156012914555659773,109,2,24,'2026-06-01T01:49:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('110',2,0,7459473705720693230,110,3,20,'2026-06-01T01:50:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('111',2,0,-7907264390996282293,111,1,27,'2026-06-01T01:51:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('112',2,0,3631418581457214399,112,2,23,'2026-06-01T01:52:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('113',2,0,1310718754159502030,113,3,30,'2026-06-01T01:53:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('114',2,0,3470658151992799093,114,1,26,'2026-06-01T01:54:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('115',2,0,5236099061511723700,115,2,22,'2026-06-01T01:55:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('116',2,0,9015523879280269270,116,3,29,'2026-06-01T01:56:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('117',2,0,-2318051591728405363,117,1,25,'2026-06-01T01:57:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('118',2,0,5649767613220752995,118,2,21,'2026-06-01T01:58:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('119',2,0,5890428105261694032,119,3,28,'2026-06-01T01:59:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('120',2,0,-1565579527105602798,120,1,24,'2026-06-01T02:00:00+00:00');
INSERT INTO "_rows_payments_94815f" VALUES('1',3,0,-7449445241657178518,1,2,32,'2026-06-01T00:01:00+00:00');
CREATE TABLE "_rows_rates_7c2852" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "id" integer, "n" integer);
INSERT INTO "_rows_rates_7c2852" VALUES('1',1,0,NULL,1,1);
INSERT INTO "_rows_rates_7c2852" VALUES('2',1,0,NULL,2,2);
CREATE TABLE "_rows_report_0a80e9" (_key text primary key, _rev bigint not null, _future boolean not null, "decimal_1" decimal_text, "integer_1" integer);
INSERT INTO "_rows_report_0a80e9" VALUES('000000000000',3,0,'216.25',4);
CREATE TABLE "_rows_revenue_574c58" (_key text, _rev bigint not null, _future boolean not null, "user_id_fd1b6a94" integer, "payments_2c1aaed5" integer, "total_31d7f068" integer);
INSERT INTO "_rows_revenue_574c58" VALUES('2/1',2,0,1,40,1014);
INSERT INTO "_rows_revenue_574c58" VALUES('2/2',2,0,2,40,998);
INSERT INTO "_rows_revenue_574c58" VALUES('2/3',2,0,3,40,998);
CREATE TABLE "_rows_shop_customers_39621c" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "id" integer, "name" text);
INSERT INTO "_rows_shop_customers_39621c" VALUES('1',1,0,NULL,1,'One');
INSERT INTO "_rows_shop_customers_39621c" VALUES('2',1,0,NULL,2,'Two');
CREATE TABLE "_rows_shop_orders_78dc27" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "id" integer, "amount" decimal_text);
INSERT INTO "_rows_shop_orders_78dc27" VALUES('1',1,0,NULL,1,'1.50');
INSERT INTO "_rows_shop_orders_78dc27" VALUES('4',1,0,NULL,4,'4.50');
INSERT INTO "_rows_shop_orders_78dc27" VALUES('5',1,0,NULL,5,'5.50');
INSERT INTO "_rows_shop_orders_78dc27" VALUES('6',1,0,NULL,6,'6.50');
INSERT INTO "_rows_shop_orders_78dc27" VALUES('7',1,0,NULL,7,'7.50');
INSERT INTO "_rows_shop_orders_78dc27" VALUES('8',1,0,NULL,8,'8.50');
INSERT INTO "_rows_shop_orders_78dc27" VALUES('9',1,0,NULL,9,'9.50');
INSERT INTO "_rows_shop_orders_78dc27" VALUES('10',1,0,NULL,10,'10.50');
INSERT INTO "_rows_shop_orders_78dc27" VALUES('11',1,0,NULL,11,'11.50');
INSERT INTO "_rows_shop_orders_78dc27" VALUES('12',1,0,NULL,12,'12.50');
INSERT INTO "_rows_shop_orders_78dc27" VALUES('13',1,0,NULL,13,'13.50');
INSERT INTO "_rows_shop_orders_78dc27" VALUES('14',1,0,NULL,14,'14.50');
INSERT INTO "_rows_shop_orders_78dc27" VALUES('15',1,0,NULL,15,'15.50');
INSERT INTO "_rows_shop_orders_78dc27" VALUES('16',1,0,NULL,16,'16.50');
INSERT INTO "_rows_shop_orders_78dc27" VALUES('17',1,0,NULL,17,'17.50');
INSERT INTO "_rows_shop_orders_78dc27" VALUES('18',1,0,NULL,18,'18.50');
INSERT INTO "_rows_shop_orders_78dc27" VALUES('19',1,0,NULL,19,'19.50');
INSERT INTO "_rows_shop_orders_78dc27" VALUES('20',1,0,NULL,20,'20.50');
INSERT INTO "_rows_shop_orders_78dc27" VALUES('2',2,0,NULL,2,'2.25');
CREATE TABLE "_rows_stock_62260a" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "id" integer, "n" integer);
INSERT INTO "_rows_stock_62260a" VALUES('1',1,0,NULL,1,1);
INSERT INTO "_rows_stock_62260a" VALUES('2',1,0,NULL,2,2);
INSERT INTO "_rows_stock_62260a" VALUES('3',2,0,NULL,3,-1);
CREATE TABLE "_rows_takings_fda26c" (_key text primary key, _rev bigint not null, _future boolean not null, "integer_1" integer, "integer_2" integer);
INSERT INTO "_rows_takings_fda26c" VALUES('000000000000',2,0,120,3010);
CREATE TABLE "_rows_trades_eu_2c4777" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "id" integer, "n" integer);
INSERT INTO "_rows_trades_eu_2c4777" VALUES('1',1,0,NULL,1,1);
INSERT INTO "_rows_trades_eu_2c4777" VALUES('2',1,0,NULL,2,2);
CREATE TABLE "_rows_trades_us_84042c" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "id" integer, "n" integer);
INSERT INTO "_rows_trades_us_84042c" VALUES('1',1,0,NULL,1,1);
INSERT INTO "_rows_trades_us_84042c" VALUES('2',1,0,NULL,2,2);
CREATE INDEX _ingest_listed_keys_by_sweep ON _ingest_listed_keys (source, sweep, id);
CREATE INDEX ix__ingest_collisions_source ON _ingest_collisions (source);
CREATE INDEX ix__ingest_findings_subject ON _ingest_findings (subject);
CREATE INDEX ix__ingest_approvals_finding_id ON _ingest_approvals (finding_id);
CREATE INDEX ix__ingest_approvals_subject ON _ingest_approvals (subject);
CREATE INDEX _ingest_events_by_kind ON _ingest_events (kind, subject);
CREATE INDEX _ingest_outbox_by_channel ON _ingest_outbox (channel, sent_at);
CREATE INDEX _ingest_partitions_unreported ON _ingest_partitions (reported, source);
CREATE INDEX _ingest_dead_letters_by_state ON _ingest_dead_letters (state, source, "key");
CREATE INDEX _ingest_deliveries_by_time ON _ingest_deliveries (publication, at);
CREATE INDEX _ingest_inbox_by_thread ON _ingest_inbox (source, thread);
CREATE INDEX _ingest_inbox_by_truncation ON _ingest_inbox (source, truncated);
CREATE UNIQUE INDEX _ingest_inbox_by_position ON _ingest_inbox (source, position);
CREATE INDEX _ingest_event_decisions_by_doubt ON _ingest_event_decisions (source, doubtful);
CREATE INDEX _ingest_event_decisions_by_thread ON _ingest_event_decisions (source, thread);
CREATE INDEX _ingest_event_decisions_by_customer ON _ingest_event_decisions (source, customer);
CREATE INDEX _ingest_runs_by_source ON _ingest_runs (source, id);
CREATE INDEX _ingest_runs_by_kind ON _ingest_runs (source, kind, id);
CREATE INDEX _ingest_runs_unfinished ON _ingest_runs (source) WHERE outcome IS NULL;
CREATE INDEX "_until_shop_customers_39621c" on "_past_shop_customers_39621c" (_until);
CREATE INDEX "_until_shop_orders_78dc27" on "_past_shop_orders_78dc27" (_until);
CREATE INDEX "_revs_shop_customers_39621c" on "_rows_shop_customers_39621c" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_revs_shop_orders_78dc27" on "_rows_shop_orders_78dc27" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_issues_fa3805" on "_past_issues_fa3805" (_until);
CREATE INDEX "_revs_issues_fa3805" on "_rows_issues_fa3805" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_trades_eu_2c4777" on "_past_trades_eu_2c4777" (_until);
CREATE INDEX "_revs_trades_eu_2c4777" on "_rows_trades_eu_2c4777" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_trades_us_84042c" on "_past_trades_us_84042c" (_until);
CREATE INDEX "_revs_trades_us_84042c" on "_rows_trades_us_84042c" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_rates_7c2852" on "_past_rates_7c2852" (_until);
CREATE INDEX "_revs_rates_7c2852" on "_rows_rates_7c2852" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_stock_62260a" on "_past_stock_62260a" (_until);
CREATE INDEX "_revs_stock_62260a" on "_rows_stock_62260a" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_issues_graph_fd4291" on "_past_issues_graph_fd4291" (_until);
CREATE INDEX "_revs_issues_graph_fd4291" on "_rows_issues_graph_fd4291" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_report_0a80e9" on "_past_report_0a80e9" (_until);
CREATE TRIGGER "_digest_rows_shop_customers_39621c" after update on "_rows_shop_customers_39621c" when new._digest = old._digest begin update "_rows_shop_customers_39621c" set _digest = null where _key = new._key; end;
CREATE TRIGGER "_digest_rows_shop_orders_78dc27" after update on "_rows_shop_orders_78dc27" when new._digest = old._digest begin update "_rows_shop_orders_78dc27" set _digest = null where _key = new._key; end;
CREATE VIEW "shop_customers" as select "id" as "id", "name" as "name" from "_rows_shop_customers_39621c";
CREATE VIEW "shop_orders" as select "id" as "id", "amount" as "amount" from "_rows_shop_orders_78dc27";
CREATE TRIGGER "_digest_rows_issues_fa3805" after update on "_rows_issues_fa3805" when new._digest = old._digest begin update "_rows_issues_fa3805" set _digest = null where _key = new._key; end;
CREATE TRIGGER "_digest_rows_trades_eu_2c4777" after update on "_rows_trades_eu_2c4777" when new._digest = old._digest begin update "_rows_trades_eu_2c4777" set _digest = null where _key = new._key; end;
CREATE VIEW "trades_eu" as select "id" as "id", "n" as "n" from "_rows_trades_eu_2c4777";
CREATE TRIGGER "_digest_rows_trades_us_84042c" after update on "_rows_trades_us_84042c" when new._digest = old._digest begin update "_rows_trades_us_84042c" set _digest = null where _key = new._key; end;
CREATE VIEW "trades_us" as select "id" as "id", "n" as "n" from "_rows_trades_us_84042c";
CREATE TRIGGER "_digest_rows_rates_7c2852" after update on "_rows_rates_7c2852" when new._digest = old._digest begin update "_rows_rates_7c2852" set _digest = null where _key = new._key; end;
CREATE VIEW "rates" as select "id" as "id", "n" as "n" from "_rows_rates_7c2852";
CREATE TRIGGER "_digest_rows_stock_62260a" after update on "_rows_stock_62260a" when new._digest = old._digest begin update "_rows_stock_62260a" set _digest = null where _key = new._key; end;
CREATE VIEW "stock" as select "id" as "id", "n" as "n" from "_rows_stock_62260a";
CREATE TRIGGER "_digest_rows_issues_graph_fd4291" after update on "_rows_issues_graph_fd4291" when new._digest = old._digest begin update "_rows_issues_graph_fd4291" set _digest = null where _key = new._key; end;
CREATE VIEW "tickets" as select "id" as "id", "subject" as "subject", "updated_at" as "updated_at", "email" as "email", "amount" as "amount" from "_rows_issues_fa3805";
CREATE VIEW "tickets__lines" as select p."id" as "_parent_id", cast(json_extract(e.value, '$."position"') as integer) as "position", cast(json_extract(e.value, '$."sku"') as text) as "sku" from (select "id" as "id", "_list_lines" as "_list_lines" from "_rows_issues_fa3805") as p, json_each(p."_list_lines") as e;
CREATE VIEW "tickets_graph" as select "id" as "id", "entities" as "entities" from "_rows_issues_graph_fd4291";
CREATE VIEW "tickets_graph__edges" as select p."id" as "_parent_id", cast(json_extract(e.value, '$."position"') as integer) as "position", cast(json_extract(e.value, '$."relation"') as text) as "relation", cast(json_extract(e.value, '$."entity_id"') as text) as "entity_id", cast(json_extract(e.value, '$."times"') as integer) as "times" from (select "id" as "id", "_list_edges" as "_list_edges" from "_rows_issues_graph_fd4291") as p, json_each(p."_list_edges") as e;
CREATE VIEW "tickets_graph__nodes" as select ("entity_id") as "entity_id", min("type") as "type", min("name") as "name", count(*) as row_count from (select p."id" as "_parent_id", cast(json_extract(e.value, '$."position"') as integer) as "position", cast(json_extract(e.value, '$."entity_id"') as text) as "entity_id", cast(json_extract(e.value, '$."type"') as text) as "type", cast(json_extract(e.value, '$."name"') as text) as "name" from (select "id" as "id", "_list_nodes" as "_list_nodes" from "_rows_issues_graph_fd4291") as p, json_each(p."_list_nodes") as e) as all_rows group by "entity_id";
CREATE INDEX "_until_crm_users_41de90" on "_past_crm_users_41de90" (_until);
CREATE TRIGGER "_digest_rows_crm_users_41de90" after update on "_rows_crm_users_41de90" when new._digest = old._digest begin update "_rows_crm_users_41de90" set _digest = null where _key = new._key; end;
CREATE VIEW "crm_users" as select "id" as "id", "email" as "email" from "_rows_crm_users_41de90";
CREATE INDEX "_revs_crm_users_41de90" on "_rows_crm_users_41de90" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_crm_notes_dfe4c1" on "_past_crm_notes_dfe4c1" (_until);
CREATE TRIGGER "_digest_rows_crm_notes_dfe4c1" after update on "_rows_crm_notes_dfe4c1" when new._digest = old._digest begin update "_rows_crm_notes_dfe4c1" set _digest = null where _key = new._key; end;
CREATE VIEW "crm_notes" as select "id" as "id", "body" as "body", "parent_email" as "parent_email", "parent_id" as "parent_id" from "_rows_crm_notes_dfe4c1";
CREATE INDEX "_revs_crm_notes_dfe4c1" on "_rows_crm_notes_dfe4c1" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_payments_94815f" on "_past_payments_94815f" (_until);
CREATE TRIGGER "_digest_rows_payments_94815f" after update on "_rows_payments_94815f" when new._digest = old._digest begin update "_rows_payments_94815f" set _digest = null where _key = new._key; end;
CREATE VIEW "payments" as select "id" as "id", "user_id" as "user_id", "amount" as "amount", "updated_at" as "updated_at" from "_rows_payments_94815f";
CREATE INDEX "_revs_payments_94815f" on "_rows_payments_94815f" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_contacts_a4845f" on "_past_contacts_a4845f" (_until);
CREATE VIEW "contacts" as select "email_75631c7b" as "email", "id_ed5a6ac9" as "id", "body_d422faaf" as "body" from (select _key, _rev, _future, "email_75631c7b", "id_ed5a6ac9", "body_d422faaf", cast(null as bigint) as _until from "_rows_contacts_a4845f" union all select _key, _rev, _future, "email_75631c7b", "id_ed5a6ac9", "body_d422faaf", _until from "_past_contacts_a4845f") as r where _rev <= (select sealed from _ingest_tables where name = 'contacts_a4845f') and (_until is null or _until > (select sealed from _ingest_tables where name = 'contacts_a4845f') and _until < 4611686018427387904);
CREATE INDEX "_until_paid_8d0554" on "_past_paid_8d0554" (_until);
CREATE VIEW "paid" as select "id_ed5a6ac9" as "id", "user_id_fd1b6a94" as "user_id", "amount_bba86e13" as "amount" from (select _key, _rev, _future, "id_ed5a6ac9", "user_id_fd1b6a94", "amount_bba86e13", cast(null as bigint) as _until from "_rows_paid_8d0554" union all select _key, _rev, _future, "id_ed5a6ac9", "user_id_fd1b6a94", "amount_bba86e13", _until from "_past_paid_8d0554") as r where _rev <= (select sealed from _ingest_tables where name = 'paid_8d0554') and (_until is null or _until > (select sealed from _ingest_tables where name = 'paid_8d0554') and _until < 4611686018427387904);
CREATE INDEX "_until_revenue_574c58" on "_past_revenue_574c58" (_until);
CREATE VIEW "revenue" as select "user_id_fd1b6a94" as "user_id", "payments_2c1aaed5" as "payments", "total_31d7f068" as "total" from (select _key, _rev, _future, "user_id_fd1b6a94", "payments_2c1aaed5", "total_31d7f068", cast(null as bigint) as _until from "_rows_revenue_574c58" union all select _key, _rev, _future, "user_id_fd1b6a94", "payments_2c1aaed5", "total_31d7f068", _until from "_past_revenue_574c58") as r where _rev <= (select sealed from _ingest_tables where name = 'revenue_574c58') and (_until is null or _until > (select sealed from _ingest_tables where name = 'revenue_574c58') and _until < 4611686018427387904);
CREATE INDEX "_until_takings_fda26c" on "_past_takings_fda26c" (_until);
CREATE INDEX "_revs_paid_8d0554" on "_rows_paid_8d0554" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_keys_paid_8d0554" on "_rows_paid_8d0554" (_key);
CREATE INDEX "_revs_revenue_574c58" on "_rows_revenue_574c58" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_keys_revenue_574c58" on "_rows_revenue_574c58" (_key);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('_ingest_runs',18);
INSERT INTO "sqlite_sequence" VALUES('_ingest_listed_keys',12);
INSERT INTO "sqlite_sequence" VALUES('_ingest_events',5);
INSERT INTO "sqlite_sequence" VALUES('_ingest_dead_letters',1);
INSERT INTO "sqlite_sequence" VALUES('_ingest_approvals',1);
COMMIT;
