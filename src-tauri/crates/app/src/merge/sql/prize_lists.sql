SELECT * FROM prize_lists
