INSERT INTO events (game, revision, at, follows, kind, seat, to_seat, dice, level, tier, award, prizes, detail)
VALUES (:game, :revision, :at, :follows, :kind, :seat, :to_seat, :dice, :level, :tier, :award, :prizes, :detail)
