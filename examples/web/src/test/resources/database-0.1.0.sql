-- Written by the 0.1.0 server, and dumped by sqlite3. Never regenerate it.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE game_tables (id TEXT PRIMARY KEY, setup TEXT NOT NULL, due_at BIGINT);
INSERT INTO game_tables VALUES('383a87e5-ff09-4f54-8f3b-f9be1b3e5a77','{"game":"skull","seats":[{"name":"Ann","bot":false},{"name":"","bot":false},{"name":"","bot":false}],"rules":"{\"lastChance\":false,\"ownDiscs\":\"all\",\"blindLoss\":\"ownerPicks\",\"starterAfterOwnSkull\":\"nextSeat\",\"winsNeeded\":2,\"maxPlayers\":6,\"starter\":0}","turnSeconds":60,"language":"en"}',1798699480623);
CREATE TABLE links (
    token_hash TEXT PRIMARY KEY, table_id TEXT NOT NULL REFERENCES game_tables, seat INTEGER);
INSERT INTO links VALUES('546d455b33ea476107c6477a89e55b33a44d476ed8f2f9a265f7536a81da1daa','383a87e5-ff09-4f54-8f3b-f9be1b3e5a77',NULL);
INSERT INTO links VALUES('8a1c0b8a4b656fe4821f14163f8d2c25e10fa9f24a5a34377ccbb25548621ad0','383a87e5-ff09-4f54-8f3b-f9be1b3e5a77',1);
INSERT INTO links VALUES('55b0d0db3cf7ea8d353c1487a68ac24aff2109f1fee2ebf2bde9c9c01a7dd6df','383a87e5-ff09-4f54-8f3b-f9be1b3e5a77',0);
INSERT INTO links VALUES('e328ae355eb6221c0f1f3d603fa6e29ec97baffd06b96e55dd807e92600820e7','383a87e5-ff09-4f54-8f3b-f9be1b3e5a77',2);
CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES game_tables, version BIGINT NOT NULL,
    line TEXT NOT NULL, made_at BIGINT NOT NULL, PRIMARY KEY (table_id, version));
INSERT INTO moves VALUES('383a87e5-ff09-4f54-8f3b-f9be1b3e5a77',0,'{"checksum":"5caadfd1272e99ba","draws":0,"events":[{"round":1,"starter":0,"type":"roundStarted"}],"format":1,"game":"skull","players":3,"rules":{"blindLoss":"ownerPicks","lastChance":false,"maxPlayers":6,"ownDiscs":"all","starter":0,"starterAfterOwnSkull":"nextSeat","winsNeeded":2},"version":0}',1798699418112);
INSERT INTO moves VALUES('383a87e5-ff09-4f54-8f3b-f9be1b3e5a77',1,'{"checksum":"6f8a2826d96b075e","command":{"disc":"flower","type":"place"},"draws":0,"events":[{"disc":"flower","seat":0,"type":"discPlaced"}],"id":"opening","seat":0,"version":1}',1798699420326);
INSERT INTO moves VALUES('383a87e5-ff09-4f54-8f3b-f9be1b3e5a77',2,'{"checksum":"5cf400d2126d8ba0","command":{"disc":"flower","type":"place"},"draws":0,"events":[{"disc":"flower","seat":1,"type":"discPlaced"}],"id":"opening","seat":1,"version":2}',1798699420471);
INSERT INTO moves VALUES('383a87e5-ff09-4f54-8f3b-f9be1b3e5a77',3,'{"checksum":"fdc76bafb0e16ef4","command":{"disc":"flower","type":"place"},"draws":0,"events":[{"disc":"flower","seat":2,"type":"discPlaced"},{"phase":"adding","seat":0,"type":"turnBegan"}],"id":"opening","seat":2,"version":3}',1798699420623);
CREATE INDEX game_tables_due ON game_tables (due_at) WHERE due_at IS NOT NULL;
COMMIT;
