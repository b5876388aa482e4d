SELECT key, own_name, edited_at, name, merged_into FROM people
WHERE merged_into NOT NULL OR name != own_name
   OR id IN (SELECT person FROM person_links UNION ALL SELECT into_person FROM person_links)
