SELECT kind, dice, follows FROM events WHERE game = ? ORDER BY revision
