import logging
import subprocess
import sys

import pytest

from vivoxx.config.logs import DiscreetFormatter
from vivoxx.errors import VivoxxError

WORDS = "Maria " + "Schmidt"


def formatted(logger_name, error=None):
    record = logging.LogRecord(logger_name, logging.ERROR, "x.py", 7, "said %s", (WORDS,), None)
    if error:
        record.msg, record.args, record.exc_info = "Failed.", (), (type(error), error, None)
    return DiscreetFormatter().format(record)


def test_a_librarys_record_is_shown_only_by_its_place():
    assert WORDS not in formatted("livekit.agents")
    assert "x.py:7" in formatted("livekit.agents")


def test_only_our_own_errors_keep_their_text():
    error = VivoxxError("Check the key.")
    error.__cause__ = ExceptionGroup(WORDS, [ValueError(WORDS)])
    line = formatted("vivoxx.worker", error)
    assert "Check the key." in line
    assert "ValueError" in line
    assert WORDS not in line


@pytest.mark.parametrize(
    "failure", ["fail()", "threading.Thread(target=fail).start()", "type('Finalised', (), {'__del__': fail})()"]
)
def test_an_uncaught_error_is_logged_without_its_text_wherever_it_arises(failure):
    script = f"""
import sys, threading
from vivoxx.config.logs import configure_logging
def fail(*_): raise ValueError(sys.argv[1])
configure_logging("DEBUG")
{failure}
"""
    log = subprocess.run([sys.executable, "-c", script, WORDS], capture_output=True, text=True).stderr
    assert "ValueError" in log
    assert WORDS not in log
