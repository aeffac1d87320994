"""What can go wrong between an agent and its services."""


class ProviderError(Exception):
    """Its message names the cause and the cure, and holds no key and no spoken text."""


class HostNotAllowed(ProviderError):
    """A URL is off the allow-list. Nothing was sent to it."""


class UnknownProvider(ProviderError):
    """A provider's name is not one of the on-premises ones. There is no fallback."""


class UnsafeSetting(ProviderError):
    """An environment variable would make LiveKit write down what is said."""
