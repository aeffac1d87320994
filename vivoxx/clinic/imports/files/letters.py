"""Whether a name that was read as Windows-1252 was written in it, or looks like Dvoøák, Dêbski, Yýlmaz or MŸller."""

import re

ENCODINGS = {
    "windows-1252": "Western European (it is right as shown)",
    "windows-1250": "Central European",
    "windows-1254": "Turkish",
    "windows-1251": "Cyrillic",
    "cp850": "MS-DOS",
    "mac-roman": "Macintosh",
    "utf-16-le": "UTF-16 without a byte-order mark",
}
VOWEL = "[aeiouyáéíóú]"
WESTERN_USES = (
    "[ -~àâäåçéëíîóôöúüß’–´\xa0]",
    # Each of the rest is another letter in another code page, so it counts only where a Western language puts it.
    r"(?<!o)(?<!au|ei)á",  # ß
    r"è(?=(?:[bcdfglmnprstvyz][hlnr]?|bvr|[gq]u)e|ron|s\b)|(?<=[^aáeiu])è\b",  # č
    r"ê(?=[almnqruv]|che|s\b|tr?es?\b|t\b)",  # ę
    rf"(?<=\w)(?<!{VOWEL})æ",  # ć
    rf"(?<={VOWEL})ñ(?={VOWEL})",  # ń
    rf"(?<!{VOWEL})ø(?![aeiouáéí])",  # ř
    rf"(?<={VOWEL})ï(?![oá]|ar)",  # ď
    rf"(?<!{VOWEL})[ìò]\b",  # ě, ň
    "ã(?=[eo])|õ(?=e)",  # ă, ő
    "û(?=[lt])|(?<=o)û",  # ű
    "œ(?=u)",  # ś
)
ALL_WESTERN = re.compile(f"(?:{'|'.join(WESTERN_USES)})*+")
OUT_OF_PLACE = re.compile(r"[^ -~]{3}|[a-z][À-Ü]|[A-Z][À-Ü][a-z]")
"""A run of accents, or a capital within a word."""


def is_not_western(name: str) -> bool:
    return not name.isascii() and bool(OUT_OF_PLACE.search(name) or not ALL_WESTERN.fullmatch(name.lower()))
