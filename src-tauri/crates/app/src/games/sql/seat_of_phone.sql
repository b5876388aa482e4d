SELECT seat FROM phone_seats WHERE game_id = ? AND phone_key = ?
