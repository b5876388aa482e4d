SELECT {seats}.*, people.id AS person_id FROM {seats} LEFT JOIN people ON people.key = own_person
WHERE game = ? ORDER BY seat
