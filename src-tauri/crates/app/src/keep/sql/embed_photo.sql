INSERT OR REPLACE INTO embedded_photos (photo, bytes) VALUES (?, ?)
