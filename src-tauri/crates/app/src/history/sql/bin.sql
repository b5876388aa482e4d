SELECT key FROM games WHERE binned_at NOT NULL AND deleted_at NOT NULL ORDER BY binned_at DESC, id
