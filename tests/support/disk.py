"""A disk that fills up, as far as one process can tell."""

import resource
from contextlib import contextmanager


@contextmanager
def files_limited_to(size):
    """A write past `size` bytes of any file fails, after writing what fits."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
