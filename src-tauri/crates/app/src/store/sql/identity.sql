SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version
