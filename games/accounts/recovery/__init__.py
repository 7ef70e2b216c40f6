"""Getting back into an account without its password: by a recovery code, or by a link in the mail."""
