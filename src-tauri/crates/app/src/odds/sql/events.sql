SELECT kind, dice FROM events WHERE game = ? ORDER BY revision
