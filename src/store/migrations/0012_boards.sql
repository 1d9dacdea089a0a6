-- The message that shows each channel's newest board, so that it can be shrunk when another takes over.
CREATE TABLE boards (
    channel     BIGINT PRIMARY KEY,
    server      BIGINT NOT NULL,
    message     BIGINT NOT NULL,
    -- How far the game had got in that message.
    game        BIGINT NOT NULL,
    has_ended   BIGINT NOT NULL,
    guesses     BIGINT NOT NULL,
    -- The numbers of the guesses whose lines it keeps when it shrinks.
    first_guess BIGINT,
    later_guess BIGINT
);

CREATE INDEX boards_by_server ON boards (server);
