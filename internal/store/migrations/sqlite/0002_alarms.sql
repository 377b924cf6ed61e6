-- +goose Up
-- When each table that has deadlines or notices must next be looked at, in Unix milliseconds. Its records say why.
CREATE TABLE alarms (
    table_id TEXT PRIMARY KEY,
    due      BIGINT NOT NULL
);

CREATE INDEX alarms_by_time ON alarms (due);

-- The server's own keys.
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
