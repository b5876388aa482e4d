REPLACE INTO guests VALUES (:banquet, :number, :name, :group, :table, :person, :staff_number, :pinned, :absent)
