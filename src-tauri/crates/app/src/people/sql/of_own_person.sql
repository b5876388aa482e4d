WHERE own_person = ?
