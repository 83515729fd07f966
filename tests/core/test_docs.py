import doctest


def test_the_example_of_the_dutch_engine_runs_as_shown(request):
    outcome = doctest.testfile(str(request.config.rootpath / "docs" / "dutch.md"), module_relative=False)
    assert outcome.attempted
    assert not outcome.failed
