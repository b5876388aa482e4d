  AND person = ?
