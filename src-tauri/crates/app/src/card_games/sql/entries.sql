SELECT action FROM card_events WHERE game = ? ORDER BY revision
