DELETE FROM phone_calls WHERE at < ?
