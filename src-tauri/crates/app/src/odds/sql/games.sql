SELECT key FROM games WHERE binned_at IS NULL
