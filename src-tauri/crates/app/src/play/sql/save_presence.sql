UPDATE seats SET presence = ?3 WHERE game = ?1 AND seat = ?2 AND presence != ?3
