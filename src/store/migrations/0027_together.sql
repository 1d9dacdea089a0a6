-- The cards of a server's latest two days, which are kept up to date.
CREATE TABLE cards (
    server    BIGINT NOT NULL,
    day       BIGINT NOT NULL,
    channel   BIGINT NOT NULL,
    -- NULL before it is posted, once it is deleted, and while Discord has not said which message it is.
    message   BIGINT,
    posts     BIGINT NOT NULL,
    deletions BIGINT NOT NULL,
    -- A hash of what the message shows, if that is known.
    digest    BIGINT,
    next_edit BIGINT NOT NULL,
    PRIMARY KEY (server, day, channel)
);

-- The members who want a ping in the evening, with the day on which they asked and the last on which they had one.
CREATE TABLE nudges (
    server BIGINT NOT NULL,
    player BIGINT NOT NULL,
    asked  BIGINT NOT NULL,
    pinged BIGINT,
    PRIMARY KEY (server, player)
);
CREATE INDEX nudges_by_player ON nudges (player);

-- The last day whose evening pings are done.
ALTER TABLE recaps ADD COLUMN nudged BIGINT NOT NULL DEFAULT 0;

-- The first missed day that a freeze can cover, so that a streak which ended before there were freezes stays ended.
-- NULL stands for the day on which the bot next starts.
ALTER TABLE servers ADD COLUMN freezes_from BIGINT DEFAULT 0;
UPDATE servers SET freezes_from = NULL;

-- When a member's standing was last cleared, or with player 0 everyone's. An average counts only later dailies.
CREATE TABLE resets (
    server  BIGINT NOT NULL,
    player  BIGINT NOT NULL,
    cleared BIGINT NOT NULL,
    PRIMARY KEY (server, player)
);
CREATE INDEX resets_by_player ON resets (player);
-- Only a reset unranks a daily that was won.
INSERT INTO resets (server, player, cleared) SELECT server, player, MAX(ended) FROM results
WHERE category = 'daily' AND won = 1 AND ranked = 0 GROUP BY server, player;

-- An heir has no title, but has the champion's role in place of winners who have left the server.
ALTER TABLE titles ADD COLUMN is_heir BIGINT NOT NULL DEFAULT 0;
ALTER TABLE titles ADD COLUMN has_left BIGINT NOT NULL DEFAULT 0;

CREATE INDEX daily_results ON results (server, day, player, ended, won, guesses, category) WHERE category = 'daily';
CREATE INDEX unfinished_dailies ON games (server, starter, day, started)
WHERE day IS NOT NULL AND COALESCE(outcome, 'expired') = 'expired';
CREATE INDEX unfinished_dailies_by_start ON games (server, started, day, starter)
WHERE day IS NOT NULL AND COALESCE(outcome, 'expired') = 'expired';
