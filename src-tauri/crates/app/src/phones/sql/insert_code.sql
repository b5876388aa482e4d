INSERT OR IGNORE INTO phone_codes VALUES (?, ?, ?, ?)
