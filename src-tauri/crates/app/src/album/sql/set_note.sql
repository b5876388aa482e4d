INSERT INTO album_notes (subject, note, edited_at) VALUES (?, ?, ?)
ON CONFLICT DO UPDATE SET note = excluded.note, edited_at = max(edited_at + 1, excluded.edited_at)
