"""A clinic's own pages, and the search over them and over an agent's intents."""

import threading
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import cache, lru_cache

from pydantic import Field
from sqlalchemy import select

from sse_contract.search import Matches, Query
from vivoxx.clinic.catalogue import offered_webhooks
from vivoxx.clinic.search import Examples, Library, Page, Searcher
from vivoxx.store import Transaction
from vivoxx.store.tables import Clinic, KnowledgePage, new_id
from vivoxx.tenancy.installation import Installation
from vivoxx.tenancy.plan import Form, Name, plan_of
from vivoxx.tenancy.problems import Invalid, NotFound

CLINICS_WARMED = 10
TRAINING_WAIT_S = 1

TenantExamples = tuple[tuple[str, str, tuple[str, ...]], ...]
"""Language, tool and phrases."""


class PageText(Form):
    title: Name
    markdown: str = Field(min_length=1)


class PageView(PageText):
    language: str
    slug: str


def put_page(tx: Transaction, clinic: Clinic, language: str, slug: str, text: PageText) -> None:
    if language not in (languages := plan_of(clinic).languages):
        raise Invalid("unknown_language", f"This clinic speaks {', '.join(languages)}. Write the page in one of them.")
    clinic.pages_revision = new_id()
    tx.merge(KnowledgePage(clinic_id=clinic.id, language=language, slug=slug, title=text.title, markdown=text.markdown))


def delete_page(tx: Transaction, clinic: Clinic, language: str, slug: str) -> None:
    if (page := tx.get(KnowledgePage, (clinic.id, language, slug))) is None:
        raise NotFound("page")
    clinic.pages_revision = new_id()
    tx.delete(page)


def list_pages(tx: Transaction, clinic_id: str) -> list[PageView]:
    pages = select(KnowledgePage).filter_by(clinic_id=clinic_id).order_by(KnowledgePage.language, KnowledgePage.slug)
    return [PageView(language=p.language, slug=p.slug, title=p.title, markdown=p.markdown) for p in tx.scalars(pages)]


def _tenant_examples(tx: Transaction, org_id: str, agent: str, tools: Sequence[str]) -> TenantExamples:
    webhooks = offered_webhooks(tx, org_id, agent, tools)
    return tuple((language, one.id, phrases) for one in webhooks for language, phrases in one.examples.items())


class Knowledge:
    """Keeps each agent's trained examples and each clinic's indexed pages, until they change."""

    def __init__(self, installation: Installation, searcher: Searcher | None = None) -> None:
        self._installation = installation
        self._loaded_searcher = searcher
        self._loading = threading.Lock()
        self._trainer = ThreadPoolExecutor(1, "training")
        self._agent_examples = cache(self._train)
        self._training = lru_cache(maxsize=256)(self._start_training)
        self._library = lru_cache(maxsize=1024)(self._index)

    def search(self, tx: Transaction, clinic: Clinic, agent: str, tools: Sequence[str], query: Query) -> Matches:
        examples, library = self._prepared(tx, clinic, agent, tools)
        language = plan_of(clinic).language_for(query.locale)
        return self._searcher().match(query.text, language, examples=examples, library=library)

    def catch_up(self, clinic_id: str, agent: str, tools: Sequence[str]) -> None:
        """Takes in changed pages and tools while a call's greeting plays, once the model is in use."""
        if self._loaded_searcher:
            with self._installation.store.reading() as tx:
                self._prepared(tx, tx.get_one(Clinic, clinic_id), agent, tools)

    def learn_tools(self, org_id: str) -> None:
        """Returns when the agents are trained on an organisation's changed tools, which takes a few seconds."""
        if self._loaded_searcher:
            with self._installation.store.reading() as tx:
                owns = {agent: _tenant_examples(tx, org_id, agent, ()) for agent in self._installation.profiles}
            wait([self._training(agent, own) for agent, own in owns.items() if own])

    def warm(self) -> None:
        """Loads the model, trains every agent and indexes some clinics, so that no first caller waits for that."""
        for agent in self._installation.profiles:
            self._agent_examples(agent)
        with self._installation.store.reading() as tx:
            for clinic in tx.scalars(select(Clinic).limit(CLINICS_WARMED)).all():
                self._library(clinic.id, clinic.pages_revision)

    def _prepared(self, tx: Transaction, clinic: Clinic, agent: str, tools: Sequence[str]) -> tuple[Examples, Library]:
        return self._trained(tx, clinic.org_id, agent, tools), self._library(clinic.id, clinic.pages_revision)

    def _trained(self, tx: Transaction, org_id: str, agent: str, tools: Sequence[str]) -> Examples:
        """While a tenant's tools are being learnt, its callers are understood as if it had none."""
        if own := _tenant_examples(tx, org_id, agent, tools):
            with suppress(TimeoutError):
                return self._training(agent, own).result(TRAINING_WAIT_S)
        return self._agent_examples(agent)

    def _searcher(self) -> Searcher:
        with self._loading:
            self._loaded_searcher = self._loaded_searcher or Searcher(self._installation.environment.models_dir)
            return self._loaded_searcher

    def _start_training(self, agent: str, own: TenantExamples) -> Future[Examples]:
        return self._trainer.submit(self._train, agent, own)

    def _train(self, agent: str, own: TenantExamples = ()) -> Examples:
        examples = {code: dict(intents) for code, intents in self._installation.profile(agent).examples.items()}
        for language, tool_id, phrases in own:
            examples.setdefault(language, {})[tool_id] = list(phrases)
        return self._searcher().examples(examples)

    def _index(self, clinic_id: str, _revision: str) -> Library:
        with self._installation.store.reading() as tx:
            pages = list_pages(tx, clinic_id)
        return self._searcher().library(
            [Page(f"{p.language}/{p.slug}", p.language, p.title, p.markdown) for p in pages]
        )
