-- +goose Up
-- The bytes of each table's records, so that the quota can be checked without reading them.
CREATE TABLE sizes (
    table_id TEXT COLLATE "C" PRIMARY KEY,
    bytes    BIGINT NOT NULL
);

INSERT INTO sizes SELECT table_id, sum(octet_length(body)) FROM records GROUP BY table_id;

-- +goose StatementBegin
CREATE FUNCTION forget_sizes() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM sizes WHERE table_id IN (SELECT table_id FROM deleted);
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER forget_sizes AFTER DELETE ON records REFERENCING OLD TABLE AS deleted
    FOR EACH STATEMENT EXECUTE FUNCTION forget_sizes();
