SELECT kind, key, id, has_keepsakes FROM listed
ORDER BY has_keepsakes DESC, is_result AND NOT set_aside DESC, played_on DESC, started_at DESC, id DESC
LIMIT :count OFFSET :skip
