import doctest

import pytest

import core


@pytest.mark.parametrize("page", ["pairing.md", "library.md"])
def test_the_examples_run_as_shown(request, page):
    path = request.config.rootpath / "docs" / page
    outcome = doctest.testfile(str(path), module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed


def test_every_public_name_exists_and_is_in_the_reference(request):
    page = (request.config.rootpath / "docs" / "library.md").read_text(encoding="utf-8")
    reference = page.partition("## Reference")[2]
    assert [getattr(core, name).__name__ for name in core.__all__ if f"`{name}`" in reference] == core.__all__
