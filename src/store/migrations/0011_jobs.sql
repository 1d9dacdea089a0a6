-- Work that the bot does unasked. A job only says when to look: what is owed is read from the other tables.
CREATE TABLE jobs (
    kind          TEXT NOT NULL,
    server        BIGINT NOT NULL,
    -- When to run it next. A claim clears this, so a value beside a claim asks for another run after that one.
    due           BIGINT,
    -- Set while a process runs the job. If that process fails or dies, the job is run again from this instant.
    claimed_until BIGINT,
    PRIMARY KEY (server, kind)
);

CREATE INDEX due_jobs ON jobs (kind, (COALESCE(claimed_until, due)));

INSERT INTO jobs (kind, server, due) SELECT 'recap', server, due FROM recaps;
INSERT INTO jobs (kind, server, due)
SELECT 'erase_server', id, 0 FROM servers WHERE removed IS NOT NULL OR used_without_bot IS NOT NULL;
INSERT INTO jobs (kind, server, due)
SELECT 'forget_erased', 0, 0 WHERE EXISTS (SELECT 1 FROM erased_boards) OR EXISTS (SELECT 1 FROM erased_setters);

ALTER TABLE recaps DROP COLUMN due;
-- When the next day's recap was first sent, until Discord is known to have taken or refused it.
ALTER TABLE recaps ADD COLUMN attempted BIGINT;
