import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vivoxx.tenancy.changes import Clash, changes_between, join

PATEL, WEBER, MARTIN = ({"id": name, "name": f"Dr {name}", "room": 1} for name in ("patel", "weber", "martin"))
BASE = {"clinicians": [PATEL, WEBER]}

PATHS = [(group, key) for group in "ab" for key in "xyz"]
layers = st.dictionaries(st.sampled_from(PATHS), st.integers(0, 2))


def nested(flat):
    return {group: {key: value for (one, key), value in flat.items() if one == group} for group, _ in flat}


@settings(derandomize=True, deadline=None, max_examples=300)
@given(layers, layers, layers)
def test_a_join_loses_neither_editors_change_and_clashes_only_over_one_value(base, mine, theirs):
    edits = {path: {side.get(path) for side in (mine, theirs)} - {base.get(path)} for path in PATHS}
    if any(len(values) == 2 for values in edits.values()):
        with pytest.raises(Clash):
            join(nested(base), nested(mine), nested(theirs))
        return
    wanted = {path: next(iter(values), base.get(path)) for path, values in edits.items()}
    joined = join(nested(base), nested(mine), nested(theirs))
    assert {(group, key): joined.get(group, {}).get(key) for group, key in PATHS} == wanted


def test_two_editors_may_change_different_items_of_a_list():
    mine, theirs = {"clinicians": [PATEL | {"room": 2}, WEBER]}, {"clinicians": [PATEL, MARTIN]}
    assert join(BASE, mine, theirs) == {"clinicians": [PATEL | {"room": 2}, MARTIN]}


def test_an_item_that_one_removes_and_the_other_adds_to_is_a_clash():
    with pytest.raises(Clash):
        join(BASE, {"clinicians": [WEBER]}, {"clinicians": [PATEL | {"floor": 3}, WEBER]})


def test_a_change_names_a_lists_item_by_its_id_and_a_new_order_is_a_change():
    [moved] = changes_between(BASE, {"clinicians": [PATEL, WEBER | {"room": 2}]})
    assert (moved.path, moved.before, moved.after) == ("clinicians.weber.room", 1, 2)
    [reordered] = changes_between(BASE, {"clinicians": [WEBER, PATEL]})
    assert reordered.after == ["weber", "patel"]
