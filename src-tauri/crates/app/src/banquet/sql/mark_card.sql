REPLACE INTO printed_cards VALUES (?, ?, ?, ?)
