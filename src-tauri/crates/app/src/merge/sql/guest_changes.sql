SELECT * FROM guest_changes WHERE banquet = ?
