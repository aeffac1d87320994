other_names: {1: "ein, eine", 2: zwo, 5: fuenf, 12: zwoelf, 15: fuenfzehn, 100: hundert}
centuries:
  1900: neunzehnhundert, neunzehnhundertund, tausendneunhundert, eintausendneunhundert
  2000: zweitausend, zweitausendund, zwotausend
ordinal_endings: n, r, m, s
ordinal_suffixes: ., te, ten, ter
decimal_mark: ","
group_mark: "."
articles: ein, eine
in_phone_numbers:
  "+": +, plus
  twice: doppel, zweimal, doppelte
  thrice: dreimal
  nothing: ., /, äh, ähm, und, dann, die, strich, schrägstrich, durchwahl
