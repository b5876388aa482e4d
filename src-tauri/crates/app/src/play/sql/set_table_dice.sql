UPDATE games SET real_dice = ?, dice_chosen_at = max(dice_chosen_at + 1, ?) WHERE key = ?
