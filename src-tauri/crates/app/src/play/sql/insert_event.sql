INSERT INTO events (game, revision, at, kind, seat, to_seat, dice, level, tier, award)
VALUES (:game, :revision, :at, :kind, :seat, :to_seat, :dice, :level, :tier, :award)
