import io
import platform
import subprocess
import tarfile

import pytest

from vivoxx.errors import VivoxxError
from vivoxx.ops.models import livekit_server
from vivoxx.ops.models.livekit_server import find_livekit_server


@pytest.fixture
def add_program(tmp_path, monkeypatch):
    """PATH holds only the scripts that the test adds."""
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))

    def add(name, script):
        program = tmp_path / "bin" / name
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
        return program

    return add


@pytest.fixture
def release(publisher, monkeypatch):
    script, archive = b"#!/bin/sh\necho released\n", io.BytesIO()
    member = tarfile.TarInfo("livekit-server")
    member.size, member.mode = len(script), 0o755
    with tarfile.open(fileobj=archive, mode="w:gz") as tar:
        tar.addfile(member, io.BytesIO(script))
    file = publisher.publish("livekit.tar.gz", archive.getvalue())
    monkeypatch.setattr(livekit_server, "RELEASES", {(platform.system(), platform.machine()): file})


def test_a_server_on_the_path_comes_first(add_program, tmp_path, console):
    add_program("go", "exit 1")
    program = add_program("livekit-server", "")
    assert find_livekit_server(tmp_path / "models", console) == program


def test_go_builds_the_pinned_version_once(add_program, tmp_path, console):
    add_program("go", 'echo "$@" > "$GOBIN/server"')
    program = find_livekit_server(tmp_path / "models", console)
    assert program.read_text() == "install github.com/livekit/livekit-server/cmd/server@v1.13.5\n"
    assert find_livekit_server(tmp_path / "models", console) == program
    assert console.file.getvalue().count("Building") == 1


@pytest.mark.usefixtures("release")
@pytest.mark.parametrize("has_old_go", [False, True])
def test_without_a_working_go_the_release_is_unpacked(has_old_go, add_program, tmp_path, console):
    if has_old_go:
        add_program("go", "echo 'requires go >= 1.26' >&2; exit 1")
    assert subprocess.check_output([find_livekit_server(tmp_path / "models", console)]) == b"released\n"


@pytest.mark.usefixtures("release", "add_program")
def test_an_altered_release_is_never_unpacked(publisher, tmp_path, console):
    publisher.contents["livekit.tar.gz"] = publisher.contents["livekit.tar.gz"][::-1]
    with pytest.raises(VivoxxError, match="checksum"):
        find_livekit_server(tmp_path / "models", console)
    assert not list(tmp_path.rglob("livekit-server"))


@pytest.mark.usefixtures("add_program")
def test_a_mac_is_told_how_to_get_the_server(tmp_path, console, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    with pytest.raises(VivoxxError, match="brew install livekit"):
        find_livekit_server(tmp_path / "models", console)
