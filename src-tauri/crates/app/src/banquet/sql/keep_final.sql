UPDATE banquets SET kept_final = ?1, kept_at = max(kept_at + 1, ?2) WHERE key = ?3 AND kept_final IS NOT ?1
