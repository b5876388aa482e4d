UPDATE people SET merged_into = ?2 WHERE ?1 IN (key, merged_into)
