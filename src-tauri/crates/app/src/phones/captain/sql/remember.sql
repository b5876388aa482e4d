REPLACE INTO phone_calls (id, revision, at) VALUES (?, ?, ?)
