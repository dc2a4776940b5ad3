import os
import subprocess
import sys
import zipfile
from pathlib import Path

from helpers import TOP

# It finds the package on PYTHONPATH before the one that the other tests use.
FIRST_STEP = """
import sys, gymnasium, pacman_env
assert "unpacked" in pacman_env._core.__file__
env = gymnasium.make("pacman_env/Pacman-v0")
env.reset()
env.step(0)
assert not {"torch", "stable_baselines3"} & set(sys.modules)
"""


def test_the_source_archive_builds_a_wheel_that_has_only_the_package() -> None:
    # Without optimisation, which takes half the time.
    build = [sys.executable, "-m", "build", "--no-isolation", "-Ccmake.build-type=None"]
    subprocess.run([*build, "--outdir", "dist", str(TOP)], check=True)
    [wheel] = Path("dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        archive.extractall("unpacked")
    assert {"pacman_env/py.typed", "pacman_env/_core.pyi"} <= set(names)
    assert all(name.startswith("pacman_env") for name in names)
    environment = {**os.environ, "PYTHONPATH": "unpacked"}
    subprocess.run([sys.executable, "-c", FIRST_STEP], env=environment, check=True)
