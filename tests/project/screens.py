"""The name of every screen, such as `menus.main`."""

from host_sim.common.sources import drive_files
from host_sim.deploy.imports import module_name

SCREENS = sorted(
    module_name(name).removeprefix("firmware.screens.")
    for name in drive_files()
    if name.startswith("firmware/screens/") and "__init__" not in name
)
