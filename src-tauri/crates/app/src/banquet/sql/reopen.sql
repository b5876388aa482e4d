UPDATE banquets SET started = 0, edited_at = max(edited_at + 1, ?1), reopened_at = max(edited_at + 1, ?1) WHERE key = ?2
