SELECT * FROM prize_lists WHERE id = ? AND binned_at IS NULL
