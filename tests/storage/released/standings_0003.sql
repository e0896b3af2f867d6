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
INSERT INTO "games" VALUES('RW9F7',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800000060.0,'[0, 1]','["Ana", "Ben"]',0,NULL,'[1]','{"at":1800000060.0,"winners":[1],"margin":2,"moves":9,"bluffing":{"habits":[[2,2,0,0],[1,1,2,2]],"boldest":{"seat":1,"card":"banker","all_in":false,"nerve":0}}}');
INSERT INTO "games" VALUES('RW9F7',2,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800000120.0,'[0, 2]','["Ana", "Cy"]',0,NULL,'[1]','{"at":1800000120.0,"winners":[1],"margin":2,"moves":9,"bluffing":{"habits":[[2,2,0,0],[1,1,2,2]],"boldest":{"seat":1,"card":"banker","all_in":false,"nerve":0}}}');
INSERT INTO "games" VALUES('RW9F7',3,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800000180.0,'[0, 3]','["Ana", "ben"]',0,NULL,'[1]','{"at":1800000180.0,"winners":[1],"margin":2,"moves":9,"bluffing":{"habits":[[2,2,0,0],[1,1,2,2]],"boldest":{"seat":1,"card":"banker","all_in":false,"nerve":0}}}');
INSERT INTO "games" VALUES('RW9F7',4,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800000240.0,'[4, 0]','["Ben", "Ana"]',0,NULL,'[1]','{"at":1800000240.0,"winners":[1],"margin":2,"moves":9,"bluffing":{"habits":[[2,2,0,0],[1,1,2,2]],"boldest":{"seat":1,"card":"banker","all_in":false,"nerve":0}}}');
INSERT INTO "games" VALUES('RW9F7',5,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800000300.0,'[0, 4]','["Annie", "Ben"]',0,NULL,'[1]','{"at":1800000300.0,"winners":[1],"margin":2,"moves":9,"bluffing":{"habits":[[2,2,0,0],[1,1,2,2]],"boldest":{"seat":1,"card":"banker","all_in":false,"nerve":0}}}');
INSERT INTO "games" VALUES('W436P',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800000360.0,'[0, 1]','["Ana", "Ben"]',0,NULL,'[1]','{"at":1800000360.0,"winners":[1],"margin":2,"moves":9,"bluffing":{"habits":[[2,2,0,0],[1,1,2,2]],"boldest":{"seat":1,"card":"banker","all_in":false,"nerve":0}}}');
INSERT INTO "games" VALUES('W436P',2,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800000420.0,'[0, 1]','["Ana", "Benji"]',0,NULL,'[1]','{"at":1800000420.0,"winners":[1],"margin":2,"moves":9,"bluffing":{"habits":[[2,2,0,0],[1,1,2,2]],"boldest":{"seat":1,"card":"banker","all_in":false,"nerve":0}}}');
INSERT INTO "games" VALUES('46N4W',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800000480.0,'[0, 1]','["Ana", "Player 2"]',0,NULL,'[1]','{"at":1800000480.0,"winners":[1],"margin":2,"moves":9,"bluffing":{"habits":[[2,2,0,0],[1,1,2,2]],"boldest":{"seat":1,"card":"banker","all_in":false,"nerve":0}}}');
INSERT INTO "games" VALUES('46N4W',2,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800000540.0,'[0, 1]','["Ana", "Player 2"]',0,NULL,'[1]','{"at":1800000540.0,"winners":[1],"margin":2,"moves":9,"bluffing":{"habits":[[2,2,0,0],[1,1,2,2]],"boldest":{"seat":1,"card":"banker","all_in":false,"nerve":0}}}');
INSERT INTO "games" VALUES('46N4W',3,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800000600.0,'[2, 0]','["Di", "Ana"]',0,NULL,'[1]','{"at":1800000600.0,"winners":[1],"margin":2,"moves":9,"bluffing":{"habits":[[2,2,0,0],[1,1,2,2]],"boldest":{"seat":1,"card":"banker","all_in":false,"nerve":0}}}');
INSERT INTO "games" VALUES('MNJ3H',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800000660.0,'[1, 0]','["Ben", "Ana"]',0,NULL,'[1]','{"at":1800000660.0,"winners":[1],"margin":2,"moves":9,"bluffing":{"habits":[[2,2,0,0],[1,1,2,2]],"boldest":{"seat":1,"card":"banker","all_in":false,"nerve":0}}}');
INSERT INTO "games" VALUES('MNJ3H',2,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800000720.0,'[0, 2]','["Ana", "Cog"]',0,NULL,'[1]','{"at":1800000720.0,"winners":[1],"margin":2,"moves":9,"bluffing":{"habits":[[2,2,0,0],[1,1,2,2]],"boldest":{"seat":1,"card":"banker","all_in":false,"nerve":0}}}');
INSERT INTO "games" VALUES('M6NPH',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800000780.0,'[0, 1]','["Ana", "Cog"]',0,NULL,'[1]','{"at":1800000780.0,"winners":[1],"margin":2,"moves":9,"bluffing":{"habits":[[2,2,0,0],[1,1,2,2]],"boldest":{"seat":1,"card":"banker","all_in":false,"nerve":0}}}');
INSERT INTO "games" VALUES('M6NPH',2,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800000840.0,'[0, 2]','["Ana", "Cog"]',0,NULL,'[1]','{"at":1800000840.0,"winners":[1],"margin":2,"moves":9,"bluffing":{"habits":[[2,2,0,0],[1,1,2,2]],"boldest":{"seat":1,"card":"banker","all_in":false,"nerve":0}}}');
INSERT INTO "games" VALUES('M6NPH',3,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800000900.0,'[3, 0]','["Cog", "Ana"]',0,NULL,'[1]','{"at":1800000900.0,"winners":[1],"margin":2,"moves":9,"bluffing":{"habits":[[2,2,0,0],[1,1,2,2]],"boldest":{"seat":1,"card":"banker","all_in":false,"nerve":0}}}');
INSERT INTO "games" VALUES('M6QKK',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800000960.0,'[0, 1]','["Ana", "Guest 0"]',1,0,'[1]','{"at":1800000960.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',2,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800001020.0,'[0, 2]','["Ana", "Guest 1"]',1,0,'[1]','{"at":1800001020.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',3,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800001080.0,'[0, 3]','["Ana", "Guest 2"]',1,0,'[1]','{"at":1800001080.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',4,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800001140.0,'[0, 4]','["Ana", "Guest 3"]',1,0,'[1]','{"at":1800001140.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',5,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800001200.0,'[0, 5]','["Ana", "Guest 4"]',1,0,'[1]','{"at":1800001200.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',6,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800001260.0,'[0, 6]','["Ana", "Guest 5"]',1,0,'[1]','{"at":1800001260.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',7,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800001320.0,'[0, 7]','["Ana", "Guest 6"]',1,0,'[1]','{"at":1800001320.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',8,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800001380.0,'[0, 8]','["Ana", "Guest 7"]',1,0,'[1]','{"at":1800001380.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',9,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800001440.0,'[0, 9]','["Ana", "Guest 8"]',1,0,'[1]','{"at":1800001440.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',10,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800001500.0,'[0, 10]','["Ana", "Guest 9"]',1,0,'[1]','{"at":1800001500.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',11,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800001560.0,'[0, 11]','["Ana", "Guest 10"]',1,0,'[1]','{"at":1800001560.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',12,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800001620.0,'[0, 12]','["Ana", "Guest 11"]',1,0,'[1]','{"at":1800001620.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',13,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800001680.0,'[0, 13]','["Ana", "Guest 12"]',1,0,'[1]','{"at":1800001680.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',14,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800001740.0,'[0, 14]','["Ana", "Guest 13"]',1,0,'[1]','{"at":1800001740.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',15,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800001800.0,'[0, 15]','["Ana", "Guest 14"]',1,0,'[1]','{"at":1800001800.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',16,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800001860.0,'[0, 16]','["Ana", "Guest 15"]',1,0,'[1]','{"at":1800001860.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',17,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800001920.0,'[0, 17]','["Ana", "Guest 16"]',1,0,'[1]','{"at":1800001920.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',18,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800001980.0,'[0, 18]','["Ana", "Guest 17"]',1,0,'[1]','{"at":1800001980.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',19,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800002040.0,'[0, 19]','["Ana", "Guest 18"]',1,0,'[1]','{"at":1800002040.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',20,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800002100.0,'[0, 20]','["Ana", "Guest 19"]',1,0,'[1]','{"at":1800002100.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',21,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800002160.0,'[0, 21]','["Ana", "Guest 20"]',1,0,'[1]','{"at":1800002160.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',22,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800002220.0,'[0, 22]','["Ana", "Guest 21"]',1,0,'[1]','{"at":1800002220.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',23,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800002280.0,'[0, 23]','["Ana", "Guest 22"]',1,0,'[1]','{"at":1800002280.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',24,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800002340.0,'[0, 24]','["Ana", "Guest 23"]',1,0,'[1]','{"at":1800002340.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',25,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800002400.0,'[0, 25]','["Ana", "Guest 24"]',1,0,'[1]','{"at":1800002400.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',26,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800002460.0,'[0, 26]','["Ana", "Guest 25"]',1,0,'[1]','{"at":1800002460.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',27,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800002520.0,'[0, 27]','["Ana", "Guest 26"]',1,0,'[1]','{"at":1800002520.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',28,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800002580.0,'[0, 28]','["Ana", "Guest 27"]',1,0,'[1]','{"at":1800002580.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',29,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800002640.0,'[0, 29]','["Ana", "Guest 28"]',1,0,'[1]','{"at":1800002640.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',30,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800002700.0,'[0, 30]','["Ana", "Guest 29"]',1,0,'[1]','{"at":1800002700.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('M6QKK',31,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800002760.0,'[0, 31]','["Ana", "Guest 30"]',1,0,'[1]','{"at":1800002760.0,"winners":[1],"moves":1,"bluffing":{"habits":[[0,0,0,0],[0,0,0,0]],"boldest":null}}');
INSERT INTO "games" VALUES('4DW27',1,'power','{"first": 0, "block_limit": 3, "keep_shown": false, "bluff_blocks": false}',1800002760.0,'[0, 1]','["Ana", "Ben"]',0,NULL,'[1]','{"at":1800089160.0,"winners":[1],"margin":2,"moves":9,"bluffing":{"habits":[[2,2,0,0],[1,1,2,2]],"boldest":{"seat":1,"card":"banker","all_in":false,"nerve":0}}}');
CREATE TABLE ledgers (
	code VARCHAR NOT NULL, 
	ledger VARCHAR NOT NULL, 
	CONSTRAINT pk_ledgers PRIMARY KEY (code), 
	CONSTRAINT fk_ledgers_tables FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "ledgers" VALUES('RW9F7','{"games":5,"stride":1,"rivals":[{"id":0,"player":0,"name":"Ana","played":5,"won":1,"curve":[0,0,0,1,1],"habits":[9,9,2,2]},{"id":1,"player":4,"name":"Ben","played":4,"won":3,"curve":[1,1,2,2,3],"habits":[5,5,6,6]},{"id":2,"player":2,"name":"Cy","played":1,"won":1,"curve":[0,1,1,1,1],"habits":[1,1,2,2]}],"tallies":[{"game":"power","who":0,"against":null,"played":5,"won":1,"drawn":0},{"game":"power","who":1,"against":null,"played":4,"won":3,"drawn":0},{"game":"power","who":0,"against":1,"played":4,"won":1,"drawn":0},{"game":"power","who":1,"against":0,"played":4,"won":3,"drawn":0},{"game":"power","who":2,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":2,"played":1,"won":0,"drawn":0},{"game":"power","who":2,"against":0,"played":1,"won":1,"drawn":0}],"feats":[{"kind":"biggest_win","game":"power","number":1,"who":1,"name":"Ben","rank":[2,-9],"margin":2,"card":"","all_in":false},{"kind":"closest_game","game":"power","number":1,"who":1,"name":"Ben","rank":[-2,9],"margin":2,"card":"","all_in":false},{"kind":"boldest_bluff","game":"power","number":1,"who":1,"name":"Ben","rank":[0],"margin":0,"card":"banker","all_in":false}],"streak":{"who":1,"wins":1}}');
INSERT INTO "ledgers" VALUES('W436P','{"games":2,"stride":1,"rivals":[{"id":0,"player":0,"name":"Ana","played":2,"won":0,"curve":[0,0],"habits":[4,4,0,0]},{"id":1,"player":1,"name":"Ben","played":2,"won":2,"curve":[1,2],"habits":[2,2,4,4]}],"tallies":[{"game":"power","who":0,"against":null,"played":2,"won":0,"drawn":0},{"game":"power","who":1,"against":null,"played":2,"won":2,"drawn":0},{"game":"power","who":0,"against":1,"played":2,"won":0,"drawn":0},{"game":"power","who":1,"against":0,"played":2,"won":2,"drawn":0}],"feats":[{"kind":"biggest_win","game":"power","number":1,"who":1,"name":"Ben","rank":[2,-9],"margin":2,"card":"","all_in":false},{"kind":"closest_game","game":"power","number":1,"who":1,"name":"Ben","rank":[-2,9],"margin":2,"card":"","all_in":false},{"kind":"boldest_bluff","game":"power","number":1,"who":1,"name":"Ben","rank":[0],"margin":0,"card":"banker","all_in":false}],"streak":{"who":1,"wins":2}}');
INSERT INTO "ledgers" VALUES('46N4W','{"games":3,"stride":1,"rivals":[{"id":1,"player":2,"name":"Player 2","played":3,"won":2,"curve":[1,2,2],"habits":[4,4,4,4]},{"id":0,"player":0,"name":"Ana","played":3,"won":1,"curve":[0,0,1],"habits":[5,5,2,2]}],"tallies":[{"game":"power","who":0,"against":null,"played":3,"won":1,"drawn":0},{"game":"power","who":1,"against":null,"played":3,"won":2,"drawn":0},{"game":"power","who":0,"against":1,"played":3,"won":1,"drawn":0},{"game":"power","who":1,"against":0,"played":3,"won":2,"drawn":0}],"feats":[{"kind":"biggest_win","game":"power","number":1,"who":1,"name":"Player 2","rank":[2,-9],"margin":2,"card":"","all_in":false},{"kind":"closest_game","game":"power","number":1,"who":1,"name":"Player 2","rank":[-2,9],"margin":2,"card":"","all_in":false},{"kind":"boldest_bluff","game":"power","number":1,"who":1,"name":"Player 2","rank":[0],"margin":0,"card":"banker","all_in":false}],"streak":{"who":0,"wins":1}}');
INSERT INTO "ledgers" VALUES('MNJ3H','{"games":2,"stride":1,"rivals":[{"id":0,"player":0,"name":"Ana","played":2,"won":1,"curve":[1,1],"habits":[3,3,2,2]},{"id":2,"player":2,"name":"Cog","played":1,"won":1,"curve":[0,1],"habits":[1,1,2,2]},{"id":1,"player":1,"name":"Ben","played":1,"won":0,"curve":[0,0],"habits":[2,2,0,0]}],"tallies":[{"game":"power","who":1,"against":null,"played":1,"won":0,"drawn":0},{"game":"power","who":0,"against":null,"played":2,"won":1,"drawn":0},{"game":"power","who":1,"against":0,"played":1,"won":0,"drawn":0},{"game":"power","who":0,"against":1,"played":1,"won":1,"drawn":0},{"game":"power","who":2,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":2,"played":1,"won":0,"drawn":0},{"game":"power","who":2,"against":0,"played":1,"won":1,"drawn":0}],"feats":[{"kind":"biggest_win","game":"power","number":1,"who":0,"name":"Ana","rank":[2,-9],"margin":2,"card":"","all_in":false},{"kind":"closest_game","game":"power","number":1,"who":0,"name":"Ana","rank":[-2,9],"margin":2,"card":"","all_in":false},{"kind":"boldest_bluff","game":"power","number":1,"who":0,"name":"Ana","rank":[0],"margin":0,"card":"banker","all_in":false}],"streak":{"who":2,"wins":1}}');
INSERT INTO "ledgers" VALUES('M6NPH','{"games":3,"stride":1,"rivals":[{"id":1,"player":3,"name":"Cog","played":3,"won":2,"curve":[1,2,2],"habits":[4,4,4,4]},{"id":0,"player":0,"name":"Ana","played":3,"won":1,"curve":[0,0,1],"habits":[5,5,2,2]}],"tallies":[{"game":"power","who":0,"against":null,"played":3,"won":1,"drawn":0},{"game":"power","who":1,"against":null,"played":3,"won":2,"drawn":0},{"game":"power","who":0,"against":1,"played":3,"won":1,"drawn":0},{"game":"power","who":1,"against":0,"played":3,"won":2,"drawn":0}],"feats":[{"kind":"biggest_win","game":"power","number":1,"who":1,"name":"Cog","rank":[2,-9],"margin":2,"card":"","all_in":false},{"kind":"closest_game","game":"power","number":1,"who":1,"name":"Cog","rank":[-2,9],"margin":2,"card":"","all_in":false},{"kind":"boldest_bluff","game":"power","number":1,"who":1,"name":"Cog","rank":[0],"margin":0,"card":"banker","all_in":false}],"streak":{"who":0,"wins":1}}');
INSERT INTO "ledgers" VALUES('M6QKK','{"games":31,"stride":1,"rivals":[{"id":0,"player":0,"name":"Ana","played":31,"won":0,"curve":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"habits":[0,0,0,0]},{"id":31,"player":31,"name":"Guest 30","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1],"habits":[0,0,0,0]},{"id":30,"player":30,"name":"Guest 29","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1],"habits":[0,0,0,0]},{"id":29,"player":29,"name":"Guest 28","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1],"habits":[0,0,0,0]},{"id":28,"player":28,"name":"Guest 27","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1],"habits":[0,0,0,0]},{"id":27,"player":27,"name":"Guest 26","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1],"habits":[0,0,0,0]},{"id":26,"player":26,"name":"Guest 25","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":25,"player":25,"name":"Guest 24","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":24,"player":24,"name":"Guest 23","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":23,"player":23,"name":"Guest 22","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":22,"player":22,"name":"Guest 21","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":21,"player":21,"name":"Guest 20","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":20,"player":20,"name":"Guest 19","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":19,"player":19,"name":"Guest 18","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":18,"player":18,"name":"Guest 17","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":17,"player":17,"name":"Guest 16","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":16,"player":16,"name":"Guest 15","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":15,"player":15,"name":"Guest 14","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":14,"player":14,"name":"Guest 13","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":13,"player":13,"name":"Guest 12","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":12,"player":12,"name":"Guest 11","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":11,"player":11,"name":"Guest 10","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":10,"player":10,"name":"Guest 9","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":9,"player":9,"name":"Guest 8","played":1,"won":1,"curve":[0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":8,"player":8,"name":"Guest 7","played":1,"won":1,"curve":[0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":7,"player":7,"name":"Guest 6","played":1,"won":1,"curve":[0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":6,"player":6,"name":"Guest 5","played":1,"won":1,"curve":[0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":5,"player":5,"name":"Guest 4","played":1,"won":1,"curve":[0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":4,"player":4,"name":"Guest 3","played":1,"won":1,"curve":[0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]},{"id":3,"player":3,"name":"Guest 2","played":1,"won":1,"curve":[0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],"habits":[0,0,0,0]}],"tallies":[{"game":"power","who":0,"against":null,"played":31,"won":0,"drawn":0},{"game":"power","who":3,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":3,"played":1,"won":0,"drawn":0},{"game":"power","who":3,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":4,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":4,"played":1,"won":0,"drawn":0},{"game":"power","who":4,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":5,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":5,"played":1,"won":0,"drawn":0},{"game":"power","who":5,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":6,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":6,"played":1,"won":0,"drawn":0},{"game":"power","who":6,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":7,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":7,"played":1,"won":0,"drawn":0},{"game":"power","who":7,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":8,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":8,"played":1,"won":0,"drawn":0},{"game":"power","who":8,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":9,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":9,"played":1,"won":0,"drawn":0},{"game":"power","who":9,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":10,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":10,"played":1,"won":0,"drawn":0},{"game":"power","who":10,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":11,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":11,"played":1,"won":0,"drawn":0},{"game":"power","who":11,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":12,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":12,"played":1,"won":0,"drawn":0},{"game":"power","who":12,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":13,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":13,"played":1,"won":0,"drawn":0},{"game":"power","who":13,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":14,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":14,"played":1,"won":0,"drawn":0},{"game":"power","who":14,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":15,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":15,"played":1,"won":0,"drawn":0},{"game":"power","who":15,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":16,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":16,"played":1,"won":0,"drawn":0},{"game":"power","who":16,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":17,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":17,"played":1,"won":0,"drawn":0},{"game":"power","who":17,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":18,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":18,"played":1,"won":0,"drawn":0},{"game":"power","who":18,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":19,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":19,"played":1,"won":0,"drawn":0},{"game":"power","who":19,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":20,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":20,"played":1,"won":0,"drawn":0},{"game":"power","who":20,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":21,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":21,"played":1,"won":0,"drawn":0},{"game":"power","who":21,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":22,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":22,"played":1,"won":0,"drawn":0},{"game":"power","who":22,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":23,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":23,"played":1,"won":0,"drawn":0},{"game":"power","who":23,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":24,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":24,"played":1,"won":0,"drawn":0},{"game":"power","who":24,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":25,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":25,"played":1,"won":0,"drawn":0},{"game":"power","who":25,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":26,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":26,"played":1,"won":0,"drawn":0},{"game":"power","who":26,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":27,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":27,"played":1,"won":0,"drawn":0},{"game":"power","who":27,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":28,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":28,"played":1,"won":0,"drawn":0},{"game":"power","who":28,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":29,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":29,"played":1,"won":0,"drawn":0},{"game":"power","who":29,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":30,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":30,"played":1,"won":0,"drawn":0},{"game":"power","who":30,"against":0,"played":1,"won":1,"drawn":0},{"game":"power","who":31,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":31,"played":1,"won":0,"drawn":0},{"game":"power","who":31,"against":0,"played":1,"won":1,"drawn":0}],"feats":[],"streak":{"who":31,"wins":1}}');
INSERT INTO "ledgers" VALUES('4DW27','{"games":1,"stride":1,"rivals":[{"id":0,"player":0,"name":"Ana","played":1,"won":0,"curve":[0],"habits":[2,2,0,0]},{"id":1,"player":1,"name":"Ben","played":1,"won":1,"curve":[1],"habits":[1,1,2,2]}],"tallies":[{"game":"power","who":0,"against":null,"played":1,"won":0,"drawn":0},{"game":"power","who":1,"against":null,"played":1,"won":1,"drawn":0},{"game":"power","who":0,"against":1,"played":1,"won":0,"drawn":0},{"game":"power","who":1,"against":0,"played":1,"won":1,"drawn":0}],"feats":[{"kind":"biggest_win","game":"power","number":1,"who":1,"name":"Ben","rank":[2,-9],"margin":2,"card":"","all_in":false},{"kind":"closest_game","game":"power","number":1,"who":1,"name":"Ben","rank":[-2,9],"margin":2,"card":"","all_in":false},{"kind":"boldest_bluff","game":"power","number":1,"who":1,"name":"Ben","rank":[0],"margin":0,"card":"banker","all_in":false}],"streak":{"who":1,"wins":1}}');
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
INSERT INTO "moves" VALUES('46N4W',1,0,'* deal lawyer lawyer politician politician');
INSERT INTO "moves" VALUES('46N4W',1,1,'0 banker');
INSERT INTO "moves" VALUES('46N4W',1,2,'1 call');
INSERT INTO "moves" VALUES('46N4W',1,3,'0 flip lawyer');
INSERT INTO "moves" VALUES('46N4W',1,4,'1 banker');
INSERT INTO "moves" VALUES('46N4W',1,5,'0 allow');
INSERT INTO "moves" VALUES('46N4W',1,6,'0 banker');
INSERT INTO "moves" VALUES('46N4W',1,7,'1 call');
INSERT INTO "moves" VALUES('46N4W',1,8,'0 flip lawyer');
INSERT INTO "moves" VALUES('46N4W',2,0,'* deal lawyer lawyer politician politician');
INSERT INTO "moves" VALUES('46N4W',2,1,'0 banker');
INSERT INTO "moves" VALUES('46N4W',2,2,'1 call');
INSERT INTO "moves" VALUES('46N4W',2,3,'0 flip lawyer');
INSERT INTO "moves" VALUES('46N4W',2,4,'1 banker');
INSERT INTO "moves" VALUES('46N4W',2,5,'0 allow');
INSERT INTO "moves" VALUES('46N4W',2,6,'0 banker');
INSERT INTO "moves" VALUES('46N4W',2,7,'1 call');
INSERT INTO "moves" VALUES('46N4W',2,8,'0 flip lawyer');
INSERT INTO "moves" VALUES('46N4W',3,0,'* deal lawyer lawyer politician politician');
INSERT INTO "moves" VALUES('46N4W',3,1,'0 banker');
INSERT INTO "moves" VALUES('46N4W',3,2,'1 call');
INSERT INTO "moves" VALUES('46N4W',3,3,'0 flip lawyer');
INSERT INTO "moves" VALUES('46N4W',3,4,'1 banker');
INSERT INTO "moves" VALUES('46N4W',3,5,'0 allow');
INSERT INTO "moves" VALUES('46N4W',3,6,'0 banker');
INSERT INTO "moves" VALUES('46N4W',3,7,'1 call');
INSERT INTO "moves" VALUES('46N4W',3,8,'0 flip lawyer');
INSERT INTO "moves" VALUES('4DW27',1,0,'* deal lawyer lawyer politician politician');
INSERT INTO "moves" VALUES('4DW27',1,1,'0 banker');
INSERT INTO "moves" VALUES('4DW27',1,2,'1 call');
INSERT INTO "moves" VALUES('4DW27',1,3,'0 flip lawyer');
INSERT INTO "moves" VALUES('4DW27',1,4,'1 banker');
INSERT INTO "moves" VALUES('4DW27',1,5,'0 allow');
INSERT INTO "moves" VALUES('4DW27',1,6,'0 banker');
INSERT INTO "moves" VALUES('4DW27',1,7,'1 call');
INSERT INTO "moves" VALUES('4DW27',1,8,'0 flip lawyer');
INSERT INTO "moves" VALUES('M6NPH',1,0,'* deal lawyer lawyer politician politician');
INSERT INTO "moves" VALUES('M6NPH',1,1,'0 banker');
INSERT INTO "moves" VALUES('M6NPH',1,2,'1 call');
INSERT INTO "moves" VALUES('M6NPH',1,3,'0 flip lawyer');
INSERT INTO "moves" VALUES('M6NPH',1,4,'1 banker');
INSERT INTO "moves" VALUES('M6NPH',1,5,'0 allow');
INSERT INTO "moves" VALUES('M6NPH',1,6,'0 banker');
INSERT INTO "moves" VALUES('M6NPH',1,7,'1 call');
INSERT INTO "moves" VALUES('M6NPH',1,8,'0 flip lawyer');
INSERT INTO "moves" VALUES('M6NPH',2,0,'* deal lawyer lawyer politician politician');
INSERT INTO "moves" VALUES('M6NPH',2,1,'0 banker');
INSERT INTO "moves" VALUES('M6NPH',2,2,'1 call');
INSERT INTO "moves" VALUES('M6NPH',2,3,'0 flip lawyer');
INSERT INTO "moves" VALUES('M6NPH',2,4,'1 banker');
INSERT INTO "moves" VALUES('M6NPH',2,5,'0 allow');
INSERT INTO "moves" VALUES('M6NPH',2,6,'0 banker');
INSERT INTO "moves" VALUES('M6NPH',2,7,'1 call');
INSERT INTO "moves" VALUES('M6NPH',2,8,'0 flip lawyer');
INSERT INTO "moves" VALUES('M6NPH',3,0,'* deal lawyer lawyer politician politician');
INSERT INTO "moves" VALUES('M6NPH',3,1,'0 banker');
INSERT INTO "moves" VALUES('M6NPH',3,2,'1 call');
INSERT INTO "moves" VALUES('M6NPH',3,3,'0 flip lawyer');
INSERT INTO "moves" VALUES('M6NPH',3,4,'1 banker');
INSERT INTO "moves" VALUES('M6NPH',3,5,'0 allow');
INSERT INTO "moves" VALUES('M6NPH',3,6,'0 banker');
INSERT INTO "moves" VALUES('M6NPH',3,7,'1 call');
INSERT INTO "moves" VALUES('M6NPH',3,8,'0 flip lawyer');
INSERT INTO "moves" VALUES('M6QKK',1,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',2,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',3,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',4,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',5,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',6,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',7,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',8,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',9,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',10,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',11,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',12,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',13,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',14,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',15,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',16,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',17,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',18,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',19,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',20,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',21,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',22,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',23,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',24,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',25,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',26,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',27,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',28,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',29,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',30,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('M6QKK',31,0,'* deal banker ceo lawyer politician');
INSERT INTO "moves" VALUES('MNJ3H',1,0,'* deal lawyer lawyer politician politician');
INSERT INTO "moves" VALUES('MNJ3H',1,1,'0 banker');
INSERT INTO "moves" VALUES('MNJ3H',1,2,'1 call');
INSERT INTO "moves" VALUES('MNJ3H',1,3,'0 flip lawyer');
INSERT INTO "moves" VALUES('MNJ3H',1,4,'1 banker');
INSERT INTO "moves" VALUES('MNJ3H',1,5,'0 allow');
INSERT INTO "moves" VALUES('MNJ3H',1,6,'0 banker');
INSERT INTO "moves" VALUES('MNJ3H',1,7,'1 call');
INSERT INTO "moves" VALUES('MNJ3H',1,8,'0 flip lawyer');
INSERT INTO "moves" VALUES('MNJ3H',2,0,'* deal lawyer lawyer politician politician');
INSERT INTO "moves" VALUES('MNJ3H',2,1,'0 banker');
INSERT INTO "moves" VALUES('MNJ3H',2,2,'1 call');
INSERT INTO "moves" VALUES('MNJ3H',2,3,'0 flip lawyer');
INSERT INTO "moves" VALUES('MNJ3H',2,4,'1 banker');
INSERT INTO "moves" VALUES('MNJ3H',2,5,'0 allow');
INSERT INTO "moves" VALUES('MNJ3H',2,6,'0 banker');
INSERT INTO "moves" VALUES('MNJ3H',2,7,'1 call');
INSERT INTO "moves" VALUES('MNJ3H',2,8,'0 flip lawyer');
INSERT INTO "moves" VALUES('RW9F7',1,0,'* deal lawyer lawyer politician politician');
INSERT INTO "moves" VALUES('RW9F7',1,1,'0 banker');
INSERT INTO "moves" VALUES('RW9F7',1,2,'1 call');
INSERT INTO "moves" VALUES('RW9F7',1,3,'0 flip lawyer');
INSERT INTO "moves" VALUES('RW9F7',1,4,'1 banker');
INSERT INTO "moves" VALUES('RW9F7',1,5,'0 allow');
INSERT INTO "moves" VALUES('RW9F7',1,6,'0 banker');
INSERT INTO "moves" VALUES('RW9F7',1,7,'1 call');
INSERT INTO "moves" VALUES('RW9F7',1,8,'0 flip lawyer');
INSERT INTO "moves" VALUES('RW9F7',2,0,'* deal lawyer lawyer politician politician');
INSERT INTO "moves" VALUES('RW9F7',2,1,'0 banker');
INSERT INTO "moves" VALUES('RW9F7',2,2,'1 call');
INSERT INTO "moves" VALUES('RW9F7',2,3,'0 flip lawyer');
INSERT INTO "moves" VALUES('RW9F7',2,4,'1 banker');
INSERT INTO "moves" VALUES('RW9F7',2,5,'0 allow');
INSERT INTO "moves" VALUES('RW9F7',2,6,'0 banker');
INSERT INTO "moves" VALUES('RW9F7',2,7,'1 call');
INSERT INTO "moves" VALUES('RW9F7',2,8,'0 flip lawyer');
INSERT INTO "moves" VALUES('RW9F7',3,0,'* deal lawyer lawyer politician politician');
INSERT INTO "moves" VALUES('RW9F7',3,1,'0 banker');
INSERT INTO "moves" VALUES('RW9F7',3,2,'1 call');
INSERT INTO "moves" VALUES('RW9F7',3,3,'0 flip lawyer');
INSERT INTO "moves" VALUES('RW9F7',3,4,'1 banker');
INSERT INTO "moves" VALUES('RW9F7',3,5,'0 allow');
INSERT INTO "moves" VALUES('RW9F7',3,6,'0 banker');
INSERT INTO "moves" VALUES('RW9F7',3,7,'1 call');
INSERT INTO "moves" VALUES('RW9F7',3,8,'0 flip lawyer');
INSERT INTO "moves" VALUES('RW9F7',4,0,'* deal lawyer lawyer politician politician');
INSERT INTO "moves" VALUES('RW9F7',4,1,'0 banker');
INSERT INTO "moves" VALUES('RW9F7',4,2,'1 call');
INSERT INTO "moves" VALUES('RW9F7',4,3,'0 flip lawyer');
INSERT INTO "moves" VALUES('RW9F7',4,4,'1 banker');
INSERT INTO "moves" VALUES('RW9F7',4,5,'0 allow');
INSERT INTO "moves" VALUES('RW9F7',4,6,'0 banker');
INSERT INTO "moves" VALUES('RW9F7',4,7,'1 call');
INSERT INTO "moves" VALUES('RW9F7',4,8,'0 flip lawyer');
INSERT INTO "moves" VALUES('RW9F7',5,0,'* deal lawyer lawyer politician politician');
INSERT INTO "moves" VALUES('RW9F7',5,1,'0 banker');
INSERT INTO "moves" VALUES('RW9F7',5,2,'1 call');
INSERT INTO "moves" VALUES('RW9F7',5,3,'0 flip lawyer');
INSERT INTO "moves" VALUES('RW9F7',5,4,'1 banker');
INSERT INTO "moves" VALUES('RW9F7',5,5,'0 allow');
INSERT INTO "moves" VALUES('RW9F7',5,6,'0 banker');
INSERT INTO "moves" VALUES('RW9F7',5,7,'1 call');
INSERT INTO "moves" VALUES('RW9F7',5,8,'0 flip lawyer');
INSERT INTO "moves" VALUES('W436P',1,0,'* deal lawyer lawyer politician politician');
INSERT INTO "moves" VALUES('W436P',1,1,'0 banker');
INSERT INTO "moves" VALUES('W436P',1,2,'1 call');
INSERT INTO "moves" VALUES('W436P',1,3,'0 flip lawyer');
INSERT INTO "moves" VALUES('W436P',1,4,'1 banker');
INSERT INTO "moves" VALUES('W436P',1,5,'0 allow');
INSERT INTO "moves" VALUES('W436P',1,6,'0 banker');
INSERT INTO "moves" VALUES('W436P',1,7,'1 call');
INSERT INTO "moves" VALUES('W436P',1,8,'0 flip lawyer');
INSERT INTO "moves" VALUES('W436P',2,0,'* deal lawyer lawyer politician politician');
INSERT INTO "moves" VALUES('W436P',2,1,'0 banker');
INSERT INTO "moves" VALUES('W436P',2,2,'1 call');
INSERT INTO "moves" VALUES('W436P',2,3,'0 flip lawyer');
INSERT INTO "moves" VALUES('W436P',2,4,'1 banker');
INSERT INTO "moves" VALUES('W436P',2,5,'0 allow');
INSERT INTO "moves" VALUES('W436P',2,6,'0 banker');
INSERT INTO "moves" VALUES('W436P',2,7,'1 call');
INSERT INTO "moves" VALUES('W436P',2,8,'0 flip lawyer');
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
INSERT INTO "notes" VALUES('4DW27',1,0,'{"kind":"bot_took_over","who":"Ben","detail":"easy","after":4}');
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
INSERT INTO "tables" VALUES('RW9F7',15,1800000000.0,1800000300.0,NULL,5,'{"title":"","apart":false,"practice":false,"players":[{"id":0,"name":"Annie","phone":"3e893585003f0e92be385c1a0c43be7b","bot":null,"link":null,"ousted":[],"wins":1,"last_game":0,"on_since":0,"joined_after":0,"open":false},{"id":4,"name":"Ben","phone":"f9c4d20801c295a574d1f3fb5eb348f5","bot":null,"link":null,"ousted":[],"wins":1,"last_game":0,"on_since":0,"joined_after":3,"open":false}],"ids_given":5,"host":"3e893585003f0e92be385c1a0c43be7b","away":{},"unclaimed":[],"removals":[],"game":"power","options":{},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":20,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":["f9c4d20801c295a574d1f3fb5eb348f5"],"offer_due":null,"ended_at":1800000300.0,"first_latecomer":0,"asked_at":0,"moved_at":0,"paused_by":null,"skipping":false,"wants_to_end":null,"end_due":null,"unanswered":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"lap":[],"new_cards":[],"caught_up":{},"returned":[],"nudged_at":{},"request":null,"signals":[{"id":1,"at":1800000120.0,"note":{"kind":"left","who":"Ben"}},{"id":2,"at":1800000180.0,"note":{"kind":"left","who":"ben"}},{"id":3,"at":1800000300.0,"note":{"kind":"left","who":"Cy"}}]}','{"at":1800000060.0,"waiting":[],"scores":[]}');
INSERT INTO "tables" VALUES('W436P',7,1800000300.0,1800000420.0,NULL,2,'{"title":"","apart":false,"practice":false,"players":[{"id":0,"name":"Ana","phone":"eea1fdaa84652bce4dd1e0fdd2c00852","bot":null,"link":null,"ousted":[],"wins":0,"last_game":0,"on_since":0,"joined_after":0,"open":false},{"id":2,"name":"Ben","phone":"a6c0546beec6b7ee5a7831a39ccad129","bot":null,"link":null,"ousted":[],"wins":0,"last_game":0,"on_since":0,"joined_after":2,"open":false}],"ids_given":3,"host":"eea1fdaa84652bce4dd1e0fdd2c00852","away":{},"unclaimed":[],"removals":[],"game":"power","options":{},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":20,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":["a6c0546beec6b7ee5a7831a39ccad129"],"offer_due":null,"ended_at":1800000420.0,"first_latecomer":0,"asked_at":0,"moved_at":0,"paused_by":null,"skipping":false,"wants_to_end":null,"end_due":null,"unanswered":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"lap":[],"new_cards":[],"caught_up":{},"returned":[],"nudged_at":{},"request":null,"signals":[{"id":1,"at":1800000420.0,"note":{"kind":"left","who":"Benji"}}]}','{"at":1800000360.0,"waiting":[],"scores":[]}');
INSERT INTO "tables" VALUES('46N4W',8,1800000420.0,1800000600.0,NULL,3,'{"title":"","apart":false,"practice":false,"players":[{"id":0,"name":"Ana","phone":"1f02e72f7a229a743638cb3633e04c39","bot":null,"link":null,"ousted":[],"wins":1,"last_game":0,"on_since":0,"joined_after":0,"open":false},{"id":2,"name":"Di","phone":"203aa40fae51847080e0faf141e1b6cf","bot":null,"link":null,"ousted":[],"wins":0,"last_game":0,"on_since":0,"joined_after":2,"open":false}],"ids_given":3,"host":"1f02e72f7a229a743638cb3633e04c39","away":{},"unclaimed":[],"removals":[],"game":"power","options":{},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":20,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":["203aa40fae51847080e0faf141e1b6cf"],"offer_due":null,"ended_at":1800000600.0,"first_latecomer":0,"asked_at":0,"moved_at":0,"paused_by":null,"skipping":false,"wants_to_end":null,"end_due":null,"unanswered":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"lap":[],"new_cards":[],"caught_up":{},"returned":[],"nudged_at":{},"request":null,"signals":[{"id":1,"at":1800000540.0,"note":{"kind":"left","who":"Player 2"}}]}','{"at":1800000480.0,"waiting":[],"scores":[]}');
INSERT INTO "tables" VALUES('MNJ3H',6,1800000600.0,1800000720.0,NULL,2,'{"title":"","apart":false,"practice":false,"players":[{"id":0,"name":"Ana","phone":"4651f53f8b0858b03cce764436f3583d","bot":null,"link":null,"ousted":[],"wins":1,"last_game":0,"on_since":0,"joined_after":0,"open":false},{"id":1,"name":"Ben","phone":"49087ffdb4b9f7818cce7cb6e8cbba98","bot":null,"link":null,"ousted":[],"wins":0,"last_game":0,"on_since":0,"joined_after":0,"open":false}],"ids_given":3,"host":"4651f53f8b0858b03cce764436f3583d","away":{},"unclaimed":[],"removals":[],"game":"power","options":{},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":20,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":[],"offer_due":null,"ended_at":1800000720.0,"first_latecomer":0,"asked_at":0,"moved_at":0,"paused_by":null,"skipping":false,"wants_to_end":null,"end_due":null,"unanswered":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"lap":[],"new_cards":[],"caught_up":{},"returned":[],"nudged_at":{},"request":null,"signals":[]}','{"at":1800000660.0,"waiting":[],"scores":[]}');
INSERT INTO "tables" VALUES('M6NPH',9,1800000720.0,1800000900.0,NULL,3,'{"title":"","apart":false,"practice":false,"players":[{"id":0,"name":"Ana","phone":"6c6e654373c8ab724a72da3b5e8a2120","bot":null,"link":null,"ousted":[],"wins":1,"last_game":0,"on_since":0,"joined_after":0,"open":false},{"id":3,"name":"Cog","phone":null,"bot":"hard","link":null,"ousted":[],"wins":0,"last_game":0,"on_since":0,"joined_after":2,"open":false}],"ids_given":4,"host":"6c6e654373c8ab724a72da3b5e8a2120","away":{},"unclaimed":[],"removals":[],"game":"power","options":{},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":20,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":[],"offer_due":null,"ended_at":1800000900.0,"first_latecomer":0,"asked_at":0,"moved_at":0,"paused_by":null,"skipping":false,"wants_to_end":null,"end_due":null,"unanswered":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"lap":[],"new_cards":[],"caught_up":{},"returned":[],"nudged_at":{},"request":null,"signals":[]}','{"at":1800000780.0,"waiting":[],"scores":[]}');
INSERT INTO "tables" VALUES('M6QKK',125,1800000900.0,1800002760.0,NULL,31,'{"title":"","apart":false,"practice":false,"players":[{"id":0,"name":"Ana","phone":"cc9c30c14cb7ccd8790611b5d96465a8","bot":null,"link":null,"ousted":[],"wins":0,"last_game":0,"on_since":0,"joined_after":0,"open":false}],"ids_given":32,"host":"cc9c30c14cb7ccd8790611b5d96465a8","away":{},"unclaimed":["cc9c30c14cb7ccd8790611b5d96465a8"],"removals":[],"game":"power","options":{},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":20,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":["cc9c30c14cb7ccd8790611b5d96465a8"],"offer_due":null,"ended_at":1800002760.0,"first_latecomer":0,"asked_at":0,"moved_at":0,"paused_by":null,"skipping":false,"wants_to_end":null,"end_due":null,"unanswered":null,"first_to_answer":null,"dismissed":{},"interlude_at":0,"lap":[],"new_cards":[],"caught_up":{},"returned":[],"nudged_at":{},"request":null,"signals":[]}','{"at":1800002760.0,"waiting":[],"scores":[]}');
INSERT INTO "tables" VALUES('4DW27',11,1800002760.0,1800089160.0,NULL,1,'{"title":"","apart":false,"practice":false,"players":[{"id":0,"name":"Ana","phone":"4a76b53f21b035bef84af85dd5115c0e","bot":null,"link":null,"ousted":[],"wins":0,"last_game":1,"on_since":1,"joined_after":0,"open":false},{"id":1,"name":"Ben","phone":"f9ede5aadde8865a18504c037cb9a4e9","bot":"easy","link":null,"ousted":[],"wins":1,"last_game":1,"on_since":1,"joined_after":0,"open":false}],"ids_given":2,"host":"4a76b53f21b035bef84af85dd5115c0e","away":{},"unclaimed":[],"removals":[],"game":"power","options":{"power":{"block_limit":3,"keep_shown":false,"bluff_blocks":false}},"first":null,"everyone_plays":false,"head_starts":{},"streak":null,"countdown":20,"hints":false,"pace":"normal","show_claims":true,"ready":[],"in_lobby":[],"offer_due":null,"ended_at":1800089160.0,"first_latecomer":2,"asked_at":1800002760.0,"moved_at":1800002760.0,"paused_by":null,"skipping":false,"wants_to_end":null,"end_due":null,"unanswered":null,"first_to_answer":["1.7","Ben"],"dismissed":{},"interlude_at":0,"lap":[1],"new_cards":[],"caught_up":{},"returned":[],"nudged_at":{},"request":null,"signals":[{"id":1,"at":1800002760.0,"note":{"kind":"bot_took_over","who":"Ben","detail":"easy"}}]}','{"at":1800089160.0,"waiting":[],"scores":[]}');
CREATE TABLE visits (
	code VARCHAR NOT NULL, 
	phone VARCHAR NOT NULL, 
	seated BOOLEAN NOT NULL, 
	here_until DOUBLE, 
	CONSTRAINT pk_visits PRIMARY KEY (code, phone), 
	CONSTRAINT fk_visits_tables FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "visits" VALUES('RW9F7','3e893585003f0e92be385c1a0c43be7b',1,1800000070.0);
INSERT INTO "visits" VALUES('RW9F7','f9c4d20801c295a574d1f3fb5eb348f5',1,1800000250.0);
INSERT INTO "visits" VALUES('RW9F7','d5c4c43ffb14221999d4926a06901ef1',0,1800000370.0);
INSERT INTO "visits" VALUES('W436P','eea1fdaa84652bce4dd1e0fdd2c00852',1,1800000370.0);
INSERT INTO "visits" VALUES('W436P','a6c0546beec6b7ee5a7831a39ccad129',1,1800000490.0);
INSERT INTO "visits" VALUES('W436P','2245f85f13d5ef06178bef50de58682c',0,1800000490.0);
INSERT INTO "visits" VALUES('46N4W','1f02e72f7a229a743638cb3633e04c39',1,1800000490.0);
INSERT INTO "visits" VALUES('46N4W','09e69f6a36e113a155ea8e6a0a549a3b',0,1800000610.0);
INSERT INTO "visits" VALUES('46N4W','203aa40fae51847080e0faf141e1b6cf',1,1800000610.0);
INSERT INTO "visits" VALUES('MNJ3H','4651f53f8b0858b03cce764436f3583d',1,1800000670.0);
INSERT INTO "visits" VALUES('MNJ3H','49087ffdb4b9f7818cce7cb6e8cbba98',1,1800000670.0);
INSERT INTO "visits" VALUES('M6NPH','6c6e654373c8ab724a72da3b5e8a2120',1,1800000790.0);
INSERT INTO "visits" VALUES('M6QKK','cc9c30c14cb7ccd8790611b5d96465a8',1,1800000970.0);
INSERT INTO "visits" VALUES('4DW27','4a76b53f21b035bef84af85dd5115c0e',1,1800002830.0);
INSERT INTO "visits" VALUES('4DW27','f9ede5aadde8865a18504c037cb9a4e9',1,1800002830.0);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_subscriptions_auth ON subscriptions (auth);
CREATE INDEX ix_games_uncounted ON games (code, number) WHERE winners IS NOT NULL AND result IS NULL;
CREATE INDEX ix_visits_phone ON visits (phone);
CREATE INDEX ix_visits_here_until ON visits (here_until);
CREATE INDEX ix_messages_phone ON messages (phone);
CREATE INDEX ix_messages_due_at ON messages (due_at);
CREATE INDEX ix_phone_links_code ON phone_links (code);
CREATE INDEX ix_phone_links_phone ON phone_links (phone);
COMMIT;
