REPLACE INTO projector_scenes VALUES (?, ?)
