"""Match records: reading them from files, checking them and stepping through them, without a database."""
