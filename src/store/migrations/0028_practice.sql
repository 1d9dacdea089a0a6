-- A practice board is a game with the race that it practises, and a word's number, in place of a channel.
ALTER TABLE games ADD COLUMN practised BIGINT;
CREATE INDEX practice_boards ON games (practised, starter, word_number, id) WHERE practised IS NOT NULL;
CREATE UNIQUE INDEX one_open_practice ON games (server, starter, practised) WHERE practised IS NOT NULL AND ended IS NULL;
