"""What many read is made once for each version, and kept by the process while there is room.

Keep nothing that is only one viewer's, and nothing that was read inside a transaction. Read the version
before anything that is made from it, so that what is kept is never older than its version says.
"""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, NamedTuple, TypeVar, cast
from weakref import WeakValueDictionary

from cachetools import LRUCache

T = TypeVar("T")

ROOM_BYTES = 48 * 2**20
_OVERHEAD_BYTES = 1000  # of a key and a version


class _Kept(NamedTuple):
    version: object
    value: Any
    size: int


_kept: LRUCache[Hashable, _Kept] = LRUCache(ROOM_BYTES, lambda kept: kept.size)
_making: WeakValueDictionary[Hashable, Lock] = WeakValueDictionary()
_lock = Lock()


def kept(key: Hashable, version: object, make: Callable[[], T], size: Callable[[T], int]) -> T:
    """One thread makes it while the others wait. It is shared, so nobody may change it.

    A key has one version at a time, so that what changes often pushes nothing else out. `size` is in bytes.
    """
    with _lock:
        making = _making.setdefault(key, Lock())
    with making:
        with _lock:
            found = _kept.get(key)
        if found and found.version == version:
            return cast(T, found.value)
        value = make()
        if (room := size(value) + _OVERHEAD_BYTES) <= _kept.maxsize:
            with _lock:
                _kept.pop(key, None)  # some versions of cachetools make room as if it were to stay
                _kept[key] = _Kept(version, value, room)
        return value
