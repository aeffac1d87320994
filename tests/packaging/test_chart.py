import subprocess

import pytest
import yaml

from vivoxx.config.environment import Environment


@pytest.fixture
def helm(require_program, pytestconfig):
    program = require_program("helm", "go install helm.sh/helm/v3/cmd/helm@v3.19.0")
    return lambda *arguments: subprocess.check_output([program, *arguments, pytestconfig.rootpath / "helm"], text=True)


def test_the_chart_passes_lint(helm):
    assert "0 chart(s) failed" in helm("lint", "--strict")


def test_the_charts_variables_are_settings_that_lead_to_its_own_services(helm, monkeypatch):
    manifests = list(yaml.safe_load_all(helm("template", "desk")))
    (settings,) = (manifest["data"] for manifest in manifests if manifest["kind"] == "ConfigMap")
    pods = [manifest["spec"]["template"]["spec"] for manifest in manifests if manifest["kind"] == "Deployment"]
    secrets = {variable["name"] for pod in pods for variable in pod["containers"][0]["env"]}
    known = {field.validation_alias or f"VIVOXX_{name.upper()}" for name, field in Environment.model_fields.items()}
    assert {*settings, *secrets} <= known

    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    services = [manifest for manifest in manifests if manifest["kind"] == "Service"]
    urls = {f"http://{service['metadata']['name']}:{service['spec']['ports'][0]['port']}" for service in services}
    assert urls == {Environment().url, Environment().speech_url}
