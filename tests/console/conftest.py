"""The console's fixtures. `log_in` is here too, for tests that import it from this file."""

from tests.console.browsing import browser, page, site
from tests.console.people import log_in

__all__ = ["browser", "log_in", "page", "site"]
