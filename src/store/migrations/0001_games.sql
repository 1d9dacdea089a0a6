-- Every statement here and in the store runs on both SQLite and PostgreSQL.
-- Ids are Discord's, and instants are microseconds since 1970.

CREATE TABLE games (
    id      BIGINT PRIMARY KEY,
    server  BIGINT NOT NULL,
    channel BIGINT,
    starter BIGINT NOT NULL,
    started BIGINT NOT NULL,
    setup   TEXT NOT NULL,
    clue    TEXT,
    word    TEXT NOT NULL,
    -- The pack and length that the word was drawn from, so that a channel's words do not repeat.
    pool    TEXT,
    ended   BIGINT,
    outcome TEXT
);

CREATE UNIQUE INDEX one_open_game ON games (channel) WHERE ended IS NULL;
CREATE INDEX games_by_channel ON games (channel, started);

-- Append-only. A second process, or a stale copy of a game, meets one of the two keys instead of forking the game.
CREATE TABLE moves (
    game   BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    event  BIGINT UNIQUE,
    player BIGINT NOT NULL,
    played BIGINT NOT NULL,
    action TEXT NOT NULL,
    guess  TEXT,
    -- What the guess earned, so that one statement can add up a game's results however many played.
    points BIGINT,
    PRIMARY KEY (game, number)
);

-- One row for each player who guessed in a finished game.
CREATE TABLE results (
    game     BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    player   BIGINT NOT NULL,
    server   BIGINT NOT NULL,
    category TEXT NOT NULL,
    ended    BIGINT NOT NULL,
    won      BIGINT NOT NULL,
    guesses  BIGINT NOT NULL,
    points   BIGINT NOT NULL,
    PRIMARY KEY (game, player)
);
