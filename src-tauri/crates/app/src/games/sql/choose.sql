UPDATE {games} SET chosen_at = ? WHERE key = ?
