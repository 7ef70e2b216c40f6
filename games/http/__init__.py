"""The errors, parsing, paging and limits that every API shares."""
