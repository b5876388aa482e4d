INSERT INTO camel_steps (step) VALUES (?)
