"""A clinic's diary on a FHIR R4 server. `refresh` keeps a local copy, which calls and the desk read.

`writes` sends each entry to the server once. `connections` and `checkup` are what an admin does.
"""
