"""The README, the package, scripts/setup and CI agree on which Pythons will do."""

import shutil
import subprocess

import pytest

from tests.release.pythons import METADATA, ON_AN_INTEL_MAC, PROJECT, PYTHONS, read

LINUX, INTEL_MAC = "linux x86_64", "darwin x86_64"
TOO_OLD, TOO_NEW = f"3.{int(PYTHONS[0][2:]) - 1}", f"3.{int(PYTHONS[-1][2:]) + 1}"
STAND_IN = """#!/bin/sh
case "$1 $2" in
  "-c "*) echo "{about}" ;;
  "-m venv") mkdir -p .venv/bin && cp "$0" .venv/bin/python ;;
  "-m pip") echo "{about}" >installed-for ;;
esac
"""


@pytest.fixture
def set_up(tmp_path):
    """Runs scripts/setup among stand-ins for Python. Gives the one that it used, or its refusal."""
    for name in ("scripts/setup", "pyproject.toml", "constraints.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(PROJECT / name, tmp_path / name)
    (path := tmp_path / "bin").mkdir()
    for tool in ("bash", "cat", "cksum", "cp", "dirname", "mkdir"):
        (path / tool).symlink_to(shutil.which(tool))

    def run(pythons, system=LINUX, **variables):
        for name, version in pythons.items():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            (path / name).write_text(STAND_IN.format(about=f"{version} {system}"))
            (path / name).chmod(0o755)
        env = {"PATH": str(path), **variables}
        ran = subprocess.run(tmp_path / "scripts/setup", env=env, capture_output=True, text=True)
        return ran.stderr if ran.returncode else (tmp_path / "installed-for").read_text().split()[0]

    return run


def test_the_package_and_ci_name_the_promised_pythons():
    assert METADATA["requires-python"] == f">={PYTHONS[0]}"
    assert [each.rpartition(" ")[2] for each in METADATA["classifiers"]] == PYTHONS
    assert f"\nNEWEST={PYTHONS[-1]} " in read("scripts/install-python")


@pytest.mark.parametrize("version", [TOO_OLD, *PYTHONS, f"{PYTHONS[-1]}t", TOO_NEW])
@pytest.mark.parametrize(("system", "promised"), [(LINUX, PYTHONS), (INTEL_MAC, ON_AN_INTEL_MAC)])
def test_setup_takes_just_the_promised_pythons(set_up, version, system, promised):
    answer = set_up({"python3": version}, system)
    if version in promised:
        assert answer == version
    else:
        assert f"{PYTHONS[0]} to {PYTHONS[-1]}, or to {ON_AN_INTEL_MAC[-1]} on an Intel" in answer


@pytest.mark.parametrize(("system", "promised"), [(LINUX, PYTHONS), (INTEL_MAC, ON_AN_INTEL_MAC)])
def test_setup_looks_past_a_python_that_is_too_new(set_up, system, promised):
    others = {f"python{version}": version for version in PYTHONS}
    assert set_up({"python3": TOO_NEW, **others}, system) == promised[-1]


def test_setup_replaces_an_environment_whose_python_will_not_do(set_up):
    assert set_up({"../.venv/bin/python": TOO_NEW, "python3": PYTHONS[0]}) == PYTHONS[0]


def test_setup_takes_no_other_python_than_one_that_is_named(set_up):
    pythons = {"python3": PYTHONS[-1], "old": TOO_OLD, "mine": PYTHONS[0]}
    assert "No such Python was found as: old\n" in set_up(pythons, PYTHON="old")
    assert set_up(pythons, PYTHON="mine") == PYTHONS[0]
