other_names:
  0: nought, naught
  100: hundred
misheard_alone: {2: "to, too", 4: for, 6: sex, 8: ate}
centuries:
  1900: nineteen hundred, nineteen hundred and
  2000: two thousand, two thousand and
ordinal_suffixes: st, nd, rd, th
decimal_mark: "."
group_mark: ","
articles: one
in_phone_numbers:
  "0": oh, o
  "+": +, plus
  twice: double
  thrice: triple, treble
  nothing: ., /, uh, um, er, erm, and, then, dash, hyphen, space
