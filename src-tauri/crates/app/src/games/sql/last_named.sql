SELECT coalesce(max(named_at), 0) FROM {seats} WHERE game = ?
