import pytest

from vivoxx.clinic.search.pages import Page, split_page

FILLER = "Our nurses take samples every weekday morning in the room beside the main entrance. "


def passages(markdown, language="en"):
    return [excerpt.text for excerpt in split_page(Page("page", language, "Title", markdown))]


def test_each_section_is_a_passage_under_its_headings():
    page = Page(
        "page", "en", "Access", "Welcome.\n\n## Lift\n\nIt is\nleft.\n\n### Size\n\nWide.\n\n## Ramp\n\nOutside."
    )
    assert split_page(page) == [
        ("Access", "Welcome."),
        ("Access. Lift", "It is left."),
        ("Access. Lift. Size", "Wide."),
        ("Access. Ramp", "Outside."),
    ]


def test_markup_is_not_spoken():
    markdown = "Bring **photo** <b>ID</b> and [the form](https://example.org/form). ![map](map.png)\n\n```\ncode\n```"
    assert passages(markdown) == ["Bring photo ID and the form."]


def test_a_list_stays_with_the_line_that_leads_into_it():
    assert passages(f"{FILLER * 5}\n\nDo not take these:\n\n- aspirin\n- iron")[-1].endswith("these: aspirin. iron.")


def test_a_table_is_read_row_by_row_with_its_columns():
    assert passages("| Visit | Fee |\n|---|---|\n| Check-up | 40 |") == ["Visit: Check-up, Fee: 40."]


def test_a_table_without_headings_is_read_as_it_stands():
    assert passages("| | |\n|---|---|\n| Monday | 8 to 18 |\n| | |") == ["Monday, 8 to 18."]


def test_neither_an_indent_nor_a_leading_number_loses_words():
    assert passages("    Geschlossen:\n\n24. Dezember", "de") == ["Geschlossen: 24. Dezember."]


@pytest.mark.parametrize("gap", [" ", "\n\n"])
@pytest.mark.parametrize(
    ("language", "exception"),
    [
        ("en", "However, eat as usual if you have diabetes."),
        ("de", "Wenn Sie Diabetes haben, essen Sie wie immer."),
        ("fr", "Toutefois, mangez si vous êtes diabétique."),
    ],
)
def test_a_rule_is_never_parted_from_its_exception(language, exception, gap):
    for sentences_before in range(12):
        split = passages(f"{FILLER * sentences_before}Eat nothing for ten hours.{gap}{exception}", language)
        assert any(f"Eat nothing for ten hours. {exception}" in passage for passage in split)


def test_a_long_page_is_cut_short_and_loses_no_word():
    split = passages(FILLER * 40)
    assert max(map(len, split)) <= 450
    assert " ".join(split) == (FILLER * 40).strip()
