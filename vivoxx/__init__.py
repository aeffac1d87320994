"""Vivoxx: a receptionist with a face that runs wholly inside a clinic's network."""
