-- A job can now belong to one channel. SQLite cannot change a primary key, so the table is made again.
CREATE TABLE channel_jobs (
    kind          TEXT NOT NULL,
    server        BIGINT NOT NULL,
    -- 0 for a job of the whole server.
    channel       BIGINT NOT NULL DEFAULT 0,
    due           BIGINT,
    claimed_until BIGINT,
    PRIMARY KEY (server, kind, channel)
);
INSERT INTO channel_jobs (kind, server, due, claimed_until) SELECT kind, server, due, claimed_until FROM jobs;
DROP TABLE jobs;
ALTER TABLE channel_jobs RENAME TO jobs;
CREATE INDEX due_jobs ON jobs (kind, (COALESCE(claimed_until, due)));

-- The latest scheduled post of each kind that may have reached a channel, and when it was first sent.
CREATE TABLE attempts (
    server     BIGINT NOT NULL,
    channel    BIGINT NOT NULL,
    kind       TEXT NOT NULL,
    -- Tells the posts of one kind apart: the number of a day, for example.
    number     BIGINT NOT NULL,
    first_sent BIGINT NOT NULL,
    -- Set once Discord has confirmed the post.
    message    BIGINT,
    PRIMARY KEY (server, channel, kind)
);
INSERT INTO attempts (server, channel, kind, number, first_sent)
SELECT recaps.server, channel, 'recap', MIN(dailies.day), attempted
FROM recaps JOIN dailies ON dailies.server = recaps.server AND dailies.day > recaps.day
WHERE attempted IS NOT NULL GROUP BY recaps.server, channel, attempted;
ALTER TABLE recaps DROP COLUMN attempted;
