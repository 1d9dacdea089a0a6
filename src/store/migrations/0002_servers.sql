CREATE TABLE servers (
    id       BIGINT PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}'
);
