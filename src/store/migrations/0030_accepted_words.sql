-- The guesses that a server's managers have accepted, folded.
CREATE TABLE accepted_words (
    server   BIGINT NOT NULL,
    language TEXT NOT NULL,
    word     TEXT NOT NULL,
    PRIMARY KEY (server, language, word)
);
