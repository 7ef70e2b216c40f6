"""The parsing, paging, errors and schema that every route shares."""
