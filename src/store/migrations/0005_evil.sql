-- In an evil game, the word that is hidden from this move on. It fits every hint so far.
ALTER TABLE moves ADD COLUMN swapped TEXT;
