BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE games (
	code VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	game VARCHAR NOT NULL, 
	options JSON NOT NULL, 
	dealt_at DOUBLE NOT NULL, 
	lineup JSON NOT NULL, 
	names JSON NOT NULL, 
	stopped BOOLEAN NOT NULL, 
	conceded INTEGER, 
	winners JSON, 
	result VARCHAR, 
	CONSTRAINT pk_games PRIMARY KEY (code, number), 
	CONSTRAINT fk_games_tables FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('2CCHT',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1760000000.0,'[0, 1, 2]','["Ana", "Ben", "Cy"]',0,NULL,NULL,NULL);
INSERT INTO "games" VALUES('4KHMH',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1760000073.0,'[0, 1]','["Ana", "Ben"]',0,NULL,NULL,NULL);
INSERT INTO "games" VALUES('PD2W4',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1760000104.0,'[0, 1]','["Ana", "Ben"]',0,NULL,NULL,NULL);
INSERT INTO "games" VALUES('54N3P',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1760000156.0,'[0, 1]','["Ana", "Ben"]',0,NULL,NULL,NULL);
INSERT INTO "games" VALUES('P5QQP',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1760000156.0,'[0, 1]','["Ana", "Ben"]',0,NULL,NULL,NULL);
INSERT INTO "games" VALUES('3HNJD',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1760000156.0,'[0, 1]','["Ana", "Benji"]',0,NULL,NULL,NULL);
INSERT INTO "games" VALUES('CRF6Q',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1760000156.0,'[0, 1, 2]','["Ana", "Ben", "Cy"]',0,NULL,NULL,NULL);
INSERT INTO "games" VALUES('PXQDQ',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1760000156.0,'[0, 1, 2]','["Ana", "Ben", "Cy"]',0,NULL,NULL,NULL);
INSERT INTO "games" VALUES('J3ND4',1,'election','{"rounds": 2, "first": 0, "face_down": false}',1760000156.0,'[0, 1]','["Ana", "Ben"]',1,0,'[1]','{"at":1760000156.0,"winners":[1],"moves":3}');
INSERT INTO "games" VALUES('J3ND4',2,'election','{"rounds": 2, "first": 1, "face_down": false}',1760000156.0,'[0, 1]','["Ana", "Ben"]',1,0,'[1]','{"at":1760000156.0,"winners":[1],"moves":3}');
INSERT INTO "games" VALUES('JCNM4',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1760000156.0,'[0, 1, 2, 3, 4]','["Ana", "Ben", "Cy", "Di", "Cog"]',1,NULL,'[]','{"at":1760000156.0}');
INSERT INTO "games" VALUES('493JJ',1,'election','{"rounds": 3, "first": 0, "face_down": false}',1760000156.0,'[0, 1]','["Ana", "Player 2"]',0,NULL,NULL,NULL);
INSERT INTO "games" VALUES('PFN5J',1,'election','{"rounds": 3, "first": 0, "face_down": false}',1760000156.0,'[0, 1]','["Ana", "Ben"]',0,NULL,NULL,NULL);
INSERT INTO "games" VALUES('4VQ3F',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1760000156.0,'[0, 1]','["Ana", "Ben"]',0,NULL,NULL,NULL);
INSERT INTO "games" VALUES('2994W',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1760000156.0,'[0, 1]','["Ana", "Ben"]',0,NULL,NULL,NULL);
CREATE TABLE ledgers (
	code VARCHAR NOT NULL, 
	ledger VARCHAR NOT NULL, 
	CONSTRAINT pk_ledgers PRIMARY KEY (code), 
	CONSTRAINT fk_ledgers_tables FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "ledgers" VALUES('J3ND4','{"games":2,"stride":1,"rivals":[{"id":0,"player":0,"name":"Ana","played":2,"won":0,"curve":[0,0],"habits":[0,0,0,0]},{"id":1,"player":1,"name":"Ben","played":2,"won":2,"curve":[1,2],"habits":[0,0,0,0]}],"tallies":[{"game":"election","who":0,"against":null,"played":2,"won":0,"drawn":0},{"game":"election","who":1,"against":null,"played":2,"won":2,"drawn":0},{"game":"election","who":0,"against":1,"played":2,"won":0,"drawn":0},{"game":"election","who":1,"against":0,"played":2,"won":2,"drawn":0}],"feats":[],"streak":{"who":1,"wins":2}}');
INSERT INTO "ledgers" VALUES('JCNM4','{"games":0,"stride":1,"rivals":[],"tallies":[],"feats":[],"streak":null}');
CREATE TABLE messages (
	code VARCHAR NOT NULL, 
	phone VARCHAR NOT NULL, 
	tiding VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	due_at DOUBLE, 
	attempts INTEGER NOT NULL, 
	seen INTEGER NOT NULL, 
	told_kind VARCHAR, 
	told_revision INTEGER, 
	CONSTRAINT pk_messages PRIMARY KEY (code, phone), 
	CONSTRAINT fk_messages_tables FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('PFN5J','17642fd6e1449214a82f9c39a9a3dad1','{"kind":"nudge","game":"election","title":"Sundays","name":"Ben","others":["Ana"]}',7,1760000160.0,0,5,NULL,NULL);
CREATE TABLE moves (
	code VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	move VARCHAR NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (code, number, seq), 
	CONSTRAINT fk_moves_games FOREIGN KEY(code, number) REFERENCES games (code, number) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('2994W',1,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('2CCHT',1,0,'* deal banker ceo lawyer politician ceo businessman');
INSERT INTO "moves" VALUES('3HNJD',1,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('3HNJD',1,1,'0 ceo 1');
INSERT INTO "moves" VALUES('3HNJD',1,2,'1 allow');
INSERT INTO "moves" VALUES('493JJ',1,0,'* votes KS 4D 9D AC 5S 9H TC 8D 8C TH 9C AH TS 6S JS 4S KH 5C AS 3D TD 5H QS 6D 4H QH 6C 3H 2H JH 7D 2S 2C AD 6H 7S KD 5D 3C 7H 7C QD 8H JC 4C 2D KC JD 3S QC 9S 8S');
INSERT INTO "moves" VALUES('493JJ',1,1,'* money 0 JC KD QH 3S 4D QS 4H 3H X 2D 6C 4S TC 5S 5C 7D 9D QD 5H 2H 6H 9H KH 9C AH 8C JD 3C TS TD 2C 5D 6D 4C 2S JH 6S 8S AD QC 9S 7H 7C KC 8H AC JS KS AS 7S 3D TH X 8D');
INSERT INTO "moves" VALUES('493JJ',1,2,'* money 1 7H 3H 6S 2C 5D 5H 3C JH QD 5S JS 4C 9S 2S 8H 6H 2H 8C AC TD 9C 6D QH KC TC 9D 8D 4D 4H 5C 9H JD 3S 2D TS AH 7D KH KD X KS QC 4S TH AD AS JC 7C 8S X 7S QS 3D 6C');
INSERT INTO "moves" VALUES('4KHMH',1,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('4VQ3F',1,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('4VQ3F',1,1,'0 banker');
INSERT INTO "moves" VALUES('54N3P',1,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('CRF6Q',1,0,'* deal banker ceo lawyer politician ceo businessman');
INSERT INTO "moves" VALUES('J3ND4',1,0,'* votes 4S 2C JC TC 8S QD 4D AS JH KS 9C QC 5D QS 7S KC TH 6D 5C 8D JS 9D 6S AH 9S 7H 8C 8H JD KH AD 5S TD 9H 6C 3H QH 3D 7C AC 3C 4H 6H 3S 2D KD TS 4C 7D 5H 2S 2H');
INSERT INTO "moves" VALUES('J3ND4',1,1,'* money 0 5H AS 2D 7S TD QC 3H 6D 3C 5S JH QH 8S 5C KD 2S QS 3D 7H 9D AH X 9H 2C 8D 4S 7D 5D 4D 6C TH TC 3S 7C AD 8C 4H JD 6S 6H 8H JC KC 9S TS 2H 9C 4C AC KS QD KH X JS');
INSERT INTO "moves" VALUES('J3ND4',1,2,'* money 1 5H 5S 6H 8C 3D 6C 2H 2D AD KS 9S JS 4H JD 4C 5D QS 6S 5C 3S KC QD AC 6D 7D TD 2S 8D TS 7C AH JH KH 3H X 4S 7S KD JC 8H QH 7H 9D TC 3C X 2C 8S 9H 9C QC 4D TH AS');
INSERT INTO "moves" VALUES('J3ND4',2,0,'* votes 4H QD 7H AH AC AD 8H 8C QS 6S TS 9H JH 3S QC KS 2H AS JD 4C TH 3C 9S 2S 5S 4S 5C 5D 7C 3D 6C KC 7D 9D 2D 9C TD JC KD 4D 8D 7S KH 5H 6D 3H TC QH 2C JS 6H 8S');
INSERT INTO "moves" VALUES('J3ND4',2,1,'* money 0 JD AS 9C KD 6D QD 8C 3C 9S 6S 3S KS 7D 9D TD 3H 2C TC JH 5C 4D KC AC 2H 2S 9H 6C 5S 5H 5D 4S 8D 2D 4C 3D 8H KH QC X JS JC QS X TH TS AH 8S 6H 7S QH 7C 4H AD 7H');
INSERT INTO "moves" VALUES('J3ND4',2,2,'* money 1 5C 5S 3S 7C QH JS 4H 8H 4S 8S 3H 3C AD X QD 8D AH 9H TD 6H 2H 2C 2D 7S 5D AC KC TC 4C 7H 9S 9D 5H 9C TS QC 3D 6D AS 8C KS JC X JD 7D 6C KH 2S KD QS 4D JH TH 6S');
INSERT INTO "moves" VALUES('JCNM4',1,0,'* deal businessman politician banker ceo lawyer banker politician politician businessman lawyer');
INSERT INTO "moves" VALUES('P5QQP',1,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('PD2W4',1,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('PFN5J',1,0,'* votes 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S TC TD TH TS JC JD JH JS QC QD QH QS KC KD KH KS AC AD AH AS');
INSERT INTO "moves" VALUES('PFN5J',1,1,'* money 0 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S TC TD TH TS JC JD JH JS QC QD QH QS KC KD KH KS AC AD AH AS X X');
INSERT INTO "moves" VALUES('PFN5J',1,2,'* money 1 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S TC TD TH TS JC JD JH JS QC QD QH QS KC KD KH KS AC AD AH AS X X');
INSERT INTO "moves" VALUES('PFN5J',1,3,'0 place 0');
INSERT INTO "moves" VALUES('PFN5J',1,4,'1 place 1');
INSERT INTO "moves" VALUES('PFN5J',1,5,'0 place 2');
INSERT INTO "moves" VALUES('PXQDQ',1,0,'* deal banker ceo lawyer politician ceo businessman');
INSERT INTO "moves" VALUES('PXQDQ',1,1,'0 banker');
INSERT INTO "moves" VALUES('PXQDQ',1,2,'2 call');
INSERT INTO "moves" VALUES('PXQDQ',1,3,'* draw banker');
CREATE TABLE notes (
	code VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	note VARCHAR NOT NULL, 
	CONSTRAINT pk_notes PRIMARY KEY (code, number, seq), 
	CONSTRAINT fk_notes_games FOREIGN KEY(code, number) REFERENCES games (code, number) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "notes" VALUES('2CCHT',1,0,'{"kind":"seat_moved","who":"Cy","after":1}');
INSERT INTO "notes" VALUES('2CCHT',1,1,'{"kind":"bot_took_over","who":"Ben","detail":"easy","after":1}');
INSERT INTO "notes" VALUES('3HNJD',1,0,'{"kind":"looked","who":"Ben","after":4}');
INSERT INTO "notes" VALUES('3HNJD',1,1,'{"kind":"renamed","who":"Ben","detail":"Benji","after":4}');
INSERT INTO "notes" VALUES('4VQ3F',1,0,'{"kind":"guessed","guess":{"phone":"95731d11b689f53348e466cef5161c30","prompt":"1.2","bluff":false,"right":true}}');
INSERT INTO "notes" VALUES('CRF6Q',1,0,'{"kind":"looked","who":"Ben","after":1}');
INSERT INTO "notes" VALUES('JCNM4',1,0,'{"kind":"ended","who":"Ana","after":1}');
CREATE TABLE phone_links (
	digest VARCHAR NOT NULL, 
	phone VARCHAR NOT NULL, 
	code VARCHAR, 
	expires_at DOUBLE, 
	taken_by VARCHAR, 
	names JSON NOT NULL, 
	notify BOOLEAN NOT NULL, 
	CONSTRAINT pk_phone_links PRIMARY KEY (digest), 
	CONSTRAINT fk_phone_links_tables FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "phone_links" VALUES('c1fa577f282d30eba9b89c768a62954620202bbbcb7663f122cbcf0943cd3fb7','cc44ff5dfddeb133d6a03ba749487d70','2994W',NULL,NULL,'["Ana", "Ben"]',0);
CREATE TABLE push_keys (
	id INTEGER NOT NULL, 
	private_pem VARCHAR NOT NULL, 
	public_pem VARCHAR NOT NULL, 
	for_browsers VARCHAR NOT NULL, 
	CONSTRAINT pk_push_keys PRIMARY KEY (id)
);
CREATE TABLE subscriptions (
	phone VARCHAR NOT NULL, 
	endpoint VARCHAR NOT NULL, 
	p256dh VARCHAR NOT NULL, 
	auth VARCHAR NOT NULL, 
	language VARCHAR NOT NULL, 
	site VARCHAR NOT NULL, 
	made_at DOUBLE NOT NULL, 
	CONSTRAINT pk_subscriptions PRIMARY KEY (phone)
);
INSERT INTO "subscriptions" VALUES('17642fd6e1449214a82f9c39a9a3dad1','https://fcm.googleapis.com/fcm/send/saved','BKgexPn9X7krj9Z45sZAY_fLUhML7DRWe8dylvcrBfYQBtJtX9cSE_g7SZLxKQ5mj4L6UkE7a3WKLz_ZHltx_V8','AAECAwQFBgcICQoLDA0ODw','en','localhost',1760000156.0);
CREATE TABLE tables (
	code VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	opened_at DOUBLE NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	games INTEGER NOT NULL, 
	seating VARCHAR NOT NULL, 
	progress VARCHAR, 
	CONSTRAINT pk_tables PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('2CCHT',9,1760000000.0,1760000073.0,NULL,1,'{"title":"","apart":false,"practice":false,"players":[{"id":0,"name":"Ana","phone":"dd430d7ad54f8b75ad4f5f3b9b8b1575","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false},{"id":1,"name":"Ben","phone":"b9f1ffd4a89e481aec87500e18642434","bot":"easy","link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false},{"id":2,"name":"Cy","phone":"c7ec2884c55462b7a937fcdc5e2ae800","bot":null,"link":null,"ousted":["0e2a12d6b706cb9612e1e829591fcba6"],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false}],"ids_given":3,"host":"dd430d7ad54f8b75ad4f5f3b9b8b1575","away":{},"unclaimed":[],"removals":[],"game":"power","options":{"power":{"block_limit":3,"keep_shown":false,"bluff_blocks":false}},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":0,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":[],"offer_due":null,"ended_at":0,"first_latecomer":3,"asked_at":1760000000.0,"moved_at":1760000073.0,"paused_by":null,"skipping":false,"wants_to_end":null,"end_due":null,"unanswered":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"lap":[0,1,2],"new_cards":[],"caught_up":{},"returned":[],"nudged_at":{},"request":null,"signals":[{"id":1,"at":1760000072.0,"note":{"kind":"seat_moved","who":"Cy"}},{"id":2,"at":1760000073.0,"note":{"kind":"bot_took_over","who":"Ben","detail":"easy"}}]}','{"at":1760000000.0,"waiting":[0],"scores":[]}');
INSERT INTO "tables" VALUES('4KHMH',4,1760000073.0,1760000103.0,NULL,1,'{"title":"","apart":false,"practice":false,"players":[{"id":0,"name":"Ana","phone":"e0f9e3d1cfd35fe8c15a1a8fbefafd36","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false},{"id":1,"name":"Ben","phone":"bcee446e924fdc1e233ca918d4c0b4a8","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false}],"ids_given":2,"host":"e0f9e3d1cfd35fe8c15a1a8fbefafd36","away":{},"unclaimed":[],"removals":[],"game":"power","options":{"power":{"block_limit":3,"keep_shown":false,"bluff_blocks":false}},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":20,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":[],"offer_due":null,"ended_at":0,"first_latecomer":2,"asked_at":1760000073.0,"moved_at":1760000073.0,"paused_by":null,"skipping":false,"wants_to_end":null,"end_due":1760000103.0,"unanswered":["e0f9e3d1cfd35fe8c15a1a8fbefafd36","1.1"],"first_to_answer":null,"dismissed":{},"interlude_at":0,"lap":[0,1],"new_cards":[],"caught_up":{},"returned":[],"nudged_at":{},"request":null,"signals":[{"id":1,"at":1760000103.0,"note":{"kind":"unanswered","who":"Ana"}}]}','{"at":1760000073.0,"waiting":[0],"scores":[]}');
INSERT INTO "tables" VALUES('PD2W4',5,1760000104.0,1760000156.0,1760000176.0,1,'{"title":"","apart":false,"practice":false,"players":[{"id":0,"name":"Ana","phone":"92bfaf4a6bf0dd1723275d4ba6bc8167","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false},{"id":1,"name":"Ben","phone":"ef8bd6364e97bc2ae4bef91c0dafe90a","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false}],"ids_given":2,"host":"92bfaf4a6bf0dd1723275d4ba6bc8167","away":{"ef8bd6364e97bc2ae4bef91c0dafe90a":1760000125.0},"unclaimed":[],"removals":[],"game":"power","options":{"power":{"block_limit":3,"keep_shown":false,"bluff_blocks":false}},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":20,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":[],"offer_due":null,"ended_at":0,"first_latecomer":2,"asked_at":1760000104.0,"moved_at":1760000104.0,"paused_by":null,"skipping":false,"wants_to_end":null,"end_due":null,"unanswered":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"lap":[0,1],"new_cards":[],"caught_up":{},"returned":[],"nudged_at":{},"request":{"player":1,"by":"3ec2a6fff2ab33aa956b859ee4d12801","due":1760000176.0,"name":"","number":4},"signals":[]}','{"at":1760000104.0,"waiting":[0],"scores":[]}');
INSERT INTO "tables" VALUES('54N3P',3,1760000156.0,1760000156.0,NULL,1,'{"title":"","apart":false,"practice":false,"players":[{"id":0,"name":"Ana","phone":"cb1aff80f6e056a0c66cb4be556a412b","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false},{"id":1,"name":"Ben","phone":"e75389928e2fbadc4967913cf1bd4eef","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false}],"ids_given":2,"host":"cb1aff80f6e056a0c66cb4be556a412b","away":{},"unclaimed":[],"removals":[],"game":"power","options":{"power":{"block_limit":3,"keep_shown":false,"bluff_blocks":false}},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":20,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":[],"offer_due":null,"ended_at":0,"first_latecomer":2,"asked_at":1760000156.0,"moved_at":1760000156.0,"paused_by":"Ben","skipping":false,"wants_to_end":null,"end_due":null,"unanswered":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"lap":[0,1],"new_cards":[],"caught_up":{},"returned":[],"nudged_at":{},"request":null,"signals":[]}','{"at":1760000156.0,"waiting":[0],"scores":[]}');
INSERT INTO "tables" VALUES('P5QQP',3,1760000156.0,1760000156.0,1760000186.0,1,'{"title":"","apart":false,"practice":false,"players":[{"id":0,"name":"Ana","phone":"20b5a8047b68ecca64720096b328dbf4","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false},{"id":1,"name":"Ben","phone":"282a8a7f1eb127c24cf6b19d014a09ad","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false}],"ids_given":2,"host":"20b5a8047b68ecca64720096b328dbf4","away":{},"unclaimed":[],"removals":[],"game":"power","options":{"power":{"block_limit":3,"keep_shown":false,"bluff_blocks":false}},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":20,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":[],"offer_due":null,"ended_at":0,"first_latecomer":2,"asked_at":1760000156.0,"moved_at":1760000156.0,"paused_by":null,"skipping":false,"wants_to_end":"282a8a7f1eb127c24cf6b19d014a09ad","end_due":1760000186.0,"unanswered":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"lap":[0,1],"new_cards":[],"caught_up":{},"returned":[],"nudged_at":{},"request":null,"signals":[]}','{"at":1760000156.0,"waiting":[0],"scores":[]}');
INSERT INTO "tables" VALUES('3HNJD',4,1760000156.0,1760000156.0,NULL,1,'{"title":"","apart":false,"practice":false,"players":[{"id":0,"name":"Ana","phone":"af16191d91093814de8f500c335bed5e","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false},{"id":1,"name":"Benji","phone":"af16191d91093814de8f500c335bed5e","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false}],"ids_given":2,"host":"af16191d91093814de8f500c335bed5e","away":{},"unclaimed":[],"removals":[],"game":"power","options":{"power":{"block_limit":3,"keep_shown":false,"bluff_blocks":false}},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":20,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":[],"offer_due":null,"ended_at":0,"first_latecomer":2,"asked_at":1760000156.0,"moved_at":1760000156.0,"paused_by":null,"skipping":false,"wants_to_end":null,"end_due":null,"unanswered":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"lap":[],"new_cards":[],"caught_up":{},"returned":[],"nudged_at":{},"request":null,"signals":[]}','{"at":1760000156.0,"waiting":[1],"scores":[]}');
INSERT INTO "tables" VALUES('CRF6Q',4,1760000156.0,1760000156.0,NULL,1,'{"title":"","apart":false,"practice":false,"players":[{"id":0,"name":"Ana","phone":"4962ddc3cd58e3a21b23e92a9b63e849","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false},{"id":1,"name":"Ben","phone":"4962ddc3cd58e3a21b23e92a9b63e849","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false},{"id":2,"name":"Cy","phone":"4962ddc3cd58e3a21b23e92a9b63e849","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false}],"ids_given":3,"host":"4962ddc3cd58e3a21b23e92a9b63e849","away":{},"unclaimed":[],"removals":[],"game":"power","options":{"power":{"block_limit":3,"keep_shown":false,"bluff_blocks":false}},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":20,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":[],"offer_due":null,"ended_at":0,"first_latecomer":3,"asked_at":1760000156.0,"moved_at":1760000156.0,"paused_by":null,"skipping":false,"wants_to_end":null,"end_due":null,"unanswered":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"lap":[0,2],"new_cards":[],"caught_up":{},"returned":[],"nudged_at":{},"request":null,"signals":[]}','{"at":1760000156.0,"waiting":[0],"scores":[]}');
INSERT INTO "tables" VALUES('PXQDQ',5,1760000156.0,1760000156.0,NULL,1,'{"title":"","apart":false,"practice":false,"players":[{"id":0,"name":"Ana","phone":"938ef71bd879b11479517e91f3a83312","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false},{"id":1,"name":"Ben","phone":"7923d92ddaa32b28bbb3c3c71c88fc76","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false},{"id":2,"name":"Cy","phone":"81483ece6c6add95314633680230cac6","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false}],"ids_given":3,"host":"938ef71bd879b11479517e91f3a83312","away":{},"unclaimed":[],"removals":[],"game":"power","options":{"power":{"block_limit":3,"keep_shown":false,"bluff_blocks":false}},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":20,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":[],"offer_due":null,"ended_at":0,"first_latecomer":3,"asked_at":1760000156.0,"moved_at":1760000156.0,"paused_by":null,"skipping":false,"wants_to_end":null,"end_due":null,"unanswered":null,"first_to_answer":["1.2","Cy"],"dismissed":{},"interlude_at":0,"lap":[1,2],"new_cards":[0],"caught_up":{},"returned":[],"nudged_at":{},"request":null,"signals":[]}','{"at":1760000156.0,"waiting":[2],"scores":[]}');
INSERT INTO "tables" VALUES('J3ND4',10,1760000156.0,1760000156.0,1760000176.0,2,'{"title":"","apart":false,"practice":false,"players":[{"id":0,"name":"Ana","phone":"e928ad2fc0656e161ec1c4dafb67ceb3","bot":null,"link":null,"ousted":[],"wins":0,"last_game":2,"on_since":1,"joined_after":0,"open":false},{"id":1,"name":"Ben","phone":"99606ed96b85a19f8e3278e63d864f20","bot":null,"link":null,"ousted":[],"wins":2,"last_game":2,"on_since":1,"joined_after":0,"open":false}],"ids_given":2,"host":"e928ad2fc0656e161ec1c4dafb67ceb3","away":{},"unclaimed":[],"removals":[],"game":"election","options":{"election":{"rounds":2}},"first":1,"everyone_plays":false,"head_starts":{},"streak":{"game":"election","winner":1,"margins":[0,0]},"countdown":20,"hints":true,"pace":"normal","show_claims":true,"ready":["99606ed96b85a19f8e3278e63d864f20"],"in_lobby":["e928ad2fc0656e161ec1c4dafb67ceb3"],"offer_due":1760000176.0,"ended_at":1760000156.0,"first_latecomer":2,"asked_at":1760000156.0,"moved_at":1760000156.0,"paused_by":null,"skipping":false,"wants_to_end":null,"end_due":null,"unanswered":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"lap":[],"new_cards":[],"caught_up":{},"returned":[],"nudged_at":{},"request":null,"signals":[]}','{"at":1760000156.0,"waiting":[],"scores":[]}');
INSERT INTO "tables" VALUES('JCNM4',10,1760000156.0,1760000156.0,NULL,1,'{"title":"","apart":false,"practice":false,"players":[{"id":0,"name":"Ana","phone":"904a1e616096944aea7ef101b4378758","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false},{"id":1,"name":"Ben","phone":"d70ada53fe897bbe3f34f6020c34da0a","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false},{"id":4,"name":"Cog","phone":null,"bot":"hard","link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false}],"ids_given":5,"host":"904a1e616096944aea7ef101b4378758","away":{},"unclaimed":[],"removals":[{"phone":"dffcd4e711d2e452838c8399d2ee85c0","by":"Ana"}],"game":"power","options":{},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":20,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":[],"offer_due":null,"ended_at":1760000156.0,"first_latecomer":5,"asked_at":1760000156.0,"moved_at":1760000156.0,"paused_by":null,"skipping":false,"wants_to_end":null,"end_due":1760000186.0,"unanswered":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"lap":[0,1,2,3,4],"new_cards":[],"caught_up":{},"returned":[],"nudged_at":{},"request":null,"signals":[{"id":1,"at":1760000156.0,"note":{"kind":"left","who":"Cy"}},{"id":2,"at":1760000156.0,"note":{"kind":"removed","who":"Di","detail":"Ana"}}]}','{"at":1760000156.0,"waiting":[],"scores":[]}');
INSERT INTO "tables" VALUES('3N3M7',2,1760000156.0,1760000156.0,NULL,0,'{"title":"","apart":false,"practice":false,"players":[{"id":0,"name":"Ana","phone":"170cbca4f8d64417eee357b352e29c24","bot":null,"link":null,"ousted":[],"wins":0,"last_game":0,"on_since":0,"joined_after":0,"open":false},{"id":1,"name":"Ben","phone":"bcef6ac86243ff049fd35f9ae8fa844a","bot":null,"link":null,"ousted":[],"wins":0,"last_game":0,"on_since":0,"joined_after":0,"open":false}],"ids_given":2,"host":"170cbca4f8d64417eee357b352e29c24","away":{},"unclaimed":[],"removals":[],"game":"power","options":{},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":20,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":[],"offer_due":null,"ended_at":0,"first_latecomer":0,"asked_at":0,"moved_at":0,"paused_by":null,"skipping":false,"wants_to_end":null,"end_due":null,"unanswered":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"lap":[],"new_cards":[],"caught_up":{},"returned":[],"nudged_at":{},"request":null,"signals":[]}',NULL);
INSERT INTO "tables" VALUES('493JJ',2,1760000156.0,1760000156.0,NULL,1,'{"title":"","apart":true,"practice":false,"players":[{"id":0,"name":"Ana","phone":"bdf4d8edf26e8ac4c604fb22e8b0991b","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false},{"id":1,"name":"Player 2","phone":null,"bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":true}],"ids_given":2,"host":"bdf4d8edf26e8ac4c604fb22e8b0991b","away":{},"unclaimed":[],"removals":[],"game":"election","options":{},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":20,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":[],"offer_due":null,"ended_at":0,"first_latecomer":2,"asked_at":1760000156.0,"moved_at":1760000156.0,"paused_by":null,"skipping":false,"wants_to_end":null,"end_due":null,"unanswered":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"lap":[],"new_cards":[],"caught_up":{"0":[1,0],"1":[1,0]},"returned":[],"nudged_at":{},"request":null,"signals":[]}','{"at":1760000156.0,"waiting":[0],"scores":[]}');
INSERT INTO "tables" VALUES('PFN5J',7,1760000156.0,1760000156.0,NULL,1,'{"title":"Sundays","apart":true,"practice":false,"players":[{"id":0,"name":"Ana","phone":"bf3d4a5f9b063ddabb3a1bfbc9ac1128","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false},{"id":1,"name":"Ben","phone":"17642fd6e1449214a82f9c39a9a3dad1","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false}],"ids_given":2,"host":"bf3d4a5f9b063ddabb3a1bfbc9ac1128","away":{},"unclaimed":[],"removals":[],"game":"election","options":{"election":{"rounds":3,"face_down":false}},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":20,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":[],"offer_due":null,"ended_at":0,"first_latecomer":2,"asked_at":1760000156.0,"moved_at":1760000156.0,"paused_by":null,"skipping":false,"wants_to_end":null,"end_due":null,"unanswered":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"lap":[],"new_cards":[],"caught_up":{"0":[1,4],"1":[1,3]},"returned":[],"nudged_at":{},"request":null,"signals":[{"id":1,"at":1760000156.0,"note":{"kind":"nudged","who":"Ana"}}]}','{"at":1760000156.0,"waiting":[1],"scores":[]}');
INSERT INTO "tables" VALUES('4VQ3F',4,1760000156.0,1760000156.0,1760000176.0,1,'{"title":"","apart":false,"practice":false,"players":[{"id":0,"name":"Ana","phone":"79f8da9069edf4bae25261b7b5394a53","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false},{"id":1,"name":"Ben","phone":"e750784752db965e341f158f5aeb34fa","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false}],"ids_given":2,"host":"79f8da9069edf4bae25261b7b5394a53","away":{},"unclaimed":[],"removals":[],"game":"power","options":{"power":{"block_limit":3,"keep_shown":false,"bluff_blocks":false}},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":20,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":[],"offer_due":null,"ended_at":0,"first_latecomer":2,"asked_at":1760000156.0,"moved_at":1760000156.0,"paused_by":null,"skipping":false,"wants_to_end":null,"end_due":null,"unanswered":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"lap":[1],"new_cards":[],"caught_up":{},"returned":[],"nudged_at":{},"request":null,"signals":[]}','{"at":1760000156.0,"waiting":[1],"scores":[]}');
INSERT INTO "tables" VALUES('2994W',2,1760000156.0,1760000156.0,NULL,1,'{"title":"","apart":false,"practice":false,"players":[{"id":0,"name":"Ana","phone":"cc44ff5dfddeb133d6a03ba749487d70","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false},{"id":1,"name":"Ben","phone":"cc44ff5dfddeb133d6a03ba749487d70","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false}],"ids_given":2,"host":"cc44ff5dfddeb133d6a03ba749487d70","away":{},"unclaimed":["cc44ff5dfddeb133d6a03ba749487d70"],"removals":[],"game":"power","options":{"power":{"block_limit":3,"keep_shown":false,"bluff_blocks":false}},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":20,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":[],"offer_due":null,"ended_at":0,"first_latecomer":2,"asked_at":1760000156.0,"moved_at":1760000156.0,"paused_by":null,"skipping":false,"wants_to_end":null,"end_due":null,"unanswered":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"lap":[0,1],"new_cards":[],"caught_up":{},"returned":[],"nudged_at":{},"request":null,"signals":[]}','{"at":1760000156.0,"waiting":[0],"scores":[]}');
CREATE TABLE visits (
	code VARCHAR NOT NULL, 
	phone VARCHAR NOT NULL, 
	seated BOOLEAN NOT NULL, 
	here_until DOUBLE, 
	CONSTRAINT pk_visits PRIMARY KEY (code, phone), 
	CONSTRAINT fk_visits_tables FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "visits" VALUES('2CCHT','dd430d7ad54f8b75ad4f5f3b9b8b1575',1,1760000226.0);
INSERT INTO "visits" VALUES('2CCHT','b9f1ffd4a89e481aec87500e18642434',1,1760000226.0);
INSERT INTO "visits" VALUES('2CCHT','0e2a12d6b706cb9612e1e829591fcba6',1,NULL);
INSERT INTO "visits" VALUES('2CCHT','c7ec2884c55462b7a937fcdc5e2ae800',1,1760000226.0);
INSERT INTO "visits" VALUES('4KHMH','e0f9e3d1cfd35fe8c15a1a8fbefafd36',1,1760000226.0);
INSERT INTO "visits" VALUES('4KHMH','bcee446e924fdc1e233ca918d4c0b4a8',1,1760000226.0);
INSERT INTO "visits" VALUES('PD2W4','92bfaf4a6bf0dd1723275d4ba6bc8167',1,1760000226.0);
INSERT INTO "visits" VALUES('PD2W4','ef8bd6364e97bc2ae4bef91c0dafe90a',1,NULL);
INSERT INTO "visits" VALUES('54N3P','cb1aff80f6e056a0c66cb4be556a412b',1,1760000226.0);
INSERT INTO "visits" VALUES('54N3P','e75389928e2fbadc4967913cf1bd4eef',1,1760000226.0);
INSERT INTO "visits" VALUES('P5QQP','20b5a8047b68ecca64720096b328dbf4',1,1760000226.0);
INSERT INTO "visits" VALUES('P5QQP','282a8a7f1eb127c24cf6b19d014a09ad',1,1760000226.0);
INSERT INTO "visits" VALUES('3HNJD','af16191d91093814de8f500c335bed5e',1,1760000226.0);
INSERT INTO "visits" VALUES('CRF6Q','4962ddc3cd58e3a21b23e92a9b63e849',1,1760000226.0);
INSERT INTO "visits" VALUES('PXQDQ','938ef71bd879b11479517e91f3a83312',1,1760000226.0);
INSERT INTO "visits" VALUES('PXQDQ','7923d92ddaa32b28bbb3c3c71c88fc76',1,1760000226.0);
INSERT INTO "visits" VALUES('PXQDQ','81483ece6c6add95314633680230cac6',1,1760000226.0);
INSERT INTO "visits" VALUES('J3ND4','e928ad2fc0656e161ec1c4dafb67ceb3',1,1760000226.0);
INSERT INTO "visits" VALUES('J3ND4','99606ed96b85a19f8e3278e63d864f20',1,1760000226.0);
INSERT INTO "visits" VALUES('JCNM4','904a1e616096944aea7ef101b4378758',1,1760000226.0);
INSERT INTO "visits" VALUES('JCNM4','d70ada53fe897bbe3f34f6020c34da0a',1,1760000226.0);
INSERT INTO "visits" VALUES('JCNM4','108671725bf2c1410347ba2736c3b360',0,1760000226.0);
INSERT INTO "visits" VALUES('JCNM4','dffcd4e711d2e452838c8399d2ee85c0',0,1760000226.0);
INSERT INTO "visits" VALUES('3N3M7','170cbca4f8d64417eee357b352e29c24',1,1760000226.0);
INSERT INTO "visits" VALUES('3N3M7','bcef6ac86243ff049fd35f9ae8fa844a',1,1760000226.0);
INSERT INTO "visits" VALUES('493JJ','bdf4d8edf26e8ac4c604fb22e8b0991b',1,1760000226.0);
INSERT INTO "visits" VALUES('PFN5J','bf3d4a5f9b063ddabb3a1bfbc9ac1128',1,1760000226.0);
INSERT INTO "visits" VALUES('PFN5J','17642fd6e1449214a82f9c39a9a3dad1',1,1760000226.0);
INSERT INTO "visits" VALUES('4VQ3F','79f8da9069edf4bae25261b7b5394a53',1,1760000226.0);
INSERT INTO "visits" VALUES('4VQ3F','e750784752db965e341f158f5aeb34fa',1,1760000226.0);
INSERT INTO "visits" VALUES('2994W','cc44ff5dfddeb133d6a03ba749487d70',1,1760000226.0);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_subscriptions_auth ON subscriptions (auth);
CREATE INDEX ix_games_uncounted ON games (code, number) WHERE winners IS NOT NULL AND result IS NULL;
CREATE INDEX ix_visits_here_until ON visits (here_until);
CREATE INDEX ix_visits_phone ON visits (phone);
CREATE INDEX ix_messages_due_at ON messages (due_at);
CREATE INDEX ix_messages_phone ON messages (phone);
CREATE INDEX ix_phone_links_code ON phone_links (code);
CREATE INDEX ix_phone_links_phone ON phone_links (phone);
COMMIT;
