"""Measures Vivoxx from outside. `python -m benchmarks` times real calls beside two other pipelines.

`peers` holds those pipelines, and `text` scores the understanding of written phrases.
"""

import os

# ONNX Runtime reports to its maker unless this is set before it is imported. The peers import nothing of Vivoxx.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
