DELETE FROM camel_steps WHERE number = (SELECT max(number) FROM camel_steps)
