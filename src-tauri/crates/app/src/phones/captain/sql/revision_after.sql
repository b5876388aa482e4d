SELECT revision FROM phone_calls WHERE id = ?
