"""Languages, as the wires name them."""

import re
from typing import Annotated

from pydantic import AfterValidator

Language = Annotated[str, AfterValidator(lambda tag: re.split("[-_]", tag)[0].lower())]
"""Only the language of a tag: `de-CH` is `de`."""
