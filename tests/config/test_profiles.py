import re

import pytest

from vivoxx.config.profiles import BadProfile, load_profiles


def write_agent(root, manifest, phrases=""):
    (root / "lobby" / "phrases").mkdir(parents=True)
    (root / "lobby" / "profile.yaml").write_text(manifest, "utf-8")
    (root / "lobby" / "phrases" / "en.yaml").write_bytes(phrases.encode("utf-8-sig"))
    return root


def test_every_language_has_every_phrase_with_the_same_values():
    def shape(phrases):
        return {key: set(re.findall(r"\{(\w+)", template)) for key, template in phrases.items()}

    phrases = load_profiles()["receptionist"].phrases
    assert shape(phrases["de"]) == shape(phrases["fr"]) == shape(phrases["en"])


def test_an_agent_takes_what_it_leaves_out_from_the_one_it_extends(tmp_path):
    write_agent(tmp_path, "extends: receptionist\nsettings: {tools: [check_in]}", "button:\r\n  no: No\r\n  yes: 10:30")
    lobby = load_profiles(tmp_path)["lobby"]
    assert lobby.settings["tools"] == ["check_in"]
    assert lobby.settings["persona"]
    assert (lobby.phrases["en"]["button.no"], lobby.phrases["en"]["button.yes"]) == ("No", "10:30")
    assert lobby.phrases["de"] == load_profiles()["receptionist"].phrases["de"]


@pytest.mark.parametrize(
    ("manifest", "cause"),
    [
        ("extends: nobody", "not one of: desk-copilot, receptionist"),
        ("settings: {llm: {temprature: 1}}", "llm.temprature"),
        ("settings: [", "not YAML"),
    ],
)
def test_a_mistake_names_its_file_and_its_cause(tmp_path, manifest, cause):
    with pytest.raises(BadProfile, match=f"(?s)lobby.*{cause}"):
        load_profiles(write_agent(tmp_path, manifest))
