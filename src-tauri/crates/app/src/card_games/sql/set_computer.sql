UPDATE card_seats SET computer = ? WHERE game = ? AND seat = ?
