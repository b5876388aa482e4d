SELECT * FROM table_details WHERE banquet = ?
