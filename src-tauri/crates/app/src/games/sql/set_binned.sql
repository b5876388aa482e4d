-- Deleting twice keeps the first time.
UPDATE {games} SET binned_at = iif(?1, coalesce(binned_at, ?2), NULL) WHERE key = ?3
