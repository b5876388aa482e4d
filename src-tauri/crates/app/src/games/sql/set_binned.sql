-- Deleting twice keeps the first time.
UPDATE {games} SET deleted_at = iif(?1, ?2, NULL), bin_edited_at = max(bin_edited_at + 1, ?2)
WHERE key = ?3 AND (deleted_at NOT NULL) != ?1
