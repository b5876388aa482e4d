-- Matches come first, so that they never decide who is merged into whom.
SELECT alias.key, main.key, kind
FROM person_links JOIN people AS alias ON alias.id = person JOIN people AS main ON main.id = into_person
WHERE NOT undone
ORDER BY kind != 'match', person_links.edited_at, person, into_person
