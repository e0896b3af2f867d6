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
INSERT INTO "games" VALUES('RKX9M',1,'election','{"rounds": 3, "first": 0, "face_down": false}',1750000000.0,'[0, 1]','["Ana", "Cog"]',0,NULL,NULL);
INSERT INTO "games" VALUES('7DWQW',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1750000014.0,'[0, 1, 2, 3]','["Ana", "Zo\u00eb", "Cog", "Dynamo"]',0,NULL,NULL);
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
INSERT INTO "moves" VALUES('7DWQW',1,0,'* deal businessman businessman lawyer ceo banker politician lawyer banker');
INSERT INTO "moves" VALUES('7DWQW',1,1,'0 collect');
INSERT INTO "moves" VALUES('7DWQW',1,2,'1 collect');
INSERT INTO "moves" VALUES('7DWQW',1,3,'2 banker');
INSERT INTO "moves" VALUES('7DWQW',1,4,'0 call');
INSERT INTO "moves" VALUES('7DWQW',1,5,'* draw businessman');
INSERT INTO "moves" VALUES('7DWQW',1,6,'0 flip businessman');
INSERT INTO "moves" VALUES('7DWQW',1,7,'3 banker');
INSERT INTO "moves" VALUES('7DWQW',1,8,'0 call');
INSERT INTO "moves" VALUES('7DWQW',1,9,'* draw politician');
INSERT INTO "moves" VALUES('7DWQW',1,10,'0 flip businessman');
INSERT INTO "moves" VALUES('7DWQW',1,11,'1 collect');
INSERT INTO "moves" VALUES('7DWQW',1,12,'2 ceo 1');
INSERT INTO "moves" VALUES('7DWQW',1,13,'1 call');
INSERT INTO "moves" VALUES('7DWQW',1,14,'2 flip politician');
INSERT INTO "moves" VALUES('7DWQW',1,15,'3 banker');
INSERT INTO "moves" VALUES('RKX9M',1,0,'* votes QC 3S JD 9D QH 6C JC JH QD 9C 8D 2H 9S 6D 7H 8H 7C 3C 3H AD TD 5S 2D AS 5H 4H 2C 8S TH 5C 2S 6S KD 9H TC AC 7S QS 8C KH KS 4C KC 6H 4S 4D 5D JS 7D TS 3D AH');
INSERT INTO "moves" VALUES('RKX9M',1,1,'* money 0 AD 6D 5C 8D TS 3H 4D 2D 7C 6C 4H 9C 3D 2H QS 4C 3S AH 5H 5S 8C 4S TD JD JH QC X KC KD 8H KH AC 5D 7D QH 8S QD 9H 6H KS TH 6S 7S 9S 3C JS JC 2S AS 2C TC 9D X 7H');
INSERT INTO "moves" VALUES('RKX9M',1,2,'* money 1 9C X 4C KC 7C 4S 8D JH 9D 9S 4D 6S QH 8H JC QS 3D KD 7S 4H AH 7H 9H AS 8C TD X TC 6H TS 3S 5S 6D 2S 6C TH JS 2D KS 5D 3H AC 5C QD 3C 5H 8S 2H JD AD 7D QC KH 2C');
INSERT INTO "moves" VALUES('RKX9M',1,3,'0 place 0');
INSERT INTO "moves" VALUES('RKX9M',1,4,'1 place 1');
INSERT INTO "moves" VALUES('RKX9M',1,5,'0 place 1');
INSERT INTO "moves" VALUES('RKX9M',1,6,'1 swap 0 1');
INSERT INTO "moves" VALUES('RKX9M',1,7,'1 place 0');
INSERT INTO "moves" VALUES('RKX9M',1,8,'0 place 2');
INSERT INTO "moves" VALUES('RKX9M',1,9,'1 place 4');
INSERT INTO "moves" VALUES('RKX9M',1,10,'0 place 3');
INSERT INTO "moves" VALUES('RKX9M',1,11,'1 place 2');
INSERT INTO "moves" VALUES('RKX9M',1,12,'0 place 4');
INSERT INTO "moves" VALUES('RKX9M',1,13,'1 place 5');
INSERT INTO "moves" VALUES('RKX9M',1,14,'0 place 5');
INSERT INTO "moves" VALUES('RKX9M',1,15,'1 place 3');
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
INSERT INTO "notes" VALUES('7DWQW',1,0,'{"kind":"looked","who":"Ana","detail":"","after":1}');
INSERT INTO "notes" VALUES('7DWQW',1,1,'{"kind":"hinted","who":"Ana","detail":"","after":1}');
INSERT INTO "notes" VALUES('RKX9M',1,0,'{"kind":"looked","who":"Ana","detail":"","after":1}');
INSERT INTO "notes" VALUES('RKX9M',1,1,'{"kind":"hinted","who":"Ana","detail":"","after":1}');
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
INSERT INTO "tables" VALUES('RKX9M',19,1750000000.0,1750000014.0,NULL,1,'{"players":[{"id":0,"name":"Ana","phone":"eee9c6907ee0fd569a404e341e6395b4","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1},{"id":1,"name":"Cog","phone":null,"bot":"hard","link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1}],"ids_given":2,"host":"eee9c6907ee0fd569a404e341e6395b4","away":{},"game":"election","options":{},"first":0,"countdown":20,"hints":true,"ready":[],"in_lobby":[],"first_latecomer":2,"asked_at":1750000014.0,"moved_at":1750000014.0,"paused_by":null,"wants_to_end":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"request":null,"signals":[{"id":1,"at":1750000000.0,"note":{"kind":"hinted","who":"Ana","detail":"","after":0}},{"id":2,"at":1750000014.0,"note":{"kind":"reacted","who":"Ana","detail":"bravo","after":0}}]}');
INSERT INTO "tables" VALUES('7DWQW',22,1750000014.0,1750000024.0,1750000030.0,1,'{"players":[{"id":0,"name":"Ana","phone":"8414ffb29139cc2247b9e98d5452261b","bot":null,"link":"WnBhTNde2eawDNdrMiR7Sw","ousted":[],"wins":0,"last_game":1,"on_since":1},{"id":1,"name":"Zoë","phone":"afee336b31a9e67ee6eef8b0cfa7901f","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1},{"id":2,"name":"Cog","phone":null,"bot":"easy","link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1},{"id":3,"name":"Dynamo","phone":null,"bot":"medium","link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1}],"ids_given":4,"host":"8414ffb29139cc2247b9e98d5452261b","away":{},"game":"power","options":{},"first":0,"countdown":20,"hints":true,"ready":[],"in_lobby":[],"first_latecomer":4,"asked_at":1750000024.0,"moved_at":1750000024.0,"paused_by":null,"wants_to_end":null,"first_to_answer":["1.13","Zoë"],"dismissed":{},"interlude_at":0,"request":null,"signals":[{"id":1,"at":1750000014.0,"note":{"kind":"hinted","who":"Ana","detail":"","after":0}},{"id":2,"at":1750000024.0,"note":{"kind":"reacted","who":"Ana","detail":"bravo","after":0}}]}');
CREATE TABLE visits (
	code VARCHAR NOT NULL,
	phone VARCHAR NOT NULL,
	seated BOOLEAN NOT NULL,
	here_until DOUBLE,
	CONSTRAINT pk_visits PRIMARY KEY (code, phone),
	CONSTRAINT fk_visits_tables FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "visits" VALUES('RKX9M','eee9c6907ee0fd569a404e341e6395b4',1,1750000084.0);
INSERT INTO "visits" VALUES('7DWQW','8414ffb29139cc2247b9e98d5452261b',1,1750000094.0);
INSERT INTO "visits" VALUES('7DWQW','afee336b31a9e67ee6eef8b0cfa7901f',1,1750000094.0);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_visits_here_until ON visits (here_until);
CREATE INDEX ix_visits_phone ON visits (phone);
COMMIT;
