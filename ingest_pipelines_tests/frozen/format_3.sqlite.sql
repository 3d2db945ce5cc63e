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
INSERT INTO "_ingest_approvals" VALUES(1,'tickets_557867','dead-letters-a97ed9cc','{"id":"dead-letters-a97ed9cc","subject":"tickets","kind":"dead-letters","summary":"tickets has 1 open dead letter."}','operator','a known record','2026-06-01 12:00:02.980058');
CREATE TABLE _ingest_approved_configs (
	source TEXT NOT NULL, 
	config TEXT NOT NULL, 
	PRIMARY KEY (source)
);
INSERT INTO "_ingest_approved_configs" VALUES('tickets_557867','{"settings":{"upstream":"bddf0018c11f","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.527864Z","upstream_parts":{"its upstream":"1459a73ff2de","shape.children":"72ce08bc6ece"}}');
INSERT INTO "_ingest_approved_configs" VALUES('exports_d819e9','{"settings":{"upstream":"87382ed09abf","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.887802Z","upstream_parts":{"its upstream":"c98b3692c577"}}');
INSERT INTO "_ingest_approved_configs" VALUES('accounts_b8b2fe','{"settings":{"upstream":"da843e679652","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:01.003957Z","upstream_parts":{"its upstream":"07ff9554700a"}}');
INSERT INTO "_ingest_approved_configs" VALUES('posts_c9dd07','{"settings":{"upstream":"80dd83c817b5","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:01.230870Z","upstream_parts":{"its upstream":"d6902e8650a0"}}');
INSERT INTO "_ingest_approved_configs" VALUES('tapped_92145a','{"settings":{"upstream":"a772fc6e4f6d","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:01.826472Z","upstream_parts":{"its upstream":"1924941dd8fc"}}');
INSERT INTO "_ingest_approved_configs" VALUES('yielded_0675a2','{"settings":{"upstream":"6685203f775a","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:02.407440Z","upstream_parts":{"its upstream":"5402d26b5126"}}');
INSERT INTO "_ingest_approved_configs" VALUES('pay_083180','{"settings":{"upstream":"fc223648ea6d","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}","allowlist":"[price_ours] in live mode"},"since":"2026-06-01T12:00:02.606387Z","upstream_parts":{"its upstream":"f7bcbc73bfa4"}}');
INSERT INTO "_ingest_approved_configs" VALUES('balances_ea82aa','{"settings":{"upstream":"9bcc9f2deb72","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"0 0 * * *\"}"},"since":"2026-06-01T12:00:02.687579Z","upstream_parts":{"its upstream":"302ace87f922"}}');
INSERT INTO "_ingest_approved_configs" VALUES('tickets_graph_a55c24','{"settings":{"upstream":"5d135da642a2","freshness":"{\"warn\":\"P1DT12H\",\"block\":\"P2D\"}","verify":"{\"min_rows\":0,\"max_shrink\":1.0}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:02.835898Z","upstream_parts":{"its upstream":"01537fc4c3a7","shape.children":"741945f1d9e8"}}');
INSERT INTO "_ingest_approved_configs" VALUES('crm_users_3cdf78','{"settings":{"upstream":"21c9e30cfc77","freshness":"{}","verify":"{\"min_rows\":0}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:07.408173Z","upstream_parts":{"its upstream":"246095433c3e"}}');
INSERT INTO "_ingest_approved_configs" VALUES('crm_notes_b129e1','{"settings":{"upstream":"cb6ae81c0649","freshness":"{}","verify":"{\"min_rows\":0}","schedule":"{\"cron\":\"*/15 * * * *\"}","parent":"21c9e30cfc77"},"since":"2026-06-01T12:00:07.530367Z","upstream_parts":{"its upstream":"bab2b19f5d00"}}');
INSERT INTO "_ingest_approved_configs" VALUES('payments_afe483','{"settings":{"upstream":"1b098e17733b","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:07.664263Z","upstream_parts":{"its upstream":"f9d353c7492a"}}');
CREATE TABLE _ingest_baselines (
	source TEXT NOT NULL, 
	baseline TEXT NOT NULL, 
	PRIMARY KEY (source)
);
INSERT INTO "_ingest_baselines" VALUES('tickets_557867','{"through":0,"columns":{"2":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"3":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"4":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":2,"values":{"2026-05-28":6},"subject":"Column(name=''updated_at'', path=(''updated_at'',), type=''timestamp'', large=False, stored_as='''')"},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('tickets_graph_a55c24','{"through":0,"columns":{"3":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('exports_d819e9','{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('accounts_b8b2fe','{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":1,"values":{"2026-05-28":6},"subject":"Column(name=''updated_at'', path=(''updated_at'',), type=''timestamp'', large=False, stored_as='''')"},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('posts_c9dd07','{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"2":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"3":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"4":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"5":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"6":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"7":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"8":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"9":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"10":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"11":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"12":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"13":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"14":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"15":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('tapped_92145a','{"through":0,"columns":{},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('yielded_0675a2','{"through":0,"columns":{},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('pay_083180','{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"2":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"3":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"4":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"5":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"6":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"7":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"8":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"9":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"10":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"11":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"12":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('balances_ea82aa','{"through":0,"columns":{"2":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('crm_users_3cdf78','{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('crm_notes_b129e1','{"through":0,"columns":{"1":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"2":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('contacts_0b351e','{"through":0,"columns":{"email_75631c7b":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"id_ed5a6ac9":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"body_d422faaf":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('payments_afe483','{"through":2,"columns":{"1":{"trusted":[[1,60,60,[1.0,2.0,3.0,false]],[2,60,60,[1.0,2.0,3.0,false]]],"pending":[],"was_emptied":false,"approved_sizes":[]},"2":{"trusted":[[1,60,60,[21.0,25.0,30.0,false]],[2,60,60,[21.0,25.0,29.0,false]]],"pending":[],"was_emptied":false,"approved_sizes":[]},"3":{"trusted":[[1,60,60,null],[2,60,60,null]],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":3,"values":{"2026-06-01":120.0},"subject":"Column(name=''updated_at'', path=(''updated_at'',), type=''timestamp'', large=False, stored_as='''')"},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('paid_76f5b8','{"through":2,"columns":{"user_id_fd1b6a94":{"trusted":[[1,60,60,[1.0,2.0,3.0,false]],[2,61,61,[1.0,2.0,3.0,false]]],"pending":[],"was_emptied":false,"approved_sizes":[]},"amount_bba86e13":{"trusted":[[1,60,60,[21.0,25.0,30.0,false]],[2,61,61,[21.0,25.0,29.0,false]]],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
INSERT INTO "_ingest_baselines" VALUES('revenue_b31ee8','{"through":0,"columns":{"user_id_fd1b6a94":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"payments_2c1aaed5":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]},"total_31d7f068":{"trusted":[],"pending":[],"was_emptied":false,"approved_sizes":[]}},"holds":[],"held_until":0,"notes":[],"days":{"revision":0,"values":{},"subject":""},"totals":{"revision":0,"values":{},"subject":""},"exceeded":{}}');
CREATE TABLE _ingest_build_inputs (
	name TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	input TEXT NOT NULL, 
	input_revision INTEGER NOT NULL, 
	PRIMARY KEY (name, revision, input)
);
INSERT INTO "_ingest_build_inputs" VALUES('contacts_0b351e',1,'crm_users_3cdf78',1);
INSERT INTO "_ingest_build_inputs" VALUES('contacts_0b351e',1,'crm_notes_b129e1',1);
INSERT INTO "_ingest_build_inputs" VALUES('paid_76f5b8',1,'payments_afe483',1);
INSERT INTO "_ingest_build_inputs" VALUES('revenue_b31ee8',1,'payments_afe483',1);
INSERT INTO "_ingest_build_inputs" VALUES('revenue_b31ee8',1,'paid_76f5b8',1);
INSERT INTO "_ingest_build_inputs" VALUES('paid_76f5b8',2,'payments_afe483',3);
INSERT INTO "_ingest_build_inputs" VALUES('revenue_b31ee8',2,'payments_afe483',3);
INSERT INTO "_ingest_build_inputs" VALUES('revenue_b31ee8',2,'paid_76f5b8',2);
CREATE TABLE _ingest_builds (
	name TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	definition TEXT NOT NULL, 
	contents TEXT NOT NULL, 
	PRIMARY KEY (name, revision)
);
INSERT INTO "_ingest_builds" VALUES('contacts_0b351e',1,'0e3297832e4c','b8669c9b63ea');
INSERT INTO "_ingest_builds" VALUES('paid_76f5b8',1,'11b33fcad63a','ad4ef08e5534');
INSERT INTO "_ingest_builds" VALUES('revenue_b31ee8',1,'b26749e2e2dc','73e6470a177a');
INSERT INTO "_ingest_builds" VALUES('paid_76f5b8',2,'11b33fcad63a','a7eeabe730fc');
INSERT INTO "_ingest_builds" VALUES('revenue_b31ee8',2,'b26749e2e2dc','97477f70ea58');
CREATE TABLE _ingest_change_times (
	source TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	sealed_at DATETIME NOT NULL, 
	PRIMARY KEY (source, number)
);
INSERT INTO "_ingest_change_times" VALUES('tickets_557867',1,'2026-06-01 12:00:00.530105');
INSERT INTO "_ingest_change_times" VALUES('tickets_557867',2,'2026-06-01 12:00:00.680499');
INSERT INTO "_ingest_change_times" VALUES('exports_d819e9',1,'2026-06-01 12:00:00.888153');
INSERT INTO "_ingest_change_times" VALUES('accounts_b8b2fe',1,'2026-06-01 12:00:01.004383');
INSERT INTO "_ingest_change_times" VALUES('posts_c9dd07',1,'2026-06-01 12:00:01.231269');
INSERT INTO "_ingest_change_times" VALUES('tapped_92145a',1,'2026-06-01 12:00:01.829688');
INSERT INTO "_ingest_change_times" VALUES('yielded_0675a2',1,'2026-06-01 12:00:02.407847');
INSERT INTO "_ingest_change_times" VALUES('pay_083180',1,'2026-06-01 12:00:02.606749');
INSERT INTO "_ingest_change_times" VALUES('balances_ea82aa',1,'2026-06-01 12:00:02.687932');
INSERT INTO "_ingest_change_times" VALUES('tickets_graph_a55c24',1,'2026-06-01 12:00:02.836304');
INSERT INTO "_ingest_change_times" VALUES('report_8ba908',1,'2026-06-01 12:00:03.446482');
INSERT INTO "_ingest_change_times" VALUES('counts_0f6ca9',1,'2026-06-01 12:00:04.910354');
INSERT INTO "_ingest_change_times" VALUES('tickets_557867',3,'2026-06-01 12:00:05.344941');
INSERT INTO "_ingest_change_times" VALUES('crm_users_3cdf78',1,'2026-06-01 12:00:07.408545');
INSERT INTO "_ingest_change_times" VALUES('crm_notes_b129e1',1,'2026-06-01 12:00:07.530772');
INSERT INTO "_ingest_change_times" VALUES('payments_afe483',1,'2026-06-01 12:00:07.664610');
INSERT INTO "_ingest_change_times" VALUES('contacts_0b351e',1,'2026-06-01 12:00:07.852050');
INSERT INTO "_ingest_change_times" VALUES('paid_76f5b8',1,'2026-06-01 12:00:08.024873');
INSERT INTO "_ingest_change_times" VALUES('revenue_b31ee8',1,'2026-06-01 12:00:08.092379');
INSERT INTO "_ingest_change_times" VALUES('takings_f896b4',1,'2026-06-01 12:00:08.140656');
INSERT INTO "_ingest_change_times" VALUES('payments_afe483',2,'2026-06-01 12:00:08.400229');
INSERT INTO "_ingest_change_times" VALUES('payments_afe483',3,'2026-06-01 12:00:08.509863');
INSERT INTO "_ingest_change_times" VALUES('paid_76f5b8',2,'2026-06-01 12:00:08.645255');
INSERT INTO "_ingest_change_times" VALUES('revenue_b31ee8',2,'2026-06-01 12:00:08.708120');
INSERT INTO "_ingest_change_times" VALUES('takings_f896b4',2,'2026-06-01 12:00:08.751613');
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
INSERT INTO "_ingest_dead_letters" VALUES(1,'tickets_557867','a5bb95fd888d8534194d57cf97020c28','{"amount":"a lot","id":99,"lines":[{"sku":"a"}],"subject":"order #6","updated_at":"2026-05-28T14:00:00Z"}','amount is text that does not fit its decimal column','${SECRET_API}/tickets?since=2026-05-28T13%3A55%3A00Z','2026-06-01 12:00:00.662963','2026-06-01 12:00:00.662963',2,'99','"2026-05-28T14:00:00Z"',1,0,1,'open',1,NULL);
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
INSERT INTO "_ingest_event_decisions" VALUES('pay_083180','sub_1@1780315201','sub_1','subscription.listed','2026-06-01 12:00:01.000000',NULL,0,'1a71e3a4acb7',1,0,'cus_sub_1');
INSERT INTO "_ingest_event_decisions" VALUES('pay_083180','evt_1','sub_1','customer.subscription.created','2026-06-01 11:30:01.000000',NULL,0,'66ccd8c677dc',1,0,'cus_sub_1');
INSERT INTO "_ingest_event_decisions" VALUES('pay_083180','sub_2@1780315201','sub_2','subscription.listed','2026-06-01 12:00:01.000000',NULL,0,'ba9d73145924',1,0,'cus_sub_2');
INSERT INTO "_ingest_event_decisions" VALUES('pay_083180','evt_2','sub_2','customer.subscription.created','2026-06-01 11:30:02.000000',NULL,0,'521ff453dd73',1,0,'cus_sub_2');
INSERT INTO "_ingest_event_decisions" VALUES('pay_083180','sub_3@1780315201','sub_3','subscription.listed','2026-06-01 12:00:01.000000',NULL,0,'68154c009df0',1,0,'cus_sub_3');
INSERT INTO "_ingest_event_decisions" VALUES('pay_083180','evt_3','sub_3','customer.subscription.created','2026-06-01 11:30:03.000000',NULL,0,'ce7bbe505df2',1,0,'cus_sub_3');
INSERT INTO "_ingest_event_decisions" VALUES('pay_083180','sub_4@1780315201','sub_4','subscription.listed','2026-06-01 12:00:01.000000',NULL,0,'186c2ee54800',1,0,'cus_sub_4');
INSERT INTO "_ingest_event_decisions" VALUES('pay_083180','evt_4','sub_4','customer.subscription.created','2026-06-01 11:30:04.000000',NULL,0,'37be8a012c58',1,0,'cus_sub_4');
INSERT INTO "_ingest_event_decisions" VALUES('pay_083180','sub_5@1780315201','sub_5','subscription.listed','2026-06-01 12:00:01.000000',NULL,0,'be6e8194dcdd',1,0,'cus_sub_5');
INSERT INTO "_ingest_event_decisions" VALUES('pay_083180','evt_5','sub_5','customer.subscription.created','2026-06-01 11:30:05.000000',NULL,0,'542ec0eddd91',1,0,'cus_sub_5');
INSERT INTO "_ingest_event_decisions" VALUES('pay_083180','sub_6@1780315201','sub_6','subscription.listed','2026-06-01 12:00:01.000000',NULL,0,'7637ed30902f',1,0,'cus_sub_6');
INSERT INTO "_ingest_event_decisions" VALUES('pay_083180','evt_6','sub_6','customer.subscription.created','2026-06-01 11:30:06.000000',NULL,0,'3e026b1c46c0',1,0,'cus_sub_6');
CREATE TABLE _ingest_events (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	subject TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	detail TEXT NOT NULL
);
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
INSERT INTO "_ingest_inbox" VALUES('pay_083180','cus_sub_6@1780315201','cus_sub_6','{"created":1780315201,"data":{"object":{"customer":"cus_sub_6","has_discount":false}},"id":"cus_sub_6@1780315201","type":"customer.listed"}',0,1,'2026-06-01 12:00:02.516812');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','sub_6@1780315201','sub_6','{"created":1780315201,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_6","id":"sub_6","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_6"},"livemode":true,"object":"subscription","status":"active"}},"id":"sub_6@1780315201","livemode":true,"type":"subscription.listed"}',0,2,'2026-06-01 12:00:02.516812');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','cus_sub_5@1780315201','cus_sub_5','{"created":1780315201,"data":{"object":{"customer":"cus_sub_5","has_discount":false}},"id":"cus_sub_5@1780315201","type":"customer.listed"}',0,3,'2026-06-01 12:00:02.516812');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','sub_5@1780315201','sub_5','{"created":1780315201,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_5","id":"sub_5","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_5"},"livemode":true,"object":"subscription","status":"active"}},"id":"sub_5@1780315201","livemode":true,"type":"subscription.listed"}',0,4,'2026-06-01 12:00:02.516812');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','cus_sub_4@1780315201','cus_sub_4','{"created":1780315201,"data":{"object":{"customer":"cus_sub_4","has_discount":false}},"id":"cus_sub_4@1780315201","type":"customer.listed"}',0,5,'2026-06-01 12:00:02.516812');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','sub_4@1780315201','sub_4','{"created":1780315201,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_4","id":"sub_4","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_4"},"livemode":true,"object":"subscription","status":"active"}},"id":"sub_4@1780315201","livemode":true,"type":"subscription.listed"}',0,6,'2026-06-01 12:00:02.516812');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','cus_sub_3@1780315201','cus_sub_3','{"created":1780315201,"data":{"object":{"customer":"cus_sub_3","has_discount":false}},"id":"cus_sub_3@1780315201","type":"customer.listed"}',0,7,'2026-06-01 12:00:02.516812');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','sub_3@1780315201','sub_3','{"created":1780315201,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_3","id":"sub_3","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_3"},"livemode":true,"object":"subscription","status":"active"}},"id":"sub_3@1780315201","livemode":true,"type":"subscription.listed"}',0,8,'2026-06-01 12:00:02.516812');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','cus_sub_2@1780315201','cus_sub_2','{"created":1780315201,"data":{"object":{"customer":"cus_sub_2","has_discount":false}},"id":"cus_sub_2@1780315201","type":"customer.listed"}',0,9,'2026-06-01 12:00:02.516812');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','sub_2@1780315201','sub_2','{"created":1780315201,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_2","id":"sub_2","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_2"},"livemode":true,"object":"subscription","status":"active"}},"id":"sub_2@1780315201","livemode":true,"type":"subscription.listed"}',0,10,'2026-06-01 12:00:02.516812');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','cus_sub_1@1780315201','cus_sub_1','{"created":1780315201,"data":{"object":{"customer":"cus_sub_1","has_discount":false}},"id":"cus_sub_1@1780315201","type":"customer.listed"}',0,11,'2026-06-01 12:00:02.516812');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','sub_1@1780315201','sub_1','{"created":1780315201,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_1","id":"sub_1","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_1"},"livemode":true,"object":"subscription","status":"active"}},"id":"sub_1@1780315201","livemode":true,"type":"subscription.listed"}',0,12,'2026-06-01 12:00:02.516812');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','evt_6','sub_6','{"created":1780313406,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_6","id":"sub_6","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_6"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_6","livemode":true,"object":"event","type":"customer.subscription.created"}',0,13,'2026-06-01 12:00:02.528232');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','evt_5','sub_5','{"created":1780313405,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_5","id":"sub_5","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_5"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_5","livemode":true,"object":"event","type":"customer.subscription.created"}',0,14,'2026-06-01 12:00:02.528232');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','evt_4','sub_4','{"created":1780313404,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_4","id":"sub_4","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_4"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_4","livemode":true,"object":"event","type":"customer.subscription.created"}',0,15,'2026-06-01 12:00:02.528232');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','evt_3','sub_3','{"created":1780313403,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_3","id":"sub_3","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_3"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_3","livemode":true,"object":"event","type":"customer.subscription.created"}',0,16,'2026-06-01 12:00:02.528232');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','evt_2','sub_2','{"created":1780313402,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_2","id":"sub_2","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_2"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_2","livemode":true,"object":"event","type":"customer.subscription.created"}',0,17,'2026-06-01 12:00:02.528232');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','evt_1','sub_1','{"created":1780313401,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_1","id":"sub_1","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_1"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_1","livemode":true,"object":"event","type":"customer.subscription.created"}',0,18,'2026-06-01 12:00:02.528232');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','evt_30','sub_30','{"created":1780313430,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_30","id":"sub_30","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_30"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_30","livemode":true,"object":"event","type":"customer.subscription.created"}',0,19,'2026-06-01 12:00:07.151973');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','evt_29','sub_29','{"created":1780313429,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_29","id":"sub_29","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_29"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_29","livemode":true,"object":"event","type":"customer.subscription.created"}',0,20,'2026-06-01 12:00:07.151973');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','evt_28','sub_28','{"created":1780313428,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_28","id":"sub_28","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_28"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_28","livemode":true,"object":"event","type":"customer.subscription.created"}',0,21,'2026-06-01 12:00:07.151973');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','evt_27','sub_27','{"created":1780313427,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_27","id":"sub_27","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_27"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_27","livemode":true,"object":"event","type":"customer.subscription.created"}',0,22,'2026-06-01 12:00:07.151973');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','evt_26','sub_26','{"created":1780313426,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_26","id":"sub_26","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_26"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_26","livemode":true,"object":"event","type":"customer.subscription.created"}',0,23,'2026-06-01 12:00:07.151973');
INSERT INTO "_ingest_inbox" VALUES('pay_083180','evt_25','sub_25','{"created":1780313425,"data":{"object":{"currency":"usd","current_period_end":1782907200,"customer":"cus_sub_25","id":"sub_25","items":{"data":[{"id":"si_price_ours","price":{"billing_scheme":"per_unit","currency":"usd","id":"price_ours","recurring":{"interval":"month","interval_count":1,"usage_type":"licensed"},"unit_amount":2000},"quantity":1}],"has_more":false,"object":"list","url":"/v1/subscription_items?subscription=sub_25"},"livemode":true,"object":"subscription","status":"active"}},"id":"evt_25","livemode":true,"object":"event","type":"customer.subscription.created"}',0,24,'2026-06-01 12:00:07.151973');
CREATE TABLE _ingest_inbox_heads (
	source TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	PRIMARY KEY (source)
);
INSERT INTO "_ingest_inbox_heads" VALUES('pay_083180',24);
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
INSERT INTO "_ingest_listed_keys" VALUES(8,'tickets_557867','incremental','{"listing":"0 0 ","keys":["24","25"],"differing":[],"colliding":[],"skipped":[]}',0);
INSERT INTO "_ingest_listed_keys" VALUES(9,'exports_d819e9','incremental','{"listing":"0 0 1D-Sz3D0y8 0","keys":["7","8","9","10","11","12"],"differing":[],"colliding":[],"skipped":[]}',0);
INSERT INTO "_ingest_listed_keys" VALUES(10,'accounts_b8b2fe','incremental','{"listing":"0 0 ","keys":["6"],"differing":[],"colliding":[],"skipped":[]}',0);
INSERT INTO "_ingest_listed_keys" VALUES(11,'posts_c9dd07','incremental','{"listing":"0 0 ","keys":["post:1","post:2","post:3","post:4","post:5","post:6"],"differing":[],"colliding":[],"skipped":[]}',0);
CREATE TABLE _ingest_logs (
	name TEXT NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE _ingest_nodes (
	id TEXT NOT NULL, 
	name TEXT, 
	last_name TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	part_of TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (name)
);
INSERT INTO "_ingest_nodes" VALUES('accounts_b8b2fe','accounts','accounts','source',NULL);
INSERT INTO "_ingest_nodes" VALUES('balances_ea82aa','balances','balances','source',NULL);
INSERT INTO "_ingest_nodes" VALUES('counts_0f6ca9','counts','counts','publication',NULL);
INSERT INTO "_ingest_nodes" VALUES('exports_d819e9','exports','exports','source',NULL);
INSERT INTO "_ingest_nodes" VALUES('pay_083180','pay','pay','source',NULL);
INSERT INTO "_ingest_nodes" VALUES('posts_c9dd07','posts','posts','source',NULL);
INSERT INTO "_ingest_nodes" VALUES('report_8ba908','report','report','publication',NULL);
INSERT INTO "_ingest_nodes" VALUES('tapped_92145a','tapped','tapped','source',NULL);
INSERT INTO "_ingest_nodes" VALUES('tickets_557867','tickets','tickets','source',NULL);
INSERT INTO "_ingest_nodes" VALUES('tickets_graph_a55c24','tickets_graph','tickets_graph','source','tickets_557867');
INSERT INTO "_ingest_nodes" VALUES('yielded_0675a2','yielded','yielded','source',NULL);
INSERT INTO "_ingest_nodes" VALUES('contacts_0b351e','contacts','contacts','model',NULL);
INSERT INTO "_ingest_nodes" VALUES('crm_24a968','crm','crm','source',NULL);
INSERT INTO "_ingest_nodes" VALUES('crm_notes_b129e1','crm_notes','crm_notes','source','crm_24a968');
INSERT INTO "_ingest_nodes" VALUES('crm_users_3cdf78','crm_users','crm_users','source','crm_24a968');
INSERT INTO "_ingest_nodes" VALUES('paid_76f5b8','paid','paid','model',NULL);
INSERT INTO "_ingest_nodes" VALUES('payments_afe483','payments','payments','source',NULL);
INSERT INTO "_ingest_nodes" VALUES('revenue_b31ee8','revenue','revenue','model',NULL);
INSERT INTO "_ingest_nodes" VALUES('takings_f896b4','takings','takings','publication',NULL);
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
INSERT INTO "_ingest_outputs" VALUES('report_8ba908','{"attempted_at":"2026-06-01T12:00:03.022001Z","is_open":false,"failures_in_a_row":0,"last_error":null,"error_code":null,"delivered_at":"2026-06-01T12:00:04.572137Z","freshness":[{"name":"report","state":"retained","revision":null,"data_as_of":null,"expires_at":null,"reconciled_at":null}],"definition":"88ba82a553ec","departed":[],"claim":null,"awaits_withdrawal":false,"reconciliation":{"since":null,"attempted_at":null,"is_open":false,"failures_in_a_row":0,"last_error":null,"is_comparable":true,"reconciled_at":{},"rows_repaired":0,"repaired_at":null,"repaired":{},"skipped":{},"rows_repaired_ever":0,"baselines":{}}}');
INSERT INTO "_ingest_outputs" VALUES('counts_0f6ca9','{"attempted_at":"2026-06-01T12:00:04.596936Z","is_open":false,"failures_in_a_row":0,"last_error":null,"error_code":null,"delivered_at":"2026-06-01T12:00:05.030700Z","freshness":[{"name":"counts","state":"retained","revision":null,"data_as_of":null,"expires_at":null,"reconciled_at":null}],"definition":"13eae8b1c4e8","departed":[],"claim":null,"awaits_withdrawal":false,"reconciliation":{"since":null,"attempted_at":null,"is_open":false,"failures_in_a_row":0,"last_error":null,"is_comparable":true,"reconciled_at":{},"rows_repaired":0,"repaired_at":null,"repaired":{},"skipped":{},"rows_repaired_ever":0,"baselines":{}}}');
INSERT INTO "_ingest_outputs" VALUES('takings_f896b4','{"attempted_at":"2026-06-01T12:00:08.566644Z","is_open":false,"failures_in_a_row":0,"last_error":null,"error_code":null,"delivered_at":"2026-06-01T12:00:08.838830Z","freshness":[],"definition":"acf5e5041256","departed":[],"claim":null,"awaits_withdrawal":false,"reconciliation":{"since":null,"attempted_at":null,"is_open":false,"failures_in_a_row":0,"last_error":null,"is_comparable":true,"reconciled_at":{},"rows_repaired":0,"repaired_at":null,"repaired":{},"skipped":{},"rows_repaired_ever":0,"baselines":{}}}');
CREATE TABLE _ingest_partitions (
	source TEXT NOT NULL, 
	day TEXT NOT NULL, 
	read_at DATETIME NOT NULL, 
	reported BOOLEAN NOT NULL, 
	PRIMARY KEY (source, day)
);
INSERT INTO "_ingest_partitions" VALUES('tickets_557867','2026-06-01','2026-06-01 12:00:05.343525',0);
INSERT INTO "_ingest_partitions" VALUES('exports_d819e9','2026-06-01','2026-06-01 12:00:00.879924',0);
INSERT INTO "_ingest_partitions" VALUES('accounts_b8b2fe','2026-06-01','2026-06-01 12:00:01.001875',0);
INSERT INTO "_ingest_partitions" VALUES('posts_c9dd07','2026-06-01','2026-06-01 12:00:01.228916',0);
INSERT INTO "_ingest_partitions" VALUES('tapped_92145a','2026-06-01','2026-06-01 12:00:01.820924',0);
INSERT INTO "_ingest_partitions" VALUES('yielded_0675a2','2026-06-01','2026-06-01 12:00:02.406027',0);
INSERT INTO "_ingest_partitions" VALUES('pay_083180','2026-06-01','2026-06-01 12:00:02.601059',0);
INSERT INTO "_ingest_partitions" VALUES('balances_ea82aa','2026-06-01','2026-06-01 12:00:02.686005',0);
INSERT INTO "_ingest_partitions" VALUES('tickets_graph_a55c24','2026-06-01','2026-06-01 12:00:02.844572',0);
INSERT INTO "_ingest_partitions" VALUES('crm_users_3cdf78','2026-06-01','2026-06-01 12:00:07.406507',0);
INSERT INTO "_ingest_partitions" VALUES('crm_notes_b129e1','2026-06-01','2026-06-01 12:00:07.522654',0);
INSERT INTO "_ingest_partitions" VALUES('payments_afe483','2026-06-01','2026-06-01 12:00:08.398807',0);
CREATE TABLE _ingest_pointers (
	publication TEXT NOT NULL, 
	pointer TEXT NOT NULL, 
	PRIMARY KEY (publication)
);
INSERT INTO "_ingest_pointers" VALUES('report_8ba908','{"version":1,"attempted_at":"2026-06-01T12:00:03.446482Z","blocked_by":null,"undelivered":false}');
INSERT INTO "_ingest_pointers" VALUES('counts_0f6ca9','{"version":1,"attempted_at":"2026-06-01T12:00:04.910354Z","blocked_by":null,"undelivered":false}');
INSERT INTO "_ingest_pointers" VALUES('takings_f896b4','{"version":2,"attempted_at":"2026-06-01T12:00:08.751613Z","blocked_by":null,"undelivered":false}');
CREATE TABLE _ingest_results (
	name TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	fields TEXT NOT NULL, 
	added_at DATETIME NOT NULL, 
	replaced_at DATETIME, 
	PRIMARY KEY (name, revision)
);
INSERT INTO "_ingest_results" VALUES('report_8ba908',1,'[{"name":"total","type":"decimal","stored_in":"decimal_1"},{"name":"n","type":"integer","stored_in":"integer_1"}]','2026-06-01 12:00:03.446482',NULL);
INSERT INTO "_ingest_results" VALUES('counts_0f6ca9',1,'[{"name":"tickets","type":"integer","stored_in":"integer_1"},{"name":"exports","type":"integer","stored_in":"integer_2"},{"name":"accounts","type":"integer","stored_in":"integer_3"},{"name":"posts","type":"integer","stored_in":"integer_4"},{"name":"tapped","type":"integer","stored_in":"integer_5"},{"name":"yielded","type":"integer","stored_in":"integer_6"},{"name":"pay","type":"integer","stored_in":"integer_7"},{"name":"tickets_graph","type":"integer","stored_in":"integer_8"},{"name":"balances","type":"integer","stored_in":"integer_9"}]','2026-06-01 12:00:04.910354',NULL);
INSERT INTO "_ingest_results" VALUES('takings_f896b4',1,'[{"name":"payments","type":"integer","stored_in":"integer_1"},{"name":"total","type":"integer","stored_in":"integer_2"}]','2026-06-01 12:00:08.140656','2026-06-01 12:00:08.751613');
INSERT INTO "_ingest_results" VALUES('takings_f896b4',2,'[{"name":"payments","type":"integer","stored_in":"integer_1"},{"name":"total","type":"integer","stored_in":"integer_2"}]','2026-06-01 12:00:08.751613',NULL);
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
INSERT INTO "_ingest_revisions" VALUES('tickets_557867',1,'2026-06-01 12:00:00.530105','incremental',6,1,'{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.371788Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:00.371788',NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "_ingest_revisions" VALUES('tickets_557867',2,'2026-06-01 12:00:00.680499','incremental',6,2,'{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.650641Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:00.650641',NULL,NULL,NULL,0,'2026-06-01 12:00:03.054930',NULL);
INSERT INTO "_ingest_revisions" VALUES('exports_d819e9',1,'2026-06-01 12:00:00.888153','incremental',6,1,'{"watermark":null,"token":"fc020ca54fe6:QcyhqH1u1o6tizugxtQK$","read_through":"2026-06-01T12:00:00.765399Z","upstream_hash":"c0665d3c6033","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:00.765399',NULL,NULL,NULL,0,'2026-06-01 12:00:04.816008',NULL);
INSERT INTO "_ingest_revisions" VALUES('accounts_b8b2fe',1,'2026-06-01 12:00:01.004383','incremental',6,1,'{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.963589Z","upstream_hash":"cc696942ebe1","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:00.963589',NULL,NULL,NULL,0,'2026-06-01 12:00:04.826163',NULL);
INSERT INTO "_ingest_revisions" VALUES('posts_c9dd07',1,'2026-06-01 12:00:01.231269','incremental',6,1,'{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:01.076390Z","upstream_hash":"2b370543da6d","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:01.076390',NULL,NULL,NULL,0,'2026-06-01 12:00:04.831736',NULL);
INSERT INTO "_ingest_revisions" VALUES('tapped_92145a',1,'2026-06-01 12:00:01.829688','incremental',6,1,'{"watermark":null,"token":"{\"from\":7}","read_through":"2026-06-01T12:00:01.331739Z","upstream_hash":"35f47b88822f","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:01.331739',NULL,NULL,NULL,0,'2026-06-01 12:00:04.836177',NULL);
INSERT INTO "_ingest_revisions" VALUES('yielded_0675a2',1,'2026-06-01 12:00:02.407847','incremental',6,1,'{"watermark":null,"token":"6","read_through":"2026-06-01T12:00:01.926229Z","upstream_hash":"ab8a1412e4de","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:01.926229',NULL,NULL,NULL,0,'2026-06-01 12:00:04.846255',NULL);
INSERT INTO "_ingest_revisions" VALUES('pay_083180',1,'2026-06-01 12:00:02.606749','incremental',12,1,'{"watermark":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":18,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":null,\"lookups\":0}","read_through":"2026-06-01T12:00:01Z","upstream_hash":"3ab67fab775d","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:01.000000',NULL,NULL,NULL,0,'2026-06-01 12:00:04.851721',NULL);
INSERT INTO "_ingest_revisions" VALUES('balances_ea82aa',1,'2026-06-01 12:00:02.687932','incremental',1,1,'{"watermark":null,"token":"092a51dbecbe:ZwwHrtJ49VR1zIFRbuaM+","read_through":"2026-06-01T12:00:02.666101Z","upstream_hash":"25880efc7555","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:02.666101',NULL,'{"at":"2026-06-01T12:00:02.666101Z","repaired":0,"deleted":0,"kept":0,"is_load":true}','2026-06-01 12:00:02.666101',0,'2026-06-01 12:00:04.866471',NULL);
INSERT INTO "_ingest_revisions" VALUES('tickets_graph_a55c24',1,'2026-06-01 12:00:02.836304','incremental',6,1,'{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:00.650641Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:00.650641',NULL,NULL,NULL,0,'2026-06-01 12:00:04.856272',NULL);
INSERT INTO "_ingest_revisions" VALUES('report_8ba908',1,'2026-06-01 12:00:03.446482','build',1,1,'{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}',NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "_ingest_revisions" VALUES('counts_0f6ca9',1,'2026-06-01 12:00:04.910354','build',1,1,'{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}',NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "_ingest_revisions" VALUES('tickets_557867',3,'2026-06-01 12:00:05.344941','incremental',24,3,'{"watermark":"2026-05-29T08:00:00Z","token":null,"read_through":"2026-06-01T12:00:05.289324Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:05.289324',NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "_ingest_revisions" VALUES('crm_users_3cdf78',1,'2026-06-01 12:00:07.408545','incremental',3,1,'{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:07.369155Z","upstream_hash":"73db0fbef3de","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:07.369155',NULL,NULL,NULL,0,'2026-06-01 12:00:07.451613',NULL);
INSERT INTO "_ingest_revisions" VALUES('crm_notes_b129e1',1,'2026-06-01 12:00:07.530772','incremental',6,1,'{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:07.467560Z","upstream_hash":"ad13681bf064","schema_version":0,"token_chunks":[],"parent":{"node":"crm_users_3cdf78","number":1}}','2026-06-01 12:00:07.369155',NULL,NULL,NULL,1,'2026-06-01 12:00:07.802862',NULL);
INSERT INTO "_ingest_revisions" VALUES('payments_afe483',1,'2026-06-01 12:00:07.664610','incremental',60,1,'{"watermark":"2026-06-01T01:00:00Z","token":null,"read_through":"2026-06-01T12:00:07.625816Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:07.625816',NULL,NULL,NULL,0,'2026-06-01 12:00:07.989332','2026-06-01 12:00:08.617217');
INSERT INTO "_ingest_revisions" VALUES('contacts_0b351e',1,'2026-06-01 12:00:07.852050','build',6,1,'{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:07.369155',NULL,NULL,NULL,0,'2026-06-01 12:00:07.896617',NULL);
INSERT INTO "_ingest_revisions" VALUES('paid_76f5b8',1,'2026-06-01 12:00:08.024873','build',60,1,'{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:07.625816',NULL,NULL,NULL,0,'2026-06-01 12:00:08.062564','2026-06-01 12:00:08.682525');
INSERT INTO "_ingest_revisions" VALUES('revenue_b31ee8',1,'2026-06-01 12:00:08.092379','build',3,1,'{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:07.625816',NULL,NULL,NULL,0,'2026-06-01 12:00:08.129782','2026-06-01 12:00:08.737023');
INSERT INTO "_ingest_revisions" VALUES('takings_f896b4',1,'2026-06-01 12:00:08.140656','build',1,1,'{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}',NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "_ingest_revisions" VALUES('payments_afe483',2,'2026-06-01 12:00:08.400229','incremental',120,2,'{"watermark":"2026-06-01T02:00:00Z","token":null,"read_through":"2026-06-01T12:00:08.375157Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:08.375157',NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "_ingest_revisions" VALUES('payments_afe483',3,'2026-06-01 12:00:08.509863','reconcile',120,3,'{"watermark":"2026-06-01T02:00:00Z","token":null,"read_through":"2026-06-01T12:00:08.375157Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:08.375157',NULL,'{"at":"2026-06-01T12:00:08.473440Z","repaired":1,"deleted":0,"kept":0,"is_load":false}','2026-06-01 12:00:08.473440',0,'2026-06-01 12:00:08.617217',NULL);
INSERT INTO "_ingest_revisions" VALUES('paid_76f5b8',2,'2026-06-01 12:00:08.645255','build',120,2,'{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:08.375157',NULL,NULL,NULL,0,'2026-06-01 12:00:08.682525',NULL);
INSERT INTO "_ingest_revisions" VALUES('revenue_b31ee8',2,'2026-06-01 12:00:08.708120','build',3,2,'{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}','2026-06-01 12:00:08.375157',NULL,NULL,NULL,0,'2026-06-01 12:00:08.737023',NULL);
INSERT INTO "_ingest_revisions" VALUES('takings_f896b4',2,'2026-06-01 12:00:08.751613','build',1,2,'{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null}',NULL,NULL,NULL,NULL,0,NULL,NULL);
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
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','tickets_557867',2,1,1,0,26,3,1,0,3.90736000000000027743e-01);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','exports_d819e9',1,0,1,0,12,0,0,0,1.79107000000000016193e-01);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','accounts_b8b2fe',1,0,1,0,6,1,0,0,1.26850000000000018296e-01);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','posts_c9dd07',1,0,1,0,6,6,0,0,1.97445999999999982632e-01);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','tapped_92145a',1,0,1,0,12,0,0,0,1.123182);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','yielded_0675a2',1,0,1,0,12,0,0,0,0.92357);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','pay_083180',1,0,1,0,12,0,0,0,0.199261);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','balances_ea82aa',1,0,0,0,1,0,0,0,0.050854);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','tickets_graph_a55c24',1,0,1,0,22,0,0,0,0.129028);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','crm_users_3cdf78',1,0,0,0,3,0,0,0,0.062675);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','crm_notes_b129e1',1,0,0,0,6,0,0,0,0.080839);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','payments_afe483',3,0,0,0,121,125,0,0,0.164497);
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
INSERT INTO "_ingest_run_totals" VALUES('tickets_557867',2,1,1,0,26,3,1,0,3.90736000000000027743e-01);
INSERT INTO "_ingest_run_totals" VALUES('exports_d819e9',1,0,1,0,12,0,0,0,1.79107000000000016193e-01);
INSERT INTO "_ingest_run_totals" VALUES('accounts_b8b2fe',1,0,1,0,6,1,0,0,1.26850000000000018296e-01);
INSERT INTO "_ingest_run_totals" VALUES('posts_c9dd07',1,0,1,0,6,6,0,0,1.97445999999999982632e-01);
INSERT INTO "_ingest_run_totals" VALUES('tapped_92145a',1,0,1,0,12,0,0,0,1.123182);
INSERT INTO "_ingest_run_totals" VALUES('yielded_0675a2',1,0,1,0,12,0,0,0,0.92357);
INSERT INTO "_ingest_run_totals" VALUES('pay_083180',1,0,1,0,12,0,0,0,0.199261);
INSERT INTO "_ingest_run_totals" VALUES('balances_ea82aa',1,0,0,0,1,0,0,0,0.050854);
INSERT INTO "_ingest_run_totals" VALUES('tickets_graph_a55c24',1,0,1,0,22,0,0,0,0.129028);
INSERT INTO "_ingest_run_totals" VALUES('crm_users_3cdf78',1,0,0,0,3,0,0,0,0.062675);
INSERT INTO "_ingest_run_totals" VALUES('crm_notes_b129e1',1,0,0,0,6,0,0,0,0.080839);
INSERT INTO "_ingest_run_totals" VALUES('payments_afe483',3,0,0,0,121,125,0,0,0.164497);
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
INSERT INTO "_ingest_runs" VALUES(1,'tickets_557867','incremental','2026-06-01 12:00:00.331557','2026-06-01 12:00:00.537240','ok',0,'{"written":6,"skipped":0,"failed":0,"deleted":0}','{"read":0.06328126399967005,"transform":0.001485792000494257,"commit":0.050804208999579714}','{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.371788Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','f08d21e013ad');
INSERT INTO "_ingest_runs" VALUES(2,'tickets_557867','incremental','2026-06-01 12:00:00.633028','2026-06-01 12:00:00.689747','degraded',0,'{"written":1,"skipped":1,"failed":1,"deleted":0}','{"read":0.0063959879998947144,"transform":0.008413374999690859,"commit":0.010725455000283546}','{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.650641Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}',2,NULL,NULL,'{"amount is text that does not fit its decimal column":1}','0.3.0','f08d21e013ad');
INSERT INTO "_ingest_runs" VALUES(3,'exports_d819e9','incremental','2026-06-01 12:00:00.747645','2026-06-01 12:00:00.895493','ok',0,'{"written":6,"skipped":0,"failed":0,"deleted":0}','{"read":0.007951519999551238,"transform":0.0006786800004192628,"commit":0.021680230000129086}','{"watermark":null,"token":"fc020ca54fe6:QcyhqH1u1o6tizugxtQK$","read_through":"2026-06-01T12:00:00.765399Z","upstream_hash":"c0665d3c6033","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','a2d4dbbaec84');
INSERT INTO "_ingest_runs" VALUES(4,'accounts_b8b2fe','incremental','2026-06-01 12:00:00.946446','2026-06-01 12:00:01.009895','ok',0,'{"written":6,"skipped":0,"failed":0,"deleted":0}','{"read":0.012930073999996239,"transform":0.0005933210004513967,"commit":0.013221158999840554}','{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.963589Z","upstream_hash":"cc696942ebe1","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','df367ff488f9');
INSERT INTO "_ingest_runs" VALUES(5,'posts_c9dd07','incremental','2026-06-01 12:00:01.066126','2026-06-01 12:00:01.236269','ok',0,'{"written":6,"skipped":0,"failed":0,"deleted":0}','{"read":0.07765257700066286,"transform":0.0029224330000943155,"commit":0.04263427000023512}','{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:01.076390Z","upstream_hash":"2b370543da6d","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','289a3df8ef97');
INSERT INTO "_ingest_runs" VALUES(6,'tapped_92145a','incremental','2026-06-01 12:00:01.323937','2026-06-01 12:00:01.837889','ok',0,'{"written":6,"skipped":0,"failed":0,"deleted":0}','{"read":0.47658832899924164,"transform":0.0006484250006906223,"commit":0.012142497999775514}','{"watermark":null,"token":"{\"from\":7}","read_through":"2026-06-01T12:00:01.331739Z","upstream_hash":"35f47b88822f","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','2d9a56ff69a4');
INSERT INTO "_ingest_runs" VALUES(7,'yielded_0675a2','incremental','2026-06-01 12:00:01.914003','2026-06-01 12:00:02.410710','ok',0,'{"written":6,"skipped":0,"failed":0,"deleted":0}','{"read":0.4590668060000098,"transform":0.0006440460001613246,"commit":0.009488067999882333}','{"watermark":null,"token":"6","read_through":"2026-06-01T12:00:01.926229Z","upstream_hash":"ab8a1412e4de","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','e65e727a7b5f');
INSERT INTO "_ingest_runs" VALUES(8,'pay_083180','incremental','2026-06-01 12:00:02.461000','2026-06-01 12:00:02.609897','ok',0,'{"written":12,"skipped":0,"failed":0,"deleted":0}','{"read":0.06727715799934231,"transform":0.0019057489998886012,"commit":0.0435074449997046}','{"watermark":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":18,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":null,\"lookups\":0}","read_through":"2026-06-01T12:00:01Z","upstream_hash":"3ab67fab775d","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','48f9b005f2d2');
INSERT INTO "_ingest_runs" VALUES(9,'balances_ea82aa','incremental','2026-06-01 12:00:02.651018','2026-06-01 12:00:02.701872','ok',0,'{"written":1,"skipped":0,"failed":0,"deleted":0}','{"read":0.001255301999663061,"transform":0.004408615999636822,"commit":0.010811477000061132}','{"watermark":null,"token":"092a51dbecbe:ZwwHrtJ49VR1zIFRbuaM+","read_through":"2026-06-01T12:00:02.666101Z","upstream_hash":"25880efc7555","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','8a05e0704497');
INSERT INTO "_ingest_runs" VALUES(10,'tickets_graph_a55c24','incremental','2026-06-01 12:00:02.759181','2026-06-01 12:00:02.854855','ok',0,'{"written":6,"skipped":0,"failed":0,"deleted":0}','{"read":0.01290111800062732,"transform":0.0014157409996187198,"commit":0.033164725999995426}','{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:00.650641Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','365882b5824a');
INSERT INTO "_ingest_runs" VALUES(11,'tickets_557867','incremental','2026-06-01 12:00:05.276712','2026-06-01 12:00:05.358049','ok',0,'{"written":18,"skipped":1,"failed":0,"deleted":0}','{"read":0.028093158998672152,"transform":0.006775808999918809,"commit":0.0030683760005558725}','{"watermark":"2026-05-29T08:00:00Z","token":null,"read_through":"2026-06-01T12:00:05.289324Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}',3,NULL,NULL,'{}','0.3.0','f08d21e013ad');
INSERT INTO "_ingest_runs" VALUES(12,'tickets_557867','incremental','2026-06-01 12:00:05.523392','2026-06-01 12:00:05.570389','failed',0,'{"written":1,"skipped":1,"failed":0,"deleted":0}','{"read":0.007073976000356197,"transform":0.008462597000288952,"commit":0.0011729069992725272}','{"watermark":"2026-05-29T09:00:00Z","token":null,"read_through":"2026-06-01T12:00:05.289324Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null}',NULL,'The connection was lost.','failed','{}','0.3.0','f08d21e013ad');
INSERT INTO "_ingest_runs" VALUES(13,'exports_d819e9','incremental','2026-06-01 12:00:05.786841','2026-06-01 12:00:05.818100','failed',0,'{"written":6,"skipped":0,"failed":0,"deleted":0}','{"read":0.008384400999602803,"transform":0.00032708300022932235,"commit":0.0013939699992988608}','{"watermark":null,"token":"fc020ca54fe6:QcTkei-jeF6tizugxtQK$","read_through":"2026-06-01T12:00:00.765399Z","upstream_hash":"c0665d3c6033","schema_version":0,"token_chunks":[],"parent":null}',NULL,'The connection was lost.','failed','{}','0.3.0','a2d4dbbaec84');
INSERT INTO "_ingest_runs" VALUES(14,'accounts_b8b2fe','incremental','2026-06-01 12:00:05.854733','2026-06-01 12:00:05.918134','failed',0,'{"written":0,"skipped":1,"failed":0,"deleted":0}','{"read":0.042960971000866266,"transform":0.00044954199984204024,"commit":0.0012210369995955261}','{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.963589Z","upstream_hash":"cc696942ebe1","schema_version":0,"token_chunks":[],"parent":null}',NULL,'The connection was lost.','failed','{}','0.3.0','df367ff488f9');
INSERT INTO "_ingest_runs" VALUES(15,'posts_c9dd07','incremental','2026-06-01 12:00:05.967056','2026-06-01 12:00:05.994359','failed',0,'{"written":0,"skipped":6,"failed":0,"deleted":0}','{"read":0.006310146999567223,"transform":0.00041204099943570327,"commit":0.0011022040007446776}','{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:01.076390Z","upstream_hash":"2b370543da6d","schema_version":0,"token_chunks":[],"parent":null}',NULL,'The connection was lost.','failed','{}','0.3.0','289a3df8ef97');
INSERT INTO "_ingest_runs" VALUES(16,'tapped_92145a','incremental','2026-06-01 12:00:06.028956','2026-06-01 12:00:06.638186','failed',0,'{"written":6,"skipped":0,"failed":0,"deleted":0}','{"read":0.589500422999663,"transform":0.00037935100044705905,"commit":0.0013098720000925823}','{"watermark":null,"token":"{\"from\":13}","read_through":"2026-06-01T12:00:01.331739Z","upstream_hash":"35f47b88822f","schema_version":0,"token_chunks":[],"parent":null}',NULL,'The connection was lost.','failed','{}','0.3.0','2d9a56ff69a4');
INSERT INTO "_ingest_runs" VALUES(17,'yielded_0675a2','incremental','2026-06-01 12:00:06.663316','2026-06-01 12:00:07.090179','failed',0,'{"written":6,"skipped":0,"failed":0,"deleted":0}','{"read":0.40581014400049753,"transform":0.00037291799981176155,"commit":0.0014001119998283684}','{"watermark":null,"token":"12","read_through":"2026-06-01T12:00:01.926229Z","upstream_hash":"ab8a1412e4de","schema_version":0,"token_chunks":[],"parent":null}',NULL,'The connection was lost.','failed','{}','0.3.0','e65e727a7b5f');
INSERT INTO "_ingest_runs" VALUES(18,'pay_083180','incremental','2026-06-01 12:00:07.119777','2026-06-01 12:00:07.170141','failed',0,'{"written":0,"skipped":0,"failed":0,"deleted":0}','{"read":0.021033257999988564,"transform":0.0005675630000041565,"commit":0.0005143030002727755}','{"watermark":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":18,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":{\"over\":\"events\",\"since\":1780311601,\"began\":1780315206,\"after\":\"evt_25\"},\"lookups\":0}","read_through":"2026-06-01T12:00:01Z","upstream_hash":"3ab67fab775d","schema_version":0,"token_chunks":[],"parent":null}',NULL,'The connection was lost.','failed','{}','0.3.0','48f9b005f2d2');
INSERT INTO "_ingest_runs" VALUES(19,'tickets_graph_a55c24','incremental','2026-06-01 12:00:07.218380','2026-06-01 12:00:07.251734','failed',0,'{"written":16,"skipped":0,"failed":0,"deleted":0}','{"read":0.007264374000442331,"transform":0.0003352169997015153,"commit":0.0011847089999719174}','{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:00.650641Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[],"parent":null}',NULL,'The connection was lost.','failed','{}','0.3.0','365882b5824a');
INSERT INTO "_ingest_runs" VALUES(20,'crm_users_3cdf78','incremental','2026-06-01 12:00:07.355302','2026-06-01 12:00:07.417977','ok',0,'{"written":3,"skipped":0,"failed":0,"deleted":0}','{"read":0.01167115600037505,"transform":0.0010216630007562344,"commit":0.018021727999439463}','{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:07.369155Z","upstream_hash":"73db0fbef3de","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','f521ba428591');
INSERT INTO "_ingest_runs" VALUES(21,'crm_notes_b129e1','incremental','2026-06-01 12:00:07.457146','2026-06-01 12:00:07.537985','ok',0,'{"written":6,"skipped":0,"failed":0,"deleted":0}','{"read":0.025243674000194005,"transform":0.0008127119999699062,"commit":0.02710842499982391}','{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:07.467560Z","upstream_hash":"ad13681bf064","schema_version":0,"token_chunks":[],"parent":{"node":"crm_users_3cdf78","number":1}}',1,NULL,NULL,'{}','0.3.0','c001fff44e76');
INSERT INTO "_ingest_runs" VALUES(22,'payments_afe483','incremental','2026-06-01 12:00:07.607215','2026-06-01 12:00:07.672009','ok',0,'{"written":60,"skipped":0,"failed":0,"deleted":0}','{"read":0.00789590699969267,"transform":0.0009075189991563093,"commit":0.021539306000704528}','{"watermark":"2026-06-01T01:00:00Z","token":null,"read_through":"2026-06-01T12:00:07.625816Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}',1,NULL,NULL,'{}','0.3.0','3b80a130716c');
INSERT INTO "_ingest_runs" VALUES(23,'payments_afe483','incremental','2026-06-01 12:00:08.364349','2026-06-01 12:00:08.409592','ok',0,'{"written":60,"skipped":6,"failed":0,"deleted":0}','{"read":0.010898619000727194,"transform":0.0011695900002450799,"commit":0.004300492999391281}','{"watermark":"2026-06-01T02:00:00Z","token":null,"read_through":"2026-06-01T12:00:08.375157Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}',2,NULL,NULL,'{}','0.3.0','3b80a130716c');
INSERT INTO "_ingest_runs" VALUES(24,'payments_afe483','reconcile','2026-06-01 12:00:08.459411','2026-06-01 12:00:08.513871','ok',0,'{"written":1,"skipped":119,"failed":0,"deleted":0}','{"read":0.007721309999396908,"transform":0.0008234730003096047,"commit":0.0035743129992624745}','{"watermark":"2026-06-01T02:00:00Z","token":null,"read_through":"2026-06-01T12:00:08.375157Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null}',3,NULL,NULL,'{}','0.3.0','3b80a130716c');
CREATE TABLE _ingest_screenings (
	source TEXT NOT NULL, 
	screening TEXT NOT NULL, 
	PRIMARY KEY (source)
);
INSERT INTO "_ingest_screenings" VALUES('tickets_557867','{"revision":2,"condition":"b46b7b88f758","at":"2026-06-01T12:00:02.910551Z"}');
INSERT INTO "_ingest_screenings" VALUES('tickets_graph_a55c24','{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:02.956339Z"}');
INSERT INTO "_ingest_screenings" VALUES('exports_d819e9','{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:04.648443Z"}');
INSERT INTO "_ingest_screenings" VALUES('accounts_b8b2fe','{"revision":1,"condition":"b46b7b88f758","at":"2026-06-01T12:00:04.667508Z"}');
INSERT INTO "_ingest_screenings" VALUES('posts_c9dd07','{"revision":1,"condition":"3c4a4b6434a6","at":"2026-06-01T12:00:04.688862Z"}');
INSERT INTO "_ingest_screenings" VALUES('tapped_92145a','{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:04.709419Z"}');
INSERT INTO "_ingest_screenings" VALUES('yielded_0675a2','{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:04.730219Z"}');
INSERT INTO "_ingest_screenings" VALUES('pay_083180','{"revision":1,"condition":"3c4a4b6434a6","at":"2026-06-01T12:00:04.755693Z"}');
INSERT INTO "_ingest_screenings" VALUES('balances_ea82aa','{"revision":1,"condition":"4e61b9cd799a","at":"2026-06-01T12:00:04.793725Z"}');
INSERT INTO "_ingest_screenings" VALUES('crm_users_3cdf78','{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:07.429233Z"}');
INSERT INTO "_ingest_screenings" VALUES('crm_notes_b129e1','{"revision":1,"condition":"cae39eb3d1a6","at":"2026-06-01T12:00:07.772517Z"}');
INSERT INTO "_ingest_screenings" VALUES('contacts_0b351e','{"revision":1,"condition":"f13355a9abeb","at":"2026-06-01T12:00:07.878407Z"}');
INSERT INTO "_ingest_screenings" VALUES('payments_afe483','{"revision":3,"condition":"b46b7b88f758","at":"2026-06-01T12:00:08.594211Z"}');
INSERT INTO "_ingest_screenings" VALUES('paid_76f5b8','{"revision":2,"condition":"f13355a9abeb","at":"2026-06-01T12:00:08.657996Z"}');
INSERT INTO "_ingest_screenings" VALUES('revenue_b31ee8','{"revision":2,"condition":"f13355a9abeb","at":"2026-06-01T12:00:08.719248Z"}');
CREATE TABLE _ingest_sources (
	name TEXT NOT NULL, 
	state TEXT NOT NULL, 
	is_failing BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "_ingest_sources" VALUES('tickets_557867','{"cursor":{"watermark":"2026-05-29T09:00:00Z","token":null,"read_through":"2026-06-01T12:00:05.289324Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:05.289324Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:05.570389Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":"2026-06-01T12:00:05.570389Z","error_code":"failed"},"not_before":null,"wait_asked_at":"2026-06-01T12:00:05.560833Z","replayed_hash":"f08d21e013ad","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:00.371788Z"}',1);
INSERT INTO "_ingest_sources" VALUES('exports_d819e9','{"cursor":{"watermark":null,"token":"fc020ca54fe6:QcTkei-jeF6tizugxtQK$","read_through":"2026-06-01T12:00:00.765399Z","upstream_hash":"c0665d3c6033","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:00.765399Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:05.818100Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":"2026-06-01T12:00:05.818100Z","error_code":"failed"},"not_before":null,"wait_asked_at":"2026-06-01T12:00:05.814302Z","replayed_hash":"a2d4dbbaec84","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:00.765399Z"}',1);
INSERT INTO "_ingest_sources" VALUES('accounts_b8b2fe','{"cursor":{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.963589Z","upstream_hash":"cc696942ebe1","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:00.963589Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:05.918134Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":"2026-06-01T12:00:05.918134Z","error_code":"failed"},"not_before":null,"wait_asked_at":"2026-06-01T12:00:05.914020Z","replayed_hash":"df367ff488f9","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":{"id":"integer","updated_at":"text"},"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:00.963589Z"}',1);
INSERT INTO "_ingest_sources" VALUES('posts_c9dd07','{"cursor":{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:01.076390Z","upstream_hash":"2b370543da6d","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:01.076390Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:05.994359Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":"2026-06-01T12:00:05.994359Z","error_code":"failed"},"not_before":null,"wait_asked_at":"2026-06-01T12:00:05.990315Z","replayed_hash":"289a3df8ef97","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:01.076390Z"}',1);
INSERT INTO "_ingest_sources" VALUES('tapped_92145a','{"cursor":{"watermark":null,"token":"{\"from\":13}","read_through":"2026-06-01T12:00:01.331739Z","upstream_hash":"35f47b88822f","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:01.331739Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:06.638186Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":"2026-06-01T12:00:06.638186Z","error_code":"failed"},"not_before":null,"wait_asked_at":"2026-06-01T12:00:06.634166Z","replayed_hash":"2d9a56ff69a4","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:01.331739Z"}',1);
INSERT INTO "_ingest_sources" VALUES('yielded_0675a2','{"cursor":{"watermark":null,"token":"12","read_through":"2026-06-01T12:00:01.926229Z","upstream_hash":"ab8a1412e4de","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:01.926229Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:07.090179Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":"2026-06-01T12:00:07.090179Z","error_code":"failed"},"not_before":null,"wait_asked_at":"2026-06-01T12:00:07.083742Z","replayed_hash":"e65e727a7b5f","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:01.926229Z"}',1);
INSERT INTO "_ingest_sources" VALUES('pay_083180','{"cursor":{"watermark":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":18,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":{\"over\":\"events\",\"since\":1780311601,\"began\":1780315206,\"after\":\"evt_25\"},\"lookups\":0}","read_through":"2026-06-01T12:00:01Z","upstream_hash":"3ab67fab775d","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:01Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:07.170141Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":"2026-06-01T12:00:07.170141Z","error_code":"failed"},"not_before":null,"wait_asked_at":"2026-06-01T12:00:07.162653Z","replayed_hash":"48f9b005f2d2","assumptions":["Subscriptions were listed on 2026-06-01. Their changes and invoices from before 2026-05-03 are known only as far as they had been received."],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:01Z"}',1);
INSERT INTO "_ingest_sources" VALUES('balances_ea82aa','{"cursor":{"watermark":null,"token":"092a51dbecbe:ZwwHrtJ49VR1zIFRbuaM+","read_through":"2026-06-01T12:00:02.666101Z","upstream_hash":"25880efc7555","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:02.666101Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:02.701872Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:02.673507Z","replayed_hash":"8a05e0704497","assumptions":[],"snapshot_ended_at":"2026-06-01T12:00:02.687039Z","pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":{"at":"2026-06-01T12:00:02.666101Z","repaired":0,"deleted":0,"kept":0,"is_load":true},"reconcile_after":"2026-06-01T12:00:02.666101Z"}',0);
INSERT INTO "_ingest_sources" VALUES('tickets_graph_a55c24','{"cursor":{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:00.650641Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:00.650641Z","health":{"outcome":"failed","ended_at":"2026-06-01T12:00:07.251734Z","last_error":"The connection was lost.","failures_in_a_row":1,"failure_days":["2026-06-01"],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":"2026-06-01T12:00:07.251734Z","error_code":"failed"},"not_before":null,"wait_asked_at":"2026-06-01T12:00:07.245950Z","replayed_hash":"365882b5824a","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:00.650641Z"}',1);
INSERT INTO "_ingest_sources" VALUES('crm_users_3cdf78','{"cursor":{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:07.369155Z","upstream_hash":"73db0fbef3de","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:07.369155Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:07.417977Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:07.390770Z","replayed_hash":"f521ba428591","assumptions":["The provider''s responses are current: they carry no Date header. If the body has a time, set rest.as_of."],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:07.369155Z"}',0);
INSERT INTO "_ingest_sources" VALUES('crm_notes_b129e1','{"cursor":{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:07.467560Z","upstream_hash":"ad13681bf064","schema_version":0,"token_chunks":[],"parent":{"node":"crm_users_3cdf78","number":1}},"fresh_as_of":"2026-06-01T12:00:07.369155Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:07.537985Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:07.503882Z","replayed_hash":"c001fff44e76","assumptions":["The provider''s responses are current: they carry no Date header. If the body has a time, set rest.as_of."],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":"2026-06-01T12:00:07.467560Z"}',0);
INSERT INTO "_ingest_sources" VALUES('payments_afe483','{"cursor":{"watermark":"2026-06-01T02:00:00Z","token":null,"read_through":"2026-06-01T12:00:08.375157Z","upstream_hash":"8668936a7b0e","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":"2026-06-01T12:00:08.375157Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:08.409592Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:08.491577Z","replayed_hash":"3b80a130716c","assumptions":["The provider''s responses are current: they carry no Date header. If the body has a time, set rest.as_of."],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":{"at":"2026-06-01T12:00:08.473440Z","repaired":1,"deleted":0,"kept":0,"is_load":false},"reconcile_after":"2026-06-01T12:00:08.473440Z"}',0);
INSERT INTO "_ingest_sources" VALUES('contacts_0b351e','{"cursor":{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":null,"health":{"outcome":null,"ended_at":null,"last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":null,"replayed_hash":"","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":null}',0);
INSERT INTO "_ingest_sources" VALUES('paid_76f5b8','{"cursor":{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":null,"health":{"outcome":null,"ended_at":null,"last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":null,"replayed_hash":"","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":null}',0);
INSERT INTO "_ingest_sources" VALUES('revenue_b31ee8','{"cursor":{"watermark":null,"token":null,"read_through":null,"upstream_hash":"","schema_version":0,"token_chunks":[],"parent":null},"fresh_as_of":null,"health":{"outcome":null,"ended_at":null,"last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":false,"failing_since":null,"error_code":null},"not_before":null,"wait_asked_at":null,"replayed_hash":"","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"missing_columns":{},"schema_version":0,"pause":null,"reconciliation":null,"reconcile_after":null}',0);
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
INSERT INTO "_ingest_sweeps" VALUES('tickets_557867','incremental','{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:05.537839Z","sweep_hash":"773caaeb4b22","before":{"watermark":"2026-05-29T08:00:00Z","token":null,"read_through":"2026-06-01T12:00:05.289324Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[],"parent":null},"since":"2026-05-29T07:55:00Z","until":null,"ahead":[],"slices":[{"since":"2026-05-29T07:55:00Z","until":null,"after":null,"endpoint":"main","order":"ascending","step":null,"number":0,"resume":"{\"paging\": {\"onward\": \"[1780045200.0, 25]\", \"pages\": 1, \"arrived\": 2, \"milestone\": \"86d349fed86e55\", \"content\": \"727e54471a106b\"}}","done":false,"newest":"2026-05-29T09:00:00Z","last":"2026-05-29T09:00:00Z","token":null,"as_of":"2026-12-31T01:08:03Z","restarts":0,"failures":1,"attempt":0}],"begun":1,"newest":"2026-05-29T09:00:00Z","reached":"2026-05-29T09:00:00Z","as_of":"2026-12-31T01:08:03Z","token":null,"progressed":true,"idle_cycles":0,"read":2,"failed":0,"rows_before":24,"assumptions":[],"is_unchanged":false,"is_full_listing":false,"has_gaps":false,"missed":0,"confirming":false,"refusal":null,"committed_at":"2026-06-01T12:00:05.560833Z","was_interrupted":false,"is_repeat":false,"parent":null,"is_scheduled":false,"repaired":0,"key_ranges":null,"not_before":null}');
INSERT INTO "_ingest_sweeps" VALUES('exports_d819e9','incremental','{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:05.795609Z","sweep_hash":"932a416078f9","before":{"watermark":null,"token":"fc020ca54fe6:QcyhqH1u1o6tizugxtQK$","read_through":"2026-06-01T12:00:00.765399Z","upstream_hash":"c0665d3c6033","schema_version":0,"token_chunks":[],"parent":null},"since":null,"until":null,"ahead":[],"slices":[{"since":null,"until":null,"after":"fc020ca54fe6:QcyhqH1u1o6tizugxtQK$","endpoint":"main","order":"unordered","step":null,"number":0,"resume":"Yg6Qbw5v3y 1D-Sz3D0y8 0 7 fc020ca54fe6:QcTkei-jeF6tizugxtQK$","done":false,"newest":null,"last":null,"token":"fc020ca54fe6:QcTkei-jeF6tizugxtQK$","as_of":null,"restarts":0,"failures":1,"attempt":0}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":"fc020ca54fe6:QcTkei-jeF6tizugxtQK$","progressed":true,"idle_cycles":0,"read":6,"failed":0,"rows_before":6,"assumptions":[],"is_unchanged":false,"is_full_listing":false,"has_gaps":false,"missed":0,"confirming":false,"refusal":null,"committed_at":"2026-06-01T12:00:05.814302Z","was_interrupted":false,"is_repeat":false,"parent":null,"is_scheduled":false,"repaired":0,"key_ranges":null,"not_before":null}');
INSERT INTO "_ingest_sweeps" VALUES('accounts_b8b2fe','incremental','{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:05.866276Z","sweep_hash":"df367ff488f9","before":{"watermark":"2026-05-28T14:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.963589Z","upstream_hash":"cc696942ebe1","schema_version":0,"token_chunks":[],"parent":null},"since":"2026-05-28T13:55:00Z","until":null,"ahead":[],"slices":[{"since":"2026-05-28T13:55:00Z","until":null,"after":null,"endpoint":"main","order":"unordered","step":null,"number":0,"resume":"[2, [6]]","done":false,"newest":"2026-05-28T14:00:00Z","last":"2026-05-28T14:00:00Z","token":null,"as_of":null,"restarts":0,"failures":1,"attempt":0}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":null,"progressed":true,"idle_cycles":0,"read":1,"failed":0,"rows_before":6,"assumptions":[],"is_unchanged":false,"is_full_listing":false,"has_gaps":false,"missed":0,"confirming":false,"refusal":null,"committed_at":"2026-06-01T12:00:05.914020Z","was_interrupted":false,"is_repeat":false,"parent":null,"is_scheduled":false,"repaired":0,"key_ranges":null,"not_before":null}');
INSERT INTO "_ingest_sweeps" VALUES('posts_c9dd07','incremental','{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:05.974970Z","sweep_hash":"289a3df8ef97","before":{"watermark":null,"token":null,"read_through":"2026-06-01T12:00:01.076390Z","upstream_hash":"2b370543da6d","schema_version":0,"token_chunks":[],"parent":null},"since":null,"until":null,"ahead":[],"slices":[{"since":null,"until":null,"after":null,"endpoint":"main","order":"unordered","step":null,"number":0,"resume":"[\"page2.xml\", null]","done":false,"newest":null,"last":null,"token":null,"as_of":null,"restarts":0,"failures":1,"attempt":0}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":null,"progressed":true,"idle_cycles":0,"read":6,"failed":0,"rows_before":6,"assumptions":[],"is_unchanged":false,"is_full_listing":false,"has_gaps":false,"missed":0,"confirming":false,"refusal":null,"committed_at":"2026-06-01T12:00:05.990315Z","was_interrupted":false,"is_repeat":false,"parent":null,"is_scheduled":false,"repaired":0,"key_ranges":null,"not_before":null}');
INSERT INTO "_ingest_sweeps" VALUES('tapped_92145a','incremental','{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:06.037466Z","sweep_hash":"2d9a56ff69a4","before":{"watermark":null,"token":"{\"from\":7}","read_through":"2026-06-01T12:00:01.331739Z","upstream_hash":"35f47b88822f","schema_version":0,"token_chunks":[],"parent":null},"since":null,"until":null,"ahead":[],"slices":[{"since":null,"until":null,"after":"{\"from\":7}","endpoint":"main","order":"unordered","step":null,"number":0,"resume":null,"done":false,"newest":null,"last":null,"token":"{\"from\":13}","as_of":null,"restarts":0,"failures":1,"attempt":0}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":"{\"from\":13}","progressed":true,"idle_cycles":0,"read":6,"failed":0,"rows_before":6,"assumptions":[],"is_unchanged":false,"is_full_listing":false,"has_gaps":false,"missed":0,"confirming":false,"refusal":null,"committed_at":"2026-06-01T12:00:06.634166Z","was_interrupted":false,"is_repeat":false,"parent":null,"is_scheduled":false,"repaired":0,"key_ranges":null,"not_before":null}');
INSERT INTO "_ingest_sweeps" VALUES('yielded_0675a2','incremental','{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:06.671701Z","sweep_hash":"e65e727a7b5f","before":{"watermark":null,"token":"6","read_through":"2026-06-01T12:00:01.926229Z","upstream_hash":"ab8a1412e4de","schema_version":0,"token_chunks":[],"parent":null},"since":null,"until":null,"ahead":[],"slices":[{"since":null,"until":null,"after":"6","endpoint":"main","order":"unordered","step":null,"number":0,"resume":"12","done":false,"newest":null,"last":null,"token":"12","as_of":null,"restarts":0,"failures":1,"attempt":0}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":"12","progressed":true,"idle_cycles":0,"read":6,"failed":0,"rows_before":6,"assumptions":[],"is_unchanged":false,"is_full_listing":false,"has_gaps":false,"missed":0,"confirming":false,"refusal":null,"committed_at":"2026-06-01T12:00:07.083742Z","was_interrupted":false,"is_repeat":false,"parent":null,"is_scheduled":false,"repaired":0,"key_ranges":null,"not_before":null}');
INSERT INTO "_ingest_sweeps" VALUES('pay_083180','incremental','{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:07.128053Z","sweep_hash":"d5f68fb2b2b3","before":{"watermark":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":18,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":null,\"lookups\":0}","read_through":"2026-06-01T12:00:01Z","upstream_hash":"3ab67fab775d","schema_version":0,"token_chunks":[],"parent":null},"since":null,"until":null,"ahead":[],"slices":[{"since":null,"until":null,"after":"{\"allowlist\":\"ecd620248d42\",\"judged\":18,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":null,\"lookups\":0}","endpoint":"main","order":"unordered","step":null,"number":0,"resume":"{\"allowlist\":\"ecd620248d42\",\"judged\":18,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":{\"over\":\"events\",\"since\":1780311601,\"began\":1780315206,\"after\":\"evt_25\"},\"lookups\":0}","done":false,"newest":null,"last":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":18,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":{\"over\":\"events\",\"since\":1780311601,\"began\":1780315206,\"after\":\"evt_25\"},\"lookups\":0}","as_of":null,"restarts":0,"failures":1,"attempt":0}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":"{\"allowlist\":\"ecd620248d42\",\"judged\":18,\"polled\":1780315201,\"repaired\":1780315201,\"walk\":{\"over\":\"events\",\"since\":1780311601,\"began\":1780315206,\"after\":\"evt_25\"},\"lookups\":0}","progressed":true,"idle_cycles":0,"read":0,"failed":0,"rows_before":12,"assumptions":[],"is_unchanged":false,"is_full_listing":false,"has_gaps":false,"missed":0,"confirming":false,"refusal":null,"committed_at":"2026-06-01T12:00:07.162653Z","was_interrupted":false,"is_repeat":false,"parent":null,"is_scheduled":false,"repaired":0,"key_ranges":null,"not_before":null}');
INSERT INTO "_ingest_sweeps" VALUES('tickets_graph_a55c24','incremental','{"name":"incremental","kind":"incremental","started_at":"2026-06-01T12:00:07.231030Z","sweep_hash":"696fa57451df","before":{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:00.650641Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[],"parent":null},"since":null,"until":null,"ahead":[],"slices":[{"since":null,"until":null,"after":"2 82b6f759a9e7","endpoint":"main","order":"unordered","step":null,"number":0,"resume":"[3, \"7\", \"82b6f759a9e7\"]","done":false,"newest":null,"last":null,"token":null,"as_of":"2026-06-01T12:00:05.289324Z","restarts":0,"failures":1,"attempt":0}],"begun":1,"newest":null,"reached":null,"as_of":null,"token":null,"progressed":true,"idle_cycles":0,"read":16,"failed":0,"rows_before":6,"assumptions":[],"is_unchanged":false,"is_full_listing":false,"has_gaps":false,"missed":0,"confirming":false,"refusal":null,"committed_at":"2026-06-01T12:00:07.245950Z","was_interrupted":false,"is_repeat":false,"parent":null,"is_scheduled":false,"repaired":0,"key_ranges":null,"not_before":null}');
CREATE TABLE _ingest_tables (
	name TEXT NOT NULL, 
	schema TEXT NOT NULL, 
	sealed INTEGER NOT NULL, 
	changed_in INTEGER NOT NULL, 
	rows BIGINT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "_ingest_tables" VALUES('tickets_557867','{"mode":"merge","key":["id"],"columns":[{"name":"_list_lines","path":["$list of lines"],"type":"json","large":false,"stored_as":""},{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"subject","path":["subject"],"type":"text","large":false,"stored_as":""},{"name":"updated_at","path":["updated_at"],"type":"timestamp","large":false,"stored_as":""},{"name":"amount","path":["amount"],"type":"decimal","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id","updated_at":"updated_at"},"children":[{"name":"lines","schema":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false,"stored_as":""},{"name":"sku","path":["sku"],"type":"text","large":false,"stored_as":""}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]},"grouped_by":null}],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',3,4,25);
INSERT INTO "_ingest_tables" VALUES('exports_d819e9','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"amount","path":["amount"],"type":"decimal","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',1,2,12);
INSERT INTO "_ingest_tables" VALUES('accounts_b8b2fe','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"updated_at","path":["updated_at"],"type":"timestamp","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id","updated_at":"updated_at"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',1,1,6);
INSERT INTO "_ingest_tables" VALUES('posts_c9dd07','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"text","large":false,"stored_as":""},{"name":"title","path":["title"],"type":"text","large":false,"stored_as":""},{"name":"link","path":["link"],"type":"text","large":false,"stored_as":""},{"name":"published","path":["published"],"type":"timestamp","large":false,"stored_as":""},{"name":"updated","path":["updated"],"type":"timestamp","large":false,"stored_as":""},{"name":"author","path":["author"],"type":"text","large":false,"stored_as":""},{"name":"summary","path":["summary"],"type":"text","large":false,"stored_as":""},{"name":"content","path":["content"],"type":"text","large":false,"stored_as":""},{"name":"comments","path":["comments"],"type":"text","large":false,"stored_as":""},{"name":"authors","path":["authors"],"type":"json","large":false,"stored_as":""},{"name":"tags","path":["tags"],"type":"json","large":false,"stored_as":""},{"name":"links","path":["links"],"type":"json","large":false,"stored_as":""},{"name":"enclosures","path":["enclosures"],"type":"json","large":false,"stored_as":""},{"name":"source","path":["source"],"type":"json","large":false,"stored_as":""},{"name":"feed_title","path":["feed_title"],"type":"text","large":false,"stored_as":""},{"name":"extra","path":["extra"],"type":"json","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',1,1,6);
INSERT INTO "_ingest_tables" VALUES('tapped_92145a','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',1,2,12);
INSERT INTO "_ingest_tables" VALUES('yielded_0675a2','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',1,2,12);
INSERT INTO "_ingest_tables" VALUES('pay_083180','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"text","large":false,"stored_as":""},{"name":"type","path":["type"],"type":"text","large":false,"stored_as":""},{"name":"created","path":["created"],"type":"timestamp","large":false,"stored_as":""},{"name":"sequence","path":["sequence"],"type":"integer","large":false,"stored_as":""},{"name":"subscription","path":["subscription"],"type":"text","large":false,"stored_as":""},{"name":"invoice","path":["invoice"],"type":"text","large":false,"stored_as":""},{"name":"customer","path":["customer"],"type":"text","large":false,"stored_as":""},{"name":"status","path":["status"],"type":"text","large":false,"stored_as":""},{"name":"currency","path":["currency"],"type":"text","large":false,"stored_as":""},{"name":"amount","path":["amount"],"type":"integer","large":false,"stored_as":""},{"name":"period_end","path":["period_end"],"type":"timestamp","large":false,"stored_as":""},{"name":"lines","path":["lines"],"type":"json","large":false,"stored_as":""},{"name":"review","path":["review"],"type":"text","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',1,1,12);
INSERT INTO "_ingest_tables" VALUES('balances_ea82aa','{"mode":"snapshot","key":["id"],"columns":[{"name":"snapshot_at","path":["$snapshot_at"],"type":"timestamp","large":false,"stored_as":""},{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"balance","path":["balance"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',1,1,1);
INSERT INTO "_ingest_tables" VALUES('tickets_graph_a55c24','{"mode":"merge","key":["id"],"columns":[{"name":"_list_edges","path":["$list of edges"],"type":"json","large":false,"stored_as":""},{"name":"_list_nodes","path":["$list of nodes"],"type":"json","large":false,"stored_as":""},{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"entities","path":["entities"],"type":"integer","large":false,"stored_as":""},{"name":"input_digest","path":["$input digest"],"type":"text","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[{"name":"edges","schema":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false,"stored_as":""},{"name":"relation","path":["relation"],"type":"text","large":false,"stored_as":""},{"name":"entity_id","path":["entity_id"],"type":"text","large":false,"stored_as":""},{"name":"times","path":["times"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]},"grouped_by":null},{"name":"nodes","schema":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false,"stored_as":""},{"name":"entity_id","path":["entity_id"],"type":"text","large":false,"stored_as":""},{"name":"type","path":["type"],"type":"text","large":false,"stored_as":""},{"name":"name","path":["name"],"type":"text","large":false,"stored_as":""}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]},"grouped_by":"entity_id"}],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',1,2,22);
INSERT INTO "_ingest_tables" VALUES('crm_users_3cdf78','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"email","path":["email"],"type":"text","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',1,1,3);
INSERT INTO "_ingest_tables" VALUES('crm_notes_b129e1','{"mode":"merge","key":["parent_id","id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"body","path":["body"],"type":"text","large":false,"stored_as":""},{"name":"parent_email","path":["parent_email"],"type":"text","large":false,"stored_as":""},{"name":"parent_id","path":["parent_id"],"type":"integer","large":false,"stored_as":""}],"expected":[],"bound":{"parent_id":"parent_id","id":"id"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',1,1,6);
INSERT INTO "_ingest_tables" VALUES('payments_afe483','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":""},{"name":"user_id","path":["user_id"],"type":"integer","large":false,"stored_as":""},{"name":"amount","path":["amount"],"type":"integer","large":false,"stored_as":""},{"name":"updated_at","path":["updated_at"],"type":"timestamp","large":false,"stored_as":""}],"expected":[],"bound":{"id":"id","updated_at":"updated_at"},"children":[],"frozen":false,"hidden":[],"masked":{"dropped":[],"hashed":[]},"earlier":[]}',3,3,120);
INSERT INTO "_ingest_tables" VALUES('contacts_0b351e','{"mode":"replace","key":[],"columns":[{"name":"email","path":["email"],"type":"text","large":false,"stored_as":"email_75631c7b"},{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":"id_ed5a6ac9"},{"name":"body","path":["body"],"type":"text","large":false,"stored_as":"body_d422faaf"}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]}',1,1,6);
INSERT INTO "_ingest_tables" VALUES('paid_76f5b8','{"mode":"replace","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false,"stored_as":"id_ed5a6ac9"},{"name":"user_id","path":["user_id"],"type":"integer","large":false,"stored_as":"user_id_fd1b6a94"},{"name":"amount","path":["amount"],"type":"integer","large":false,"stored_as":"amount_bba86e13"}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]}',2,2,120);
INSERT INTO "_ingest_tables" VALUES('revenue_b31ee8','{"mode":"replace","key":[],"columns":[{"name":"user_id","path":["user_id"],"type":"integer","large":false,"stored_as":"user_id_fd1b6a94"},{"name":"payments","path":["payments"],"type":"integer","large":false,"stored_as":"payments_2c1aaed5"},{"name":"total","path":["total"],"type":"integer","large":false,"stored_as":"total_31d7f068"}],"expected":[],"bound":{},"children":[],"frozen":false,"hidden":[],"masked":null,"earlier":[]}',2,2,3);
CREATE TABLE _ingest_tags (
	name TEXT NOT NULL, 
	label TEXT NOT NULL, 
	node TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	is_erased BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (name, label, node)
);
INSERT INTO "_ingest_tags" VALUES('takings_f896b4','closed','paid_76f5b8',1,0,'2026-06-01 12:00:08.298011');
INSERT INTO "_ingest_tags" VALUES('takings_f896b4','closed','payments_afe483',1,0,'2026-06-01 12:00:08.298011');
INSERT INTO "_ingest_tags" VALUES('takings_f896b4','closed','revenue_b31ee8',1,0,'2026-06-01 12:00:08.298011');
INSERT INTO "_ingest_tags" VALUES('takings_f896b4','closed','takings_f896b4',1,0,'2026-06-01 12:00:08.298011');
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
INSERT INTO "_ingest_verdicts" VALUES('tickets_557867','drift','{"gate":"drift","subject":"tickets","level":"proceed","reason":"Revision 2 of tickets shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.640028');
INSERT INTO "_ingest_verdicts" VALUES('tickets_557867','freshness','{"gate":"freshness","subject":"tickets","level":"proceed","reason":"tickets was last read completely 3.98 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.650641+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:04.640198');
INSERT INTO "_ingest_verdicts" VALUES('tickets_557867','post_load','{"gate":"post_load","subject":"tickets","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[{"code":"left_out","detail":"1 dead letter"}]}','2026-06-01 12:00:04.640276');
INSERT INTO "_ingest_verdicts" VALUES('tickets_557867','refresh','{"gate":"refresh","subject":"tickets","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.640339');
INSERT INTO "_ingest_verdicts" VALUES('tickets_graph_a55c24','drift','{"gate":"drift","subject":"tickets_graph","level":"proceed","reason":"Revision 1 of tickets_graph shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.784835');
INSERT INTO "_ingest_verdicts" VALUES('tickets_graph_a55c24','freshness','{"gate":"freshness","subject":"tickets_graph","level":"proceed","reason":"tickets_graph was last read completely 4.13 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.650641+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:04.784930');
INSERT INTO "_ingest_verdicts" VALUES('tickets_graph_a55c24','post_load','{"gate":"post_load","subject":"tickets_graph","level":"proceed","reason":"Revision 1 of tickets_graph has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:04.785001');
INSERT INTO "_ingest_verdicts" VALUES('tickets_graph_a55c24','refresh','{"gate":"refresh","subject":"tickets_graph","level":"proceed","reason":"No retrieval of tickets_graph has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.785062');
INSERT INTO "_ingest_verdicts" VALUES('report_8ba908','publication','{"gate":"publication","subject":"report","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["total","n"],"row_count":1,"summary":[]},"code":null,"remarks":[]}','2026-06-01 12:00:04.529377');
INSERT INTO "_ingest_verdicts" VALUES('exports_d819e9','drift','{"gate":"drift","subject":"exports","level":"proceed","reason":"Revision 1 of exports shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.661877');
INSERT INTO "_ingest_verdicts" VALUES('exports_d819e9','freshness','{"gate":"freshness","subject":"exports","level":"proceed","reason":"exports was last read completely 3.88 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.765399+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:04.661976');
INSERT INTO "_ingest_verdicts" VALUES('exports_d819e9','post_load','{"gate":"post_load","subject":"exports","level":"proceed","reason":"Revision 1 of exports has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:04.662045');
INSERT INTO "_ingest_verdicts" VALUES('exports_d819e9','refresh','{"gate":"refresh","subject":"exports","level":"proceed","reason":"No retrieval of exports has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.662104');
INSERT INTO "_ingest_verdicts" VALUES('accounts_b8b2fe','drift','{"gate":"drift","subject":"accounts","level":"proceed","reason":"Revision 1 of accounts shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.684579');
INSERT INTO "_ingest_verdicts" VALUES('accounts_b8b2fe','freshness','{"gate":"freshness","subject":"accounts","level":"proceed","reason":"accounts was last read completely 3.7 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.963589+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:04.684681');
INSERT INTO "_ingest_verdicts" VALUES('accounts_b8b2fe','post_load','{"gate":"post_load","subject":"accounts","level":"proceed","reason":"Revision 1 of accounts has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:04.684751');
INSERT INTO "_ingest_verdicts" VALUES('accounts_b8b2fe','refresh','{"gate":"refresh","subject":"accounts","level":"proceed","reason":"No retrieval of accounts has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.684831');
INSERT INTO "_ingest_verdicts" VALUES('posts_c9dd07','drift','{"gate":"drift","subject":"posts","level":"proceed","reason":"Revision 1 of posts shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.702802');
INSERT INTO "_ingest_verdicts" VALUES('posts_c9dd07','freshness','{"gate":"freshness","subject":"posts","level":"proceed","reason":"posts was last read completely 3.61 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01.076390+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:04.702904');
INSERT INTO "_ingest_verdicts" VALUES('posts_c9dd07','post_load','{"gate":"post_load","subject":"posts","level":"proceed","reason":"Revision 1 of posts has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:04.702974');
INSERT INTO "_ingest_verdicts" VALUES('posts_c9dd07','refresh','{"gate":"refresh","subject":"posts","level":"proceed","reason":"No retrieval of posts has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.703034');
INSERT INTO "_ingest_verdicts" VALUES('tapped_92145a','drift','{"gate":"drift","subject":"tapped","level":"proceed","reason":"Revision 1 of tapped shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.720926');
INSERT INTO "_ingest_verdicts" VALUES('tapped_92145a','freshness','{"gate":"freshness","subject":"tapped","level":"proceed","reason":"tapped was last read completely 3.38 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01.331739+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:04.721440');
INSERT INTO "_ingest_verdicts" VALUES('tapped_92145a','post_load','{"gate":"post_load","subject":"tapped","level":"proceed","reason":"Revision 1 of tapped has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:04.721573');
INSERT INTO "_ingest_verdicts" VALUES('tapped_92145a','refresh','{"gate":"refresh","subject":"tapped","level":"proceed","reason":"No retrieval of tapped has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.721647');
INSERT INTO "_ingest_verdicts" VALUES('yielded_0675a2','drift','{"gate":"drift","subject":"yielded","level":"proceed","reason":"Revision 1 of yielded shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.738816');
INSERT INTO "_ingest_verdicts" VALUES('yielded_0675a2','freshness','{"gate":"freshness","subject":"yielded","level":"proceed","reason":"yielded was last read completely 2.8 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01.926229+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:04.738913');
INSERT INTO "_ingest_verdicts" VALUES('yielded_0675a2','post_load','{"gate":"post_load","subject":"yielded","level":"proceed","reason":"Revision 1 of yielded has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:04.738984');
INSERT INTO "_ingest_verdicts" VALUES('yielded_0675a2','refresh','{"gate":"refresh","subject":"yielded","level":"proceed","reason":"No retrieval of yielded has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.739043');
INSERT INTO "_ingest_verdicts" VALUES('pay_083180','billing','{"gate":"billing","subject":"pay","level":"proceed","reason":"pay has 12 events accepted and 0 rejected.","next_step":"","evidence":{"revision":1,"accepted":12,"rejected":0,"reasons":[],"to_review":0,"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:04.769101');
INSERT INTO "_ingest_verdicts" VALUES('pay_083180','drift','{"gate":"drift","subject":"pay","level":"proceed","reason":"Revision 1 of pay shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.769204');
INSERT INTO "_ingest_verdicts" VALUES('pay_083180','freshness','{"gate":"freshness","subject":"pay","level":"proceed","reason":"pay was last read completely 3.75 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:04.769277');
INSERT INTO "_ingest_verdicts" VALUES('pay_083180','post_load','{"gate":"post_load","subject":"pay","level":"proceed","reason":"Revision 1 of pay has 12 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":12,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:04.769338');
INSERT INTO "_ingest_verdicts" VALUES('pay_083180','refresh','{"gate":"refresh","subject":"pay","level":"proceed","reason":"No retrieval of pay has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.769395');
INSERT INTO "_ingest_verdicts" VALUES('balances_ea82aa','drift','{"gate":"drift","subject":"balances","level":"proceed","reason":"Revision 1 of balances shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.804017');
INSERT INTO "_ingest_verdicts" VALUES('balances_ea82aa','freshness','{"gate":"freshness","subject":"balances","level":"proceed","reason":"balances was last read completely 2.12 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:02.666101+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:04.804277');
INSERT INTO "_ingest_verdicts" VALUES('balances_ea82aa','post_load','{"gate":"post_load","subject":"balances","level":"proceed","reason":"Revision 1 of balances has 1 row and passes every check.","next_step":"","evidence":{"revision":1,"row_count":1,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:04.804350');
INSERT INTO "_ingest_verdicts" VALUES('balances_ea82aa','refresh','{"gate":"refresh","subject":"balances","level":"proceed","reason":"No retrieval of balances has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:04.804411');
INSERT INTO "_ingest_verdicts" VALUES('counts_0f6ca9','publication','{"gate":"publication","subject":"counts","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["tickets","exports","accounts","posts","tapped","yielded","pay","tickets_graph","balances"],"row_count":1,"summary":[]},"code":null,"remarks":[]}','2026-06-01 12:00:04.999742');
INSERT INTO "_ingest_verdicts" VALUES('crm_users_3cdf78','drift','{"gate":"drift","subject":"crm_users","level":"proceed","reason":"Revision 1 of crm_users shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:07.760797');
INSERT INTO "_ingest_verdicts" VALUES('crm_users_3cdf78','freshness','{"gate":"freshness","subject":"crm_users","level":"proceed","reason":"crm_users was last read completely 0.38 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:07.369155+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:07.760969');
INSERT INTO "_ingest_verdicts" VALUES('crm_users_3cdf78','post_load','{"gate":"post_load","subject":"crm_users","level":"proceed","reason":"Revision 1 of crm_users has 3 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":3,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:07.761049');
INSERT INTO "_ingest_verdicts" VALUES('crm_users_3cdf78','refresh','{"gate":"refresh","subject":"crm_users","level":"proceed","reason":"No retrieval of crm_users has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:07.761110');
INSERT INTO "_ingest_verdicts" VALUES('crm_notes_b129e1','drift','{"gate":"drift","subject":"crm_notes","level":"proceed","reason":"Revision 1 of crm_notes shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:07.790124');
INSERT INTO "_ingest_verdicts" VALUES('crm_notes_b129e1','freshness','{"gate":"freshness","subject":"crm_notes","level":"proceed","reason":"crm_notes was last read completely 0.4 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:07.369155+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:07.790249');
INSERT INTO "_ingest_verdicts" VALUES('crm_notes_b129e1','post_load','{"gate":"post_load","subject":"crm_notes","level":"proceed","reason":"Revision 1 of crm_notes has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:07.790325');
INSERT INTO "_ingest_verdicts" VALUES('crm_notes_b129e1','refresh','{"gate":"refresh","subject":"crm_notes","level":"proceed","reason":"No retrieval of crm_notes has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:07.790386');
INSERT INTO "_ingest_verdicts" VALUES('contacts_0b351e','build','{"gate":"build","subject":"contacts","level":"proceed","reason":"Revision 1 of contacts is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]}','2026-06-01 12:00:07.869684');
INSERT INTO "_ingest_verdicts" VALUES('contacts_0b351e','drift','{"gate":"drift","subject":"contacts","level":"proceed","reason":"Revision 1 of contacts shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:07.893472');
INSERT INTO "_ingest_verdicts" VALUES('contacts_0b351e','post_load','{"gate":"post_load","subject":"contacts","level":"proceed","reason":"Revision 1 of contacts has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:07.893678');
INSERT INTO "_ingest_verdicts" VALUES('payments_afe483','drift','{"gate":"drift","subject":"payments","level":"proceed","reason":"Revision 3 of payments shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0,"filled(updated_at)":1.0},"code":null,"remarks":[]}','2026-06-01 12:00:08.614311');
INSERT INTO "_ingest_verdicts" VALUES('payments_afe483','freshness','{"gate":"freshness","subject":"payments","level":"proceed","reason":"payments was last read completely 0.21 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:08.375157+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]}','2026-06-01 12:00:08.614542');
INSERT INTO "_ingest_verdicts" VALUES('payments_afe483','post_load','{"gate":"post_load","subject":"payments","level":"proceed","reason":"Revision 3 of payments has 120 rows and passes every check.","next_step":"","evidence":{"revision":3,"row_count":120,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:08.614630');
INSERT INTO "_ingest_verdicts" VALUES('payments_afe483','refresh','{"gate":"refresh","subject":"payments","level":"proceed","reason":"No retrieval of payments has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]}','2026-06-01 12:00:08.614713');
INSERT INTO "_ingest_verdicts" VALUES('paid_76f5b8','build','{"gate":"build","subject":"paid","level":"proceed","reason":"Revision 2 of paid is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]}','2026-06-01 12:00:08.652380');
INSERT INTO "_ingest_verdicts" VALUES('paid_76f5b8','drift','{"gate":"drift","subject":"paid","level":"proceed","reason":"Revision 2 of paid shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0},"code":null,"remarks":[]}','2026-06-01 12:00:08.677938');
INSERT INTO "_ingest_verdicts" VALUES('paid_76f5b8','post_load','{"gate":"post_load","subject":"paid","level":"proceed","reason":"Revision 2 of paid has 120 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":120,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:08.678061');
INSERT INTO "_ingest_verdicts" VALUES('revenue_b31ee8','build','{"gate":"build","subject":"revenue","level":"proceed","reason":"Revision 2 of revenue is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]}','2026-06-01 12:00:08.716710');
INSERT INTO "_ingest_verdicts" VALUES('revenue_b31ee8','drift','{"gate":"drift","subject":"revenue","level":"proceed","reason":"Revision 2 of revenue shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]}','2026-06-01 12:00:08.729134');
INSERT INTO "_ingest_verdicts" VALUES('revenue_b31ee8','post_load','{"gate":"post_load","subject":"revenue","level":"proceed","reason":"Revision 2 of revenue has 3 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":3,"findings":[],"rows":[]},"code":null,"remarks":[]}','2026-06-01 12:00:08.729259');
INSERT INTO "_ingest_verdicts" VALUES('takings_f896b4','publication','{"gate":"publication","subject":"takings","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["payments","total"],"row_count":1,"summary":[]},"code":null,"remarks":[]}','2026-06-01 12:00:08.790314');
CREATE TABLE _ingest_verified (
	source TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	rows BIGINT NOT NULL, 
	PRIMARY KEY (source, revision)
);
INSERT INTO "_ingest_verified" VALUES('tickets_557867',2,6);
INSERT INTO "_ingest_verified" VALUES('tickets_graph_a55c24',1,6);
INSERT INTO "_ingest_verified" VALUES('exports_d819e9',1,6);
INSERT INTO "_ingest_verified" VALUES('accounts_b8b2fe',1,6);
INSERT INTO "_ingest_verified" VALUES('posts_c9dd07',1,6);
INSERT INTO "_ingest_verified" VALUES('tapped_92145a',1,6);
INSERT INTO "_ingest_verified" VALUES('yielded_0675a2',1,6);
INSERT INTO "_ingest_verified" VALUES('pay_083180',1,12);
INSERT INTO "_ingest_verified" VALUES('balances_ea82aa',1,1);
INSERT INTO "_ingest_verified" VALUES('crm_users_3cdf78',1,3);
INSERT INTO "_ingest_verified" VALUES('crm_notes_b129e1',1,6);
INSERT INTO "_ingest_verified" VALUES('contacts_0b351e',1,6);
INSERT INTO "_ingest_verified" VALUES('payments_afe483',1,60);
INSERT INTO "_ingest_verified" VALUES('paid_76f5b8',1,60);
INSERT INTO "_ingest_verified" VALUES('revenue_b31ee8',1,3);
INSERT INTO "_ingest_verified" VALUES('payments_afe483',3,120);
INSERT INTO "_ingest_verified" VALUES('paid_76f5b8',2,120);
CREATE TABLE _ingest_verified_inputs (
	name TEXT NOT NULL, 
	source TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	PRIMARY KEY (name, source)
);
INSERT INTO "_ingest_verified_inputs" VALUES('report_8ba908','tickets_557867',2);
INSERT INTO "_ingest_verified_inputs" VALUES('tickets_557867','tickets_557867',2);
INSERT INTO "_ingest_verified_inputs" VALUES('exports_d819e9','exports_d819e9',1);
INSERT INTO "_ingest_verified_inputs" VALUES('accounts_b8b2fe','accounts_b8b2fe',1);
INSERT INTO "_ingest_verified_inputs" VALUES('posts_c9dd07','posts_c9dd07',1);
INSERT INTO "_ingest_verified_inputs" VALUES('tapped_92145a','tapped_92145a',1);
INSERT INTO "_ingest_verified_inputs" VALUES('yielded_0675a2','yielded_0675a2',1);
INSERT INTO "_ingest_verified_inputs" VALUES('pay_083180','pay_083180',1);
INSERT INTO "_ingest_verified_inputs" VALUES('tickets_graph_a55c24','tickets_557867',2);
INSERT INTO "_ingest_verified_inputs" VALUES('tickets_graph_a55c24','tickets_graph_a55c24',1);
INSERT INTO "_ingest_verified_inputs" VALUES('balances_ea82aa','balances_ea82aa',1);
INSERT INTO "_ingest_verified_inputs" VALUES('counts_0f6ca9','tickets_557867',2);
INSERT INTO "_ingest_verified_inputs" VALUES('counts_0f6ca9','accounts_b8b2fe',1);
INSERT INTO "_ingest_verified_inputs" VALUES('counts_0f6ca9','balances_ea82aa',1);
INSERT INTO "_ingest_verified_inputs" VALUES('counts_0f6ca9','exports_d819e9',1);
INSERT INTO "_ingest_verified_inputs" VALUES('counts_0f6ca9','pay_083180',1);
INSERT INTO "_ingest_verified_inputs" VALUES('counts_0f6ca9','posts_c9dd07',1);
INSERT INTO "_ingest_verified_inputs" VALUES('counts_0f6ca9','tapped_92145a',1);
INSERT INTO "_ingest_verified_inputs" VALUES('counts_0f6ca9','tickets_graph_a55c24',1);
INSERT INTO "_ingest_verified_inputs" VALUES('counts_0f6ca9','yielded_0675a2',1);
INSERT INTO "_ingest_verified_inputs" VALUES('crm_users_3cdf78','crm_users_3cdf78',1);
INSERT INTO "_ingest_verified_inputs" VALUES('crm_notes_b129e1','crm_users_3cdf78',1);
INSERT INTO "_ingest_verified_inputs" VALUES('crm_notes_b129e1','crm_notes_b129e1',1);
INSERT INTO "_ingest_verified_inputs" VALUES('contacts_0b351e','crm_notes_b129e1',1);
INSERT INTO "_ingest_verified_inputs" VALUES('contacts_0b351e','crm_users_3cdf78',1);
INSERT INTO "_ingest_verified_inputs" VALUES('contacts_0b351e','contacts_0b351e',1);
INSERT INTO "_ingest_verified_inputs" VALUES('payments_afe483','payments_afe483',3);
INSERT INTO "_ingest_verified_inputs" VALUES('paid_76f5b8','payments_afe483',3);
INSERT INTO "_ingest_verified_inputs" VALUES('paid_76f5b8','paid_76f5b8',2);
INSERT INTO "_ingest_verified_inputs" VALUES('revenue_b31ee8','payments_afe483',3);
INSERT INTO "_ingest_verified_inputs" VALUES('revenue_b31ee8','paid_76f5b8',2);
INSERT INTO "_ingest_verified_inputs" VALUES('revenue_b31ee8','revenue_b31ee8',2);
INSERT INTO "_ingest_verified_inputs" VALUES('takings_f896b4','payments_afe483',3);
INSERT INTO "_ingest_verified_inputs" VALUES('takings_f896b4','paid_76f5b8',2);
INSERT INTO "_ingest_verified_inputs" VALUES('takings_f896b4','revenue_b31ee8',2);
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
INSERT INTO "_ingest_verified_pointers" VALUES('tickets_557867',2,'2026-06-01 12:00:00.650641','2026-06-03 12:00:00.650641',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('report_8ba908',1,'2026-06-01 12:00:00.650641','2026-06-03 12:00:00.650641',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('exports_d819e9',1,'2026-06-01 12:00:00.765399','2026-06-03 12:00:00.765399',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('accounts_b8b2fe',1,'2026-06-01 12:00:00.963589','2026-06-03 12:00:00.963589',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('posts_c9dd07',1,'2026-06-01 12:00:01.076390','2026-06-03 12:00:01.076390',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('tapped_92145a',1,'2026-06-01 12:00:01.331739','2026-06-03 12:00:01.331739',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('yielded_0675a2',1,'2026-06-01 12:00:01.926229','2026-06-03 12:00:01.926229',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('pay_083180',1,'2026-06-01 12:00:01.000000','2026-06-03 12:00:01.000000',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('tickets_graph_a55c24',1,'2026-06-01 12:00:00.650641','2026-06-03 12:00:00.650641',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('balances_ea82aa',1,'2026-06-01 12:00:02.666101','2026-06-03 12:00:02.666101',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('counts_0f6ca9',1,'2026-06-01 12:00:00.650641','2026-06-03 12:00:00.650641',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('crm_users_3cdf78',1,'2026-06-01 12:00:07.369155','2026-06-03 12:00:07.369155',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('crm_notes_b129e1',1,'2026-06-01 12:00:07.369155','2026-06-03 12:00:07.369155',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('contacts_0b351e',1,'2026-06-01 12:00:07.369155','2026-06-03 12:00:07.369155',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('payments_afe483',3,'2026-06-01 12:00:08.375157','2026-06-03 12:00:08.375157',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('paid_76f5b8',2,'2026-06-01 12:00:08.375157','2026-06-03 12:00:08.375157',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('revenue_b31ee8',2,'2026-06-01 12:00:08.375157','2026-06-03 12:00:08.375157',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('takings_f896b4',2,'2026-06-01 12:00:08.375157','2026-06-03 12:00:08.375157',NULL,NULL,0,0);
CREATE TABLE _ingest_versions (
	publication TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	verified_at DATETIME NOT NULL, 
	version TEXT NOT NULL, 
	PRIMARY KEY (publication, number)
);
INSERT INTO "_ingest_versions" VALUES('report_8ba908',1,'2026-06-01 12:00:03.446482','{"publication":"report_8ba908","number":1,"verified_at":"2026-06-01T12:00:03.446482Z","expires_at":"2026-06-03T12:00:00.650641Z","pins":[{"source":"tickets_557867","revision":2,"fresh_as_of":"2026-06-01T12:00:00.650641Z","newest_record":null,"records_left_out":1,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false}],"verdicts":[{"gate":"freshness","subject":"tickets_557867","level":"proceed","reason":"tickets was last read completely 2.38 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.650641+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"tickets_557867","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[{"code":"left_out","detail":"1 dead letter"}]},{"gate":"refresh","subject":"tickets_557867","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"tickets_557867","level":"proceed","reason":"Revision 2 of tickets shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0},"code":null,"remarks":[]},{"gate":"publication","subject":"report_8ba908","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["total","n"],"row_count":1,"summary":[]},"code":null,"remarks":[]}],"columns":["total","n"],"row_count":1,"packed_summary":"","packed_presentation":"{\"title\":\"\",\"description\":\"\",\"chart\":null,\"units\":{},\"formats\":[\"json\",\"csv\",\"parquet\"]}","was_public":false}');
INSERT INTO "_ingest_versions" VALUES('counts_0f6ca9',1,'2026-06-01 12:00:04.910354','{"publication":"counts_0f6ca9","number":1,"verified_at":"2026-06-01T12:00:04.910354Z","expires_at":"2026-06-03T12:00:00.650641Z","pins":[{"source":"tickets_557867","revision":2,"fresh_as_of":"2026-06-01T12:00:00.650641Z","newest_record":null,"records_left_out":1,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"exports_d819e9","revision":1,"fresh_as_of":"2026-06-01T12:00:00.765399Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"accounts_b8b2fe","revision":1,"fresh_as_of":"2026-06-01T12:00:00.963589Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"posts_c9dd07","revision":1,"fresh_as_of":"2026-06-01T12:00:01.076390Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"tapped_92145a","revision":1,"fresh_as_of":"2026-06-01T12:00:01.331739Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"yielded_0675a2","revision":1,"fresh_as_of":"2026-06-01T12:00:01.926229Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"pay_083180","revision":1,"fresh_as_of":"2026-06-01T12:00:01Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"tickets_graph_a55c24","revision":1,"fresh_as_of":"2026-06-01T12:00:00.650641Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":false,"is_publication":false,"is_sample":false},{"source":"balances_ea82aa","revision":1,"fresh_as_of":"2026-06-01T12:00:02.666101Z","newest_record":null,"records_left_out":0,"reconciliation":{"at":"2026-06-01T12:00:02.666101Z","repaired":0,"deleted":0,"kept":0,"is_load":true},"has_upstream":true,"is_publication":false,"is_sample":false}],"verdicts":[{"gate":"freshness","subject":"tickets_557867","level":"proceed","reason":"tickets was last read completely 3.98 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.650641+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"tickets_557867","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[{"code":"left_out","detail":"1 dead letter"}]},{"gate":"refresh","subject":"tickets_557867","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"tickets_557867","level":"proceed","reason":"Revision 2 of tickets shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0},"code":null,"remarks":[]},{"gate":"freshness","subject":"exports_d819e9","level":"proceed","reason":"exports was last read completely 3.88 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.765399+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"exports_d819e9","level":"proceed","reason":"Revision 1 of exports has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"exports_d819e9","level":"proceed","reason":"No retrieval of exports has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"exports_d819e9","level":"proceed","reason":"Revision 1 of exports shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"freshness","subject":"accounts_b8b2fe","level":"proceed","reason":"accounts was last read completely 3.7 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.963589+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"accounts_b8b2fe","level":"proceed","reason":"Revision 1 of accounts has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"accounts_b8b2fe","level":"proceed","reason":"No retrieval of accounts has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"accounts_b8b2fe","level":"proceed","reason":"Revision 1 of accounts shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0},"code":null,"remarks":[]},{"gate":"freshness","subject":"posts_c9dd07","level":"proceed","reason":"posts was last read completely 3.61 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01.076390+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"posts_c9dd07","level":"proceed","reason":"Revision 1 of posts has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"posts_c9dd07","level":"proceed","reason":"No retrieval of posts has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"posts_c9dd07","level":"proceed","reason":"Revision 1 of posts shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"freshness","subject":"tapped_92145a","level":"proceed","reason":"tapped was last read completely 3.38 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01.331739+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"tapped_92145a","level":"proceed","reason":"Revision 1 of tapped has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"tapped_92145a","level":"proceed","reason":"No retrieval of tapped has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"tapped_92145a","level":"proceed","reason":"Revision 1 of tapped shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"freshness","subject":"yielded_0675a2","level":"proceed","reason":"yielded was last read completely 2.8 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01.926229+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"yielded_0675a2","level":"proceed","reason":"Revision 1 of yielded has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"yielded_0675a2","level":"proceed","reason":"No retrieval of yielded has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"yielded_0675a2","level":"proceed","reason":"Revision 1 of yielded shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"billing","subject":"pay_083180","level":"proceed","reason":"pay has 12 events accepted and 0 rejected.","next_step":"","evidence":{"revision":1,"accepted":12,"rejected":0,"reasons":[],"to_review":0,"rows":[]},"code":null,"remarks":[]},{"gate":"freshness","subject":"pay_083180","level":"proceed","reason":"pay was last read completely 3.75 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:01+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"pay_083180","level":"proceed","reason":"Revision 1 of pay has 12 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":12,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"pay_083180","level":"proceed","reason":"No retrieval of pay has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"pay_083180","level":"proceed","reason":"Revision 1 of pay shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"freshness","subject":"tickets_graph_a55c24","level":"proceed","reason":"tickets_graph was last read completely 4.13 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.650641+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"tickets_graph_a55c24","level":"proceed","reason":"Revision 1 of tickets_graph has 6 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":6,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"tickets_graph_a55c24","level":"proceed","reason":"No retrieval of tickets_graph has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"tickets_graph_a55c24","level":"proceed","reason":"Revision 1 of tickets_graph shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"freshness","subject":"balances_ea82aa","level":"proceed","reason":"balances was last read completely 2.12 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:02.666101+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"balances_ea82aa","level":"proceed","reason":"Revision 1 of balances has 1 row and passes every check.","next_step":"","evidence":{"revision":1,"row_count":1,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"balances_ea82aa","level":"proceed","reason":"No retrieval of balances has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"balances_ea82aa","level":"proceed","reason":"Revision 1 of balances shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"publication","subject":"counts_0f6ca9","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["tickets","exports","accounts","posts","tapped","yielded","pay","tickets_graph","balances"],"row_count":1,"summary":[]},"code":null,"remarks":[]}],"columns":["tickets","exports","accounts","posts","tapped","yielded","pay","tickets_graph","balances"],"row_count":1,"packed_summary":"","packed_presentation":"{\"title\":\"\",\"description\":\"\",\"chart\":null,\"units\":{},\"formats\":[\"json\",\"csv\",\"parquet\"]}","was_public":false}');
INSERT INTO "_ingest_versions" VALUES('takings_f896b4',1,'2026-06-01 12:00:08.140656','{"publication":"takings_f896b4","number":1,"verified_at":"2026-06-01T12:00:08.140656Z","expires_at":"2026-06-03T12:00:07.625816Z","pins":[{"source":"payments_afe483","revision":1,"fresh_as_of":"2026-06-01T12:00:07.625816Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"paid_76f5b8","revision":1,"fresh_as_of":"2026-06-01T12:00:07.625816Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":false,"is_publication":false,"is_sample":false},{"source":"revenue_b31ee8","revision":1,"fresh_as_of":"2026-06-01T12:00:07.625816Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":false,"is_publication":false,"is_sample":false}],"verdicts":[{"gate":"freshness","subject":"payments_afe483","level":"proceed","reason":"payments was last read completely 0.34 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:07.625816+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"payments_afe483","level":"proceed","reason":"Revision 1 of payments has 60 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":60,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"payments_afe483","level":"proceed","reason":"No retrieval of payments has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"payments_afe483","level":"proceed","reason":"Revision 1 of payments shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0,"filled(updated_at)":1.0},"code":null,"remarks":[]},{"gate":"build","subject":"paid_76f5b8","level":"proceed","reason":"Revision 1 of paid is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]},{"gate":"post_load","subject":"paid_76f5b8","level":"proceed","reason":"Revision 1 of paid has 60 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":60,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"drift","subject":"paid_76f5b8","level":"proceed","reason":"Revision 1 of paid shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0},"code":null,"remarks":[]},{"gate":"build","subject":"revenue_b31ee8","level":"proceed","reason":"Revision 1 of revenue is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]},{"gate":"post_load","subject":"revenue_b31ee8","level":"proceed","reason":"Revision 1 of revenue has 3 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":3,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"drift","subject":"revenue_b31ee8","level":"proceed","reason":"Revision 1 of revenue shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"publication","subject":"takings_f896b4","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["payments","total"],"row_count":1,"summary":[]},"code":null,"remarks":[]}],"columns":["payments","total"],"row_count":1,"packed_summary":"","packed_presentation":"{\"title\":\"\",\"description\":\"\",\"chart\":null,\"units\":{},\"formats\":[\"json\"]}","was_public":false}');
INSERT INTO "_ingest_versions" VALUES('takings_f896b4',2,'2026-06-01 12:00:08.751613','{"publication":"takings_f896b4","number":2,"verified_at":"2026-06-01T12:00:08.751613Z","expires_at":"2026-06-03T12:00:08.375157Z","pins":[{"source":"payments_afe483","revision":3,"fresh_as_of":"2026-06-01T12:00:08.375157Z","newest_record":null,"records_left_out":0,"reconciliation":{"at":"2026-06-01T12:00:08.473440Z","repaired":1,"deleted":0,"kept":0,"is_load":false},"has_upstream":true,"is_publication":false,"is_sample":false},{"source":"paid_76f5b8","revision":2,"fresh_as_of":"2026-06-01T12:00:08.375157Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":false,"is_publication":false,"is_sample":false},{"source":"revenue_b31ee8","revision":2,"fresh_as_of":"2026-06-01T12:00:08.375157Z","newest_record":null,"records_left_out":0,"reconciliation":null,"has_upstream":false,"is_publication":false,"is_sample":false}],"verdicts":[{"gate":"freshness","subject":"payments_afe483","level":"proceed","reason":"payments was last read completely 0.21 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:08.375157+00:00","newest_record":null,"last_error":null},"code":null,"remarks":[]},{"gate":"post_load","subject":"payments_afe483","level":"proceed","reason":"Revision 3 of payments has 120 rows and passes every check.","next_step":"","evidence":{"revision":3,"row_count":120,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"refresh","subject":"payments_afe483","level":"proceed","reason":"No retrieval of payments has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0},"code":null,"remarks":[]},{"gate":"drift","subject":"payments_afe483","level":"proceed","reason":"Revision 3 of payments shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"records_on_last_complete_day":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0,"filled(updated_at)":1.0},"code":null,"remarks":[]},{"gate":"build","subject":"paid_76f5b8","level":"proceed","reason":"Revision 2 of paid is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]},{"gate":"post_load","subject":"paid_76f5b8","level":"proceed","reason":"Revision 2 of paid has 120 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":120,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"drift","subject":"paid_76f5b8","level":"proceed","reason":"Revision 2 of paid shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0,"filled(user_id)":1.0,"median(user_id)":2.0,"filled(amount)":1.0,"median(amount)":25.0},"code":null,"remarks":[]},{"gate":"build","subject":"revenue_b31ee8","level":"proceed","reason":"Revision 2 of revenue is built from verified inputs.","next_step":"","evidence":{},"code":null,"remarks":[]},{"gate":"post_load","subject":"revenue_b31ee8","level":"proceed","reason":"Revision 2 of revenue has 3 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":3,"findings":[],"rows":[]},"code":null,"remarks":[]},{"gate":"drift","subject":"revenue_b31ee8","level":"proceed","reason":"Revision 2 of revenue shows no drift.","next_step":"","evidence":{"findings":[],"warnings":0},"code":null,"remarks":[]},{"gate":"publication","subject":"takings_f896b4","level":"proceed","reason":"The result has 1 row, from verified inputs.","next_step":"","evidence":{"columns":["payments","total"],"row_count":1,"summary":[]},"code":null,"remarks":[]}],"columns":["payments","total"],"row_count":1,"packed_summary":"","packed_presentation":"{\"title\":\"\",\"description\":\"\",\"chart\":null,\"units\":{},\"formats\":[\"json\"]}","was_public":false}');
CREATE TABLE "_past_accounts_b8b2fe" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer, "updated_at" timestamp_text);
CREATE TABLE "_past_balances_ea82aa" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "snapshot_at" timestamp_text, "id" integer, "balance" integer);
CREATE TABLE "_past_contacts_0b351e" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "email_75631c7b" text, "id_ed5a6ac9" integer, "body_d422faaf" text);
CREATE TABLE "_past_counts_0f6ca9" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "integer_1" integer, "integer_2" integer, "integer_3" integer, "integer_4" integer, "integer_5" integer, "integer_6" integer, "integer_7" integer, "integer_8" integer, "integer_9" integer);
CREATE TABLE "_past_crm_notes_b129e1" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer, "body" text, "parent_email" text, "parent_id" integer);
CREATE TABLE "_past_crm_users_3cdf78" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer, "email" text);
CREATE TABLE "_past_exports_d819e9" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer, "amount" decimal_text);
CREATE TABLE "_past_paid_76f5b8" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id_ed5a6ac9" integer, "user_id_fd1b6a94" integer, "amount_bba86e13" integer);
INSERT INTO "_past_paid_76f5b8" VALUES('1',1,0,2,1,2,27);
CREATE TABLE "_past_pay_083180" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" text, "type" text, "created" timestamp_text, "sequence" integer, "subscription" text, "invoice" text, "customer" text, "status" text, "currency" text, "amount" integer, "period_end" timestamp_text, "lines" json_text, "review" text);
CREATE TABLE "_past_payments_afe483" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer, "user_id" integer, "amount" integer, "updated_at" timestamp_text);
INSERT INTO "_past_payments_afe483" VALUES('1',1,0,3,1,2,27,'2026-06-01T00:01:00+00:00');
CREATE TABLE "_past_posts_c9dd07" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" text, "title" text, "link" text, "published" timestamp_text, "updated" timestamp_text, "author" text, "summary" text, "content" text, "comments" text, "authors" json_text, "tags" json_text, "links" json_text, "enclosures" json_text, "source" json_text, "feed_title" text, "extra" json_text);
CREATE TABLE "_past_report_8ba908" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "decimal_1" decimal_text, "integer_1" integer);
CREATE TABLE "_past_revenue_b31ee8" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "user_id_fd1b6a94" integer, "payments_2c1aaed5" integer, "total_31d7f068" integer);
INSERT INTO "_past_revenue_b31ee8" VALUES('1/1',1,0,2,1,20,509);
INSERT INTO "_past_revenue_b31ee8" VALUES('1/2',1,0,2,2,20,493);
INSERT INTO "_past_revenue_b31ee8" VALUES('1/3',1,0,2,3,20,501);
CREATE TABLE "_past_takings_f896b4" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "integer_1" integer, "integer_2" integer);
INSERT INTO "_past_takings_f896b4" VALUES('000000000000',1,0,2,60,1503);
CREATE TABLE "_past_tapped_92145a" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer);
CREATE TABLE "_past_tickets_557867" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "_list_lines" json_text, "id" integer, "subject" text, "updated_at" timestamp_text, "amount" decimal_text);
INSERT INTO "_past_tickets_557867" VALUES('1',1,0,2,'[{"position":0,"sku":"a"}]',1,'order #1','2026-01-01T00:00:00+00:00','0.01');
CREATE TABLE "_past_tickets_graph_a55c24" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "_list_edges" json_text, "_list_nodes" json_text, "id" integer, "entities" integer, "input_digest" text);
CREATE TABLE "_past_yielded_0675a2" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer);
CREATE TABLE "_rows_accounts_b8b2fe" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "id" integer, "updated_at" timestamp_text);
INSERT INTO "_rows_accounts_b8b2fe" VALUES('1',1,0,NULL,1,'2026-05-28T09:00:00+00:00');
INSERT INTO "_rows_accounts_b8b2fe" VALUES('2',1,0,NULL,2,'2026-05-28T10:00:00+00:00');
INSERT INTO "_rows_accounts_b8b2fe" VALUES('3',1,0,NULL,3,'2026-05-28T11:00:00+00:00');
INSERT INTO "_rows_accounts_b8b2fe" VALUES('4',1,0,NULL,4,'2026-05-28T12:00:00+00:00');
INSERT INTO "_rows_accounts_b8b2fe" VALUES('5',1,0,NULL,5,'2026-05-28T13:00:00+00:00');
INSERT INTO "_rows_accounts_b8b2fe" VALUES('6',1,0,NULL,6,'2026-05-28T14:00:00+00:00');
CREATE TABLE "_rows_balances_ea82aa" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "snapshot_at" timestamp_text, "id" integer, "balance" integer);
INSERT INTO "_rows_balances_ea82aa" VALUES('20260601T0000/1',1,0,NULL,'2026-06-01T00:00:00+00:00',1,100);
CREATE TABLE "_rows_contacts_0b351e" (_key text, _rev bigint not null, _future boolean not null, "email_75631c7b" text, "id_ed5a6ac9" integer, "body_d422faaf" text);
INSERT INTO "_rows_contacts_0b351e" VALUES('1/1',1,0,'ada@example.com',1,'Note 1 on user 1');
INSERT INTO "_rows_contacts_0b351e" VALUES('1/2',1,0,'ada@example.com',2,'Note 2 on user 1');
INSERT INTO "_rows_contacts_0b351e" VALUES('1/3',1,0,'grace@example.com',1,'Note 1 on user 2');
INSERT INTO "_rows_contacts_0b351e" VALUES('1/4',1,0,'grace@example.com',2,'Note 2 on user 2');
INSERT INTO "_rows_contacts_0b351e" VALUES('1/5',1,0,'edsger@example.com',1,'Note 1 on user 3');
INSERT INTO "_rows_contacts_0b351e" VALUES('1/6',1,0,'edsger@example.com',2,'Note 2 on user 3');
CREATE TABLE "_rows_counts_0f6ca9" (_key text primary key, _rev bigint not null, _future boolean not null, "integer_1" integer, "integer_2" integer, "integer_3" integer, "integer_4" integer, "integer_5" integer, "integer_6" integer, "integer_7" integer, "integer_8" integer, "integer_9" integer);
INSERT INTO "_rows_counts_0f6ca9" VALUES('000000000000',1,0,6,6,6,6,6,6,12,6,1);
CREATE TABLE "_rows_crm_notes_b129e1" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "id" integer, "body" text, "parent_email" text, "parent_id" integer);
INSERT INTO "_rows_crm_notes_b129e1" VALUES('["1", "1"]',1,0,NULL,1,'Note 1 on user 1','ada@example.com',1);
INSERT INTO "_rows_crm_notes_b129e1" VALUES('["1", "2"]',1,0,NULL,2,'Note 2 on user 1','ada@example.com',1);
INSERT INTO "_rows_crm_notes_b129e1" VALUES('["2", "1"]',1,0,NULL,1,'Note 1 on user 2','grace@example.com',2);
INSERT INTO "_rows_crm_notes_b129e1" VALUES('["2", "2"]',1,0,NULL,2,'Note 2 on user 2','grace@example.com',2);
INSERT INTO "_rows_crm_notes_b129e1" VALUES('["3", "1"]',1,0,NULL,1,'Note 1 on user 3','edsger@example.com',3);
INSERT INTO "_rows_crm_notes_b129e1" VALUES('["3", "2"]',1,0,NULL,2,'Note 2 on user 3','edsger@example.com',3);
CREATE TABLE "_rows_crm_users_3cdf78" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "id" integer, "email" text);
INSERT INTO "_rows_crm_users_3cdf78" VALUES('1',1,0,8109986035137662032,1,'ada@example.com');
INSERT INTO "_rows_crm_users_3cdf78" VALUES('2',1,0,-3080117621455814182,2,'grace@example.com');
INSERT INTO "_rows_crm_users_3cdf78" VALUES('3',1,0,5916591997497851873,3,'edsger@example.com');
CREATE TABLE "_rows_exports_d819e9" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "id" integer, "amount" decimal_text);
INSERT INTO "_rows_exports_d819e9" VALUES('1',1,0,NULL,1,'1.50');
INSERT INTO "_rows_exports_d819e9" VALUES('2',1,0,NULL,2,'2.50');
INSERT INTO "_rows_exports_d819e9" VALUES('3',1,0,NULL,3,'3.50');
INSERT INTO "_rows_exports_d819e9" VALUES('4',1,0,NULL,4,'4.50');
INSERT INTO "_rows_exports_d819e9" VALUES('5',1,0,NULL,5,'5.50');
INSERT INTO "_rows_exports_d819e9" VALUES('6',1,0,NULL,6,'6.50');
INSERT INTO "_rows_exports_d819e9" VALUES('7',2,0,NULL,7,'7.50');
INSERT INTO "_rows_exports_d819e9" VALUES('8',2,0,NULL,8,'8.50');
INSERT INTO "_rows_exports_d819e9" VALUES('9',2,0,NULL,9,'9.50');
INSERT INTO "_rows_exports_d819e9" VALUES('10',2,0,NULL,10,'10.50');
INSERT INTO "_rows_exports_d819e9" VALUES('11',2,0,NULL,11,'11.50');
INSERT INTO "_rows_exports_d819e9" VALUES('12',2,0,NULL,12,'12.50');
CREATE TABLE "_rows_paid_76f5b8" (_key text, _rev bigint not null, _future boolean not null, "id_ed5a6ac9" integer, "user_id_fd1b6a94" integer, "amount_bba86e13" integer);
INSERT INTO "_rows_paid_76f5b8" VALUES('2',1,0,2,3,23);
INSERT INTO "_rows_paid_76f5b8" VALUES('3',1,0,3,1,30);
INSERT INTO "_rows_paid_76f5b8" VALUES('4',1,0,4,2,26);
INSERT INTO "_rows_paid_76f5b8" VALUES('5',1,0,5,3,22);
INSERT INTO "_rows_paid_76f5b8" VALUES('6',1,0,6,1,29);
INSERT INTO "_rows_paid_76f5b8" VALUES('7',1,0,7,2,25);
INSERT INTO "_rows_paid_76f5b8" VALUES('8',1,0,8,3,21);
INSERT INTO "_rows_paid_76f5b8" VALUES('9',1,0,9,1,28);
INSERT INTO "_rows_paid_76f5b8" VALUES('10',1,0,10,2,24);
INSERT INTO "_rows_paid_76f5b8" VALUES('11',1,0,11,3,20);
INSERT INTO "_rows_paid_76f5b8" VALUES('12',1,0,12,1,27);
INSERT INTO "_rows_paid_76f5b8" VALUES('13',1,0,13,2,23);
INSERT INTO "_rows_paid_76f5b8" VALUES('14',1,0,14,3,30);
INSERT INTO "_rows_paid_76f5b8" VALUES('15',1,0,15,1,26);
INSERT INTO "_rows_paid_76f5b8" VALUES('16',1,0,16,2,22);
INSERT INTO "_rows_paid_76f5b8" VALUES('17',1,0,17,3,29);
INSERT INTO "_rows_paid_76f5b8" VALUES('18',1,0,18,1,25);
INSERT INTO "_rows_paid_76f5b8" VALUES('19',1,0,19,2,21);
INSERT INTO "_rows_paid_76f5b8" VALUES('20',1,0,20,3,28);
INSERT INTO "_rows_paid_76f5b8" VALUES('21',1,0,21,1,24);
INSERT INTO "_rows_paid_76f5b8" VALUES('22',1,0,22,2,20);
INSERT INTO "_rows_paid_76f5b8" VALUES('23',1,0,23,3,27);
INSERT INTO "_rows_paid_76f5b8" VALUES('24',1,0,24,1,23);
INSERT INTO "_rows_paid_76f5b8" VALUES('25',1,0,25,2,30);
INSERT INTO "_rows_paid_76f5b8" VALUES('26',1,0,26,3,26);
INSERT INTO "_rows_paid_76f5b8" VALUES('27',1,0,27,1,22);
INSERT INTO "_rows_paid_76f5b8" VALUES('28',1,0,28,2,29);
INSERT INTO "_rows_paid_76f5b8" VALUES('29',1,0,29,3,25);
INSERT INTO "_rows_paid_76f5b8" VALUES('30',1,0,30,1,21);
INSERT INTO "_rows_paid_76f5b8" VALUES('31',1,0,31,2,28);
INSERT INTO "_rows_paid_76f5b8" VALUES('32',1,0,32,3,24);
INSERT INTO "_rows_paid_76f5b8" VALUES('33',1,0,33,1,20);
INSERT INTO "_rows_paid_76f5b8" VALUES('34',1,0,34,2,27);
INSERT INTO "_rows_paid_76f5b8" VALUES('35',1,0,35,3,23);
INSERT INTO "_rows_paid_76f5b8" VALUES('36',1,0,36,1,30);
INSERT INTO "_rows_paid_76f5b8" VALUES('37',1,0,37,2,26);
INSERT INTO "_rows_paid_76f5b8" VALUES('38',1,0,38,3,22);
INSERT INTO "_rows_paid_76f5b8" VALUES('39',1,0,39,1,29);
INSERT INTO "_rows_paid_76f5b8" VALUES('40',1,0,40,2,25);
INSERT INTO "_rows_paid_76f5b8" VALUES('41',1,0,41,3,21);
INSERT INTO "_rows_paid_76f5b8" VALUES('42',1,0,42,1,28);
INSERT INTO "_rows_paid_76f5b8" VALUES('43',1,0,43,2,24);
INSERT INTO "_rows_paid_76f5b8" VALUES('44',1,0,44,3,20);
INSERT INTO "_rows_paid_76f5b8" VALUES('45',1,0,45,1,27);
INSERT INTO "_rows_paid_76f5b8" VALUES('46',1,0,46,2,23);
INSERT INTO "_rows_paid_76f5b8" VALUES('47',1,0,47,3,30);
INSERT INTO "_rows_paid_76f5b8" VALUES('48',1,0,48,1,26);
INSERT INTO "_rows_paid_76f5b8" VALUES('49',1,0,49,2,22);
INSERT INTO "_rows_paid_76f5b8" VALUES('50',1,0,50,3,29);
INSERT INTO "_rows_paid_76f5b8" VALUES('51',1,0,51,1,25);
INSERT INTO "_rows_paid_76f5b8" VALUES('52',1,0,52,2,21);
INSERT INTO "_rows_paid_76f5b8" VALUES('53',1,0,53,3,28);
INSERT INTO "_rows_paid_76f5b8" VALUES('54',1,0,54,1,24);
INSERT INTO "_rows_paid_76f5b8" VALUES('55',1,0,55,2,20);
INSERT INTO "_rows_paid_76f5b8" VALUES('56',1,0,56,3,27);
INSERT INTO "_rows_paid_76f5b8" VALUES('57',1,0,57,1,23);
INSERT INTO "_rows_paid_76f5b8" VALUES('58',1,0,58,2,30);
INSERT INTO "_rows_paid_76f5b8" VALUES('59',1,0,59,3,26);
INSERT INTO "_rows_paid_76f5b8" VALUES('60',1,0,60,1,22);
INSERT INTO "_rows_paid_76f5b8" VALUES('61',2,0,61,2,29);
INSERT INTO "_rows_paid_76f5b8" VALUES('62',2,0,62,3,25);
INSERT INTO "_rows_paid_76f5b8" VALUES('63',2,0,63,1,21);
INSERT INTO "_rows_paid_76f5b8" VALUES('64',2,0,64,2,28);
INSERT INTO "_rows_paid_76f5b8" VALUES('65',2,0,65,3,24);
INSERT INTO "_rows_paid_76f5b8" VALUES('66',2,0,66,1,20);
INSERT INTO "_rows_paid_76f5b8" VALUES('67',2,0,67,2,27);
INSERT INTO "_rows_paid_76f5b8" VALUES('68',2,0,68,3,23);
INSERT INTO "_rows_paid_76f5b8" VALUES('69',2,0,69,1,30);
INSERT INTO "_rows_paid_76f5b8" VALUES('70',2,0,70,2,26);
INSERT INTO "_rows_paid_76f5b8" VALUES('71',2,0,71,3,22);
INSERT INTO "_rows_paid_76f5b8" VALUES('72',2,0,72,1,29);
INSERT INTO "_rows_paid_76f5b8" VALUES('73',2,0,73,2,25);
INSERT INTO "_rows_paid_76f5b8" VALUES('74',2,0,74,3,21);
INSERT INTO "_rows_paid_76f5b8" VALUES('75',2,0,75,1,28);
INSERT INTO "_rows_paid_76f5b8" VALUES('76',2,0,76,2,24);
INSERT INTO "_rows_paid_76f5b8" VALUES('77',2,0,77,3,20);
INSERT INTO "_rows_paid_76f5b8" VALUES('78',2,0,78,1,27);
INSERT INTO "_rows_paid_76f5b8" VALUES('79',2,0,79,2,23);
INSERT INTO "_rows_paid_76f5b8" VALUES('80',2,0,80,3,30);
INSERT INTO "_rows_paid_76f5b8" VALUES('81',2,0,81,1,26);
INSERT INTO "_rows_paid_76f5b8" VALUES('82',2,0,82,2,22);
INSERT INTO "_rows_paid_76f5b8" VALUES('83',2,0,83,3,29);
INSERT INTO "_rows_paid_76f5b8" VALUES('84',2,0,84,1,25);
INSERT INTO "_rows_paid_76f5b8" VALUES('85',2,0,85,2,21);
INSERT INTO "_rows_paid_76f5b8" VALUES('86',2,0,86,3,28);
INSERT INTO "_rows_paid_76f5b8" VALUES('87',2,0,87,1,24);
INSERT INTO "_rows_paid_76f5b8" VALUES('88',2,0,88,2,20);
INSERT INTO "_rows_paid_76f5b8" VALUES('89',2,0,89,3,27);
INSERT INTO "_rows_paid_76f5b8" VALUES('90',2,0,90,1,23);
INSERT INTO "_rows_paid_76f5b8" VALUES('91',2,0,91,2,30);
INSERT INTO "_rows_paid_76f5b8" VALUES('92',2,0,92,3,26);
INSERT INTO "_rows_paid_76f5b8" VALUES('93',2,0,93,1,22);
INSERT INTO "_rows_paid_76f5b8" VALUES('94',2,0,94,2,29);
INSERT INTO "_rows_paid_76f5b8" VALUES('95',2,0,95,3,25);
INSERT INTO "_rows_paid_76f5b8" VALUES('96',2,0,96,1,21);
INSERT INTO "_rows_paid_76f5b8" VALUES('97',2,0,97,2,28);
INSERT INTO "_rows_paid_76f5b8" VALUES('98',2,0,98,3,24);
INSERT INTO "_rows_paid_76f5b8" VALUES('99',2,0,99,1,20);
INSERT INTO "_rows_paid_76f5b8" VALUES('100',2,0,100,2,27);
INSERT INTO "_rows_paid_76f5b8" VALUES('101',2,0,101,3,23);
INSERT INTO "_rows_paid_76f5b8" VALUES('102',2,0,102,1,30);
INSERT INTO "_rows_paid_76f5b8" VALUES('103',2,0,103,2,26);
INSERT INTO "_rows_paid_76f5b8" VALUES('104',2,0,104,3,22);
INSERT INTO "_rows_paid_76f5b8" VALUES('105',2,0,105,1,29);
INSERT INTO "_rows_paid_76f5b8" VALUES('106',2,0,106,2,25);
INSERT INTO "_rows_paid_76f5b8" VALUES('107',2,0,107,3,21);
INSERT INTO "_rows_paid_76f5b8" VALUES('108',2,0,108,1,28);
INSERT INTO "_rows_paid_76f5b8" VALUES('109',2,0,109,2,24);
INSERT INTO "_rows_paid_76f5b8" VALUES('110',2,0,110,3,20);
INSERT INTO "_rows_paid_76f5b8" VALUES('111',2,0,111,1,27);
INSERT INTO "_rows_paid_76f5b8" VALUES('112',2,0,112,2,23);
INSERT INTO "_rows_paid_76f5b8" VALUES('113',2,0,113,3,30);
INSERT INTO "_rows_paid_76f5b8" VALUES('114',2,0,114,1,26);
INSERT INTO "_rows_paid_76f5b8" VALUES('115',2,0,115,2,22);
INSERT INTO "_rows_paid_76f5b8" VALUES('116',2,0,116,3,29);
INSERT INTO "_rows_paid_76f5b8" VALUES('117',2,0,117,1,25);
INSERT INTO "_rows_paid_76f5b8" VALUES('118',2,0,118,2,21);
INSERT INTO "_rows_paid_76f5b8" VALUES('119',2,0,119,3,28);
INSERT INTO "_rows_paid_76f5b8" VALUES('120',2,0,120,1,24);
INSERT INTO "_rows_paid_76f5b8" VALUES('1',2,0,1,2,32);
CREATE TABLE "_rows_pay_083180" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "id" text, "type" text, "created" timestamp_text, "sequence" integer, "subscription" text, "invoice" text, "customer" text, "status" text, "currency" text, "amount" integer, "period_end" timestamp_text, "lines" json_text, "review" text);
INSERT INTO "_rows_pay_083180" VALUES('sub_1@1780315201',1,0,NULL,'sub_1@1780315201','subscription.listed','2026-06-01T12:00:01+00:00',0,'sub_1',NULL,'cus_sub_1','active','usd',NULL,'2026-07-01T12:00:00+00:00','[{"billing_scheme":"per_unit","currency":"usd","discounted":false,"divide_by":null,"interval":"month","interval_count":1,"price":"price_ours","quantity":1,"round":null,"unit_amount":"2000","usage_type":"licensed"}]',NULL);
INSERT INTO "_rows_pay_083180" VALUES('evt_1',1,0,NULL,'evt_1','customer.subscription.created','2026-06-01T11:30:01+00:00',0,'sub_1',NULL,'cus_sub_1','active','usd',NULL,'2026-07-01T12:00:00+00:00','[{"billing_scheme":"per_unit","currency":"usd","discounted":false,"divide_by":null,"interval":"month","interval_count":1,"price":"price_ours","quantity":1,"round":null,"unit_amount":"2000","usage_type":"licensed"}]',NULL);
INSERT INTO "_rows_pay_083180" VALUES('sub_2@1780315201',1,0,NULL,'sub_2@1780315201','subscription.listed','2026-06-01T12:00:01+00:00',0,'sub_2',NULL,'cus_sub_2','active','usd',NULL,'2026-07-01T12:00:00+00:00','[{"billing_scheme":"per_unit","currency":"usd","discounted":false,"divide_by":null,"interval":"month","interval_count":1,"price":"price_ours","quantity":1,"round":null,"unit_amount":"2000","usage_type":"licensed"}]',NULL);
INSERT INTO "_rows_pay_083180" VALUES('evt_2',1,0,NULL,'evt_2','customer.subscription.created','2026-06-01T11:30:02+00:00',0,'sub_2',NULL,'cus_sub_2','active','usd',NULL,'2026-07-01T12:00:00+00:00','[{"billing_scheme":"per_unit","currency":"usd","discounted":false,"divide_by":null,"interval":"month","interval_count":1,"price":"price_ours","quantity":1,"round":null,"unit_amount":"2000","usage_type":"licensed"}]',NULL);
INSERT INTO "_rows_pay_083180" VALUES('sub_3@1780315201',1,0,NULL,'sub_3@1780315201','subscription.listed','2026-06-01T12:00:01+00:00',0,'sub_3',NULL,'cus_sub_3','active','usd',NULL,'2026-07-01T12:00:00+00:00','[{"billing_scheme":"per_unit","currency":"usd","discounted":false,"divide_by":null,"interval":"month","interval_count":1,"price":"price_ours","quantity":1,"round":null,"unit_amount":"2000","usage_type":"licensed"}]',NULL);
INSERT INTO "_rows_pay_083180" VALUES('evt_3',1,0,NULL,'evt_3','customer.subscription.created','2026-06-01T11:30:03+00:00',0,'sub_3',NULL,'cus_sub_3','active','usd',NULL,'2026-07-01T12:00:00+00:00','[{"billing_scheme":"per_unit","currency":"usd","discounted":false,"divide_by":null,"interval":"month","interval_count":1,"price":"price_ours","quantity":1,"round":null,"unit_amount":"2000","usage_type":"licensed"}]',NULL);
INSERT INTO "_rows_pay_083180" VALUES('sub_4@1780315201',1,0,NULL,'sub_4@1780315201','subscription.listed','2026-06-01T12:00:01+00:00',0,'sub_4',NULL,'cus_sub_4','active','usd',NULL,'2026-07-01T12:00:00+00:00','[{"billing_scheme":"per_unit","currency":"usd","discounted":false,"divide_by":null,"interval":"month","interval_count":1,"price":"price_ours","quantity":1,"round":null,"unit_amount":"2000","usage_type":"licensed"}]',NULL);
INSERT INTO "_rows_pay_083180" VALUES('evt_4',1,0,NULL,'evt_4','customer.subscription.created','2026-06-01T11:30:04+00:00',0,'sub_4',NULL,'cus_sub_4','active','usd',NULL,'2026-07-01T12:00:00+00:00','[{"billing_scheme":"per_unit","currency":"usd","discounted":false,"divide_by":null,"interval":"month","interval_count":1,"price":"price_ours","quantity":1,"round":null,"unit_amount":"2000","usage_type":"licensed"}]',NULL);
INSERT INTO "_rows_pay_083180" VALUES('sub_5@1780315201',1,0,NULL,'sub_5@1780315201','subscription.listed','2026-06-01T12:00:01+00:00',0,'sub_5',NULL,'cus_sub_5','active','usd',NULL,'2026-07-01T12:00:00+00:00','[{"billing_scheme":"per_unit","currency":"usd","discounted":false,"divide_by":null,"interval":"month","interval_count":1,"price":"price_ours","quantity":1,"round":null,"unit_amount":"2000","usage_type":"licensed"}]',NULL);
INSERT INTO "_rows_pay_083180" VALUES('evt_5',1,0,NULL,'evt_5','customer.subscription.created','2026-06-01T11:30:05+00:00',0,'sub_5',NULL,'cus_sub_5','active','usd',NULL,'2026-07-01T12:00:00+00:00','[{"billing_scheme":"per_unit","currency":"usd","discounted":false,"divide_by":null,"interval":"month","interval_count":1,"price":"price_ours","quantity":1,"round":null,"unit_amount":"2000","usage_type":"licensed"}]',NULL);
INSERT INTO "_rows_pay_083180" VALUES('sub_6@1780315201',1,0,NULL,'sub_6@1780315201','subscription.listed','2026-06-01T12:00:01+00:00',0,'sub_6',NULL,'cus_sub_6','active','usd',NULL,'2026-07-01T12:00:00+00:00','[{"billing_scheme":"per_unit","currency":"usd","discounted":false,"divide_by":null,"interval":"month","interval_count":1,"price":"price_ours","quantity":1,"round":null,"unit_amount":"2000","usage_type":"licensed"}]',NULL);
INSERT INTO "_rows_pay_083180" VALUES('evt_6',1,0,NULL,'evt_6','customer.subscription.created','2026-06-01T11:30:06+00:00',0,'sub_6',NULL,'cus_sub_6','active','usd',NULL,'2026-07-01T12:00:00+00:00','[{"billing_scheme":"per_unit","currency":"usd","discounted":false,"divide_by":null,"interval":"month","interval_count":1,"price":"price_ours","quantity":1,"round":null,"unit_amount":"2000","usage_type":"licensed"}]',NULL);
CREATE TABLE "_rows_payments_afe483" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "id" integer, "user_id" integer, "amount" integer, "updated_at" timestamp_text);
INSERT INTO "_rows_payments_afe483" VALUES('2',1,0,-4317679310956812911,2,3,23,'2026-06-01T00:02:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('3',1,0,-8667115011148080154,3,1,30,'2026-06-01T00:03:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('4',1,0,-8849650136379532669,4,2,26,'2026-06-01T00:04:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('5',1,0,-784652713704807103,5,3,22,'2026-06-01T00:05:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('6',1,0,-8449141737006477004,6,1,29,'2026-06-01T00:06:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('7',1,0,-7666298347344583948,7,2,25,'2026-06-01T00:07:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('8',1,0,-8481863865054111282,8,3,21,'2026-06-01T00:08:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('9',1,0,-1228139366924248372,9,1,28,'2026-06-01T00:09:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('10',1,0,-4057435729366328878,10,2,24,'2026-06-01T00:10:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('11',1,0,-4785685954232327043,11,3,20,'2026-06-01T00:11:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('12',1,0,7451489698344661765,12,1,27,'2026-06-01T00:12:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('13',1,0,352069624931766906,13,2,23,'2026-06-01T00:13:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('14',1,0,68039286293842212,14,3,30,'2026-06-01T00:14:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('15',1,0,6190230698339490348,15,1,26,'2026-06-01T00:15:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('16',1,0,-3907611127725563984,16,2,22,'2026-06-01T00:16:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('17',1,0,-2292418074244645822,17,3,29,'2026-06-01T00:17:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('18',1,0,-4607209551594748553,18,1,25,'2026-06-01T00:18:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('19',1,0,2805666258597419328,19,2,21,'2026-06-01T00:19:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('20',1,0,-6473628474439345098,20,3,28,'2026-06-01T00:20:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('21',1,0,8906814414865269843,21,1,24,'2026-06-01T00:21:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('22',1,0,-5249536164021178182,22,2,20,'2026-06-01T00:22:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('23',1,0,-593838629210609670,23,3,27,'2026-06-01T00:23:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('24',1,0,8181162278761797886,24,1,23,'2026-06-01T00:24:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('25',1,0,1490099017612269874,25,2,30,'2026-06-01T00:25:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('26',1,0,-149950867273956405,26,3,26,'2026-06-01T00:26:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('27',1,0,-3221333846318251263,27,1,22,'2026-06-01T00:27:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('28',1,0,-2036711948886780404,28,2,29,'2026-06-01T00:28:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('29',1,0,9188995369823782937,29,3,25,'2026-06-01T00:29:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('30',1,0,-2405799505373167634,30,1,21,'2026-06-01T00:30:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('31',1,0,-6586632114187798149,31,2,28,'2026-06-01T00:31:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('32',1,0,2381691136888774718,32,3,24,'2026-06-01T00:32:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('33',1,0,-6127733348368250947,33,1,20,'2026-06-01T00:33:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('34',1,0,-2199267773886780852,34,2,27,'2026-06-01T00:34:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('35',1,0,8056119380046290717,35,3,23,'2026-06-01T00:35:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('36',1,0,-4148774972126973310,36,1,30,'2026-06-01T00:36:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('37',1,0,-7859431948827048687,37,2,26,'2026-06-01T00:37:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('38',1,0,2464561039674327697,38,3,22,'2026-06-01T00:38:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('39',1,0,-5029178503071641766,39,1,29,'2026-06-01T00:39:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('40',1,0,6882787233231319347,40,2,25,'2026-06-01T00:40:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('41',1,0,4841193601578545350,41,3,21,'2026-06-01T00:41:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('42',1,0,4267862791536583626,42,1,28,'2026-06-01T00:42:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('43',1,0,3171394125330928519,43,2,24,'2026-06-01T00:43:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('44',1,0,517917154733941793,44,3,20,'2026-06-01T00:44:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('45',1,0,-3414939007255797806,45,1,27,'2026-06-01T00:45:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('46',1,0,3618655218022449417,46,2,23,'2026-06-01T00:46:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('47',1,0,8562178815325830320,47,3,30,'2026-06-01T00:47:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('48',1,0,7817745691467528863,48,1,26,'2026-06-01T00:48:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('49',1,0,-3126191098682131230,49,2,22,'2026-06-01T00:49:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('50',1,0,4096196477444519866,50,3,29,'2026-06-01T00:50:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('51',1,0,-4513925863117231148,51,1,25,'2026-06-01T00:51:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('52',1,0,-6239636941166268554,52,2,21,'2026-06-01T00:52:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('53',1,0,-314088090053298323,53,3,28,'2026-06-01T00:53:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('54',1,0,-2659961740785637505,54,1,24,'2026-06-01T00:54:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('55',1,0,-9085231653249881905,55,2,20,'2026-06-01T00:55:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('56',1,0,4848412487194631473,56,3,27,'2026-06-01T00:56:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('57',1,0,-777561005469316275,57,1,23,'2026-06-01T00:57:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('58',1,0,-2813190995103175087,58,2,30,'2026-06-01T00:58:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('59',1,0,-199442561554282496,59,3,26,'2026-06-01T00:59:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('60',1,0,9075050744085963625,60,1,22,'2026-06-01T01:00:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('61',2,0,-5077572163163849693,61,2,29,'2026-06-01T01:01:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('62',2,0,-824061580445521293,62,3,25,'2026-06-01T01:02:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('63',2,0,2628310719975244626,63,1,21,'2026-06-01T01:03:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('64',2,0,4892514500628739286,64,2,28,'2026-06-01T01:04:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('65',2,0,2986506878670194797,65,3,24,'2026-06-01T01:05:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('66',2,0,3939424699816843118,66,1,20,'2026-06-01T01:06:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('67',2,0,2175036201383119665,67,2,27,'2026-06-01T01:07:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('68',2,0,-8929422658606239930,68,3,23,'2026-06-01T01:08:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('69',2,0,-5931889803879900292,69,1,30,'2026-06-01T01:09:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('70',2,0,9127832799498828817,70,2,26,'2026-06-01T01:10:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('71',2,0,6326429753806814252,71,3,22,'2026-06-01T01:11:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('72',2,0,-2865894199589585731,72,1,29,'2026-06-01T01:12:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('73',2,0,9016828577308574759,73,2,25,'2026-06-01T01:13:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('74',2,0,1678928993569666970,74,3,21,'2026-06-01T01:14:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('75',2,0,-8505030449261158219,75,1,28,'2026-06-01T01:15:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('76',2,0,922835205532008734,76,2,24,'2026-06-01T01:16:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('77',2,0,-2301750271530583156,77,3,20,'2026-06-01T01:17:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('78',2,0,-2061957390335306755,78,1,27,'2026-06-01T01:18:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('79',2,0,2729337386504299804,79,2,23,'2026-06-01T01:19:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('80',2,0,-5598361193582368038,80,3,30,'2026-06-01T01:20:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('81',2,0,-638892664965302031,81,1,26,'2026-06-01T01:21:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('82',2,0,-1857546190071809190,82,2,22,'2026-06-01T01:22:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('83',2,0,5868928620588438056,83,3,29,'2026-06-01T01:23:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('84',2,0,-1014576455248168428,84,1,25,'2026-06-01T01:24:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('85',2,0,4152062114242167520,85,2,21,'2026-06-01T01:25:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('86',2,0,-5961548845201887166,86,3,28,'2026-06-01T01:26:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('87',2,0,6961782148699041606,87,1,24,'2026-06-01T01:27:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('88',2,0,-185173565961858917,88,2,20,'2026-06-01T01:28:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('89',2,0,4809692674093873098,89,3,27,'2026-06-01T01:29:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('90',2,0,3094039014687844201,90,1,23,'2026-06-01T01:30:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('91',2,0,8739455167259314459,91,2,30,'2026-06-01T01:31:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('92',2,0,-7891510560908551450,92,3,26,'2026-06-01T01:32:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('93',2,0,-2467191561507561504,93,1,22,'2026-06-01T01:33:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('94',2,0,3736317010126647307,94,2,29,'2026-06-01T01:34:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('95',2,0,4894580952544228299,95,3,25,'2026-06-01T01:35:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('96',2,0,-3188771066468553942,96,1,21,'2026-06-01T01:36:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('97',2,0,-5635096473761899751,97,2,28,'2026-06-01T01:37:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('98',2,0,-6686907937609132553,98,3,24,'2026-06-01T01:38:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('99',2,0,3749202637864705287,99,1,20,'2026-06-01T01:39:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('100',2,0,-7682946429994514423,100,2,27,'2026-06-01T01:40:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('101',2,0,5891804454748738517,101,3,23,'2026-06-01T01:41:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('102',2,0,3659853407013325080,102,1,30,'2026-06-01T01:42:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('103',2,0,-5097066230040638995,103,2,26,'2026-06-01T01:43:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('104',2,0,3039854578909132647,104,3,22,'2026-06-01T01:44:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('105',2,0,-4604017962274892782,105,1,29,'2026-06-01T01:45:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('106',2,0,-1364241488013558987,106,2,25,'2026-06-01T01:46:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('107',2,0,-441174811813518540,107,3,21,'2026-06-01T01:47:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('108',2,0,8709712850869313712,108,1,28,'2026-06-01T01:48:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('109',2,0,4156012914555659773,109,2,24,'2026-06-01T01:49:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('110',2,0,7459473705720693230,110,3,20,'2026-06-01T01:50:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('111',2,0,-7907264390996282293,111,1,27,'2026-06-01T01:51:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('112',2,0,3631418581457214399,112,2,23,'2026-06-01T01:52:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('113',2,0,1310718754159502030,113,3,30,'2026-06-01T01:53:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('114',2,0,3470658151992799093,114,1,26,'2026-06-01T01:54:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('115',2,0,5236099061511723700,115,2,22,'2026-06-01T01:55:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('116',2,0,9015523879280269270,116,3,29,'2026-06-01T01:56:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('117',2,0,-2318051591728405363,117,1,25,'2026-06-01T01:57:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('118',2,0,5649767613220752995,118,2,21,'2026-06-01T01:58:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('119',2,0,5890428105261694032,119,3,28,'2026-06-01T01:59:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('120',2,0,-1565579527105602798,120,1,24,'2026-06-01T02:00:00+00:00');
INSERT INTO "_rows_payments_afe483" VALUES('1',3,0,-7449445241657178518,1,2,32,'2026-06-01T00:01:00+00:00');
CREATE TABLE "_rows_posts_c9dd07" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "id" text, "title" text, "link" text, "published" timestamp_text, "updated" timestamp_text, "author" text, "summary" text, "content" text, "comments" text, "authors" json_text, "tags" json_text, "links" json_text, "enclosures" json_text, "source" json_text, "feed_title" text, "extra" json_text);
INSERT INTO "_rows_posts_c9dd07" VALUES('post:1',1,0,NULL,'post:1','Post 1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[]','[]','[]','[]',NULL,NULL,'{}');
INSERT INTO "_rows_posts_c9dd07" VALUES('post:2',1,0,NULL,'post:2','Post 2',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[]','[]','[]','[]',NULL,NULL,'{}');
INSERT INTO "_rows_posts_c9dd07" VALUES('post:3',1,0,NULL,'post:3','Post 3',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[]','[]','[]','[]',NULL,NULL,'{}');
INSERT INTO "_rows_posts_c9dd07" VALUES('post:4',1,0,NULL,'post:4','Post 4',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[]','[]','[]','[]',NULL,NULL,'{}');
INSERT INTO "_rows_posts_c9dd07" VALUES('post:5',1,0,NULL,'post:5','Post 5',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[]','[]','[]','[]',NULL,NULL,'{}');
INSERT INTO "_rows_posts_c9dd07" VALUES('post:6',1,0,NULL,'post:6','Post 6',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[]','[]','[]','[]',NULL,NULL,'{}');
CREATE TABLE "_rows_report_8ba908" (_key text primary key, _rev bigint not null, _future boolean not null, "decimal_1" decimal_text, "integer_1" integer);
INSERT INTO "_rows_report_8ba908" VALUES('000000000000',1,0,'21.60',6);
CREATE TABLE "_rows_revenue_b31ee8" (_key text, _rev bigint not null, _future boolean not null, "user_id_fd1b6a94" integer, "payments_2c1aaed5" integer, "total_31d7f068" integer);
INSERT INTO "_rows_revenue_b31ee8" VALUES('2/1',2,0,1,40,1014);
INSERT INTO "_rows_revenue_b31ee8" VALUES('2/2',2,0,2,40,998);
INSERT INTO "_rows_revenue_b31ee8" VALUES('2/3',2,0,3,40,998);
CREATE TABLE "_rows_takings_f896b4" (_key text primary key, _rev bigint not null, _future boolean not null, "integer_1" integer, "integer_2" integer);
INSERT INTO "_rows_takings_f896b4" VALUES('000000000000',2,0,120,3010);
CREATE TABLE "_rows_tapped_92145a" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "id" integer);
INSERT INTO "_rows_tapped_92145a" VALUES('1',1,0,NULL,1);
INSERT INTO "_rows_tapped_92145a" VALUES('2',1,0,NULL,2);
INSERT INTO "_rows_tapped_92145a" VALUES('3',1,0,NULL,3);
INSERT INTO "_rows_tapped_92145a" VALUES('4',1,0,NULL,4);
INSERT INTO "_rows_tapped_92145a" VALUES('5',1,0,NULL,5);
INSERT INTO "_rows_tapped_92145a" VALUES('6',1,0,NULL,6);
INSERT INTO "_rows_tapped_92145a" VALUES('7',2,0,NULL,7);
INSERT INTO "_rows_tapped_92145a" VALUES('8',2,0,NULL,8);
INSERT INTO "_rows_tapped_92145a" VALUES('9',2,0,NULL,9);
INSERT INTO "_rows_tapped_92145a" VALUES('10',2,0,NULL,10);
INSERT INTO "_rows_tapped_92145a" VALUES('11',2,0,NULL,11);
INSERT INTO "_rows_tapped_92145a" VALUES('12',2,0,NULL,12);
CREATE TABLE "_rows_tickets_557867" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "_list_lines" json_text, "id" integer, "subject" text, "updated_at" timestamp_text, "amount" decimal_text);
INSERT INTO "_rows_tickets_557867" VALUES('2',1,0,7991254236251677904,'[{"position":0,"sku":"a"}]',2,'order #2','2026-05-28T10:00:00+00:00','2.10');
INSERT INTO "_rows_tickets_557867" VALUES('3',1,0,-3299328535347974954,'[{"position":0,"sku":"a"}]',3,'order #3','2026-05-28T11:00:00+00:00','3.10');
INSERT INTO "_rows_tickets_557867" VALUES('4',1,0,3865801759419577392,'[{"position":0,"sku":"a"}]',4,'order #4','2026-05-28T12:00:00+00:00','4.10');
INSERT INTO "_rows_tickets_557867" VALUES('5',1,0,-7508679414965201429,'[{"position":0,"sku":"a"}]',5,'order #5','2026-05-28T13:00:00+00:00','5.10');
INSERT INTO "_rows_tickets_557867" VALUES('6',1,0,6848196570088675184,'[{"position":0,"sku":"a"}]',6,'order #6','2026-05-28T14:00:00+00:00','6.10');
INSERT INTO "_rows_tickets_557867" VALUES('1',2,0,-2539011074586213575,'[{"position":0,"sku":"a"}]',1,'order #1','2026-05-28T14:00:00+00:00','1.10');
INSERT INTO "_rows_tickets_557867" VALUES('7',3,0,6603969941501852953,'[{"position":0,"sku":"a"}]',7,'order #7','2026-05-28T15:00:00+00:00','7.10');
INSERT INTO "_rows_tickets_557867" VALUES('8',3,0,5431772197700392289,'[{"position":0,"sku":"a"}]',8,'order #8','2026-05-28T16:00:00+00:00','8.10');
INSERT INTO "_rows_tickets_557867" VALUES('9',3,0,3725012554411868983,'[{"position":0,"sku":"a"}]',9,'order #9','2026-05-28T17:00:00+00:00','9.10');
INSERT INTO "_rows_tickets_557867" VALUES('10',3,0,726671741902370513,'[{"position":0,"sku":"a"}]',10,'order #10','2026-05-28T18:00:00+00:00','10.10');
INSERT INTO "_rows_tickets_557867" VALUES('11',3,0,8530890232103193822,'[{"position":0,"sku":"a"}]',11,'order #11','2026-05-28T19:00:00+00:00','11.10');
INSERT INTO "_rows_tickets_557867" VALUES('12',3,0,-8899142296610531532,'[{"position":0,"sku":"a"}]',12,'order #12','2026-05-28T20:00:00+00:00','12.10');
INSERT INTO "_rows_tickets_557867" VALUES('13',3,0,8357313879609253595,'[{"position":0,"sku":"a"}]',13,'order #13','2026-05-28T21:00:00+00:00','13.10');
INSERT INTO "_rows_tickets_557867" VALUES('14',3,0,7562287425088341247,'[{"position":0,"sku":"a"}]',14,'order #14','2026-05-28T22:00:00+00:00','14.10');
INSERT INTO "_rows_tickets_557867" VALUES('15',3,0,8519391688532622138,'[{"position":0,"sku":"a"}]',15,'order #15','2026-05-28T23:00:00+00:00','15.10');
INSERT INTO "_rows_tickets_557867" VALUES('16',3,0,5328759128012974441,'[{"position":0,"sku":"a"}]',16,'order #16','2026-05-29T00:00:00+00:00','16.10');
INSERT INTO "_rows_tickets_557867" VALUES('17',3,0,-774880843254249777,'[{"position":0,"sku":"a"}]',17,'order #17','2026-05-29T01:00:00+00:00','17.10');
INSERT INTO "_rows_tickets_557867" VALUES('18',3,0,-418681260868102264,'[{"position":0,"sku":"a"}]',18,'order #18','2026-05-29T02:00:00+00:00','18.10');
INSERT INTO "_rows_tickets_557867" VALUES('19',3,0,-2486064310198461582,'[{"position":0,"sku":"a"}]',19,'order #19','2026-05-29T03:00:00+00:00','19.10');
INSERT INTO "_rows_tickets_557867" VALUES('20',3,0,4328207992639188163,'[{"position":0,"sku":"a"}]',20,'order #20','2026-05-29T04:00:00+00:00','20.10');
INSERT INTO "_rows_tickets_557867" VALUES('21',3,0,7533305709627367783,'[{"position":0,"sku":"a"}]',21,'order #21','2026-05-29T05:00:00+00:00','21.10');
INSERT INTO "_rows_tickets_557867" VALUES('22',3,0,-1352707788175207664,'[{"position":0,"sku":"a"}]',22,'order #22','2026-05-29T06:00:00+00:00','22.10');
INSERT INTO "_rows_tickets_557867" VALUES('23',3,0,-1802263943445332332,'[{"position":0,"sku":"a"}]',23,'order #23','2026-05-29T07:00:00+00:00','23.10');
INSERT INTO "_rows_tickets_557867" VALUES('24',3,0,6577079704397589481,'[{"position":0,"sku":"a"}]',24,'order #24','2026-05-29T08:00:00+00:00','24.10');
INSERT INTO "_rows_tickets_557867" VALUES('25',4,0,3120700779201920232,'[{"position":0,"sku":"a"}]',25,'order #25','2026-05-29T09:00:00+00:00','25.10');
CREATE TABLE "_rows_tickets_graph_a55c24" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "_list_edges" json_text, "_list_nodes" json_text, "id" integer, "entities" integer, "input_digest" text);
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('1',1,0,NULL,'[{"entity_id":"order:1","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:1","name":"1","position":0,"type":"order"}]',1,1,'4dbebcc9eac857249508464f');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('2',1,0,NULL,'[{"entity_id":"order:2","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:2","name":"2","position":0,"type":"order"}]',2,1,'6097d1c6a5639336185e2685');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('3',1,0,NULL,'[{"entity_id":"order:3","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:3","name":"3","position":0,"type":"order"}]',3,1,'07bdc84ff976fd649b99e45b');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('4',1,0,NULL,'[{"entity_id":"order:4","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:4","name":"4","position":0,"type":"order"}]',4,1,'302351224cfb0a5f2e471d34');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('5',1,0,NULL,'[{"entity_id":"order:5","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:5","name":"5","position":0,"type":"order"}]',5,1,'0d1959887c7a36badb2cbf88');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('6',1,0,NULL,'[{"entity_id":"order:6","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:6","name":"6","position":0,"type":"order"}]',6,1,'6e5e14144e9a855ab0a55106');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('10',2,0,NULL,'[{"entity_id":"order:10","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:10","name":"10","position":0,"type":"order"}]',10,1,'dc1197d00749d009332a18da');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('11',2,0,NULL,'[{"entity_id":"order:11","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:11","name":"11","position":0,"type":"order"}]',11,1,'5962f93e6a10c8106c510f85');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('12',2,0,NULL,'[{"entity_id":"order:12","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:12","name":"12","position":0,"type":"order"}]',12,1,'053bbd6e5eafb652ba445791');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('13',2,0,NULL,'[{"entity_id":"order:13","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:13","name":"13","position":0,"type":"order"}]',13,1,'e7963028ef9894880925a59f');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('14',2,0,NULL,'[{"entity_id":"order:14","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:14","name":"14","position":0,"type":"order"}]',14,1,'cbfa28c6daa0295ae65a8b6b');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('15',2,0,NULL,'[{"entity_id":"order:15","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:15","name":"15","position":0,"type":"order"}]',15,1,'488ab1082d9f238ff1d694dd');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('16',2,0,NULL,'[{"entity_id":"order:16","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:16","name":"16","position":0,"type":"order"}]',16,1,'6bfa4cd24ff17b458f2378df');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('17',2,0,NULL,'[{"entity_id":"order:17","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:17","name":"17","position":0,"type":"order"}]',17,1,'01fd6cd60192a8bbd7379514');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('18',2,0,NULL,'[{"entity_id":"order:18","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:18","name":"18","position":0,"type":"order"}]',18,1,'d857777376851be4fd1dd2c4');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('19',2,0,NULL,'[{"entity_id":"order:19","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:19","name":"19","position":0,"type":"order"}]',19,1,'fabab0a8da22004f0450f483');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('20',2,0,NULL,'[{"entity_id":"order:20","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:20","name":"20","position":0,"type":"order"}]',20,1,'af8cdd0de657684c728922e2');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('21',2,0,NULL,'[{"entity_id":"order:21","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:21","name":"21","position":0,"type":"order"}]',21,1,'7d250971660d20f607d9d55b');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('22',2,0,NULL,'[{"entity_id":"order:22","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:22","name":"22","position":0,"type":"order"}]',22,1,'d0814eec74c12a6880f4a928');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('23',2,0,NULL,'[{"entity_id":"order:23","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:23","name":"23","position":0,"type":"order"}]',23,1,'cdb22ae120f29189f8c0cebb');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('24',2,0,NULL,'[{"entity_id":"order:24","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:24","name":"24","position":0,"type":"order"}]',24,1,'f3919d24c0253f3d7cb91cd8');
INSERT INTO "_rows_tickets_graph_a55c24" VALUES('7',2,0,NULL,'[{"entity_id":"order:7","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:7","name":"7","position":0,"type":"order"}]',7,1,'13bfb9c9b9bd1bb9e4e121ae');
CREATE TABLE "_rows_yielded_0675a2" (_key text primary key, _rev bigint not null, _future boolean not null, _digest bigint, "id" integer);
INSERT INTO "_rows_yielded_0675a2" VALUES('1',1,0,NULL,1);
INSERT INTO "_rows_yielded_0675a2" VALUES('2',1,0,NULL,2);
INSERT INTO "_rows_yielded_0675a2" VALUES('3',1,0,NULL,3);
INSERT INTO "_rows_yielded_0675a2" VALUES('4',1,0,NULL,4);
INSERT INTO "_rows_yielded_0675a2" VALUES('5',1,0,NULL,5);
INSERT INTO "_rows_yielded_0675a2" VALUES('6',1,0,NULL,6);
INSERT INTO "_rows_yielded_0675a2" VALUES('7',2,0,NULL,7);
INSERT INTO "_rows_yielded_0675a2" VALUES('8',2,0,NULL,8);
INSERT INTO "_rows_yielded_0675a2" VALUES('9',2,0,NULL,9);
INSERT INTO "_rows_yielded_0675a2" VALUES('10',2,0,NULL,10);
INSERT INTO "_rows_yielded_0675a2" VALUES('11',2,0,NULL,11);
INSERT INTO "_rows_yielded_0675a2" VALUES('12',2,0,NULL,12);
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
CREATE INDEX "_until_tickets_557867" on "_past_tickets_557867" (_until);
CREATE TRIGGER "_digest_rows_tickets_557867" after update on "_rows_tickets_557867" when new._digest = old._digest begin update "_rows_tickets_557867" set _digest = null where _key = new._key; end;
CREATE VIEW "tickets" as select "id" as "id", "subject" as "subject", "updated_at" as "updated_at", "amount" as "amount" from "_rows_tickets_557867";
CREATE VIEW "tickets__lines" as select p."id" as "_parent_id", cast(json_extract(e.value, '$."position"') as integer) as "position", cast(json_extract(e.value, '$."sku"') as text) as "sku" from (select "id" as "id", "_list_lines" as "_list_lines" from "_rows_tickets_557867") as p, json_each(p."_list_lines") as e;
CREATE INDEX "_revs_tickets_557867" on "_rows_tickets_557867" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_exports_d819e9" on "_past_exports_d819e9" (_until);
CREATE TRIGGER "_digest_rows_exports_d819e9" after update on "_rows_exports_d819e9" when new._digest = old._digest begin update "_rows_exports_d819e9" set _digest = null where _key = new._key; end;
CREATE VIEW "exports" as select "id" as "id", "amount" as "amount" from "_rows_exports_d819e9";
CREATE INDEX "_revs_exports_d819e9" on "_rows_exports_d819e9" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_accounts_b8b2fe" on "_past_accounts_b8b2fe" (_until);
CREATE TRIGGER "_digest_rows_accounts_b8b2fe" after update on "_rows_accounts_b8b2fe" when new._digest = old._digest begin update "_rows_accounts_b8b2fe" set _digest = null where _key = new._key; end;
CREATE VIEW "accounts" as select "id" as "id", "updated_at" as "updated_at" from "_rows_accounts_b8b2fe";
CREATE INDEX "_revs_accounts_b8b2fe" on "_rows_accounts_b8b2fe" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_posts_c9dd07" on "_past_posts_c9dd07" (_until);
CREATE TRIGGER "_digest_rows_posts_c9dd07" after update on "_rows_posts_c9dd07" when new._digest = old._digest begin update "_rows_posts_c9dd07" set _digest = null where _key = new._key; end;
CREATE VIEW "posts" as select "id" as "id", "title" as "title", "link" as "link", "published" as "published", "updated" as "updated", "author" as "author", "summary" as "summary", "content" as "content", "comments" as "comments", "authors" as "authors", "tags" as "tags", "links" as "links", "enclosures" as "enclosures", "source" as "source", "feed_title" as "feed_title", "extra" as "extra" from "_rows_posts_c9dd07";
CREATE INDEX "_revs_posts_c9dd07" on "_rows_posts_c9dd07" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_tapped_92145a" on "_past_tapped_92145a" (_until);
CREATE TRIGGER "_digest_rows_tapped_92145a" after update on "_rows_tapped_92145a" when new._digest = old._digest begin update "_rows_tapped_92145a" set _digest = null where _key = new._key; end;
CREATE VIEW "tapped" as select "id" as "id" from "_rows_tapped_92145a";
CREATE INDEX "_revs_tapped_92145a" on "_rows_tapped_92145a" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_yielded_0675a2" on "_past_yielded_0675a2" (_until);
CREATE TRIGGER "_digest_rows_yielded_0675a2" after update on "_rows_yielded_0675a2" when new._digest = old._digest begin update "_rows_yielded_0675a2" set _digest = null where _key = new._key; end;
CREATE VIEW "yielded" as select "id" as "id" from "_rows_yielded_0675a2";
CREATE INDEX "_revs_yielded_0675a2" on "_rows_yielded_0675a2" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_pay_083180" on "_past_pay_083180" (_until);
CREATE TRIGGER "_digest_rows_pay_083180" after update on "_rows_pay_083180" when new._digest = old._digest begin update "_rows_pay_083180" set _digest = null where _key = new._key; end;
CREATE VIEW "pay" as select "id" as "id", "type" as "type", "created" as "created", "sequence" as "sequence", "subscription" as "subscription", "invoice" as "invoice", "customer" as "customer", "status" as "status", "currency" as "currency", "amount" as "amount", "period_end" as "period_end", "lines" as "lines", "review" as "review" from "_rows_pay_083180";
CREATE INDEX "_revs_pay_083180" on "_rows_pay_083180" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_balances_ea82aa" on "_past_balances_ea82aa" (_until);
CREATE TRIGGER "_digest_rows_balances_ea82aa" after update on "_rows_balances_ea82aa" when new._digest = old._digest begin update "_rows_balances_ea82aa" set _digest = null where _key = new._key; end;
CREATE VIEW "balances" as select "snapshot_at" as "snapshot_at", "id" as "id", "balance" as "balance" from "_rows_balances_ea82aa" where _rev <= (select sealed from _ingest_tables where name = 'balances_ea82aa');
CREATE INDEX "_revs_balances_ea82aa" on "_rows_balances_ea82aa" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_tickets_graph_a55c24" on "_past_tickets_graph_a55c24" (_until);
CREATE TRIGGER "_digest_rows_tickets_graph_a55c24" after update on "_rows_tickets_graph_a55c24" when new._digest = old._digest begin update "_rows_tickets_graph_a55c24" set _digest = null where _key = new._key; end;
CREATE VIEW "tickets_graph" as select "id" as "id", "entities" as "entities" from "_rows_tickets_graph_a55c24";
CREATE VIEW "tickets_graph__edges" as select p."id" as "_parent_id", cast(json_extract(e.value, '$."position"') as integer) as "position", cast(json_extract(e.value, '$."relation"') as text) as "relation", cast(json_extract(e.value, '$."entity_id"') as text) as "entity_id", cast(json_extract(e.value, '$."times"') as integer) as "times" from (select "id" as "id", "_list_edges" as "_list_edges" from "_rows_tickets_graph_a55c24") as p, json_each(p."_list_edges") as e;
CREATE VIEW "tickets_graph__nodes" as select ("entity_id") as "entity_id", min("type") as "type", min("name") as "name", count(*) as row_count from (select p."id" as "_parent_id", cast(json_extract(e.value, '$."position"') as integer) as "position", cast(json_extract(e.value, '$."entity_id"') as text) as "entity_id", cast(json_extract(e.value, '$."type"') as text) as "type", cast(json_extract(e.value, '$."name"') as text) as "name" from (select "id" as "id", "_list_nodes" as "_list_nodes" from "_rows_tickets_graph_a55c24") as p, json_each(p."_list_nodes") as e) as all_rows group by "entity_id";
CREATE INDEX "_revs_tickets_graph_a55c24" on "_rows_tickets_graph_a55c24" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_report_8ba908" on "_past_report_8ba908" (_until);
CREATE INDEX "_until_counts_0f6ca9" on "_past_counts_0f6ca9" (_until);
CREATE INDEX "_until_crm_users_3cdf78" on "_past_crm_users_3cdf78" (_until);
CREATE TRIGGER "_digest_rows_crm_users_3cdf78" after update on "_rows_crm_users_3cdf78" when new._digest = old._digest begin update "_rows_crm_users_3cdf78" set _digest = null where _key = new._key; end;
CREATE VIEW "crm_users" as select "id" as "id", "email" as "email" from "_rows_crm_users_3cdf78";
CREATE INDEX "_revs_crm_users_3cdf78" on "_rows_crm_users_3cdf78" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_crm_notes_b129e1" on "_past_crm_notes_b129e1" (_until);
CREATE TRIGGER "_digest_rows_crm_notes_b129e1" after update on "_rows_crm_notes_b129e1" when new._digest = old._digest begin update "_rows_crm_notes_b129e1" set _digest = null where _key = new._key; end;
CREATE VIEW "crm_notes" as select "id" as "id", "body" as "body", "parent_email" as "parent_email", "parent_id" as "parent_id" from "_rows_crm_notes_b129e1";
CREATE INDEX "_revs_crm_notes_b129e1" on "_rows_crm_notes_b129e1" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_payments_afe483" on "_past_payments_afe483" (_until);
CREATE TRIGGER "_digest_rows_payments_afe483" after update on "_rows_payments_afe483" when new._digest = old._digest begin update "_rows_payments_afe483" set _digest = null where _key = new._key; end;
CREATE VIEW "payments" as select "id" as "id", "user_id" as "user_id", "amount" as "amount", "updated_at" as "updated_at" from "_rows_payments_afe483";
CREATE INDEX "_revs_payments_afe483" on "_rows_payments_afe483" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_until_contacts_0b351e" on "_past_contacts_0b351e" (_until);
CREATE VIEW "contacts" as select "email_75631c7b" as "email", "id_ed5a6ac9" as "id", "body_d422faaf" as "body" from (select _key, _rev, _future, "email_75631c7b", "id_ed5a6ac9", "body_d422faaf", cast(null as bigint) as _until from "_rows_contacts_0b351e" union all select _key, _rev, _future, "email_75631c7b", "id_ed5a6ac9", "body_d422faaf", _until from "_past_contacts_0b351e") as r where _rev <= (select sealed from _ingest_tables where name = 'contacts_0b351e') and (_until is null or _until > (select sealed from _ingest_tables where name = 'contacts_0b351e') and _until < 4611686018427387904);
CREATE INDEX "_until_paid_76f5b8" on "_past_paid_76f5b8" (_until);
CREATE VIEW "paid" as select "id_ed5a6ac9" as "id", "user_id_fd1b6a94" as "user_id", "amount_bba86e13" as "amount" from (select _key, _rev, _future, "id_ed5a6ac9", "user_id_fd1b6a94", "amount_bba86e13", cast(null as bigint) as _until from "_rows_paid_76f5b8" union all select _key, _rev, _future, "id_ed5a6ac9", "user_id_fd1b6a94", "amount_bba86e13", _until from "_past_paid_76f5b8") as r where _rev <= (select sealed from _ingest_tables where name = 'paid_76f5b8') and (_until is null or _until > (select sealed from _ingest_tables where name = 'paid_76f5b8') and _until < 4611686018427387904);
CREATE INDEX "_until_revenue_b31ee8" on "_past_revenue_b31ee8" (_until);
CREATE VIEW "revenue" as select "user_id_fd1b6a94" as "user_id", "payments_2c1aaed5" as "payments", "total_31d7f068" as "total" from (select _key, _rev, _future, "user_id_fd1b6a94", "payments_2c1aaed5", "total_31d7f068", cast(null as bigint) as _until from "_rows_revenue_b31ee8" union all select _key, _rev, _future, "user_id_fd1b6a94", "payments_2c1aaed5", "total_31d7f068", _until from "_past_revenue_b31ee8") as r where _rev <= (select sealed from _ingest_tables where name = 'revenue_b31ee8') and (_until is null or _until > (select sealed from _ingest_tables where name = 'revenue_b31ee8') and _until < 4611686018427387904);
CREATE INDEX "_until_takings_f896b4" on "_past_takings_f896b4" (_until);
CREATE INDEX "_revs_paid_76f5b8" on "_rows_paid_76f5b8" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_keys_paid_76f5b8" on "_rows_paid_76f5b8" (_key);
CREATE INDEX "_revs_revenue_b31ee8" on "_rows_revenue_b31ee8" ((_rev + 0)) where _rev + 0 > 1;
CREATE INDEX "_keys_revenue_b31ee8" on "_rows_revenue_b31ee8" (_key);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('_ingest_runs',24);
INSERT INTO "sqlite_sequence" VALUES('_ingest_listed_keys',16);
INSERT INTO "sqlite_sequence" VALUES('_ingest_dead_letters',1);
INSERT INTO "sqlite_sequence" VALUES('_ingest_approvals',1);
COMMIT;
