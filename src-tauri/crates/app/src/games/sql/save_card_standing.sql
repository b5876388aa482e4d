UPDATE card_games SET set_aside = ?2, rivals = ?3, binned_at = deleted_at WHERE key = ?1
