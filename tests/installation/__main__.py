"""`make check-install`: installs Roundkeeper outside the checkout in both ways, and has each run an event."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]
PACKAGES = ("bot", "core", "migrations")


def run(*command, **how):
    return subprocess.run(command, check=True, text=True, **how).stdout


def pip(*arguments, into=sys.executable):
    run(sys.executable, "-m", "pip", "--python", into, "--quiet", "--disable-pip-version-check", *arguments)


def commit_the_checkout(repository):
    """To a repository of its own, so that changes count before they are committed. Returns the sources."""
    run("git", "init", "--quiet", "--bare", repository)
    git = ("git", "-C", CHECKOUT, f"--git-dir={repository}", "--work-tree=.")
    author = ("-c", "user.name=Check", "-c", "user.email=check@localhost", "-c", "commit.gpgsign=false")
    run(*git, "add", "--all")
    run(*git, *author, "commit", "--quiet", "--message=As it is")
    return run(*git, "ls-files", *PACKAGES, stdout=subprocess.PIPE).splitlines()


def check_the_unit(scratch, command):
    """systemd wants the program to exist, so the unit is pointed at the one just installed."""
    if not shutil.which("systemd-analyze"):
        print("The systemd unit is not checked, for want of systemd-analyze.")
        return
    unit = scratch / "roundkeeper.service"
    shipped = (CHECKOUT / "deploy" / unit.name).read_text()
    unit.write_text(shipped.replace("/opt/roundkeeper/bin/roundkeeper", str(command)))
    said = run("systemd-analyze", "verify", unit, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert unit.name not in said, said  # An unknown key is only a warning.
    print("The systemd unit is valid.")


def main(scratch):
    sources = commit_the_checkout(scratch / "repository")
    pip("wheel", "--no-deps", "--wheel-dir", scratch, CHECKOUT)
    (wheel,) = scratch.glob("*.whl")
    venv.create(home := scratch / "venv", symlinks=True)
    python, (packages,) = home / "bin" / "python", home.glob("lib/*/site-packages")
    for way, source in (("a wheel", wheel), ("a git URL", f"git+{(scratch / 'repository').as_uri()}")):
        pip("install", "--no-compile", "--constraint", CHECKOUT / "constraints.txt", source, into=python)
        missing = [name for name in sources if not (packages / name).is_file()]
        assert not missing, missing
        (folder := scratch / way).mkdir()
        run(python, "-I", HERE / "evening.py", cwd=folder, env={"ROUNDKEEPER_LANGUAGE": "en"})
        print(f"Installed from {way}, it has all {len(sources)} files, and plays, prints and serves pages.")
        if source is wheel:
            check_the_unit(scratch, home / "bin" / "roundkeeper")
            pip("uninstall", "--yes", "roundkeeper", into=python)  # The dependencies stay, to save time.


if __name__ == "__main__":
    with TemporaryDirectory(prefix="roundkeeper-") as temporary:
        main(Path(temporary))
