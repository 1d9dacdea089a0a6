-- The end of the last week whose winners have been decided. NULL stands for the start of the week of the upgrade.
ALTER TABLE servers ADD COLUMN weeks_until BIGINT DEFAULT 0;
UPDATE servers SET weeks_until = NULL;
INSERT INTO jobs (kind, server, due) SELECT 'recap', id, 0 FROM servers WHERE id > 0
ON CONFLICT (server, kind, channel) DO UPDATE SET due = 0;

-- Why the champion's role could not be moved.
ALTER TABLE servers ADD COLUMN champion_problem TEXT;

-- One row for each winner of each week.
CREATE TABLE titles (
    server   BIGINT NOT NULL,
    week_end BIGINT NOT NULL,
    player   BIGINT NOT NULL,
    monday   TEXT NOT NULL,
    -- The champion's role, once there is no more need to give it for this title.
    role     BIGINT,
    PRIMARY KEY (server, week_end, player)
);

-- The roles that the bot has given, or was about to give. It takes away no others.
CREATE TABLE given_roles (
    server BIGINT NOT NULL,
    player BIGINT NOT NULL,
    role   BIGINT NOT NULL,
    PRIMARY KEY (server, player, role)
);

CREATE INDEX titles_by_player ON titles (player);
CREATE INDEX given_roles_by_player ON given_roles (player);
