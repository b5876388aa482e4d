AND prize = ?
