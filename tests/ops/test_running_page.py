import re

from vivoxx.config.environment import Environment


def test_the_settings_table_lists_each_setting_with_its_default(pytestconfig):
    page = (pytestconfig.rootpath / "docs/running.md").read_text("utf-8")
    listed = dict(re.findall(r"^\| `((?:VIVOXX|LIVEKIT)_\w+)` \|(.*?)\|", page, re.MULTILINE))
    fields = {f.validation_alias or f"VIVOXX_{name.upper()}": f for name, f in Environment.model_fields.items()}
    assert listed.keys() == fields.keys()
    for variable, field in fields.items():
        if isinstance(field.default, str | int) and field.default != "":
            assert listed[variable].strip().lower() == f"`{field.default}`".lower()
