"""Handing freed memory back to the system."""

import ctypes
import platform


def give_back() -> None:
    """glibc keeps what large arrays leave behind: 200 MB after a reload of 120,000 recipes."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
