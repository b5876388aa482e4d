SELECT seat, phone_key FROM phone_seats WHERE game_id = ?
