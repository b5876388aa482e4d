UPDATE printed_cards SET digest = '' WHERE banquet = ?1 AND table_number IN (SELECT key FROM changed)
