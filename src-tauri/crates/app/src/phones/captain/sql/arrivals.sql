SELECT substr(id, length(?1) + 1) FROM phone_calls WHERE id > ?1 AND id < ?1 || '~' ORDER BY at DESC
