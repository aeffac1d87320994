"""A stock Piper voice, split in memory into text encoder, flow and vocoder, so that it speaks in chunks."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
import onnxruntime  # type: ignore[import-untyped]
from numpy.typing import NDArray

Floats = NDArray[np.float32]

# These names hold for the English voices ljspeech-medium, john-medium and cori-high.
PRIOR, MASK, LATENT, DURATIONS = "/Add_output_0", "/Cast_2_output_0", "/Mul_7_output_0", "/Ceil_output_0"
SCALES = np.array([0.667, 1, 0.8], np.float32)
SAMPLES_PER_STEP = 256
FIRST_CHUNK_STEPS = 16
CHUNK_STEPS = 64
VOCODER_OVERLAP_STEPS = 14
FLOW_OVERLAP_STEPS = 32


def session_options() -> onnxruntime.SessionOptions:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    options.log_severity_level = 3
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return options


class SplitVoice:
    def __init__(self, path: Path) -> None:
        model = onnx.load(path)
        model.graph.value_info.extend(
            onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None)
            for name in (PRIOR, MASK, LATENT, DURATIONS)
        )

        def part(inputs: list[str], outputs: list[str]) -> onnxruntime.InferenceSession:
            graph = onnx.utils.Extractor(model).extract_model(inputs, outputs).SerializeToString()
            return onnxruntime.InferenceSession(graph, session_options(), providers=["CPUExecutionProvider"])

        self._encoder = part(["input", "input_lengths", "scales"], [PRIOR, DURATIONS])
        self._flow = part([PRIOR, MASK], [LATENT])
        self._vocoder = part([LATENT], ["output"])

    def encode(self, phoneme_ids: list[int]) -> Floats:
        inputs = {"input": [phoneme_ids], "input_lengths": [len(phoneme_ids)], "scales": SCALES}
        return np.asarray(self._encoder.run(None, inputs)[0])

    def chunks(self, prior: Floats) -> Iterator[Floats]:
        steps, start = prior.shape[2], 0
        latent = self._latent(prior[..., : FIRST_CHUNK_STEPS + VOCODER_OVERLAP_STEPS + FLOW_OVERLAP_STEPS])
        while start < steps:
            if start and latent.shape[2] < steps:  # The rest, once the first chunk is out.
                latent = self._latent(prior)
            end = min(steps, start + (CHUNK_STEPS if start else FIRST_CHUNK_STEPS))
            padded_start = max(0, start - VOCODER_OVERLAP_STEPS)
            audio = self._vocoder.run(None, {LATENT: latent[..., padded_start : end + VOCODER_OVERLAP_STEPS]})[0]
            yield audio.ravel()[(start - padded_start) * SAMPLES_PER_STEP : (end - padded_start) * SAMPLES_PER_STEP]
            start = end

    def _latent(self, prior: Floats) -> Floats:
        return np.asarray(self._flow.run(None, {PRIOR: prior, MASK: np.ones_like(prior[:, :1])})[0])
