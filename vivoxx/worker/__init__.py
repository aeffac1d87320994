"""The LiveKit agent `vivoxx`: a room as the dialogue's `Channel`, with turn-taking, pacing and visemes.

`python -m vivoxx.worker` runs it. `call.py` has the steps of a call; `turns`, `playout` and `echo` do no I/O.
"""
