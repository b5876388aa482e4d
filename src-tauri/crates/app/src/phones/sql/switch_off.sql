UPDATE phone_link SET switched_on_at = NULL WHERE switched_on_at NOT NULL
