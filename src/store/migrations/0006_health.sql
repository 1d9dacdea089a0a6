-- One row, which a health check rewrites: only a real write shows that the database can take a guess.
CREATE TABLE health (
    id     BIGINT PRIMARY KEY,
    checks BIGINT NOT NULL
);
