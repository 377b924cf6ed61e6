-- +goose Up
-- The primary key stops a server that has lost a table from writing over its new owner.
CREATE TABLE records (
    table_id TEXT COLLATE "C" NOT NULL,
    seq      INTEGER          NOT NULL,
    body     BYTEA            NOT NULL,
    PRIMARY KEY (table_id, seq)
);

-- Finds the tables that an invitation or a device may belong to. The records say whether it still does.
CREATE TABLE keys (
    hash     TEXT COLLATE "C" NOT NULL,
    table_id TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (hash, table_id)
);

CREATE INDEX keys_of_table ON keys (table_id);

-- Where to find the holder of a table's advisory lock. A row means nothing while the lock is free.
CREATE UNLOGGED TABLE owners (
    table_id TEXT COLLATE "C" PRIMARY KEY,
    url      TEXT NOT NULL,
    key      TEXT NOT NULL
);
