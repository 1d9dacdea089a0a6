-- Who set an open challenge and then deleted their data, so that they cannot solve it. Removed once the game is over.
CREATE TABLE erased_setters (
    game   BIGINT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player BIGINT NOT NULL
);
