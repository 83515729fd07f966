"""The README and docs/ against each other, and against the commands that exist."""

import re
from pathlib import Path

import click
import pytest

from bot.chat.routing.routes import COMMANDS, EVENT_COMMANDS
from bot.cli import cli

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL | re.MULTILINE)


def commands_listed(pattern):
    return sorted(re.findall(rf"^\| `{pattern}", prose(ROOT / "docs" / "commands.md"), re.MULTILINE))


def subcommands(group):
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from (f"{name} {inner}" for inner in subcommands(command))
        else:
            yield name


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The relative ones, each as a file and an anchor."""
    for path, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]*))?\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def test_the_reference_has_a_line_for_each_chat_command_and_no_other():
    assert commands_listed(r"/(\w+)") == sorted([*COMMANDS, *EVENT_COMMANDS])


def test_the_reference_has_a_line_for_each_command_of_the_terminal_and_no_other():
    assert commands_listed(r"roundkeeper((?: [a-z-]+)+)") == sorted(f" {name}" for name in subcommands(cli))


def test_the_readme_leads_to_every_page():
    assert {path.resolve() for path in PAGES[1:]} <= {path for path, _anchor in links(PAGES[0])}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_every_relative_link_leads_somewhere(page):
    broken = [
        f"{path.name}#{anchor}"
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


@pytest.mark.parametrize("name", [".env.example", "Dockerfile", "deploy/roundkeeper.service"])
def test_the_pages_named_in_the_files_for_installing_exist(name):
    named = re.findall(r"docs/[\w-]+\.md", (ROOT / name).read_text(encoding="utf-8"))
    assert [page for page in named if not (ROOT / page).exists()] == []
