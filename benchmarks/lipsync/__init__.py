"""Measures lip-sync over a real call in Chromium: the face's visemes against a recording of its loudspeaker.
Run it as `python -m benchmarks.lipsync`."""
