UPDATE OR IGNORE phone_codes SET id = ?2 WHERE id = ?1
