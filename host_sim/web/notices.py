"""The license notices of all that the site bundles."""

from importlib.metadata import distribution
from pathlib import Path

from host_sim.common.errors import Failure
from host_sim.common.sources import DRIVERS
from host_sim.web.drive import LIBRARIES

# The runtime's package has no license file, so its notices are kept here.
_RUNTIME = Path(__file__).with_name("runtime-notices.txt")


def notices() -> bytes:
    parts = [_RUNTIME.read_text(encoding="utf-8")]
    for project in sorted({*DRIVERS.values(), *LIBRARIES.values()}):
        package = distribution(project)
        terms = package.read_text("licenses/LICENSE") or package.read_text("LICENSE")
        if not terms:
            raise Failure(f"{project} has lost its license file; install it again")
        parts.append(f"{project} {package.version}\n\n{terms.strip()}\n")
    # The mark tells a browser that it is UTF-8, where the server does not.
    return f"\n{'-' * 78}\n\n".join(parts).encode("utf-8-sig")
