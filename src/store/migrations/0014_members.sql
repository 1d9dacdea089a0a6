-- Each member's display name, as last seen in that server.
CREATE TABLE names (
    server BIGINT NOT NULL,
    player BIGINT NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (server, player)
);

-- The members whom a moderator has blocked. A block outlasts the member's erasure, which would otherwise undo it.
CREATE TABLE blocks (
    server BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (server, player)
);

CREATE INDEX names_by_player ON names (player);
CREATE INDEX blocks_by_player ON blocks (player);
