UPDATE banquets SET rules = ?, ending = ?, laps = ?, customs = ?, pool = ?, real_dice = ? WHERE key = ?
