INSERT INTO guest_changes
VALUES (:banquet, :number, :now, :name, :group, :table, :person, :staff_number, :pinned, :absent, :removed)
ON CONFLICT DO UPDATE
SET edited_at = max(edited_at + 1, :now), name = :name, group_name = :group, table_number = :table, person_id = :person,
    staff_number = :staff_number, pinned = :pinned, absent = :absent, removed = :removed
