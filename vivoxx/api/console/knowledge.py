"""A clinic's Knowledge page, and the editor of one page."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from sse_contract.search import MAX_UTTERANCE_CHARS, Query
from vivoxx.api.console.rendering import go_to, render
from vivoxx.api.routes.knowledge import AsEditor
from vivoxx.api.services import AsStaff, Parts
from vivoxx.api.uploads import read_uploads
from vivoxx.clinic.documents import MAX_FILE_BYTES, MAX_PAGE_CHARS
from vivoxx.clinic.knowledge import pages, questions
from vivoxx.clinic.knowledge.editing import slug_for
from vivoxx.clinic.knowledge.pages import NO_PAGE, PageText, PageView
from vivoxx.clinic.search import Page, split_page
from vivoxx.store import Transaction
from vivoxx.tenancy.actors import Staff, clinic_for
from vivoxx.tenancy.plan import parsed, plan_of
from vivoxx.tenancy.problems import Invalid, Rejected

HOME = "/console/clinics/{clinic_id}/knowledge"
MAX_FORM_BYTES = 16 * MAX_PAGE_CHARS

router = APIRouter(prefix=HOME)


@router.get("")
def overview(request: Request, parts: Parts, staff: AsStaff, clinic_id: str, language: str = "") -> Response:
    with parts.store.reading() as tx:
        clinic, stored = clinic_for(tx, staff, clinic_id), pages.list_pages(tx, staff, clinic_id)
    code = plan_of(clinic).language_for(language)
    shown = sorted((page for page in stored if page.language == code), key=lambda page: page.title.casefold())
    max_mb = MAX_FILE_BYTES >> 20
    return render(
        request, "knowledge/overview.html", staff=staff, clinic=clinic, language=code, pages=shown, max_mb=max_mb
    )


@router.get("/new")
def new_page(
    request: Request, parts: Parts, staff: AsStaff, clinic_id: str, language: str = "", topic: str = ""
) -> Response:
    """With a `topic`, it is the answer to that question."""
    with parts.store.writing() as tx:
        code = plan_of(clinic_for(tx, staff, clinic_id)).language_for(language)
        title = questions.find_wording(tx, staff, clinic_id, topic).text if topic else ""
        blank = PageView(language=code, slug="", title=title, markdown="", revision=NO_PAGE)
        return _editor_page(request, tx, staff, clinic_id, blank)


@router.get("/pages/{language}/{slug}")
def edit_page(request: Request, parts: Parts, staff: AsStaff, clinic_id: str, language: str, slug: str) -> Response:
    with parts.store.reading() as tx:
        return _editor_page(request, tx, staff, clinic_id, pages.find_page(tx, staff, clinic_id, language, slug))


@router.post("/pages/{language}")
async def save_page(request: Request, editor: AsEditor, language: str) -> Response:
    form = (await read_uploads(request, MAX_FORM_BYTES)).texts
    slug, markdown = form.pop("slug", ""), form.pop("markdown", "").replace("\r\n", "\n")
    text = parsed(PageText, {**form, "markdown": markdown})
    page = await editor.save(language, slug_for(text.title) if text.based_on in (None, NO_PAGE) else slug, text)
    return go_to(request, _address(editor.clinic_id, page), "Saved. Callers get it from now on.")


@router.delete("/pages/{language}/{slug}")
async def delete_page(request: Request, editor: AsEditor, language: str, slug: str) -> Response:
    await editor.delete(language, slug)
    return go_to(request, _home(editor.clinic_id, language), "Deleted.")


@router.post("/uploads/{language}")
async def upload_pages(request: Request, editor: AsEditor, language: str) -> Response:
    uploads = await read_uploads(request, MAX_FILE_BYTES)
    made, refusals = [], []
    for file in uploads.files("file"):
        try:
            made.append(await editor.upload(language, file.name, file.content, replaces="replace" in uploads.texts))
        except Rejected as error:
            refusals.append(f"{file.name}: {error}")
    if refusals:
        raise Invalid("unreadable_file", " ".join([*refusals, *["The other files were added."] * bool(made)]))
    if len(made) == 1:
        return go_to(request, _address(editor.clinic_id, made[0]), "Added. Check what callers will hear.")
    return go_to(request, _home(editor.clinic_id, language), f"Added {len(made)} pages.")


@router.post("/ask/{language}")
def ask(
    request: Request,
    parts: Parts,
    editor: AsEditor,
    language: str,
    text: Annotated[str, Form(max_length=MAX_UTTERANCE_CHARS)],
) -> Response:
    with parts.store.reading() as tx:
        answer = editor.ask(tx, Query(text=text, locale=language))
        return render(
            request, "knowledge/answer.html", clinic=clinic_for(tx, editor.staff, editor.clinic_id), answer=answer
        )


@router.get("/unanswered")
def unanswered(request: Request, parts: Parts, editor: AsEditor) -> Response:
    with parts.store.reading() as tx:
        clinic = clinic_for(tx, editor.staff, editor.clinic_id)
    return render(request, "knowledge/unanswered.html", clinic=clinic, topics=questions.list_topics(editor))


@router.delete("/unanswered/{topic_id}")
def dismiss(request: Request, parts: Parts, editor: AsEditor, topic_id: str) -> Response:
    questions.dismiss_topic(editor, topic_id)
    return unanswered(request, parts, editor)


def _editor_page(request: Request, tx: Transaction, staff: Staff, clinic_id: str, page: PageView) -> Response:
    passages = split_page(Page(page.slug, page.language, page.title, page.markdown))
    clinic = clinic_for(tx, staff, clinic_id)
    return render(request, "knowledge/page.html", staff=staff, clinic=clinic, page=page, passages=passages)


def _home(clinic_id: str, language: str) -> str:
    return f"{HOME.format(clinic_id=clinic_id)}?language={language}"


def _address(clinic_id: str, page: PageView) -> str:
    return f"{HOME.format(clinic_id=clinic_id)}/pages/{page.language}/{page.slug}"
