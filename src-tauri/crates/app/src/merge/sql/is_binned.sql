SELECT 1 FROM {games} WHERE key = ? AND binned_at NOT NULL
