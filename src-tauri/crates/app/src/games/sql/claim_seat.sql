INSERT OR IGNORE INTO phone_seats VALUES (?, ?, ?)
