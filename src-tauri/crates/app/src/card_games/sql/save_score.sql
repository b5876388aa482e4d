UPDATE card_seats SET score = ? WHERE game = ? AND seat = ?
