"""People who are logged in already, for tests that are about something else."""

import uuid

import httpx

from vivoxx.api.browsers import LOG_IN_COOKIE
from vivoxx.tenancy.access import logins, people
from vivoxx.tenancy.actors import SYSTEM


def log_in(site, client, role="admin", *, orgs=("demo",), clinics=(), name="Nora Lang"):
    """Gives a new person's cookie to a Playwright page or an httpx client. `site` is a `Site` or an `Api`."""
    reach = {} if role == "operator" else {"org_ids": orgs, "clinic_ids": clinics}
    new = people.NewPerson(name=name, email=f"{uuid.uuid4().hex[:8]}@clinic.example", role=role, **reach)
    with site.services.store.writing() as tx:
        person = people.add_person(tx, SYSTEM, new)
        secret = logins.log_in(tx, person)
    origin = str(site.http.base_url).rstrip("/")
    if isinstance(client, httpx.Client | httpx.AsyncClient):
        client.cookies.set(LOG_IN_COOKIE, secret, domain="127.0.0.1")
        client.headers["origin"] = origin
    else:
        client.context.add_cookies([{"name": LOG_IN_COOKIE, "value": secret, "url": origin}])
    return person
