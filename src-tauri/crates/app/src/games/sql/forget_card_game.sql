DELETE FROM shown_card_game WHERE only_row
