"""Measures Vivoxx from outside. `python -m benchmarks` times real calls beside two other pipelines.

`peers` holds those pipelines, and `text` scores the understanding of written phrases.
"""
