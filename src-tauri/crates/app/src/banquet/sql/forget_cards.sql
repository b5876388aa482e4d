DELETE FROM printed_cards WHERE banquet = ? AND table_number NOT IN (SELECT value FROM json_each(?))
