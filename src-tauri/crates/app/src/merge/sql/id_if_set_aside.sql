SELECT id FROM {games} WHERE key = ? AND set_aside AND binned_at IS NULL
