import pytest

from tests.api.client import EMMA, MARIA, THOMAS, gist

NOT_CONFIRMED = {"kind": "refused", "code": "not_confirmed", "values": {}, "needsStaff": True}
STRANGER = {"name": "Olga Nowak", "birth_date": "1985-03-14"}


async def test_a_mangled_name_is_settled_by_spelling_and_looks_like_a_stranger_until_then(api):
    call = await api.call()
    mangled = MARIA | {"name": "Nari Urshnid"}
    weak = await call.run("identify_patient", **mangled)
    assert gist(weak) == "need spelling"
    assert weak == await call.run("identify_patient", **MARIA | {"birth_date": "1985-03-15"})
    assert gist(await call.run("find_appointments")) == "refused not_identified"
    identified = await call.run("identify_patient", **mangled, spelling="SCHMIDT")
    assert identified["values"] == {
        "name": "Maria Schmidt",
        "given_name": "Maria",
        "birth_date": "1985-03-14",
        "is_child": False,
    }


async def test_a_spelling_must_be_exact_but_for_accents_and_hyphens(api):
    await api.add_patient("Jörg Peter", "Müller-Lüdenscheid")
    expected = {
        ("Jorg Miller", "MUELLER LUEDENSCHEID"): "done identified",
        ("Jorg Miller", "mullerludenscheid"): "done identified",
        ("mumble", "Jörg Müller-Lüdenscheid"): "done identified",
        ("Jorg Miller", "Miller-Lüdenscheid"): "refused no_match",
        ("Susanne Miller", "Müller-Lüdenscheid"): "refused no_match",
        ("Jorg Miller", "-"): "refused no_match",
    }
    for (name, spelling), outcome in expected.items():
        call = await api.call()
        assert (
            gist(await call.run("identify_patient", name=name, birth_date="1980-04-20", spelling=spelling)) == outcome
        )


async def test_twins_and_those_who_may_not_act_for_a_patient_get_the_same_refusal(api):
    anna = {"name": "Anna Becker", "birth_date": "2001-06-16"}
    for args in (anna, anna | {"spelling": "Becker"}, MARIA | {"acting_for": "other"}, MARIA | {"acting_for": "child"}):
        call = await api.call()
        assert await call.run("identify_patient", **args) == NOT_CONFIRMED
        assert gist(await call.run("check_in")) == "refused not_identified"


async def test_a_parent_acts_for_a_child(api):
    call = await api.call()
    assert (await call.run("identify_patient", **EMMA, acting_for="child"))["values"]["is_child"]


async def test_two_names_that_sound_the_same_are_told_apart_by_spelling(api):
    await api.add_patient("Maria", "Schmitt", MARIA["birth_date"])
    call = await api.call()
    assert gist(await call.run("identify_patient", **MARIA)) == "need spelling"
    assert (await call.run("identify_patient", **MARIA, spelling="Schmitt"))["values"]["name"] == "Maria Schmitt"


@pytest.mark.parametrize(("spelling", "tries"), [("Nowak", 3), (None, 5)])
async def test_after_too_many_failures_even_the_right_details_go_to_the_desk(api, spelling, tries):
    call = await api.call()
    outcomes = [await call.run("identify_patient", **STRANGER, spelling=spelling) for _ in range(tries)]
    assert outcomes.index(NOT_CONFIRMED) == tries - 1
    assert await call.run("identify_patient", **MARIA) == NOT_CONFIRMED


async def test_names_that_a_spelling_settles_do_not_add_up_to_failure(api):
    call, mangled = await api.call(), MARIA | {"name": "Nari Urshnid"}
    for _ in range(6):
        assert gist(await call.run("identify_patient", **mangled)) == "need spelling"
        assert gist(await call.run("identify_patient", **mangled, spelling="Schmidt")) == "done identified"


async def test_a_retried_request_is_one_failure(api):
    call = await api.call()
    for _ in range(4):
        outcome = await call.run("identify_patient", {"requestId": "r1"}, **STRANGER, spelling="Nowak")
        assert gist(outcome) == "refused no_match"


async def test_a_failed_identification_does_not_leave_the_last_patient_bound(api):
    call = await api.call(MARIA)
    await call.run("identify_patient", **STRANGER)
    assert gist(await call.run("find_appointments")) == "refused not_identified"


async def test_a_slow_identification_does_not_replace_the_one_that_corrected_it(api):
    call = await api.call()
    await call.run("identify_patient", {"turnId": 3}, **THOMAS)
    assert gist(await call.run("identify_patient", {"turnId": 2}, **MARIA)) == "refused superseded"
    assert (await call.run("find_appointments"))["values"]["appointments"][0]["clinician"] == "Dr Weber"
