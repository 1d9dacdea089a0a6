-- How a word is written, if folding it loses something such as an accent.
ALTER TABLE games ADD COLUMN spelling TEXT;
ALTER TABLE dailies ADD COLUMN spelling TEXT;
ALTER TABLE race_words ADD COLUMN spelling TEXT;
-- The same for a pack's answers, in the form of its clues.
ALTER TABLE packs ADD COLUMN spellings TEXT NOT NULL DEFAULT '';

-- The managers who have been offered a switch to their own language, so that none is asked twice.
CREATE TABLE language_offers (
    server BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (server, player)
);

CREATE INDEX language_offers_by_player ON language_offers (player);
