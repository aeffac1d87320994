"""The desk copilot's tool: counts, averages and the first rows for a typed query. No SQL comes from outside.
A report holds patients' ids, and `names` gives their names to a log-in that may see them."""

from vivoxx.clinic.reports.asking import Order, fill, names, take_order
from vivoxx.clinic.reports.runs import note_run

__all__ = ["Order", "fill", "names", "note_run", "take_order"]
