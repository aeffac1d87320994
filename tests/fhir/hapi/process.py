"""Starts HAPI FHIR. Maven fetches it the first time.

`python -m tests.fhir.hapi.process COMMAND` runs a command with an empty server at `$FHIR_URL`.
"""

import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

FOLDER = Path(__file__).parent
CLASS_PATH_GOAL = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:build-classpath"
QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx1g", "-XX:-UsePerfData"]
READY = "Ready: "


@contextmanager
def running_hapi(folder):
    """Gives its base URL. Its log is left in `folder`."""
    class_path, log = folder / "class-path", folder / "hapi.log"
    maven = ["mvn", "--batch-mode", "--quiet", CLASS_PATH_GOAL, f"-Dmdep.outputFile={class_path}"]
    subprocess.run(maven, cwd=FOLDER, check=True)
    quiet = "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn"
    java = ["java", *QUICK_START, quiet, "-cp", class_path.read_text(), FOLDER / "Hapi.java"]
    with (
        log.open("wb") as errors,
        subprocess.Popen(
            java, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors, text=True
        ) as hapi,
    ):
        url = next((line.removeprefix(READY).strip() for line in hapi.stdout if line.startswith(READY)), None)
        assert url, log.read_text()[-4000:]
        yield url


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, running_hapi(Path(scratch)) as base:
        sys.exit(subprocess.run(sys.argv[1:], env=os.environ | {"FHIR_URL": base}, check=False).returncode)
