-- Without a seat, for every seat.
UPDATE seats SET real_dice = ?1 WHERE game = ?2 AND coalesce(seat = ?3, TRUE)
