"""An organisation and its clinics as one YAML file, to be kept in git.
It is applied through the same functions as the console's forms, whole or not at all."""

from vivoxx.clinic.tenant_file.applying import apply
from vivoxx.clinic.tenant_file.writing import export

__all__ = ["apply", "export"]
