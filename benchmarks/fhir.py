"""Times the copy and a booking against a FHIR server that may be filled with invented records.

python -m tests.fhir.hapi.process python -m benchmarks.fhir
"""

import datetime as dt
import os
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from typing import Any

import httpx
from more_itertools import batched

from benchmarks.tool_calls import KEY, Timings, all_slots, api_running, book, random_patient
from vivoxx.clinic import demo
from vivoxx.tenancy.plan import ClinicPlan
from voice_providers.transport import origin_of

PATIENTS = 2000
SLOTS = 2000
CALLS = 30
ENTRIES_PER_TRANSACTION = 200
OPERATOR_KEY = "the-benchmarks-operator-key"
CLINIC = f"/v1/clinics/{demo.CLINIC_ID}"


def records(plan: ClinicPlan, patients: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for clinician in plan.clinicians:
        yield {"resourceType": "Practitioner", "id": clinician.id}
        yield {"resourceType": "Schedule", "id": clinician.id, "actor": [{"reference": f"Practitioner/{clinician.id}"}]}
    for one in patients:
        name = {"given": [one["given"]], "family": one["family"]}
        yield {"resourceType": "Patient", "id": one["id"], "name": [name], "birthDate": str(one["birth_date"])}
    for number, slot in enumerate(islice(all_slots(plan, dt.datetime.now(dt.UTC)), SLOTS)):
        times = {edge: slot[edge].isoformat() for edge in ("start", "end")}
        schedule = {"reference": f"Schedule/{slot['clinician_id']}"}
        yield {"resourceType": "Slot", "id": f"s{number}", "status": "free", "schedule": schedule} | times


def fill(fhir_url: str, resources: Iterator[dict[str, Any]]) -> None:
    for some in batched(resources, ENTRIES_PER_TRANSACTION):
        entries = [
            {"resource": one, "request": {"method": "PUT", "url": f"{one['resourceType']}/{one['id']}"}} for one in some
        ]
        bundle = {"resourceType": "Bundle", "type": "transaction", "entry": entries}
        httpx.post(fhir_url, json=bundle, timeout=None, trust_env=False).raise_for_status()


def connect(operator: httpx.Client, fhir_url: str, plan: ClinicPlan) -> float:
    """Gives the seconds until the first copy is complete."""
    operator.put(f"/v1/organisations/{demo.ORG_ID}/webhook-origins", json=[origin_of(fhir_url)]).raise_for_status()
    practitioners = {clinician.id: f"Practitioner/{clinician.id}" for clinician in plan.clinicians}
    operator.put(f"{CLINIC}/fhir", json={"url": fhir_url, "practitioners": practitioners}).raise_for_status()
    began = time.perf_counter()
    while not (standing := operator.get(f"{CLINIC}/fhir").json())["canPromise"]:
        assert standing["problem"] is None, standing["problem"]
        time.sleep(0.1)
    return time.perf_counter() - began


def main() -> None:
    fhir_url, rng, timings = os.environ["FHIR_URL"], random.Random(0), Timings(list)
    patients = [random_patient(rng, number) for number in range(PATIENTS)]
    keys = {"VIVOXX_SECRET_KEY": KEY, "VIVOXX_API_KEY": KEY, "VIVOXX_OPERATOR_KEY": OPERATOR_KEY}
    with (
        tempfile.TemporaryDirectory() as folder,
        api_running(keys | {"VIVOXX_DATA_DIR": folder, "VIVOXX_DEMO": "true"}) as url,
        httpx.Client(base_url=url, headers={"authorization": f"Bearer {OPERATOR_KEY}"}, trust_env=False) as operator,
    ):
        described = operator.get(CLINIC).raise_for_status().json()
        plan = ClinicPlan.model_validate({name: value for name, value in described.items() if name != "version"})
        fill(fhir_url, records(plan, patients))
        copy_s = connect(operator, fhir_url, plan)
        for patient in patients[:CALLS]:
            book(url, patient, timings)
    print(f"The first copy of {PATIENTS} patients and {SLOTS} slots took {copy_s:.1f} s.\n")
    print("| Call | Median | p95 |\n|---|---|---|")
    for label, times_ms in timings.items():
        print(f"| {label} | {statistics.median(times_ms):.1f} ms | {statistics.quantiles(times_ms, n=20)[18]:.1f} ms |")


if __name__ == "__main__":
    main()
