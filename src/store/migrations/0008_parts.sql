-- A large pack's lists, in pieces that are quick to read and to write. `words::parts` says which line goes where.
CREATE TABLE pack_parts (
    server BIGINT NOT NULL,
    upload BIGINT NOT NULL,
    part   TEXT NOT NULL,
    lines  TEXT NOT NULL,
    PRIMARY KEY (server, upload, part)
);

-- Which parts a pack has, as JSON. A pack with NULL is from before parts, and is split when the database is opened.
ALTER TABLE packs ADD COLUMN layout TEXT;
CREATE INDEX unsplit_packs ON packs (server, name, upload) WHERE layout IS NULL;
