-- The pack that a daily word came from, and the set-up of its boards as JSON. NULL is the English daily.
ALTER TABLE dailies ADD COLUMN pack TEXT NOT NULL DEFAULT 'english';
ALTER TABLE dailies ADD COLUMN upload BIGINT;
ALTER TABLE dailies ADD COLUMN setup TEXT;

-- Whether anyone found the word. It names nobody, so the server's streak outlasts a member's erasure.
ALTER TABLE dailies ADD COLUMN solved BIGINT NOT NULL DEFAULT 0;
UPDATE dailies SET solved = 1 WHERE EXISTS (
    SELECT 1 FROM games WHERE games.server = dailies.server AND games.day = dailies.day AND outcome = 'won'
);

-- The last day that needs no reminder, or has had one.
ALTER TABLE recaps ADD COLUMN reminded BIGINT NOT NULL DEFAULT 0;
