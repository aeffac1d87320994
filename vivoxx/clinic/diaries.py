"""Which diary a clinic keeps."""

from vivoxx.clinic.diary import Diary
from vivoxx.store import Transaction


def diary_of(tx: Transaction, clinic_id: str) -> Diary:
    return Diary(tx, clinic_id)
