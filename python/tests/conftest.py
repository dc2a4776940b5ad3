import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest
from helpers import BIN


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Keeps each test, and the programs that it starts, out of the checkout and the home folder."""
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"):
        monkeypatch.setenv(name, str(tmp_path))


@pytest.fixture
def server() -> Iterator[str]:
    """The address of a real server."""
    flags = ["--bind", "127.0.0.1", "--port", "0", "--data-dir", "data", "--seconds", "600"]
    command = [str(BIN / "pacman-server"), *flags]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr is not None
        line = next(line for line in process.stderr if "listening on " in line)
        yield "127.0.0.1:" + line.rsplit(":", 1)[1].strip()
        process.terminate()
