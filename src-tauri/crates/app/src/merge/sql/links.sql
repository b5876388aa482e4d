SELECT * FROM person_links
