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
INSERT INTO "_ingest_approvals" VALUES(1,'tickets','dead-letters-a97ed9cc','{"id":"dead-letters-a97ed9cc","subject":"tickets","kind":"dead-letters","summary":"tickets has 1 open dead letter."}','operator','a known record','2026-06-01 12:00:03.451980');
CREATE TABLE _ingest_change_times (
	source TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	sealed_at DATETIME NOT NULL, 
	PRIMARY KEY (source, number)
);
INSERT INTO "_ingest_change_times" VALUES('shop_customers',1,'2026-06-01 12:00:00.419586');
INSERT INTO "_ingest_change_times" VALUES('shop_orders',1,'2026-06-01 12:00:00.423806');
INSERT INTO "_ingest_change_times" VALUES('tickets',1,'2026-06-01 12:00:00.687327');
INSERT INTO "_ingest_change_times" VALUES('trades_eu',1,'2026-06-01 12:00:00.862871');
INSERT INTO "_ingest_change_times" VALUES('trades_us',1,'2026-06-01 12:00:00.917953');
INSERT INTO "_ingest_change_times" VALUES('rates',1,'2026-06-01 12:00:00.964626');
INSERT INTO "_ingest_change_times" VALUES('stock',1,'2026-06-01 12:00:01.010942');
INSERT INTO "_ingest_change_times" VALUES('tickets_graph',1,'2026-06-01 12:00:01.114290');
INSERT INTO "_ingest_change_times" VALUES('shop_orders',2,'2026-06-01 12:00:03.245115');
INSERT INTO "_ingest_change_times" VALUES('tickets',2,'2026-06-01 12:00:03.400676');
INSERT INTO "_ingest_change_times" VALUES('tickets_graph',2,'2026-06-01 12:00:04.561046');
INSERT INTO "_ingest_change_times" VALUES('stock',2,'2026-06-01 12:00:05.324340');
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
	stamp TEXT, 
	replayable BOOLEAN NOT NULL, 
	unshaped BOOLEAN NOT NULL, 
	attempts INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	approved BOOLEAN NOT NULL, 
	closed_in INTEGER, 
	UNIQUE (source, digest)
);
INSERT INTO "_ingest_dead_letters" VALUES(1,'tickets','d59a9da9479f1ce7ac6a07eb7bbbe37b','{"amount":"a lot","email":"customer5@example.com","id":5,"lines":[{"sku":"a"}],"subject":"order #5","updated_at":"2026-05-31T21:00:00Z"}','amount is text that does not fit its decimal column','${SECRET_API}/tickets?since=2026-05-31T19%3A55%3A00Z','2026-06-01 12:00:03.386563','2026-06-01 12:00:03.386563',2,'5','"2026-05-31T21:00:00Z"',1,0,1,'open',1,NULL);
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
CREATE TABLE _ingest_destinations (
	name TEXT NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "_ingest_destinations" VALUES('warehouse','{"attempted_at":"2026-06-01T12:00:04.734411Z","is_open":false,"failures_in_a_row":0,"last_error":null,"delivered_at":"2026-06-01T12:00:04.881831Z","freshness":[{"name":"shop_customers","state":"current","revision":2,"data_as_of":"2026-06-01T12:00:03.196853Z","expires_at":"2026-06-03T12:00:03.196853Z"},{"name":"shop_orders","state":"current","revision":2,"data_as_of":"2026-06-01T12:00:03.196853Z","expires_at":"2026-06-03T12:00:03.196853Z"},{"name":"tickets","state":"current","revision":2,"data_as_of":"2026-06-01T12:00:03.375605Z","expires_at":"2026-06-03T12:00:03.375605Z"},{"name":"trades_eu","state":"current","revision":1,"data_as_of":"2026-06-01T12:00:00.739112Z","expires_at":"2026-06-03T12:00:00.739112Z"},{"name":"trades_us","state":"current","revision":1,"data_as_of":"2026-06-01T12:00:00.894386Z","expires_at":"2026-06-03T12:00:00.894386Z"}],"definition":"b5e220d15ece"}');
INSERT INTO "_ingest_destinations" VALUES('local','{"attempted_at":"2026-06-01T12:00:04.896678Z","is_open":false,"failures_in_a_row":0,"last_error":null,"delivered_at":"2026-06-01T12:00:05.108048Z","freshness":[{"name":"shop_orders","state":"current","revision":2,"data_as_of":"2026-06-01T12:00:03.196853Z","expires_at":"2026-06-03T12:00:03.196853Z"}],"definition":"d0d2a3b57ad6"}');
INSERT INTO "_ingest_destinations" VALUES('lake','{"attempted_at":"2026-06-01T12:00:05.123738Z","is_open":false,"failures_in_a_row":0,"last_error":null,"delivered_at":"2026-06-01T12:00:05.276390Z","freshness":[{"name":"shop_orders","state":"current","revision":2,"data_as_of":"2026-06-01T12:00:03.196853Z","expires_at":"2026-06-03T12:00:03.196853Z"}],"definition":"0353139dbfbb"}');
CREATE TABLE _ingest_erasures (
	source TEXT NOT NULL, 
	field TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (source, field, digest)
);
INSERT INTO "_ingest_erasures" VALUES('tickets','email','d11dd22e3a7d3654c4339508cc157b6c79387b9b17726cf45eb612d0b5804306','ab20e2d41623300bd85d2c3d39d97b5b8fe87d33595d5181b341680bf2fbe535');
INSERT INTO "_ingest_erasures" VALUES('tickets','$key id','51e433e8db879dfc2e13493c865ed2a1b69d03bb51803af8da82dd1943aae24a','ab20e2d41623300bd85d2c3d39d97b5b8fe87d33595d5181b341680bf2fbe535');
CREATE TABLE _ingest_events (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	subject TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	detail TEXT NOT NULL
);
INSERT INTO "_ingest_events" VALUES(1,'tickets','renamed','2026-06-01 12:00:01.173950','{"by":"operator","was":"issues"}');
INSERT INTO "_ingest_events" VALUES(2,'tickets_graph','renamed','2026-06-01 12:00:01.197032','{"by":"operator","was":"issues_graph"}');
INSERT INTO "_ingest_events" VALUES(3,'tickets','forgot','2026-06-01 12:00:04.303430','{"by":"operator","field":"email","reason":"asked to","records":1}');
INSERT INTO "_ingest_events" VALUES(4,'tickets_graph','forgot','2026-06-01 12:00:04.304102','{"by":"operator","field":"email","reason":"asked to","records":1}');
INSERT INTO "_ingest_events" VALUES(5,'rates','pause','2026-06-01 12:00:05.288812','{"by":"operator","reason":"the provider is moving"}');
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
INSERT INTO "_ingest_format" VALUES('2');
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
INSERT INTO "_ingest_logs" VALUES('shop','{"tag":"d49d0a","server":"0a0d25b303bd","position":{"at":12918457504,"origin":"","applied":0},"consistent_at":12901701248,"tables":{"shop_customers":{"place":"public.customers","fingerprint":"92b1787eeef1","since":12901701248,"copied_from":null,"resume":null},"shop_orders":{"place":"public.orders","fingerprint":"8d927f89c041","since":12901701248,"copied_from":null,"resume":null}},"retained_bytes":16756312,"release_advice":"In postgresql+psycopg://127.0.0.1/shop, run: select pg_drop_replication_slot(''ingest_shop_d49d0a''); drop publication ingest_shop;","idle_cycles":0}');
CREATE TABLE _ingest_outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	channel TEXT NOT NULL, 
	alert TEXT NOT NULL, 
	queued_at DATETIME NOT NULL, 
	attempts INTEGER NOT NULL, 
	due_at DATETIME NOT NULL, 
	sent_at DATETIME
);
CREATE TABLE _ingest_partitions (
	source TEXT NOT NULL, 
	day TEXT NOT NULL, 
	read_at DATETIME NOT NULL, 
	reported BOOLEAN NOT NULL, 
	PRIMARY KEY (source, day)
);
INSERT INTO "_ingest_partitions" VALUES('shop_customers','2026-06-01','2026-06-01 12:00:03.240355',0);
INSERT INTO "_ingest_partitions" VALUES('shop_orders','2026-06-01','2026-06-01 12:00:03.243561',0);
INSERT INTO "_ingest_partitions" VALUES('tickets','2026-06-01','2026-06-01 12:00:03.395598',0);
INSERT INTO "_ingest_partitions" VALUES('trades_eu','2026-06-01','2026-06-01 12:00:00.855461',0);
INSERT INTO "_ingest_partitions" VALUES('trades_us','2026-06-01','2026-06-01 12:00:00.911732',0);
INSERT INTO "_ingest_partitions" VALUES('rates','2026-06-01','2026-06-01 12:00:00.959712',0);
INSERT INTO "_ingest_partitions" VALUES('stock','2026-06-01','2026-06-01 12:00:05.319105',0);
INSERT INTO "_ingest_partitions" VALUES('tickets_graph','2026-06-01','2026-06-01 12:00:04.564510',0);
CREATE TABLE _ingest_pointers (
	publication TEXT NOT NULL, 
	pointer TEXT NOT NULL, 
	PRIMARY KEY (publication)
);
INSERT INTO "_ingest_pointers" VALUES('report','{"version":4,"attempted_at":"2026-06-01T12:00:04.681875Z","blocked_by":null,"undelivered":false,"shown_as_retained":false}');
CREATE TABLE _ingest_published (
	publication TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	verified_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	blocked BOOLEAN NOT NULL, 
	fields TEXT NOT NULL, 
	PRIMARY KEY (publication)
);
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
	PRIMARY KEY (source, number)
);
INSERT INTO "_ingest_revisions" VALUES('shop_customers',1,'2026-06-01 12:00:00.419586','incremental',2,1,'{"watermark":null,"token":"301005680","read_through":"2026-06-01T12:00:00.399478Z","upstream_hash":"f5dae0243f91","schema_version":0,"token_chunks":[]}','2026-06-01 12:00:00.399478',NULL);
INSERT INTO "_ingest_revisions" VALUES('shop_orders',1,'2026-06-01 12:00:00.423806','incremental',20,1,'{"watermark":null,"token":"301005680","read_through":"2026-06-01T12:00:00.399478Z","upstream_hash":"7403eabb32dd","schema_version":0,"token_chunks":[]}','2026-06-01 12:00:00.399478',NULL);
INSERT INTO "_ingest_revisions" VALUES('tickets',1,'2026-06-01 12:00:00.687327','incremental',3,1,'{"watermark":"2026-05-31T20:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.571907Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[]}','2026-06-01 12:00:00.571907',NULL);
INSERT INTO "_ingest_revisions" VALUES('trades_eu',1,'2026-06-01 12:00:00.862871','incremental',2,1,'{"watermark":null,"token":"092a51dbecbe:rqHVnCKCfiP1phqSDYnP","read_through":"2026-06-01T12:00:00.739112Z","upstream_hash":"5685208458cf","schema_version":0,"token_chunks":[]}','2026-06-01 12:00:00.739112',NULL);
INSERT INTO "_ingest_revisions" VALUES('trades_us',1,'2026-06-01 12:00:00.917953','incremental',2,1,'{"watermark":null,"token":"092a51dbecbe:rq82wwVSVJP1phqSDYnP","read_through":"2026-06-01T12:00:00.894386Z","upstream_hash":"de07c07e84b7","schema_version":0,"token_chunks":[]}','2026-06-01 12:00:00.894386',NULL);
INSERT INTO "_ingest_revisions" VALUES('rates',1,'2026-06-01 12:00:00.964626','incremental',2,1,'{"watermark":null,"token":"092a51dbecbe:rqQMcAbt5CP1phqSDYnP","read_through":"2026-06-01T12:00:00.946876Z","upstream_hash":"17d42e47b10b","schema_version":0,"token_chunks":[]}','2026-06-01 12:00:00.946876',NULL);
INSERT INTO "_ingest_revisions" VALUES('stock',1,'2026-06-01 12:00:01.010942','incremental',2,1,'{"watermark":null,"token":"092a51dbecbe:rqwZgIZBmyP1phqSDYnP","read_through":"2026-06-01T12:00:00.992619Z","upstream_hash":"c61ec450a40b","schema_version":0,"token_chunks":[]}','2026-06-01 12:00:00.992619',NULL);
INSERT INTO "_ingest_revisions" VALUES('tickets_graph',1,'2026-06-01 12:00:01.114290','incremental',3,1,'{"watermark":null,"token":"1 82b6f759a9e7","read_through":"2026-06-01T12:00:00.571907Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[]}','2026-06-01 12:00:00.571907',NULL);
INSERT INTO "_ingest_revisions" VALUES('shop_customers',2,'2026-06-01 12:00:03.242756','incremental',2,1,'{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:03.196853Z","upstream_hash":"f5dae0243f91","schema_version":0,"token_chunks":[]}','2026-06-01 12:00:03.196853',NULL);
INSERT INTO "_ingest_revisions" VALUES('shop_orders',2,'2026-06-01 12:00:03.245115','incremental',19,2,'{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:03.196853Z","upstream_hash":"7403eabb32dd","schema_version":0,"token_chunks":[]}','2026-06-01 12:00:03.196853',NULL);
INSERT INTO "_ingest_revisions" VALUES('tickets',2,'2026-06-01 12:00:03.400676','incremental',4,2,'{"watermark":"2026-06-01T11:00:00Z","token":null,"read_through":"2026-06-01T12:00:03.375605Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[]}','2026-06-01 12:00:03.375605',NULL);
INSERT INTO "_ingest_revisions" VALUES('tickets_graph',2,'2026-06-01 12:00:04.561046','incremental',4,2,'{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:03.375605Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[]}','2026-06-01 12:00:03.375605',NULL);
INSERT INTO "_ingest_revisions" VALUES('stock',2,'2026-06-01 12:00:05.324340','incremental',3,2,'{"watermark":null,"token":"092a51dbecbe:rqwZgIZBmyP1phqSDYnP9cGLaK8rxq8iCNuiTwsJ","read_through":"2026-06-01T12:00:05.309047Z","upstream_hash":"c61ec450a40b","schema_version":0,"token_chunks":[]}','2026-06-01 12:00:05.309047',NULL);
CREATE TABLE _ingest_rulings (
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
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','shop_customers',2,0,0,0,2,0,0,0,0.356097);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','shop_orders',2,0,0,0,21,0,0,1,3.58701999999999965318e-01);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','tickets',1,1,0,0,6,1,1,0,0.178265);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','trades_eu',1,0,0,0,2,0,0,0,0.139001);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','trades_us',1,0,0,0,2,0,0,0,0.040485);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','rates',1,0,0,0,2,0,0,0,0.028739);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','stock',2,0,0,0,3,0,0,0,0.057159);
INSERT INTO "_ingest_run_days" VALUES('2026-06-01','tickets_graph',2,0,0,0,5,0,0,0,0.125246);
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
INSERT INTO "_ingest_run_totals" VALUES('shop_customers',2,0,0,0,2,0,0,0,0.356097);
INSERT INTO "_ingest_run_totals" VALUES('shop_orders',2,0,0,0,21,0,0,1,3.58701999999999965318e-01);
INSERT INTO "_ingest_run_totals" VALUES('tickets',1,1,0,0,6,1,1,0,0.178265);
INSERT INTO "_ingest_run_totals" VALUES('trades_eu',1,0,0,0,2,0,0,0,0.139001);
INSERT INTO "_ingest_run_totals" VALUES('trades_us',1,0,0,0,2,0,0,0,0.040485);
INSERT INTO "_ingest_run_totals" VALUES('rates',1,0,0,0,2,0,0,0,0.028739);
INSERT INTO "_ingest_run_totals" VALUES('stock',2,0,0,0,3,0,0,0,0.057159);
INSERT INTO "_ingest_run_totals" VALUES('tickets_graph',2,0,0,0,5,0,0,0,0.125246);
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
	reasons TEXT NOT NULL, 
	version TEXT NOT NULL, 
	definition_hash TEXT NOT NULL
);
INSERT INTO "_ingest_runs" VALUES(1,'shop_customers','incremental','2026-06-01 12:00:00.173627','2026-06-01 12:00:00.431354','ok',0,'{"written":2,"skipped":0,"failed":0,"deleted":0}','{"read":0,"transform":0,"commit":0}','{"watermark":null,"token":"301005680","read_through":"2026-06-01T12:00:00.399478Z","upstream_hash":"f5dae0243f91","schema_version":0,"token_chunks":[]}',1,NULL,'{}','0.1.0','b3a4cd2df313');
INSERT INTO "_ingest_runs" VALUES(2,'shop_orders','incremental','2026-06-01 12:00:00.179723','2026-06-01 12:00:00.436873','ok',0,'{"written":20,"skipped":0,"failed":0,"deleted":0}','{"read":0,"transform":0,"commit":0}','{"watermark":null,"token":"301005680","read_through":"2026-06-01T12:00:00.399478Z","upstream_hash":"7403eabb32dd","schema_version":0,"token_chunks":[]}',1,NULL,'{}','0.1.0','daaeedaf4fb0');
INSERT INTO "_ingest_runs" VALUES(3,'tickets','incremental','2026-06-01 12:00:00.550708','2026-06-01 12:00:00.692544','ok',0,'{"written":4,"skipped":0,"failed":0,"deleted":0}','{"read":0.03986870600010661,"transform":0.0025439220000862406,"commit":0.01890871299997343}','{"watermark":"2026-05-31T20:00:00Z","token":null,"read_through":"2026-06-01T12:00:00.571907Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[]}',1,NULL,'{}','0.1.0','f08d21e013ad');
INSERT INTO "_ingest_runs" VALUES(4,'trades_eu','incremental','2026-06-01 12:00:00.730252','2026-06-01 12:00:00.869253','ok',0,'{"written":2,"skipped":0,"failed":0,"deleted":0}','{"read":0.000025597999865567544,"transform":0.0018497030000617087,"commit":0.01870100399992225}','{"watermark":null,"token":"092a51dbecbe:rqHVnCKCfiP1phqSDYnP","read_through":"2026-06-01T12:00:00.739112Z","upstream_hash":"5685208458cf","schema_version":0,"token_chunks":[]}',1,NULL,'{}','0.1.0','b1a46e93a613');
INSERT INTO "_ingest_runs" VALUES(5,'trades_us','incremental','2026-06-01 12:00:00.883589','2026-06-01 12:00:00.924074','ok',0,'{"written":2,"skipped":0,"failed":0,"deleted":0}','{"read":0.000049732000206859084,"transform":0.001502952999999252,"commit":0.016206003999968743}','{"watermark":null,"token":"092a51dbecbe:rq82wwVSVJP1phqSDYnP","read_through":"2026-06-01T12:00:00.894386Z","upstream_hash":"de07c07e84b7","schema_version":0,"token_chunks":[]}',1,NULL,'{}','0.1.0','551d51c2f6eb');
INSERT INTO "_ingest_runs" VALUES(6,'rates','incremental','2026-06-01 12:00:00.940275','2026-06-01 12:00:00.969014','ok',0,'{"written":2,"skipped":0,"failed":0,"deleted":0}','{"read":0.0013300490002166043,"transform":0.0011896170001364226,"commit":0.011739954999939073}','{"watermark":null,"token":"092a51dbecbe:rqQMcAbt5CP1phqSDYnP","read_through":"2026-06-01T12:00:00.946876Z","upstream_hash":"17d42e47b10b","schema_version":0,"token_chunks":[]}',1,NULL,'{}','0.1.0','5faf2c5ff33e');
INSERT INTO "_ingest_runs" VALUES(7,'stock','incremental','2026-06-01 12:00:00.985815','2026-06-01 12:00:01.015691','ok',0,'{"written":2,"skipped":0,"failed":0,"deleted":0}','{"read":0.0016411419999258214,"transform":0.001202770999952918,"commit":0.012227057000018249}','{"watermark":null,"token":"092a51dbecbe:rqwZgIZBmyP1phqSDYnP","read_through":"2026-06-01T12:00:00.992619Z","upstream_hash":"c61ec450a40b","schema_version":0,"token_chunks":[]}',1,NULL,'{}','0.1.0','bb95204e5b74');
INSERT INTO "_ingest_runs" VALUES(8,'tickets_graph','incremental','2026-06-01 12:00:01.056059','2026-06-01 12:00:01.122079','ok',0,'{"written":4,"skipped":0,"failed":0,"deleted":0}','{"read":0.013730190999694969,"transform":0.0030066379999880155,"commit":0.025031754000110595}','{"watermark":null,"token":"1 82b6f759a9e7","read_through":"2026-06-01T12:00:00.571907Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[]}',1,NULL,'{}','0.1.0','40b6a889d52d');
INSERT INTO "_ingest_runs" VALUES(9,'shop_customers','incremental','2026-06-01 12:00:03.159394','2026-06-01 12:00:03.257764','ok',0,'{"written":0,"skipped":0,"failed":0,"deleted":0}','{"read":0,"transform":0,"commit":0}','{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:03.196853Z","upstream_hash":"f5dae0243f91","schema_version":0,"token_chunks":[]}',2,NULL,'{}','0.1.0','b3a4cd2df313');
INSERT INTO "_ingest_runs" VALUES(10,'shop_orders','incremental','2026-06-01 12:00:03.160627','2026-06-01 12:00:03.262179','ok',0,'{"written":1,"skipped":0,"failed":0,"deleted":1}','{"read":0,"transform":0,"commit":0}','{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:03.196853Z","upstream_hash":"7403eabb32dd","schema_version":0,"token_chunks":[]}',2,NULL,'{}','0.1.0','daaeedaf4fb0');
INSERT INTO "_ingest_runs" VALUES(11,'tickets','incremental','2026-06-01 12:00:03.368718','2026-06-01 12:00:03.405147','degraded',0,'{"written":2,"skipped":1,"failed":1,"deleted":0}','{"read":0.0057877340000231925,"transform":0.005086190999918472,"commit":0.010136473000102342}','{"watermark":"2026-06-01T11:00:00Z","token":null,"read_through":"2026-06-01T12:00:03.375605Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[]}',2,NULL,'{}','0.1.0','f08d21e013ad');
INSERT INTO "_ingest_runs" VALUES(12,'tickets_graph','incremental','2026-06-01 12:00:04.509927','2026-06-01 12:00:04.569153','ok',0,'{"written":1,"skipped":0,"failed":0,"deleted":0}','{"read":0.019266273000084766,"transform":0.002086134999899514,"commit":0.01580531400009022}','{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:03.375605Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[]}',2,NULL,'{}','0.1.0','365882b5824a');
INSERT INTO "_ingest_runs" VALUES(13,'stock','incremental','2026-06-01 12:00:05.301764','2026-06-01 12:00:05.329047','ok',0,'{"written":1,"skipped":0,"failed":0,"deleted":0}','{"read":0.0016459109999686916,"transform":0.0018535689998770977,"commit":0.008186644000033994}','{"watermark":null,"token":"092a51dbecbe:rqwZgIZBmyP1phqSDYnP9cGLaK8rxq8iCNuiTwsJ","read_through":"2026-06-01T12:00:05.309047Z","upstream_hash":"c61ec450a40b","schema_version":0,"token_chunks":[]}',2,NULL,'{}','0.1.0','bb95204e5b74');
CREATE TABLE _ingest_screenings (
	source TEXT NOT NULL, 
	screening TEXT NOT NULL, 
	PRIMARY KEY (source)
);
INSERT INTO "_ingest_screenings" VALUES('rates','{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:01.216031Z"}');
INSERT INTO "_ingest_screenings" VALUES('stock','{"revision":2,"condition":"23894d3efa3d","at":"2026-06-01T12:00:05.354404Z"}');
INSERT INTO "_ingest_screenings" VALUES('shop_orders','{"revision":2,"condition":"23894d3efa3d","at":"2026-06-01T12:00:03.294262Z"}');
INSERT INTO "_ingest_screenings" VALUES('tickets','{"revision":2,"condition":"ad8d9bc181a3","at":"2026-06-01T12:00:03.436839Z"}');
INSERT INTO "_ingest_screenings" VALUES('shop_customers','{"revision":2,"condition":"23894d3efa3d","at":"2026-06-01T12:00:03.308933Z"}');
INSERT INTO "_ingest_screenings" VALUES('trades_eu','{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:01.936915Z"}');
INSERT INTO "_ingest_screenings" VALUES('trades_us','{"revision":1,"condition":"23894d3efa3d","at":"2026-06-01T12:00:01.946388Z"}');
INSERT INTO "_ingest_screenings" VALUES('tickets_graph','{"revision":2,"condition":"23894d3efa3d","at":"2026-06-01T12:00:04.601633Z"}');
CREATE TABLE _ingest_sources (
	name TEXT NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "_ingest_sources" VALUES('shop_customers','{"cursor":{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:03.196853Z","upstream_hash":"f5dae0243f91","schema_version":0,"token_chunks":[]},"fresh_as_of":"2026-06-01T12:00:03.196853Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:03.257764Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null},"not_before":null,"wait_asked_at":null,"replayed_hash":"","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":{"id":"integer","name":"text"},"dropped_columns":[],"schema_version":0,"pause":null}');
INSERT INTO "_ingest_sources" VALUES('shop_orders','{"cursor":{"watermark":null,"token":"3020004A0","read_through":"2026-06-01T12:00:03.196853Z","upstream_hash":"7403eabb32dd","schema_version":0,"token_chunks":[]},"fresh_as_of":"2026-06-01T12:00:03.196853Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:03.262179Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null},"not_before":null,"wait_asked_at":null,"replayed_hash":"","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":{"id":"integer","amount":"decimal"},"dropped_columns":[],"schema_version":0,"pause":null}');
INSERT INTO "_ingest_sources" VALUES('tickets','{"cursor":{"watermark":"2026-06-01T11:00:00Z","token":null,"read_through":"2026-06-01T12:00:03.375605Z","upstream_hash":"889721174bd8","schema_version":0,"token_chunks":[]},"fresh_as_of":"2026-06-01T12:00:03.375605Z","health":{"outcome":"degraded","ended_at":"2026-06-01T12:00:03.405147Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:03.390791Z","replayed_hash":"f08d21e013ad","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"schema_version":0,"pause":null}');
INSERT INTO "_ingest_sources" VALUES('trades_eu','{"cursor":{"watermark":null,"token":"092a51dbecbe:rqHVnCKCfiP1phqSDYnP","read_through":"2026-06-01T12:00:00.739112Z","upstream_hash":"5685208458cf","schema_version":0,"token_chunks":[]},"fresh_as_of":"2026-06-01T12:00:00.739112Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:00.869253Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:00.844466Z","replayed_hash":"b1a46e93a613","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"schema_version":0,"pause":null}');
INSERT INTO "_ingest_sources" VALUES('trades_us','{"cursor":{"watermark":null,"token":"092a51dbecbe:rq82wwVSVJP1phqSDYnP","read_through":"2026-06-01T12:00:00.894386Z","upstream_hash":"de07c07e84b7","schema_version":0,"token_chunks":[]},"fresh_as_of":"2026-06-01T12:00:00.894386Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:00.924074Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:00.901981Z","replayed_hash":"551d51c2f6eb","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"schema_version":0,"pause":null}');
INSERT INTO "_ingest_sources" VALUES('rates','{"cursor":{"watermark":null,"token":"092a51dbecbe:rqQMcAbt5CP1phqSDYnP","read_through":"2026-06-01T12:00:00.946876Z","upstream_hash":"17d42e47b10b","schema_version":0,"token_chunks":[]},"fresh_as_of":"2026-06-01T12:00:00.946876Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:00.969014Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:00.953140Z","replayed_hash":"5faf2c5ff33e","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"schema_version":0,"pause":{"by":"operator","reason":"the provider is moving","at":"2026-06-01T12:00:05.287389Z"}}');
INSERT INTO "_ingest_sources" VALUES('stock','{"cursor":{"watermark":null,"token":"092a51dbecbe:rqwZgIZBmyP1phqSDYnP9cGLaK8rxq8iCNuiTwsJ","read_through":"2026-06-01T12:00:05.309047Z","upstream_hash":"c61ec450a40b","schema_version":0,"token_chunks":[]},"fresh_as_of":"2026-06-01T12:00:05.309047Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:05.329047Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:05.316469Z","replayed_hash":"bb95204e5b74","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"schema_version":0,"pause":null}');
INSERT INTO "_ingest_sources" VALUES('tickets_graph','{"cursor":{"watermark":null,"token":"2 82b6f759a9e7","read_through":"2026-06-01T12:00:03.375605Z","upstream_hash":"b86e4d12f0e8","schema_version":0,"token_chunks":[]},"fresh_as_of":"2026-06-01T12:00:03.375605Z","health":{"outcome":"ok","ended_at":"2026-06-01T12:00:04.569153Z","last_error":null,"failures_in_a_row":0,"failure_days":[],"paused_at":null,"stalled":false,"caught_up":true,"failing_since":null},"not_before":null,"wait_asked_at":"2026-06-01T12:00:04.548902Z","replayed_hash":"365882b5824a","assumptions":[],"snapshot_ended_at":null,"pruned_on":"2026-06-01","columns":null,"dropped_columns":[],"schema_version":0,"pause":null}');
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
	layout TEXT NOT NULL, 
	sealed INTEGER NOT NULL, 
	changed_in INTEGER NOT NULL, 
	rows BIGINT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "_ingest_tables" VALUES('shop_customers','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false},{"name":"name","path":["name"],"type":"text","large":false}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false}',2,1,2);
INSERT INTO "_ingest_tables" VALUES('shop_orders','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false},{"name":"amount","path":["amount"],"type":"decimal","large":false}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false}',2,2,19);
INSERT INTO "_ingest_tables" VALUES('tickets','{"mode":"merge","key":["id"],"columns":[{"name":"_list_lines","path":["$list of lines"],"type":"json","large":false},{"name":"id","path":["id"],"type":"integer","large":false},{"name":"subject","path":["subject"],"type":"text","large":false},{"name":"updated_at","path":["updated_at"],"type":"timestamp","large":false},{"name":"email","path":["email"],"type":"text","large":false},{"name":"amount","path":["amount"],"type":"decimal","large":false}],"expected":[],"bound":{"id":"id","updated_at":"updated_at"},"children":[{"name":"lines","layout":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false},{"name":"sku","path":["sku"],"type":"text","large":false}],"expected":[],"bound":{},"children":[],"frozen":false},"grouped_by":null}],"frozen":false}',2,2,4);
INSERT INTO "_ingest_tables" VALUES('trades_eu','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false},{"name":"n","path":["n"],"type":"integer","large":false}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false}',1,1,2);
INSERT INTO "_ingest_tables" VALUES('trades_us','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false},{"name":"n","path":["n"],"type":"integer","large":false}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false}',1,1,2);
INSERT INTO "_ingest_tables" VALUES('rates','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false},{"name":"n","path":["n"],"type":"integer","large":false}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false}',1,1,2);
INSERT INTO "_ingest_tables" VALUES('stock','{"mode":"merge","key":["id"],"columns":[{"name":"id","path":["id"],"type":"integer","large":false},{"name":"n","path":["n"],"type":"integer","large":false}],"expected":[],"bound":{"id":"id"},"children":[],"frozen":false}',2,2,3);
INSERT INTO "_ingest_tables" VALUES('tickets_graph','{"mode":"merge","key":["id"],"columns":[{"name":"_list_edges","path":["$list of edges"],"type":"json","large":false},{"name":"_list_nodes","path":["$list of nodes"],"type":"json","large":false},{"name":"id","path":["id"],"type":"integer","large":false},{"name":"entities","path":["entities"],"type":"integer","large":false},{"name":"input_digest","path":["$input digest"],"type":"text","large":false}],"expected":[],"bound":{"id":"id"},"children":[{"name":"edges","layout":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false},{"name":"relation","path":["relation"],"type":"text","large":false},{"name":"entity_id","path":["entity_id"],"type":"text","large":false},{"name":"times","path":["times"],"type":"integer","large":false}],"expected":[],"bound":{},"children":[],"frozen":false},"grouped_by":null},{"name":"nodes","layout":{"mode":"merge","key":[],"columns":[{"name":"position","path":["$position"],"type":"integer","large":false},{"name":"entity_id","path":["entity_id"],"type":"text","large":false},{"name":"type","path":["type"],"type":"text","large":false},{"name":"name","path":["name"],"type":"text","large":false}],"expected":[],"bound":{},"children":[],"frozen":false},"grouped_by":"entity_id"}],"frozen":false}',2,2,4);
CREATE TABLE _ingest_terms (
	source TEXT NOT NULL, 
	terms TEXT NOT NULL, 
	PRIMARY KEY (source)
);
INSERT INTO "_ingest_terms" VALUES('shop_customers','{"settings":{"upstream":"c494b0d55c5b","freshness":"{}","verify":"{\"min_rows\":0}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.418623Z"}');
INSERT INTO "_ingest_terms" VALUES('shop_orders','{"settings":{"upstream":"1c5f81007293","freshness":"{}","verify":"{\"min_rows\":0}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.423442Z"}');
INSERT INTO "_ingest_terms" VALUES('tickets','{"settings":{"upstream":"bddf0018c11f","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.686913Z"}');
INSERT INTO "_ingest_terms" VALUES('trades_eu','{"settings":{"upstream":"18a3aebb85e9","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.862383Z"}');
INSERT INTO "_ingest_terms" VALUES('trades_us','{"settings":{"upstream":"28b72c1b6bb7","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.917587Z"}');
INSERT INTO "_ingest_terms" VALUES('rates','{"settings":{"upstream":"060416ac3f11","freshness":"{}","verify":"{}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:00.964235Z"}');
INSERT INTO "_ingest_terms" VALUES('stock','{"settings":{"upstream":"21ed3cedb65c","freshness":"{}","verify":"{\"assertions\":{\"negative\":\"select id from stock where n < 0\"}}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:01.010496Z"}');
INSERT INTO "_ingest_terms" VALUES('tickets_graph','{"settings":{"upstream":"5d135da642a2","freshness":"{\"warn\":\"P1DT12H\",\"block\":\"P2D\"}","verify":"{\"min_rows\":0,\"max_shrink\":1.0}","schedule":"{\"cron\":\"*/15 * * * *\"}"},"since":"2026-06-01T12:00:01.113892Z"}');
CREATE TABLE _ingest_token_chunks (
	source TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (source, digest)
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
INSERT INTO "_ingest_verdicts" VALUES('rates','freshness','{"gate":"freshness","subject":"rates","level":"proceed","reason":"rates was last read completely 0.27 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.946876+00:00","newest_record":null,"last_error":null}}','2026-06-01 12:00:01.222869');
INSERT INTO "_ingest_verdicts" VALUES('rates','post_load','{"gate":"post_load","subject":"rates","level":"proceed","reason":"Revision 1 of rates has 2 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":2,"findings":[],"rows":[]}}','2026-06-01 12:00:01.224333');
INSERT INTO "_ingest_verdicts" VALUES('rates','refresh','{"gate":"refresh","subject":"rates","level":"proceed","reason":"No retrieval of rates has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}','2026-06-01 12:00:01.224475');
INSERT INTO "_ingest_verdicts" VALUES('stock','freshness','{"gate":"freshness","subject":"stock","level":"proceed","reason":"stock was last read completely 0.04 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:05.309047+00:00","newest_record":null,"last_error":null}}','2026-06-01 12:00:05.361919');
INSERT INTO "_ingest_verdicts" VALUES('stock','post_load','{"gate":"post_load","subject":"stock","level":"block","reason":"stock has 1 row breaking the assertion negative.","next_step":"fix the data and sync, or ingest approve stock --finding verification-731f6134 --reason \"...\"","evidence":{"revision":2,"row_count":3,"findings":["verification-731f6134"],"rows":[{"id":3}]}}','2026-06-01 12:00:05.362117');
INSERT INTO "_ingest_verdicts" VALUES('stock','refresh','{"gate":"refresh","subject":"stock","level":"proceed","reason":"No retrieval of stock has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}','2026-06-01 12:00:05.362207');
INSERT INTO "_ingest_verdicts" VALUES('shop_orders','freshness','{"gate":"freshness","subject":"shop_orders","level":"proceed","reason":"shop_orders was last read completely 1.95 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:03.196853+00:00","newest_record":null,"last_error":null}}','2026-06-01 12:00:05.148832');
INSERT INTO "_ingest_verdicts" VALUES('shop_orders','post_load','{"gate":"post_load","subject":"shop_orders","level":"proceed","reason":"Revision 2 of shop_orders has 19 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":19,"findings":[],"rows":[]}}','2026-06-01 12:00:05.149034');
INSERT INTO "_ingest_verdicts" VALUES('shop_orders','refresh','{"gate":"refresh","subject":"shop_orders","level":"proceed","reason":"No retrieval of shop_orders has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}','2026-06-01 12:00:05.149149');
INSERT INTO "_ingest_verdicts" VALUES('shop_customers','freshness','{"gate":"freshness","subject":"shop_customers","level":"proceed","reason":"shop_customers was last read completely 1.93 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:03.196853+00:00","newest_record":null,"last_error":null}}','2026-06-01 12:00:05.139771');
INSERT INTO "_ingest_verdicts" VALUES('shop_customers','post_load','{"gate":"post_load","subject":"shop_customers","level":"proceed","reason":"Revision 2 of shop_customers has 2 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":2,"findings":[],"rows":[]}}','2026-06-01 12:00:05.140132');
INSERT INTO "_ingest_verdicts" VALUES('shop_customers','refresh','{"gate":"refresh","subject":"shop_customers","level":"proceed","reason":"No retrieval of shop_customers has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}','2026-06-01 12:00:05.140304');
INSERT INTO "_ingest_verdicts" VALUES('trades_eu','freshness','{"gate":"freshness","subject":"trades_eu","level":"proceed","reason":"trades_eu was last read completely 4.02 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.739112+00:00","newest_record":null,"last_error":null}}','2026-06-01 12:00:04.761436');
INSERT INTO "_ingest_verdicts" VALUES('trades_eu','post_load','{"gate":"post_load","subject":"trades_eu","level":"proceed","reason":"Revision 1 of trades_eu has 2 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":2,"findings":[],"rows":[]}}','2026-06-01 12:00:04.761657');
INSERT INTO "_ingest_verdicts" VALUES('trades_eu','refresh','{"gate":"refresh","subject":"trades_eu","level":"proceed","reason":"No retrieval of trades_eu has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}','2026-06-01 12:00:04.761786');
INSERT INTO "_ingest_verdicts" VALUES('trades_us','freshness','{"gate":"freshness","subject":"trades_us","level":"proceed","reason":"trades_us was last read completely 3.87 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:00.894386+00:00","newest_record":null,"last_error":null}}','2026-06-01 12:00:04.770133');
INSERT INTO "_ingest_verdicts" VALUES('trades_us','post_load','{"gate":"post_load","subject":"trades_us","level":"proceed","reason":"Revision 1 of trades_us has 2 rows and passes every check.","next_step":"","evidence":{"revision":1,"row_count":2,"findings":[],"rows":[]}}','2026-06-01 12:00:04.770354');
INSERT INTO "_ingest_verdicts" VALUES('trades_us','refresh','{"gate":"refresh","subject":"trades_us","level":"proceed","reason":"No retrieval of trades_us has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}','2026-06-01 12:00:04.770496');
INSERT INTO "_ingest_verdicts" VALUES('tickets','freshness','{"gate":"freshness","subject":"tickets","level":"proceed","reason":"tickets was last read completely 1.37 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:03.375605+00:00","newest_record":null,"last_error":null}}','2026-06-01 12:00:04.752272');
INSERT INTO "_ingest_verdicts" VALUES('tickets','post_load','{"gate":"post_load","subject":"tickets","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":4,"findings":[],"rows":[]}}','2026-06-01 12:00:04.752612');
INSERT INTO "_ingest_verdicts" VALUES('tickets','refresh','{"gate":"refresh","subject":"tickets","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}','2026-06-01 12:00:04.752747');
INSERT INTO "_ingest_verdicts" VALUES('report','publication','{"gate":"publication","subject":"report","level":"proceed","reason":"The result has 1 rows, from verified inputs.","next_step":"","evidence":{"columns":["total","tickets"],"row_count":1,"summary":[]}}','2026-06-01 12:00:04.691880');
INSERT INTO "_ingest_verdicts" VALUES('tickets_graph','freshness','{"gate":"freshness","subject":"tickets_graph","level":"proceed","reason":"tickets_graph was last read completely 1.22 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:03.375605+00:00","newest_record":null,"last_error":null}}','2026-06-01 12:00:04.606684');
INSERT INTO "_ingest_verdicts" VALUES('tickets_graph','post_load','{"gate":"post_load","subject":"tickets_graph","level":"proceed","reason":"Revision 2 of tickets_graph has 4 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":4,"findings":[],"rows":[]}}','2026-06-01 12:00:04.606930');
INSERT INTO "_ingest_verdicts" VALUES('tickets_graph','refresh','{"gate":"refresh","subject":"tickets_graph","level":"proceed","reason":"No retrieval of tickets_graph has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}}','2026-06-01 12:00:04.607044');
CREATE TABLE _ingest_verified (
	source TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	rows BIGINT NOT NULL, 
	PRIMARY KEY (source, revision)
);
INSERT INTO "_ingest_verified" VALUES('rates',1,2);
INSERT INTO "_ingest_verified" VALUES('stock',1,2);
INSERT INTO "_ingest_verified" VALUES('shop_orders',1,20);
INSERT INTO "_ingest_verified" VALUES('tickets',1,3);
INSERT INTO "_ingest_verified" VALUES('shop_customers',1,2);
INSERT INTO "_ingest_verified" VALUES('trades_eu',1,2);
INSERT INTO "_ingest_verified" VALUES('trades_us',1,2);
INSERT INTO "_ingest_verified" VALUES('shop_orders',2,19);
INSERT INTO "_ingest_verified" VALUES('tickets',2,4);
INSERT INTO "_ingest_verified" VALUES('tickets_graph',1,3);
INSERT INTO "_ingest_verified" VALUES('tickets_graph',2,4);
CREATE TABLE _ingest_verified_inputs (
	name TEXT NOT NULL, 
	source TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	PRIMARY KEY (name, source)
);
INSERT INTO "_ingest_verified_inputs" VALUES('rates','rates',1);
INSERT INTO "_ingest_verified_inputs" VALUES('stock','stock',1);
INSERT INTO "_ingest_verified_inputs" VALUES('tickets_graph','tickets_graph',2);
INSERT INTO "_ingest_verified_inputs" VALUES('report','shop_orders',2);
INSERT INTO "_ingest_verified_inputs" VALUES('report','tickets',2);
INSERT INTO "_ingest_verified_inputs" VALUES('tickets','tickets',2);
INSERT INTO "_ingest_verified_inputs" VALUES('trades_eu','trades_eu',1);
INSERT INTO "_ingest_verified_inputs" VALUES('trades_us','trades_us',1);
INSERT INTO "_ingest_verified_inputs" VALUES('trades','trades_eu',1);
INSERT INTO "_ingest_verified_inputs" VALUES('trades','trades_us',1);
INSERT INTO "_ingest_verified_inputs" VALUES('shop_customers','shop_customers',2);
INSERT INTO "_ingest_verified_inputs" VALUES('shop_orders','shop_orders',2);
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
INSERT INTO "_ingest_verified_pointers" VALUES('rates',1,'2026-06-01 12:00:00.946876','2026-06-03 12:00:00.946876',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('stock',1,'2026-06-01 12:00:00.992619','2026-06-03 12:00:00.992619',NULL,NULL,0,1);
INSERT INTO "_ingest_verified_pointers" VALUES('shop_customers',2,'2026-06-01 12:00:03.196853','2026-06-03 12:00:03.196853',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('shop_orders',2,'2026-06-01 12:00:03.196853','2026-06-03 12:00:03.196853',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('tickets',2,'2026-06-01 12:00:03.375605','2026-06-03 12:00:03.375605',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('trades_eu',1,'2026-06-01 12:00:00.739112','2026-06-03 12:00:00.739112',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('trades',NULL,'2026-06-01 12:00:00.739112','2026-06-03 12:00:00.739112',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('trades_us',1,'2026-06-01 12:00:00.894386','2026-06-03 12:00:00.894386',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('report',4,'2026-06-01 12:00:03.196853','2026-06-03 12:00:03.196853',NULL,NULL,0,0);
INSERT INTO "_ingest_verified_pointers" VALUES('tickets_graph',2,'2026-06-01 12:00:03.375605','2026-06-03 12:00:03.375605',NULL,NULL,0,0);
CREATE TABLE _ingest_version_parts (
	publication TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	part INTEGER NOT NULL, 
	content BLOB NOT NULL, 
	PRIMARY KEY (publication, number, part)
);
CREATE TABLE _ingest_versions (
	publication TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	verified_at DATETIME NOT NULL, 
	version TEXT NOT NULL, 
	content BLOB, 
	PRIMARY KEY (publication, number)
);
INSERT INTO "_ingest_versions" VALUES('report',3,'2026-06-01 12:00:04.473937','{"publication":"report","number":3,"verified_at":"2026-06-01T12:00:04.473937Z","expires_at":"2026-06-03T12:00:03.196853Z","pins":[{"source":"shop_orders","revision":2,"fresh_as_of":"2026-06-01T12:00:03.196853Z","newest_record":null},{"source":"tickets","revision":2,"fresh_as_of":"2026-06-01T12:00:03.375605Z","newest_record":null}],"verdicts":[{"gate":"freshness","subject":"shop_orders","level":"proceed","reason":"shop_orders was last read completely 1.24 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:03.196853+00:00","newest_record":null,"last_error":null}},{"gate":"post_load","subject":"shop_orders","level":"proceed","reason":"Revision 2 of shop_orders has 19 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":19,"findings":[],"rows":[]}},{"gate":"refresh","subject":"shop_orders","level":"proceed","reason":"No retrieval of shop_orders has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}},{"gate":"freshness","subject":"tickets","level":"proceed","reason":"tickets was last read completely 1.06 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:03.375605+00:00","newest_record":null,"last_error":null}},{"gate":"post_load","subject":"tickets","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":4,"findings":[],"rows":[]}},{"gate":"refresh","subject":"tickets","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}},{"gate":"publication","subject":"report","level":"proceed","reason":"The result has 1 rows, from verified inputs.","next_step":"","evidence":{"columns":["total","tickets"],"row_count":1,"summary":[]}}],"columns":["total","tickets"],"row_count":1,"packed_summary":"","packed_presentation":"{\"title\":\"\",\"description\":\"\",\"chart\":null,\"units\":{},\"formats\":[\"json\"]}","was_public":false}',NULL);
INSERT INTO "_ingest_versions" VALUES('report',4,'2026-06-01 12:00:04.681875','{"publication":"report","number":4,"verified_at":"2026-06-01T12:00:04.681875Z","expires_at":"2026-06-03T12:00:03.196853Z","pins":[{"source":"shop_orders","revision":2,"fresh_as_of":"2026-06-01T12:00:03.196853Z","newest_record":null},{"source":"tickets","revision":2,"fresh_as_of":"2026-06-01T12:00:03.375605Z","newest_record":null}],"verdicts":[{"gate":"freshness","subject":"shop_orders","level":"proceed","reason":"shop_orders was last read completely 1.43 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:03.196853+00:00","newest_record":null,"last_error":null}},{"gate":"post_load","subject":"shop_orders","level":"proceed","reason":"Revision 2 of shop_orders has 19 rows and passes every check.","next_step":"","evidence":{"revision":2,"row_count":19,"findings":[],"rows":[]}},{"gate":"refresh","subject":"shop_orders","level":"proceed","reason":"No retrieval of shop_orders has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}},{"gate":"freshness","subject":"tickets","level":"proceed","reason":"tickets was last read completely 1.26 s ago.","next_step":"","evidence":{"fresh_as_of":"2026-06-01T12:00:03.375605+00:00","newest_record":null,"last_error":null}},{"gate":"post_load","subject":"tickets","level":"warn","reason":"tickets has 1 open dead letter.","next_step":"","evidence":{"revision":2,"row_count":4,"findings":[],"rows":[]}},{"gate":"refresh","subject":"tickets","level":"proceed","reason":"No retrieval of tickets has failed since its last success.","next_step":"","evidence":{"failures_in_a_row":0}},{"gate":"publication","subject":"report","level":"proceed","reason":"The result has 1 rows, from verified inputs.","next_step":"","evidence":{"columns":["total","tickets"],"row_count":1,"summary":[]}}],"columns":["total","tickets"],"row_count":1,"packed_summary":"","packed_presentation":"{\"title\":\"\",\"description\":\"\",\"chart\":null,\"units\":{},\"formats\":[\"json\"]}","was_public":false}',X'7B22636F6C756D6E73223A5B22746F74616C222C227469636B657473225D2C226B696E6473223A5B22646563696D616C222C22696E7465676572225D2C227479706573223A5B22446563696D616C222C22696E74225D2C22726F7773223A5B5B223231362E3235222C345D5D7D');
CREATE TABLE "_past_rates" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer, "n" integer);
CREATE TABLE "_past_shop_customers" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer, "name" text);
CREATE TABLE "_past_shop_orders" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer, "amount" decimal_text);
INSERT INTO "_past_shop_orders" VALUES('2',1,0,2,2,'2.50');
INSERT INTO "_past_shop_orders" VALUES('3',1,0,2,3,'3.50');
CREATE TABLE "_past_stock" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer, "n" integer);
CREATE TABLE "_past_tickets" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "_list_lines" json_text, "id" integer, "subject" text, "updated_at" timestamp_text, "email" text, "amount" decimal_text);
INSERT INTO "_past_tickets" VALUES('2',1,0,2,'[{"position":0,"sku":"a"}]',2,'order #2','2026-05-31T18:00:00+00:00','customer2@example.com','2.10');
CREATE TABLE "_past_tickets_graph" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "_list_edges" json_text, "_list_nodes" json_text, "id" integer, "entities" integer, "input_digest" text);
CREATE TABLE "_past_trades_eu" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer, "n" integer);
CREATE TABLE "_past_trades_us" (_key text, _rev bigint not null, _future boolean not null, _until bigint not null, "id" integer, "n" integer);
CREATE TABLE "_rows_rates" (_key text primary key, _rev bigint not null, _future boolean not null, "id" integer, "n" integer);
INSERT INTO "_rows_rates" VALUES('1',1,0,1,1);
INSERT INTO "_rows_rates" VALUES('2',1,0,2,2);
CREATE TABLE "_rows_shop_customers" (_key text primary key, _rev bigint not null, _future boolean not null, "id" integer, "name" text);
INSERT INTO "_rows_shop_customers" VALUES('1',1,0,1,'One');
INSERT INTO "_rows_shop_customers" VALUES('2',1,0,2,'Two');
CREATE TABLE "_rows_shop_orders" (_key text primary key, _rev bigint not null, _future boolean not null, "id" integer, "amount" decimal_text);
INSERT INTO "_rows_shop_orders" VALUES('1',1,0,1,'1.50');
INSERT INTO "_rows_shop_orders" VALUES('4',1,0,4,'4.50');
INSERT INTO "_rows_shop_orders" VALUES('5',1,0,5,'5.50');
INSERT INTO "_rows_shop_orders" VALUES('6',1,0,6,'6.50');
INSERT INTO "_rows_shop_orders" VALUES('7',1,0,7,'7.50');
INSERT INTO "_rows_shop_orders" VALUES('8',1,0,8,'8.50');
INSERT INTO "_rows_shop_orders" VALUES('9',1,0,9,'9.50');
INSERT INTO "_rows_shop_orders" VALUES('10',1,0,10,'10.50');
INSERT INTO "_rows_shop_orders" VALUES('11',1,0,11,'11.50');
INSERT INTO "_rows_shop_orders" VALUES('12',1,0,12,'12.50');
INSERT INTO "_rows_shop_orders" VALUES('13',1,0,13,'13.50');
INSERT INTO "_rows_shop_orders" VALUES('14',1,0,14,'14.50');
INSERT INTO "_rows_shop_orders" VALUES('15',1,0,15,'15.50');
INSERT INTO "_rows_shop_orders" VALUES('16',1,0,16,'16.50');
INSERT INTO "_rows_shop_orders" VALUES('17',1,0,17,'17.50');
INSERT INTO "_rows_shop_orders" VALUES('18',1,0,18,'18.50');
INSERT INTO "_rows_shop_orders" VALUES('19',1,0,19,'19.50');
INSERT INTO "_rows_shop_orders" VALUES('20',1,0,20,'20.50');
INSERT INTO "_rows_shop_orders" VALUES('2',2,0,2,'2.25');
CREATE TABLE "_rows_stock" (_key text primary key, _rev bigint not null, _future boolean not null, "id" integer, "n" integer);
INSERT INTO "_rows_stock" VALUES('1',1,0,1,1);
INSERT INTO "_rows_stock" VALUES('2',1,0,2,2);
INSERT INTO "_rows_stock" VALUES('3',2,0,3,-1);
CREATE TABLE "_rows_tickets" (_key text primary key, _rev bigint not null, _future boolean not null, "_list_lines" json_text, "id" integer, "subject" text, "updated_at" timestamp_text, "email" text, "amount" decimal_text);
INSERT INTO "_rows_tickets" VALUES('1',1,0,'[{"position":0,"sku":"a"}]',1,'order #1','2026-05-31T17:00:00+00:00','customer1@example.com','1.10');
INSERT INTO "_rows_tickets" VALUES('4',1,0,'[{"position":0,"sku":"a"}]',4,'order #4','2026-05-31T20:00:00+00:00','customer4@example.com','4.10');
INSERT INTO "_rows_tickets" VALUES('2',2,0,'[{"position":0,"sku":"a"}]',2,'order #2','2026-06-01T10:00:00+00:00','customer2@example.com','2.20');
INSERT INTO "_rows_tickets" VALUES('6',2,0,'[{"position":0,"sku":"a"}]',6,'order #6','2026-06-01T11:00:00+00:00','customer6@example.com','6.10');
CREATE TABLE "_rows_tickets_graph" (_key text primary key, _rev bigint not null, _future boolean not null, "_list_edges" json_text, "_list_nodes" json_text, "id" integer, "entities" integer, "input_digest" text);
INSERT INTO "_rows_tickets_graph" VALUES('1',1,0,'[{"entity_id":"order:1","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:1","name":"1","position":0,"type":"order"}]',1,1,'4dbebcc9eac857249508464f');
INSERT INTO "_rows_tickets_graph" VALUES('2',1,0,'[{"entity_id":"order:2","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:2","name":"2","position":0,"type":"order"}]',2,1,'6097d1c6a5639336185e2685');
INSERT INTO "_rows_tickets_graph" VALUES('4',1,0,'[{"entity_id":"order:4","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:4","name":"4","position":0,"type":"order"}]',4,1,'302351224cfb0a5f2e471d34');
INSERT INTO "_rows_tickets_graph" VALUES('6',2,0,'[{"entity_id":"order:6","position":0,"relation":"mentions","times":1}]','[{"entity_id":"order:6","name":"6","position":0,"type":"order"}]',6,1,'6e5e14144e9a855ab0a55106');
CREATE TABLE "_rows_trades_eu" (_key text primary key, _rev bigint not null, _future boolean not null, "id" integer, "n" integer);
INSERT INTO "_rows_trades_eu" VALUES('1',1,0,1,1);
INSERT INTO "_rows_trades_eu" VALUES('2',1,0,2,2);
CREATE TABLE "_rows_trades_us" (_key text primary key, _rev bigint not null, _future boolean not null, "id" integer, "n" integer);
INSERT INTO "_rows_trades_us" VALUES('1',1,0,1,1);
INSERT INTO "_rows_trades_us" VALUES('2',1,0,2,2);
CREATE INDEX _ingest_listed_keys_by_sweep ON _ingest_listed_keys (source, sweep, id);
CREATE INDEX ix__ingest_collisions_source ON _ingest_collisions (source);
CREATE INDEX _ingest_events_by_kind ON _ingest_events (kind, subject);
CREATE INDEX ix__ingest_findings_subject ON _ingest_findings (subject);
CREATE INDEX ix__ingest_approvals_subject ON _ingest_approvals (subject);
CREATE INDEX ix__ingest_approvals_finding_id ON _ingest_approvals (finding_id);
CREATE INDEX _ingest_outbox_by_channel ON _ingest_outbox (channel, sent_at);
CREATE INDEX _ingest_partitions_unreported ON _ingest_partitions (reported, source);
CREATE INDEX _ingest_dead_letters_by_state ON _ingest_dead_letters (state, source, "key");
CREATE INDEX _ingest_deliveries_by_time ON _ingest_deliveries (publication, at);
CREATE INDEX _ingest_inbox_by_thread ON _ingest_inbox (source, thread);
CREATE INDEX _ingest_inbox_by_truncation ON _ingest_inbox (source, truncated);
CREATE UNIQUE INDEX _ingest_inbox_by_position ON _ingest_inbox (source, position);
CREATE INDEX _ingest_rulings_by_thread ON _ingest_rulings (source, thread);
CREATE INDEX _ingest_rulings_by_doubt ON _ingest_rulings (source, doubtful);
CREATE INDEX _ingest_rulings_by_customer ON _ingest_rulings (source, customer);
CREATE INDEX _ingest_runs_by_kind ON _ingest_runs (source, kind, id);
CREATE INDEX _ingest_runs_unfinished ON _ingest_runs (source) WHERE outcome IS NULL;
CREATE INDEX _ingest_runs_by_source ON _ingest_runs (source, id);
CREATE INDEX "_until_shop_customers" on "_past_shop_customers" (_until);
CREATE INDEX "_until_shop_orders" on "_past_shop_orders" (_until);
CREATE INDEX "_revs_shop_customers" on "_rows_shop_customers" ((_rev + 0));
CREATE INDEX "_revs_shop_orders" on "_rows_shop_orders" ((_rev + 0));
CREATE INDEX "_until_trades_eu" on "_past_trades_eu" (_until);
CREATE INDEX "_revs_trades_eu" on "_rows_trades_eu" ((_rev + 0));
CREATE INDEX "_until_trades_us" on "_past_trades_us" (_until);
CREATE INDEX "_revs_trades_us" on "_rows_trades_us" ((_rev + 0));
CREATE INDEX "_until_rates" on "_past_rates" (_until);
CREATE INDEX "_revs_rates" on "_rows_rates" ((_rev + 0));
CREATE INDEX "_until_stock" on "_past_stock" (_until);
CREATE INDEX "_revs_stock" on "_rows_stock" ((_rev + 0));
CREATE INDEX "_until_tickets" on "_past_tickets" (_until);
CREATE INDEX "_until_tickets_graph" on "_past_tickets_graph" (_until);
CREATE INDEX "_revs_tickets" on "_rows_tickets" ((_rev + 0));
CREATE VIEW "shop_customers" as select "id" as "id", "name" as "name" from "_rows_shop_customers";
CREATE VIEW "shop_orders" as select "id" as "id", "amount" as "amount" from "_rows_shop_orders";
CREATE VIEW "trades_eu" as select "id" as "id", "n" as "n" from "_rows_trades_eu";
CREATE VIEW "trades_us" as select "id" as "id", "n" as "n" from "_rows_trades_us";
CREATE VIEW "rates" as select "id" as "id", "n" as "n" from "_rows_rates";
CREATE VIEW "stock" as select "id" as "id", "n" as "n" from "_rows_stock";
CREATE VIEW "tickets" as select "id" as "id", "subject" as "subject", "updated_at" as "updated_at", "email" as "email", "amount" as "amount" from "_rows_tickets";
CREATE VIEW "tickets__lines" as select p."id" as "_parent_id", cast(json_extract(e.value, '$."position"') as integer) as "position", cast(json_extract(e.value, '$."sku"') as text) as "sku" from (select "id" as "id", "_list_lines" as "_list_lines" from "_rows_tickets") as p, json_each(p."_list_lines") as e;
CREATE VIEW "tickets_graph" as select "id" as "id", "entities" as "entities" from "_rows_tickets_graph";
CREATE VIEW "tickets_graph__edges" as select p."id" as "_parent_id", cast(json_extract(e.value, '$."position"') as integer) as "position", cast(json_extract(e.value, '$."relation"') as text) as "relation", cast(json_extract(e.value, '$."entity_id"') as text) as "entity_id", cast(json_extract(e.value, '$."times"') as integer) as "times" from (select "id" as "id", "_list_edges" as "_list_edges" from "_rows_tickets_graph") as p, json_each(p."_list_edges") as e;
CREATE VIEW "tickets_graph__nodes" as select ("entity_id") as "entity_id", min("type") as "type", min("name") as "name", count(*) as row_count from (select p."id" as "_parent_id", cast(json_extract(e.value, '$."position"') as integer) as "position", cast(json_extract(e.value, '$."entity_id"') as text) as "entity_id", cast(json_extract(e.value, '$."type"') as text) as "type", cast(json_extract(e.value, '$."name"') as text) as "name" from (select "id" as "id", "_list_nodes" as "_list_nodes" from "_rows_tickets_graph") as p, json_each(p."_list_nodes") as e) as all_rows group by "entity_id";
CREATE INDEX "_revs_tickets_graph" on "_rows_tickets_graph" ((_rev + 0));
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('_ingest_runs',13);
INSERT INTO "sqlite_sequence" VALUES('_ingest_listed_keys',7);
INSERT INTO "sqlite_sequence" VALUES('_ingest_events',5);
INSERT INTO "sqlite_sequence" VALUES('_ingest_dead_letters',1);
INSERT INTO "sqlite_sequence" VALUES('_ingest_approvals',1);
COMMIT;
