UPDATE prize_lists SET binned_at = ?1, edited_at = max(edited_at + 1, ?1) WHERE id = ?2
