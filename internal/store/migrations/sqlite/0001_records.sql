-- +goose Up
CREATE TABLE records (
    table_id TEXT    NOT NULL,
    seq      INTEGER NOT NULL,
    body     TEXT    NOT NULL,
    UNIQUE (table_id, seq)
);

-- Finds the tables that an invitation or a device may belong to. The records say whether it still does.
CREATE TABLE keys (
    hash     TEXT NOT NULL,
    table_id TEXT NOT NULL,
    PRIMARY KEY (hash, table_id)
) WITHOUT ROWID;

CREATE INDEX keys_of_table ON keys (table_id);
