UPDATE seats SET presence = ?3, skips_next = ?4 WHERE game = ?1 AND seat = ?2 AND (presence, skips_next) != (?3, ?4)
