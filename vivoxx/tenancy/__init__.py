"""Who may do what: organisations and their clinics, credentials, the settings cascade, and sessions.

Functions take a transaction and an actor, and do their own authorising.
"""
