import time


def eventually(check, seconds=30, every=0.02):
    """The first truthy result of `check()`. The limit only keeps a failure from hanging; it times nothing."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, f"still not true after {seconds} s"
        time.sleep(every)
    return result
