SELECT * FROM prize_lists WHERE binned_at IS NULL ORDER BY edited_at DESC
