"""What the tests share: callers of the API, rigged deals, and real servers."""
