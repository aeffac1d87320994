other_names: {
  1: une, 21: vingt et une, 31: trente et une, 41: quarante et une, 51: cinquante et une,
  80: "quatre-vingt, huitante, octante", 200: deux cent, 800: huit cent, 70: septante, 71: septante et un,
  72: septante-deux, 73: septante-trois, 74: septante-quatre, 75: septante-cinq, 76: septante-six, 77: septante-sept,
  78: septante-huit, 79: septante-neuf, 81: huitante et un, 82: huitante-deux, 83: huitante-trois, 84: huitante-quatre,
  85: huitante-cinq, 86: huitante-six, 87: huitante-sept, 88: huitante-huit, 89: huitante-neuf, 90: nonante,
  91: nonante et un, 92: nonante-deux, 93: nonante-trois, 94: nonante-quatre, 95: nonante-cinq, 96: nonante-six,
  97: nonante-sept, 98: nonante-huit, 99: nonante-neuf,
}
centuries:
  1900: mille neuf cent, mil neuf cent, mille neuf cents, dix-neuf cent, dix-neuf cents
  2000: deux mille, deux mil
ordinal_endings: e
ordinal_suffixes: er, re, ère, e, ème, eme
decimal_mark: ","
group_mark: " "
articles: un, une
in_phone_numbers:
  "+": +, plus
  twice: double, deux fois
  thrice: triple, trois fois
  nothing: ., /, euh, et, puis, ensuite, tiret
