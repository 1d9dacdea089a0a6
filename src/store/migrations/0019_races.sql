CREATE TABLE races (
    id         BIGINT PRIMARY KEY,
    server     BIGINT NOT NULL,
    channel    BIGINT NOT NULL,
    starter    BIGINT NOT NULL,
    started    BIGINT NOT NULL,
    -- The set-up of every board, as JSON.
    setup      TEXT NOT NULL,
    -- The pack's name, if it has so few words to draw from that a review would list some of the race's.
    small_pack TEXT,
    -- How many have joined, counting any who have since deleted their data.
    players    BIGINT NOT NULL DEFAULT 0,
    ended      BIGINT,
    -- 1 if the ending has a message of its own, 0 if it will have none, and NULL until that is decided.
    announced  BIGINT,
    -- The scoreboard is not edited before this instant.
    next_edit  BIGINT NOT NULL DEFAULT 0
);

CREATE UNIQUE INDEX one_open_race ON races (channel) WHERE ended IS NULL;
CREATE INDEX races_by_channel ON races (channel, id);
CREATE INDEX races_by_server ON races (server, ended);
CREATE INDEX races_by_starter ON races (starter);

-- Numbered from 1, in the order of play.
CREATE TABLE race_words (
    race   BIGINT NOT NULL REFERENCES races (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    word   TEXT NOT NULL,
    clue   TEXT,
    PRIMARY KEY (race, number)
);

-- A race board is a game with a race and a word's number in place of a channel. `race` is no foreign key, because a
-- backup is restored table by table in order of creation.
ALTER TABLE games ADD COLUMN race BIGINT;
ALTER TABLE games ADD COLUMN word_number BIGINT;
CREATE UNIQUE INDEX one_race_board ON games (race, starter, word_number) WHERE race IS NOT NULL;

-- The messages that show a race and are still to be edited. The newest is the live one.
CREATE TABLE scoreboards (
    race    BIGINT NOT NULL REFERENCES races (id) ON DELETE CASCADE,
    message BIGINT NOT NULL,
    PRIMARY KEY (race, message)
);

-- Who joined an open race and then deleted their data, so that they cannot start again. Removed when the race ends.
CREATE TABLE erased_racers (
    race   BIGINT NOT NULL REFERENCES races (id) ON DELETE CASCADE,
    player BIGINT NOT NULL,
    PRIMARY KEY (race, player)
);
