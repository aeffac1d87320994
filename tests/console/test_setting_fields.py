from vivoxx.api.console.setting_fields import sections
from vivoxx.tenancy.cascade import field_paths


def test_the_form_has_a_row_for_every_setting():
    languages = ("en", "de")
    in_the_form = [field.path for section in sections(languages).values() for field in section]
    assert sorted(in_the_form) == sorted(field_paths(languages))
