"""The license notices of all that the site bundles."""

from pathlib import Path

from host_sim.common.sources import DRIVERS
from host_sim.deploy.payload import BETWEEN_NOTICES, license_notice
from host_sim.web.drive import LIBRARIES

# The runtime's package has no license file, so its notices are kept here.
_RUNTIME = Path(__file__).with_name("runtime-notices.txt")


def notices() -> bytes:
    projects = sorted({*DRIVERS.values(), *LIBRARIES.values()})
    parts = [_RUNTIME.read_text(encoding="utf-8"), *map(license_notice, projects)]
    # The mark tells a browser that it is UTF-8, where the server does not.
    return BETWEEN_NOTICES.join(parts).encode("utf-8-sig")
