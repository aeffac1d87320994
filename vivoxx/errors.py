"""The root of the errors that a command shows as one sentence, without a traceback."""


class VivoxxError(Exception):
    """Its message names the cause and the cure, and holds no secret and no patient's words."""
