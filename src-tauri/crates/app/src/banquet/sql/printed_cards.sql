SELECT * FROM printed_cards WHERE banquet = ?
