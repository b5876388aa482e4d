UPDATE games SET deleted_at = ?1, bin_edited_at = max(bin_edited_at + 1, ?1)
WHERE home_banquet = ?2 AND stage >= ?3 AND deleted_at IS NULL
