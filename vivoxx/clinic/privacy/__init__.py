"""What a clinic owes its patients: words that expire, a copy or an erasure on request, and a trail of who looked.

Masking happens earlier, as `calls.write_up` passes each event to the journal.
"""

from vivoxx.clinic.privacy.erasure import Erased, Erasure, erase_call, erase_patient
from vivoxx.clinic.privacy.export import Export, export_patient
from vivoxx.clinic.privacy.holdings import Overview, Selection, overview_of
from vivoxx.clinic.privacy.retention import (
    ClinicRetention,
    ClinicRetentionView,
    Retention,
    clinic_retention,
    organisation_retention,
    set_clinic_retention,
    set_organisation_retention,
    sweep,
)
from vivoxx.clinic.privacy.trail import TrailEntry, TrailQuery, read_trail, verify_chain

__all__ = [
    "ClinicRetention",
    "ClinicRetentionView",
    "Erased",
    "Erasure",
    "Export",
    "Overview",
    "Retention",
    "Selection",
    "TrailEntry",
    "TrailQuery",
    "clinic_retention",
    "erase_call",
    "erase_patient",
    "export_patient",
    "organisation_retention",
    "overview_of",
    "read_trail",
    "set_clinic_retention",
    "set_organisation_retention",
    "sweep",
    "verify_chain",
]
