UPDATE banquets SET binned_at = iif(?1, ?2, NULL), bin_edited_at = max(bin_edited_at + 1, ?2)
WHERE key = ?3 AND (binned_at NOT NULL) != ?1
