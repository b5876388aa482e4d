UPDATE seats SET guest = ? WHERE game = ? AND seat = ?
