DELETE FROM phone_arrivals WHERE banquet = ? AND table_number = ? AND guest = ?
