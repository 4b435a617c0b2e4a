"""Short text that stands for a long one."""

from functools import lru_cache
from typing import Any


@lru_cache(maxsize=1)
def _blake2b() -> Any:
    from hashlib import blake2b  # here, to keep `import euchre` quick

    return blake2b(digest_size=10)


def digest(text: str) -> str:
    """Twenty hexadecimal digits, which are the same in every process."""
    hasher = _blake2b().copy()
    hasher.update(text.encode())
    return hasher.hexdigest()  # type: ignore[no-any-return]
