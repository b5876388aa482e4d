UPDATE OR IGNORE phone_seats SET game_id = ?2 WHERE game_id = ?1
