"""`python -m vivoxx.worker`, configured by the environment."""

import asyncio
import gc
import logging
import os
import sys

from vivoxx.config.environment import Environment
from vivoxx.config.logs import configure_logging
from vivoxx.errors import VivoxxError
from vivoxx.language import available_languages, load_language
from vivoxx.worker.seclusion import seclude
from voice_providers import ProviderError

logger = logging.getLogger(__name__)


def main() -> None:
    environment = Environment()
    configure_logging(environment.log_level)
    seclude(os.environ)
    from vivoxx.worker.server import serve
    from vivoxx.worker.vad import shared_model

    configure_logging(environment.log_level)  # Again, for the handlers that LiveKit's imports have added.
    # Whatever loads during a call, or is searched for garbage, stalls the audio of all the others.
    shared_model()
    for language in available_languages():
        load_language(language)
    gc.freeze()
    asyncio.run(serve(environment))


if __name__ == "__main__":
    try:
        main()
    except (VivoxxError, ProviderError) as error:
        logger.critical("%s", error)
        sys.exit(1)
