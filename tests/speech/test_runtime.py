import numpy as np
import onnxruntime
import pytest

from vivoxx.ops.models.onnx_graph import Graph
from vivoxx.speech import runtime
from vivoxx.speech.runtime import CudaMissing, open_model

RANDOM = np.random.default_rng(0)
X, WEIGHT, BIAS = (RANDOM.normal(size=shape).astype(np.float32) for shape in [(3, 512), (512, 512), 512])
EXPECTED = (X @ WEIGHT.T + BIAS) @ WEIGHT.T


@pytest.fixture
def model(tmp_path):
    graph = Graph(tmp_path / "model.onnx")
    x = graph.input("x", np.float32, ["rows", 512])
    graph.output("y", graph.linear(graph.linear(x, WEIGHT, BIAS), WEIGHT), np.float32, ["rows", 512])
    graph.save()
    return tmp_path / "model.onnx"


def relative_error(session):
    return np.linalg.norm(session.run(None, {"x": X})[0] - EXPECTED) / np.linalg.norm(EXPECTED)


def test_a_quantised_model_is_near_the_exact_one(model):
    assert relative_error(open_model(model, "cpu")) < 0.03


def test_the_model_for_a_gpu_is_nearer_still(model, monkeypatch):
    monkeypatch.setattr(runtime, "CUDA", runtime.CPU)
    monkeypatch.setattr(onnxruntime, "preload_dlls", lambda: None)
    assert relative_error(open_model(model, "cuda")) < relative_error(open_model(model, "cpu"))


def test_asking_for_cuda_without_its_runtime_is_an_error(model, monkeypatch):
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: [runtime.CPU])
    with pytest.raises(CudaMissing, match="Install onnxruntime-gpu"):
        open_model(model, "cuda")


def test_cuda_that_fails_to_start_is_not_a_silent_run_on_the_cpu(model, monkeypatch):
    on_the_cpu = open_model(model, "cpu")
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: [runtime.CUDA, runtime.CPU])
    monkeypatch.setattr(onnxruntime, "preload_dlls", lambda: None)
    monkeypatch.setattr(runtime, "InferenceSession", lambda *_, **__: on_the_cpu)
    with pytest.raises(CudaMissing, match="nvidia-smi"):
        open_model(model, "cuda")
