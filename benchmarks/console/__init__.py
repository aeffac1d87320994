"""Times every page of the console on an installation of 1,000 clinics and a million events.

python -m benchmarks.console
"""
