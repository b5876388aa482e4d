UPDATE games SET real_dice = ? WHERE key = ?
