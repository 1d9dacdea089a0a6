-- A daily board is a game with a day in place of a channel.
ALTER TABLE games ADD COLUMN day BIGINT;
CREATE UNIQUE INDEX one_daily_board ON games (server, day, starter) WHERE day IS NOT NULL;

-- Each word is stored when it is drawn, so that editing the list cannot change it.
CREATE TABLE dailies (
    server BIGINT NOT NULL,
    day    BIGINT NOT NULL,
    date   TEXT NOT NULL,
    word   TEXT NOT NULL,
    PRIMARY KEY (server, day)
);

-- Stands in for a daily board that its player has erased, for two days, so that erasing gives no second go.
CREATE TABLE erased_boards (
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    day    BIGINT NOT NULL,
    erased BIGINT NOT NULL,
    PRIMARY KEY (player, server, day)
);

CREATE TABLE recaps (
    server  BIGINT PRIMARY KEY,
    channel BIGINT NOT NULL,
    -- The last day that has been dealt with, and when to look again.
    day     BIGINT NOT NULL,
    due     BIGINT NOT NULL,
    -- Why posting has stopped.
    problem TEXT
);

ALTER TABLE results ADD COLUMN ranked BIGINT NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN day BIGINT;
-- These hold every column that statistics and leaderboards read, so they never touch the table.
CREATE INDEX results_by_server ON results (server, player, category, ended, won, points, guesses, day);
CREATE INDEX ranked_results ON results (server, ended, category, player, won, points, ranked) WHERE ranked = 1;

-- The ranked results added up, so that the all-time leaderboard does not slow down with the years.
CREATE TABLE totals (
    server   BIGINT NOT NULL,
    category TEXT NOT NULL,
    player   BIGINT NOT NULL,
    points   BIGINT NOT NULL,
    wins     BIGINT NOT NULL,
    PRIMARY KEY (server, player, category)
);

-- For exporting and deleting one member's data, or one server's.
ALTER TABLE servers ADD COLUMN removed BIGINT;
CREATE INDEX games_by_server ON games (server, started);
CREATE INDEX games_by_starter ON games (starter);
CREATE INDEX moves_by_player ON moves (player);
CREATE INDEX results_by_player ON results (player);
CREATE INDEX totals_by_player ON totals (player);
