UPDATE people SET name = ?, name_key = ?, merged_into = ? WHERE key = ?
