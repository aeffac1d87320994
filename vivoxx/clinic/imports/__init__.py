"""A practice's own files as a clinic's patients and appointments, and the way back: the desk's list and the export.

`importer` runs an import. It has the file read by `reading`, in a process of its own, and writes through `staging`.
"""
