WHERE subject = ?
