AND photo = ?
