"""The settings form and its history, the same at each layer of the cascade."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from vivoxx.api.console import history, setting_form
from vivoxx.api.console.forms import Posted
from vivoxx.api.console.rendering import go_to, render
from vivoxx.api.routes import settings
from vivoxx.api.routes.settings import KnownVoices
from vivoxx.api.services import AsStaff, Parts, Services
from vivoxx.store.tables import Clinic, Organisation
from vivoxx.tenancy import layers, revisions
from vivoxx.tenancy.actors import Staff
from vivoxx.tenancy.installation import Place
from vivoxx.tenancy.plan import plan_of
from vivoxx.tenancy.revisions import Version

router = APIRouter()


def _add_pages(path: str, find_place: Callable[..., Place]) -> None:
    here = Depends(find_place)

    @router.get(path)
    def show(
        request: Request, parts: Parts, staff: AsStaff, place: Annotated[Place, here], voices: KnownVoices
    ) -> Response:
        with parts.store.reading() as tx:
            clinic = tx.get(Clinic, place.clinic_id or "")
            languages = plan_of(clinic).languages if clinic else tuple(parts.installation.languages)
            saved = layers.read(tx, place)
            sections = setting_form.rows_of(tx, place, saved.content, languages, parts.installation, voices)
        shown = {"sections": sections, "version": saved.version, "has_voices": bool(voices)}
        return _render(request, parts, staff, place, "settings/form.html", shown)

    @router.post(path)
    def save(
        request: Request, parts: Parts, staff: AsStaff, place: Annotated[Place, here], voices: KnownVoices, form: Posted
    ) -> Response:
        with parts.store.writing() as tx:
            content = setting_form.edited(tx, place, form, parts.installation)
            layers.save(tx, staff, place, content, parts.installation, form.version, voices)
        return go_to(request, request.url.path, "Saved. New calls use it from now, and running calls keep theirs.")

    @router.get(f"{path}/history")
    def show_history(
        request: Request, parts: Parts, staff: AsStaff, place: Annotated[Place, here], before: Version | None = None
    ) -> Response:
        with parts.store.reading() as tx:
            past = history.page_of(tx, place.subject, before)
        return _render(request, parts, staff, place, "settings/history.html", {"past": past})

    @router.post(f"{path}/history/{{version}}")
    def restore(
        request: Request,
        parts: Parts,
        staff: AsStaff,
        place: Annotated[Place, here],
        voices: KnownVoices,
        version: Version,
        form: Posted,
    ) -> Response:
        with parts.store.writing() as tx:
            earlier = revisions.content_at(tx, place.subject, version)
            layers.save(tx, staff, place, earlier, parts.installation, form.version, voices)
        return go_to(request, request.url.path.rpartition("/")[0], f"Version {version} is restored.")


def _render(
    request: Request, parts: Services, staff: Staff, place: Place, template: str, shown: dict[str, object]
) -> Response:
    with parts.store.reading() as tx:
        clinic, organisation = tx.get(Clinic, place.clinic_id or ""), tx.get(Organisation, place.org_id or "")
    shown |= {"place": place, "agents": sorted(parts.installation.profiles)}
    return render(request, template, shown, staff=staff, clinic=clinic, organisation=organisation)


_add_pages("/console/installation/settings", settings.installation_place)
_add_pages("/console/installation/settings/profiles/{profile}", settings.profile_place)
_add_pages("/console/organisations/{org_id}/settings", settings.organisation_place)
_add_pages("/console/clinics/{clinic_id}/settings", settings.clinic_place)
