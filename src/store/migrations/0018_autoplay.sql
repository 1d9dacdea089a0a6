-- The channels in which the bot starts games by itself. A stopped row is kept for its reason and its last ping.
CREATE TABLE autoplay (
    channel BIGINT PRIMARY KEY,
    server  BIGINT NOT NULL,
    -- The command that last started or stopped it, so that one which arrives twice counts once.
    event   BIGINT NOT NULL,
    minutes BIGINT NOT NULL,
    kind    TEXT,
    length  BIGINT,
    pack    TEXT,
    ping    BIGINT,
    pinged  BIGINT,
    -- The latest game, and when that was posted. `posted` is NULL while its post is owed.
    game    BIGINT,
    posted  BIGINT,
    stopped TEXT,
    -- When a problem stopped it.
    halted  BIGINT
);

CREATE INDEX autoplay_by_server ON autoplay (server);
