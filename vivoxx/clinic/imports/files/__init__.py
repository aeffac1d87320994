"""A file as people really save it, turned into values. Nothing here knows the database.

`sheets` gives rows of text, `table` finds the columns among them, and `dates`, `times` and `people` read those.
"""
