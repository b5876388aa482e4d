SELECT * FROM {events} WHERE game = ? ORDER BY revision
