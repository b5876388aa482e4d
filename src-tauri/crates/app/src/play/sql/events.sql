SELECT * FROM events WHERE game = ? AND revision > ? ORDER BY revision
