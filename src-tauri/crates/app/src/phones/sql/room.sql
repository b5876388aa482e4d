SELECT * FROM phone_codes WHERE code = ?
