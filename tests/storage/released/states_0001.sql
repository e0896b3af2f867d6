BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
	CONSTRAINT pk_games PRIMARY KEY (code, number), 
	CONSTRAINT fk_games_tables FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('6375C',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1760000000.0,'[0, 1, 2]','["Ana", "Ben", "Cy"]',0,NULL,NULL);
INSERT INTO "games" VALUES('7VWRH',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1760000073.0,'[0, 1]','["Ana", "Ben"]',0,NULL,NULL);
INSERT INTO "games" VALUES('DC6VN',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1760000125.0,'[0, 1]','["Ana", "Ben"]',0,NULL,NULL);
INSERT INTO "games" VALUES('QTJKC',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1760000125.0,'[0, 1]','["Ana", "Ben"]',0,NULL,NULL);
INSERT INTO "games" VALUES('KQCRW',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1760000125.0,'[0, 1]','["Ana", "Benji"]',0,NULL,NULL);
INSERT INTO "games" VALUES('2VR3V',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1760000125.0,'[0, 1, 2]','["Ana", "Ben", "Cy"]',0,NULL,NULL);
INSERT INTO "games" VALUES('RVKF2',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1760000125.0,'[0, 1, 2]','["Ana", "Ben", "Cy"]',0,NULL,NULL);
INSERT INTO "games" VALUES('9MF4K',1,'election','{"rounds": 2, "first": 0, "face_down": false}',1760000125.0,'[0, 1]','["Ana", "Ben"]',1,0,'[1]');
INSERT INTO "games" VALUES('9MF4K',2,'election','{"rounds": 2, "first": 1, "face_down": false}',1760000125.0,'[0, 1]','["Ana", "Ben"]',1,0,'[1]');
INSERT INTO "games" VALUES('X3X7R',1,'power','{"first": 1, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1760000125.0,'[0, 1, 2, 3, 4]','["Ana", "Ben", "Cy", "Di", "Cog"]',1,NULL,'[]');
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
INSERT INTO "moves" VALUES('2VR3V',1,0,'* deal banker ceo lawyer politician ceo businessman');
INSERT INTO "moves" VALUES('6375C',1,0,'* deal banker ceo lawyer politician ceo businessman');
INSERT INTO "moves" VALUES('7VWRH',1,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('9MF4K',1,0,'* votes 5D 4S 3D KC QC 2S 8C 6H 9H 5C 7D 4H TD QS 8D KH 6D AD 3H 2D JH 4C 2C 9D 6C JS TC 8S 5S KS AC TH 3S 7S AH 9C QH 6S 9S KD 5H AS 7C 4D TS 2H 3C JD 8H JC QD 7H');
INSERT INTO "moves" VALUES('9MF4K',1,1,'* money 0 2S 6C JH 6D KS 9S 7D JS 4S 3H AS QC QH 5H 7C TC 8C KH X TS 9H 3S JD TD QS QD 9D 8S KC 4D 5D 8H AH 7S TH 8D 6S 2D 7H 2C 4C 2H AC AD 4H 5S KD JC 3D X 5C 6H 9C 3C');
INSERT INTO "moves" VALUES('9MF4K',1,2,'* money 1 3D 9H 4C 2S 4S 3H 6S X AS KH JH 4D AD 2D JS QD 4H 8C QC 6H AH QH 9D AC X 3S 6D 9C 5S 7S 3C 2C 9S QS 7C TD KC 5C 2H 5H TS KS KD TC TH 6C 5D 7H 8S 8D 8H JD JC 7D');
INSERT INTO "moves" VALUES('9MF4K',2,0,'* votes AC QH 9C 9H QC TC QS 8S KH 6S 5S 8D 3C 7C KD 6C 4D 2D 2H 6D TD QD 4S 7D 2S 4H 2C AS 3H JC AD 4C JS 5H 5D 3D TH 9S KS 8C 6H 3S JH TS KC JD 7H 5C 7S 8H 9D AH');
INSERT INTO "moves" VALUES('9MF4K',2,1,'* money 0 5H 4D 8D TD AD 3C 9C 5C JS 8C 3H 9H KC 2C AS 4H 9D KH 2D QD X 7D 4C JC 4S JD QC 6H AH JH X KD 5D 6D 3D 6C QS 7H 8H 5S 3S KS QH TH 2H 9S 7S TS AC TC 7C 8S 2S 6S');
INSERT INTO "moves" VALUES('9MF4K',2,2,'* money 1 6S 9D 9H 6H 6C AD 3C 7C KC 4C 6D JS 2H TH X 8C 4D X 3H 2S QC TD 3S 5S 5D 7H KD JD 7S KH 5H 8S 4S 7D 5C AS JC 8H KS JH 4H QD 9S AC 3D 2C 8D AH 9C TS QS 2D QH TC');
INSERT INTO "moves" VALUES('DC6VN',1,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('KQCRW',1,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('KQCRW',1,1,'0 ceo 1');
INSERT INTO "moves" VALUES('KQCRW',1,2,'1 allow');
INSERT INTO "moves" VALUES('QTJKC',1,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('RVKF2',1,0,'* deal banker ceo lawyer politician ceo businessman');
INSERT INTO "moves" VALUES('RVKF2',1,1,'0 banker');
INSERT INTO "moves" VALUES('RVKF2',1,2,'2 call');
INSERT INTO "moves" VALUES('RVKF2',1,3,'* draw lawyer');
INSERT INTO "moves" VALUES('X3X7R',1,0,'* deal businessman politician lawyer ceo lawyer lawyer ceo ceo banker politician');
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
INSERT INTO "notes" VALUES('2VR3V',1,0,'{"kind":"looked","who":"Ben","detail":"","after":1}');
INSERT INTO "notes" VALUES('6375C',1,0,'{"kind":"seat_moved","who":"Cy","detail":"","after":1}');
INSERT INTO "notes" VALUES('6375C',1,1,'{"kind":"bot_took_over","who":"Ben","detail":"easy","after":1}');
INSERT INTO "notes" VALUES('KQCRW',1,0,'{"kind":"looked","who":"Ben","detail":"","after":4}');
INSERT INTO "notes" VALUES('KQCRW',1,1,'{"kind":"renamed","who":"Ben","detail":"Benji","after":4}');
CREATE TABLE tables (
	code VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	opened_at DOUBLE NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	games INTEGER NOT NULL, 
	seating VARCHAR NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('6375C',9,1760000000.0,1760000073.0,NULL,1,'{"players":[{"id":0,"name":"Ana","phone":"fb93c989105a790ded43eb44bdab5bca","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1},{"id":1,"name":"Ben","phone":"f63c9c59153507f428ef6330409163c7","bot":"easy","link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1},{"id":2,"name":"Cy","phone":"5a4ec6109aef05e94d9c31207a625db5","bot":null,"link":null,"ousted":["652bc2a9403d440252af34a25b9ca2d4"],"wins":0,"last_game":1,"on_since":1}],"ids_given":3,"host":"fb93c989105a790ded43eb44bdab5bca","away":{},"game":"power","options":{"power":{"block_limit":3,"keep_shown":false,"bluff_blocks":false}},"first":null,"countdown":0,"hints":false,"ready":[],"in_lobby":[],"first_latecomer":3,"asked_at":1760000000.0,"moved_at":1760000073.0,"paused_by":null,"wants_to_end":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"request":null,"signals":[{"id":1,"at":1760000072.0,"note":{"kind":"seat_moved","who":"Cy","detail":"","after":0}},{"id":2,"at":1760000073.0,"note":{"kind":"bot_took_over","who":"Ben","detail":"easy","after":0}}]}');
INSERT INTO "tables" VALUES('7VWRH',5,1760000073.0,1760000125.0,1760000145.0,1,'{"players":[{"id":0,"name":"Ana","phone":"53df6f87745ee43371863be2b92155a6","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1},{"id":1,"name":"Ben","phone":"2db5bcdb73b371fe36a110b436ea6654","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1}],"ids_given":2,"host":"53df6f87745ee43371863be2b92155a6","away":{"2db5bcdb73b371fe36a110b436ea6654":1760000094.0},"game":"power","options":{"power":{"block_limit":3,"keep_shown":false,"bluff_blocks":false}},"first":null,"countdown":20,"hints":false,"ready":[],"in_lobby":[],"first_latecomer":2,"asked_at":1760000073.0,"moved_at":1760000073.0,"paused_by":null,"wants_to_end":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"request":{"player":1,"by":"1728b5462ebea0238c338318a9a42a67","due":1760000145.0},"signals":[]}');
INSERT INTO "tables" VALUES('DC6VN',3,1760000125.0,1760000125.0,NULL,1,'{"players":[{"id":0,"name":"Ana","phone":"ba5a5258db8766d3b4bdbb0137bb2704","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1},{"id":1,"name":"Ben","phone":"62899ed3db1cf6dd631f75e658123f62","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1}],"ids_given":2,"host":"ba5a5258db8766d3b4bdbb0137bb2704","away":{},"game":"power","options":{"power":{"block_limit":3,"keep_shown":false,"bluff_blocks":false}},"first":null,"countdown":20,"hints":false,"ready":[],"in_lobby":[],"first_latecomer":2,"asked_at":1760000125.0,"moved_at":1760000125.0,"paused_by":"Ben","wants_to_end":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"request":null,"signals":[]}');
INSERT INTO "tables" VALUES('QTJKC',3,1760000125.0,1760000125.0,NULL,1,'{"players":[{"id":0,"name":"Ana","phone":"0874a9d612679eaef07ca001be2c00b7","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1},{"id":1,"name":"Ben","phone":"e16de652c96c3304c320121e831155db","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1}],"ids_given":2,"host":"0874a9d612679eaef07ca001be2c00b7","away":{},"game":"power","options":{"power":{"block_limit":3,"keep_shown":false,"bluff_blocks":false}},"first":null,"countdown":20,"hints":false,"ready":[],"in_lobby":[],"first_latecomer":2,"asked_at":1760000125.0,"moved_at":1760000125.0,"paused_by":null,"wants_to_end":"e16de652c96c3304c320121e831155db","first_to_answer":null,"dismissed":{},"interlude_at":0,"request":null,"signals":[]}');
INSERT INTO "tables" VALUES('KQCRW',4,1760000125.0,1760000125.0,NULL,1,'{"players":[{"id":0,"name":"Ana","phone":"3ad3dc3dd210b0cd3bc37e065ec67b04","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1},{"id":1,"name":"Benji","phone":"3ad3dc3dd210b0cd3bc37e065ec67b04","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1}],"ids_given":2,"host":"3ad3dc3dd210b0cd3bc37e065ec67b04","away":{},"game":"power","options":{"power":{"block_limit":3,"keep_shown":false,"bluff_blocks":false}},"first":null,"countdown":20,"hints":false,"ready":[],"in_lobby":[],"first_latecomer":2,"asked_at":1760000125.0,"moved_at":1760000125.0,"paused_by":null,"wants_to_end":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"request":null,"signals":[]}');
INSERT INTO "tables" VALUES('2VR3V',4,1760000125.0,1760000125.0,NULL,1,'{"players":[{"id":0,"name":"Ana","phone":"00cfbef814ff2c1c5bd99fc781b074ae","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1},{"id":1,"name":"Ben","phone":"00cfbef814ff2c1c5bd99fc781b074ae","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1},{"id":2,"name":"Cy","phone":"00cfbef814ff2c1c5bd99fc781b074ae","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1}],"ids_given":3,"host":"00cfbef814ff2c1c5bd99fc781b074ae","away":{},"game":"power","options":{"power":{"block_limit":3,"keep_shown":false,"bluff_blocks":false}},"first":null,"countdown":20,"hints":false,"ready":[],"in_lobby":[],"first_latecomer":3,"asked_at":1760000125.0,"moved_at":1760000125.0,"paused_by":null,"wants_to_end":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"request":null,"signals":[{"id":1,"at":1760000125.0,"note":{"kind":"looked","who":"Ben","detail":"","after":0}}]}');
INSERT INTO "tables" VALUES('RVKF2',5,1760000125.0,1760000125.0,NULL,1,'{"players":[{"id":0,"name":"Ana","phone":"925310ae1e7fb0b1f27e9ad73871b1ec","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1},{"id":1,"name":"Ben","phone":"5d19ddb0a3054921b4c60c58f9835af6","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1},{"id":2,"name":"Cy","phone":"868412e14ead03ad858279ced923bd09","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1}],"ids_given":3,"host":"925310ae1e7fb0b1f27e9ad73871b1ec","away":{},"game":"power","options":{"power":{"block_limit":3,"keep_shown":false,"bluff_blocks":false}},"first":null,"countdown":20,"hints":false,"ready":[],"in_lobby":[],"first_latecomer":3,"asked_at":1760000125.0,"moved_at":1760000125.0,"paused_by":null,"wants_to_end":null,"first_to_answer":["1.2","Cy"],"dismissed":{},"interlude_at":0,"request":null,"signals":[]}');
INSERT INTO "tables" VALUES('9MF4K',10,1760000125.0,1760000125.0,NULL,2,'{"players":[{"id":0,"name":"Ana","phone":"f316173f613b0905b9f7f141fd7f9b2a","bot":null,"link":null,"ousted":[],"wins":0,"last_game":2,"on_since":1},{"id":1,"name":"Ben","phone":"4bfee8080b89436b78cd79bb9bb43809","bot":null,"link":null,"ousted":[],"wins":2,"last_game":2,"on_since":1}],"ids_given":2,"host":"f316173f613b0905b9f7f141fd7f9b2a","away":{},"game":"election","options":{"election":{"rounds":2}},"first":1,"countdown":20,"hints":true,"ready":["4bfee8080b89436b78cd79bb9bb43809"],"in_lobby":["f316173f613b0905b9f7f141fd7f9b2a"],"first_latecomer":2,"asked_at":1760000125.0,"moved_at":1760000125.0,"paused_by":null,"wants_to_end":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"request":null,"signals":[]}');
INSERT INTO "tables" VALUES('X3X7R',10,1760000125.0,1760000125.0,NULL,1,'{"players":[{"id":0,"name":"Ana","phone":"1d4b9aee60027d4376ff3308d290c6ad","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1},{"id":1,"name":"Ben","phone":"cc6d52cfd277147bd00662ddddba06cc","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1},{"id":4,"name":"Cog","phone":null,"bot":"hard","link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1}],"ids_given":5,"host":"1d4b9aee60027d4376ff3308d290c6ad","away":{},"game":"power","options":{},"first":null,"countdown":20,"hints":false,"ready":[],"in_lobby":[],"first_latecomer":5,"asked_at":1760000125.0,"moved_at":1760000125.0,"paused_by":null,"wants_to_end":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"request":null,"signals":[]}');
INSERT INTO "tables" VALUES('QRQP3',2,1760000125.0,1760000125.0,NULL,0,'{"players":[{"id":0,"name":"Ana","phone":"9c85b81c2a55cc64cae756d1c475bf15","bot":null,"link":null,"ousted":[],"wins":0,"last_game":0,"on_since":0},{"id":1,"name":"Ben","phone":"069602c371246c6284bcb60f07e87d05","bot":null,"link":null,"ousted":[],"wins":0,"last_game":0,"on_since":0}],"ids_given":2,"host":"9c85b81c2a55cc64cae756d1c475bf15","away":{},"game":"power","options":{},"first":null,"countdown":20,"hints":false,"ready":[],"in_lobby":[],"first_latecomer":0,"asked_at":0,"moved_at":0,"paused_by":null,"wants_to_end":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"request":null,"signals":[]}');
CREATE TABLE visits (
	code VARCHAR NOT NULL, 
	phone VARCHAR NOT NULL, 
	seated BOOLEAN NOT NULL, 
	here_until DOUBLE, 
	CONSTRAINT pk_visits PRIMARY KEY (code, phone), 
	CONSTRAINT fk_visits_tables FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "visits" VALUES('6375C','fb93c989105a790ded43eb44bdab5bca',1,1760000195.0);
INSERT INTO "visits" VALUES('6375C','f63c9c59153507f428ef6330409163c7',1,1760000195.0);
INSERT INTO "visits" VALUES('6375C','652bc2a9403d440252af34a25b9ca2d4',1,NULL);
INSERT INTO "visits" VALUES('6375C','5a4ec6109aef05e94d9c31207a625db5',1,1760000195.0);
INSERT INTO "visits" VALUES('7VWRH','53df6f87745ee43371863be2b92155a6',1,1760000195.0);
INSERT INTO "visits" VALUES('7VWRH','2db5bcdb73b371fe36a110b436ea6654',1,NULL);
INSERT INTO "visits" VALUES('DC6VN','ba5a5258db8766d3b4bdbb0137bb2704',1,1760000195.0);
INSERT INTO "visits" VALUES('DC6VN','62899ed3db1cf6dd631f75e658123f62',1,1760000195.0);
INSERT INTO "visits" VALUES('QTJKC','0874a9d612679eaef07ca001be2c00b7',1,1760000195.0);
INSERT INTO "visits" VALUES('QTJKC','e16de652c96c3304c320121e831155db',1,1760000195.0);
INSERT INTO "visits" VALUES('KQCRW','3ad3dc3dd210b0cd3bc37e065ec67b04',1,1760000195.0);
INSERT INTO "visits" VALUES('2VR3V','00cfbef814ff2c1c5bd99fc781b074ae',1,1760000195.0);
INSERT INTO "visits" VALUES('RVKF2','925310ae1e7fb0b1f27e9ad73871b1ec',1,1760000195.0);
INSERT INTO "visits" VALUES('RVKF2','5d19ddb0a3054921b4c60c58f9835af6',1,1760000195.0);
INSERT INTO "visits" VALUES('RVKF2','868412e14ead03ad858279ced923bd09',1,1760000195.0);
INSERT INTO "visits" VALUES('9MF4K','f316173f613b0905b9f7f141fd7f9b2a',1,1760000195.0);
INSERT INTO "visits" VALUES('9MF4K','4bfee8080b89436b78cd79bb9bb43809',1,1760000195.0);
INSERT INTO "visits" VALUES('X3X7R','1d4b9aee60027d4376ff3308d290c6ad',1,1760000195.0);
INSERT INTO "visits" VALUES('X3X7R','cc6d52cfd277147bd00662ddddba06cc',1,1760000195.0);
INSERT INTO "visits" VALUES('X3X7R','39810a51ab0f85650298cbd63d1e45fa',0,1760000195.0);
INSERT INTO "visits" VALUES('X3X7R','1ef5d157b7d26e4591241788d56b17f6',0,1760000195.0);
INSERT INTO "visits" VALUES('QRQP3','9c85b81c2a55cc64cae756d1c475bf15',1,1760000195.0);
INSERT INTO "visits" VALUES('QRQP3','069602c371246c6284bcb60f07e87d05',1,1760000195.0);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_visits_here_until ON visits (here_until);
CREATE INDEX ix_visits_phone ON visits (phone);
COMMIT;
