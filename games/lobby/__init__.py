"""Getting to a table: new matches, invites, quick match and rematches."""
