-- Which of the member's ranked games of `day` this is. `day` is now set for every game, and not only for a daily.
-- Points are now worked out when a game ends, so `moves.points` is no longer written.
ALTER TABLE results ADD COLUMN number_in_day BIGINT;

-- Games that end at the same moment meet this key, so a member cannot be paid past the day's limit.
CREATE UNIQUE INDEX ranked_games_of_day ON results (server, day, player, number_in_day)
WHERE ranked = 1 AND number_in_day IS NOT NULL;
