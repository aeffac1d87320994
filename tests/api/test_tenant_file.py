"""A tenant as a YAML file."""

import pytest
import yaml

from tests.api.client import RIVERSIDE, bearer, code_of
from tests.api.serving import ADMIN_KEY, OPERATOR_KEY

FILE = """\
organisation: north
name: North Health
settings:
  llm: {temperature: 0.5}
  locks: [llm.temperature]
clinics:
  harbour:
    details: &usual
      name: Harbour Clinic
      timeZone: Australia/Sydney
      languages: [en]
      emergencyNumber: 000
      hours:
        - weekdays: [0, 1]
          spans: [{opens: 8:30, closes: 12:30}]
    branding:
      colour: '#123456'
    settings:
      llm:
        mode: converse
  hills:
    details:
      <<: *usual
      name: Hills Clinic
"""


async def send(api, text, key=OPERATOR_KEY, **query):
    content = text if isinstance(text, bytes) else text.encode()
    return await api.http.post("/v1/config", content=content, headers=bearer(key), params=query)


async def apply(api, text, key=OPERATOR_KEY, **query):
    reply = await send(api, text, key, **query)
    assert reply.is_success, reply.text
    return reply.json()


async def export(api, org_id="demo"):
    return (await api.send("GET", f"/v1/organisations/{org_id}/config", key=OPERATOR_KEY)).text


async def test_a_file_founds_a_tenant_with_times_and_numbers_as_they_are_written(api, any_database):
    await apply(api, FILE)
    plan = await api.ok("GET", "/v1/clinics/hills", key=OPERATOR_KEY)
    assert (plan["name"], plan["emergencyNumber"]) == ("Hills Clinic", "000")
    assert plan["hours"][0]["spans"] == [{"opens": "08:30", "closes": "12:30"}]
    assert (await apply(api, FILE))["changes"] == []


async def test_an_export_changes_nothing_when_applied_and_makes_an_equal_tenant(api):
    origin = str(api.http.base_url).rstrip("/")
    await api.ok("PUT", "/v1/organisations/demo/webhook-origins", [origin], OPERATOR_KEY)
    parameters = {"properties": {"seats": {"type": "integer", "maximum": 8}}, "required": ["seats"]}
    tool = {
        "description": "no",
        "url": origin,
        "effect": "read",
        "examples": {"en": ["null"]},
        "parameters": parameters,
    }
    await api.ok("PUT", "/v1/organisations/demo/tools/order_taxi", tool)
    layer = {"stt": {"model": None}, "persona": "", "tools": ["order_taxi"], "greeting": {"fr": "Allô : « # » \n"}}
    await api.ok("PUT", f"{RIVERSIDE}/settings", layer)
    await api.ok("PUT", f"{RIVERSIDE}/retention", {"transcriptDays": 7})
    text = await export(api)
    assert "transcriptDays: 7" in text
    assert await apply(api, text, ADMIN_KEY) == {"organisation": "demo", "changes": [], "kept": [], "isApplied": True}
    twin = text.replace("organisation: demo", "organisation: twin").replace("  riverside:", "  lakeside:")
    await apply(api, twin)
    assert await export(api, "twin") == twin


async def test_a_dry_run_shows_the_diff_and_saves_nothing(api):
    before = await export(api)
    report = await apply(api, before.replace("minutes: 30", "minutes: 20"), ADMIN_KEY, dryRun=True)
    path = "clinics.riverside.details.visitTypes.check_up.minutes"
    assert (report["changes"], report["isApplied"]) == ([{"path": path, "before": 30, "after": 20}], False)
    assert await export(api) == before
    assert len(await api.ok("GET", f"{RIVERSIDE}/versions")) == 1


async def test_what_a_file_leaves_out_stays_unless_it_is_pruned_and_a_clinic_always_stays(api):
    await api.ok("PUT", "/v1/clinics/annex", await api.ok("GET", RIVERSIDE))
    await api.ok("PUT", f"{RIVERSIDE}/settings", {"persona": "Brisk."})
    tree = yaml.safe_load(await export(api))
    riverside = tree["clinics"]["riverside"]
    del tree["clinics"]["annex"], riverside["settings"], riverside["pages"]["en"]["parking"]
    report = await apply(api, yaml.safe_dump(tree))
    kept = ["clinics.annex", "clinics.riverside.pages.en.parking", "clinics.riverside.settings"]
    assert (report["changes"], report["kept"]) == ([], kept)
    assert (await apply(api, yaml.safe_dump(tree), prune=True))["kept"] == ["clinics.annex"]
    clinics = yaml.safe_load(await export(api))["clinics"]
    assert (list(clinics), clinics["riverside"]) == (["annex", "riverside"], riverside | {"settings": {}})


FAULTS = [
    ("timeZone", "timezone", 10, "Did you mean timeZone?"),
    ("closes", "close", 15, "Did you mean closes?"),
    ("temperature: 0.5", "temprature: 0.5", 4, "Did you mean temperature?"),
    ("clinics", "clinic", 6, "Did you mean clinics?"),
    ("Sydney", "Sidney", 10, "Did you mean Australia/Sydney?"),
    ("converse", "conversation", 20, "Did you mean converse?"),
    ("[llm.temperature]", "[llm.temp]", 5, "Did you mean llm."),
    ("'#123456'", "#123456", 17, "in quotes if it begins with #"),
    ("      languages: [en]", "      name: Twice", 11, "on line 9 too"),
    ("      languages", "\tlanguages", 11, "Indent with spaces"),
    ("[en]", "[no]", 11, "speak only"),
    ("mode: converse", "temperature: 1", 20, "The organisation has locked it"),
    ("  hills:", "  riverside:", 22, "this one is taken"),
    ("8:30", "8.30", 15, 'as in "08:30"'),
    ("organisation: north", "organisation: North", 1, "small letters"),
    ("*usual", "*unusual", 23, "&unusual"),
]


async def test_a_fault_names_its_line_and_its_cure_and_nothing_is_applied(api):
    for right, wrong, line, cure in FAULTS:
        message = (await send(api, FILE.replace(right, wrong))).json()["message"].splitlines()[0]
        assert message.startswith(f"Line {line}: "), message
        assert cure in message
    assert (await api.ok("GET", "/v1/organisations", key=OPERATOR_KEY))["total"] == 1


async def test_an_admin_can_neither_found_a_tenant_nor_widen_their_allow_list(api):
    assert code_of(await send(api, FILE, ADMIN_KEY)) == (404, "not_found")
    reply = await send(api, f"organisation: demo\nname: Demo\nwebhookOrigins: ['{api.http.base_url}']", ADMIN_KEY)
    assert reply.json()["message"].startswith("Line 3: webhookOrigins: This takes the role of operator")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_a_file_saved_on_windows_reads_the_same(api, encoding):
    await apply(api, FILE)
    assert (await apply(api, FILE.replace("\n", "\r\n").encode(encoding)))["changes"] == []


async def test_a_file_that_is_empty_deep_or_multiplied_by_aliases_is_refused(api):
    doubling = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
    for text in ("", "[]", "[" * 100_000, doubling, f"{FILE}---\n{FILE}", "name: Zoë".encode("cp1252")):
        assert code_of(await send(api, text)) == (422, "invalid_file")
