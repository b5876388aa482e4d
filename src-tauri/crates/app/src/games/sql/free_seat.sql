DELETE FROM phone_seats WHERE game_id = ? AND seat = ?
