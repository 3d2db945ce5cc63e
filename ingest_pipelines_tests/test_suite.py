import subprocess
import sys


def test_no_test_is_named_after_the_clock_or_by_chance(request):
    """The parallel workers each collect the suite, and run nothing unless they agree on every name."""
    files = sorted({str(item.path) for item in request.session.items})
    command = [sys.executable, "-m", "pytest", "--collect-only", "--quiet", *files]
    again = subprocess.check_output(command, cwd=request.config.rootpath, text=True).splitlines()
    assert {item.nodeid for item in request.session.items} - {*again} == set()
