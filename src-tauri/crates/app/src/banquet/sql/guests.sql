SELECT number, name, group_name, table_number FROM guests WHERE banquet = ? ORDER BY number
