-- A server's own packs, already folded and sorted, so that loading one parses nothing.
CREATE TABLE packs (
    server     BIGINT NOT NULL,
    name       TEXT NOT NULL,
    upload     BIGINT NOT NULL,
    entries    BIGINT NOT NULL,
    alphabet   TEXT NOT NULL,
    answers    TEXT NOT NULL,
    dictionary TEXT,
    clues      TEXT NOT NULL,
    PRIMARY KEY (server, name)
);
