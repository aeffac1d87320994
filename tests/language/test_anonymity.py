import pytest

from vivoxx.language import load_language


@pytest.mark.parametrize(
    ("language", "asked", "kept"),
    [
        ("en", "My name is Tom O'Neill, can I bring my dog?", "My name is [name], can I bring my dog?"),
        ("en", "Born 14 March 1985. Is there a lift?", "Born [date]. Is there a lift?"),
        ("en", "Will you text 0171 2345678 or tom@example.org?", "Will you text [phone] or [e-mail]?"),
        ("en", "Is there post for Mrs Muller?", "Is there post for Mrs [name]?"),
        ("de", "Ich heiße Jonas Weber, gibt es WLAN?", "Ich heiße [name], gibt es WLAN?"),
        ("fr", "Je m'appelle Luc Petit, avez-vous le wifi ?", "Je m'appelle [name], avez-vous le wifi ?"),
        ("en", "Does Dr Patel work on 24 December?", "Does Dr Patel work on 24 December?"),
    ],
)
def test_a_question_is_kept_without_who_asked_it(language, asked, kept):
    assert load_language(language).anonymous(asked, ["Eva", "Müller"]) == kept
