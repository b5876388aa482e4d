SELECT step FROM camel_steps ORDER BY number
