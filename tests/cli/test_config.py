from typer.testing import CliRunner

from tests.api.serving import ADMIN_KEY
from tests.console.browsing import running_site
from vivoxx.cli import app


def test_a_tenant_is_exported_edited_rehearsed_and_applied(tmp_path):
    path = tmp_path / "demo.yaml"
    with running_site(tmp_path) as site:
        run = CliRunner(env={"VIVOXX_URL": site.url, "VIVOXX_API_KEY": ADMIN_KEY}).invoke
        exported = run(app, ["config", "export"]).stdout

        path.write_text(exported.replace("emergencyNumber", "emergencyNumbr"), "utf-8")
        refused = run(app, ["config", "apply", str(path)])
        line = exported.partition("emergencyNumber")[0].count("\n") + 1
        cause = "There is no such key. Did you mean emergencyNumber?"
        fault = f"Line {line}: clinics.riverside.details.emergencyNumbr: {cause}"
        assert (refused.exit_code, refused.stderr.splitlines()) == (1, [fault, "Nothing was applied."])

        path.write_text(exported.replace("emergencyNumber: '112'", "emergencyNumber: 999"), "utf-8")
        diff = ["clinics.riverside.details.emergencyNumber", "  - 112", "  + 999"]
        for flags, number in ((["--dry-run"], "112"), ([], "999")):
            assert run(app, ["config", "apply", str(path), *flags]).stdout.splitlines()[:-1] == diff
            assert site.ok("GET", "/v1/clinics/riverside")["emergencyNumber"] == number
