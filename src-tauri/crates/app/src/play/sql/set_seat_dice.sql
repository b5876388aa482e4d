-- Without a seat, for every seat.
UPDATE seats SET real_dice = ?, dice_chosen_at = max(dice_chosen_at + 1, ?) WHERE game = ? AND coalesce(seat = ?, TRUE)
