UPDATE games SET by_hand = 0, only_champion = 0, typed_at = max(typed_at + 1, ?) WHERE key = ?
