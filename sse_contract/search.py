"""What a phrase may mean, and which of the clinic's passages may answer it."""

from pydantic import Field

from sse_contract.wire import Wire

MAX_UTTERANCE_CHARS = 2000


class Query(Wire):
    text: str = Field(max_length=MAX_UTTERANCE_CHARS)
    locale: str


class IntentMatch(Wire):
    intent: str
    probability: float


class Passage(Wire):
    id: str
    title: str
    text: str
    """The page's own words, short enough to say."""
    similarity: float


class Matches(Wire):
    intents: tuple[IntentMatch, ...] = ()
    """The likeliest few, best first."""
    is_clear: bool = False
    """The first intent leads by enough to act on."""
    passages: tuple[Passage, ...] = ()
    """Those near enough to be worth a model's look, best first."""
    is_answered: bool = False
    """The first passage is near enough to be spoken as the answer."""
