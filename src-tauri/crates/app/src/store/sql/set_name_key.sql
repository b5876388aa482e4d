UPDATE people SET name_key = ? WHERE key = ?
