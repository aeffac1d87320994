"""A browser without a screen: it keeps cookies, and says which site its requests come from."""

import httpx

PASSWORD = "correct horse battery"
NORA = {"name": "Nora Lang", "email": "nora@clinic.example", "role": "receptionist", "orgIds": ["demo"]}


def browser_of(api, address=None):
    origin = str(api.http.base_url).rstrip("/")
    headers = {"origin": origin, "connection": "close"} | ({"x-forwarded-for": address} if address else {})
    return httpx.AsyncClient(base_url=origin, headers=headers, verify=False, trust_env=False, timeout=60)


def secret_of(link):
    return link["url"].partition("#")[2]


async def accept(browser, link, password=PASSWORD):
    return await browser.post("/v1/welcome", json={"secret": secret_of(link), "password": password})


async def try_password(browser, password=PASSWORD, email=NORA["email"]):
    return await browser.post("/v1/login", json={"email": email, "password": password})


async def is_logged_in(browser, **headers):
    return (await browser.get("/v1/me", headers=headers)).is_success
