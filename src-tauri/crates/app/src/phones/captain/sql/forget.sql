DELETE FROM phone_calls WHERE id = ?
