"""Retcon as it is installed, away from the checkout."""

import json
import os
import re
import sys
from functools import partial
from importlib.metadata import version

import pytest

from retcon.service.application.samples import all_samples
from tests.support.programs import run
from tests.support.server import ROOT, Deployment, Server


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Only the wheel is installed; its dependencies are those that the tests run with."""
    folder = tmp_path_factory.mktemp("installed")
    # As git checks it out on Windows, where each link is a file that holds its target.
    for name in run("git", "ls-files", "--", ".", ":!tests", cwd=ROOT).splitlines():
        (copy := folder / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        original = ROOT / name
        copy.write_bytes(bytes(original.readlink()) if original.is_symlink() else original.read_bytes())
    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, folder / "source")
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", folder / "site", *folder.glob("*.whl"))
    return folder / "site"


def test_it_installs_one_name_that_a_bot_s_own_modules_cannot_shadow(installed, tmp_path):
    assert {path.name for path in installed.iterdir() if path.suffix != ".dist-info"} == {"bin", "retcon"}
    assert (installed / "retcon" / "py.typed").exists()
    for name in ("service", "domain", "projections"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('shadowed')")
    environment = Deployment(tmp_path).environment() | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{installed}"}
    retcon = partial(run, installed / "bin" / "retcon", env=environment, cwd=tmp_path)
    assert retcon("--version") == f"retcon {version('retcon-service')}\n"
    assert "No campaigns yet" in retcon("campaigns")


def test_the_demo_plays_once_and_the_console_is_served(installed, tmp_path):
    environment = Deployment(tmp_path).environment() | {"PYTHONPATH": str(installed)}
    where = run(sys.executable, "-c", "import retcon; print(retcon.__file__)", env=environment, cwd=tmp_path)
    assert where.startswith(str(installed))

    def start():
        return Server(environment, "--demo", command=[installed / "bin" / "retcon"], cwd=tmp_path)

    def pasted(server):
        lines = (line for line in server.process.stdout if re.match(r"\s*curl ", line))
        return [json.loads(run("sh", "-c", next(lines), env=environment)) for _ in all_samples()]

    with start() as server:
        demos = pasted(server)
        assert [demo["name"] for demo in demos] == [sample.name for _, sample in all_samples()]
        assert all(demo["characters"] for demo in demos)
        console = ROOT / "service" / "console"
        assert server.http.get("/").content == (console / "index.html").read_bytes()
        for file in console.rglob("*.*"):
            assert server.http.get(file.relative_to(console).as_posix()).content == file.read_bytes(), file
    with start() as server:
        assert pasted(server) == demos
        assert len(server.admin.all("/v1/campaigns")) == len(demos)
