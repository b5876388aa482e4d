INSERT INTO events (game, revision, at, kind, seat, dice, level, tier, award)
VALUES (:game, :revision, :at, :kind, :seat, :dice, :level, :tier, :award)
