UPDATE people SET name = ?2, edited_at = max(edited_at + 1, ?3) WHERE key = ?1
