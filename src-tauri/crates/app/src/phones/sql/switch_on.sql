REPLACE INTO phone_link VALUES (1, ?, ?)
