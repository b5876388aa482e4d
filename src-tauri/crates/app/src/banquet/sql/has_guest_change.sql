SELECT 1 FROM guest_changes WHERE banquet = ? AND number = ?
