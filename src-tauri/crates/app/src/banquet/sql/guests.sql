SELECT number, name, group_name, table_number, person_id FROM guests WHERE banquet = ? ORDER BY number
