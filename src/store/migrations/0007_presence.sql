-- When a server that has the commands but not the bot user last used them. Discord never says that such a one has left.
ALTER TABLE servers ADD COLUMN used_without_bot BIGINT;

-- Ids follow Discord's clock, so they give a channel's latest game even after the host's clock is put back.
CREATE INDEX latest_games ON games (channel, id);

-- So that drawing a daily word can avoid those of open games without reading the server's whole history.
CREATE INDEX open_games ON games (server) WHERE ended IS NULL AND channel IS NOT NULL;
