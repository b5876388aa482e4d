SELECT * FROM {seats} WHERE game = ? ORDER BY seat
