INSERT INTO card_events VALUES (?, ?, ?, ?)
