SELECT key FROM games WHERE binned_at IS NOT NULL AND banquet IS NULL ORDER BY binned_at DESC
