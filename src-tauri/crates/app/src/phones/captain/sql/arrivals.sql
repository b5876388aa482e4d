SELECT guest, name, from_table, was_absent FROM phone_arrivals WHERE banquet = ? AND table_number = ?
