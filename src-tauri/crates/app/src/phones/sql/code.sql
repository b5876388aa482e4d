SELECT code FROM phone_codes WHERE kind = ? AND id = ? AND table_number = ?
