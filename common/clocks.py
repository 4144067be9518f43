"""How much time has really passed, whatever was done to the laptop's clock."""

import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Moment(NamedTuple):
    date: float
    uptime: float
    """A clock that goes on while the laptop sleeps, and that nobody can set."""
    boot: str
    """Differs each time that the laptop is switched on. Empty where the system does not say."""


def now() -> Moment:
    if sys.platform == "win32":
        uptime = time.monotonic()
    else:
        uptime = time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))
    return Moment(time.time(), uptime, _boot())


@cache
def _boot() -> str:
    with suppress(OSError, AttributeError):
        if sys.platform == "win32":
            import winreg

            place = r"SYSTEM\CurrentControlSet\Control\Session Manager\Memory Management"
            with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, rf"{place}\PrefetchParameters") as key:
                return str(winreg.QueryValueEx(key, "BootId")[0])
        elif sys.platform == "darwin":
            import ctypes

            uuid, size = ctypes.create_string_buffer(40), ctypes.c_size_t(40)
            ctypes.CDLL(None).sysctlbyname(
                b"kern.bootsessionuuid", uuid, ctypes.byref(size), None, 0
            )
            return uuid.value.decode()
        else:
            return Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    return ""
