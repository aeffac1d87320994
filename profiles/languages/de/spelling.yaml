letters:
  a: ah, anton, ä, ärger, a umlaut
  b: be, beh, berta
  c: ce, zeh, ze, tse, cäsar
  d: de, deh, dora
  e: eh, emil
  f: ef, eff, friedrich
  g: ge, geh, gustav
  h: ha, hah, heinrich
  i: ih, ida
  j: jot, jott, julius
  k: ka, kah, kaufmann, konrad
  l: el, ell, ludwig
  m: em, emm, martha
  n: en, enn, nordpol
  o: oh, otto, ökonom, o umlaut
  p: pe, peh, paula
  q: ku, kuh, quelle
  r: er, err, richard
  s: es, ess, samuel, siegfried
  t: te, tee, teh, theodor
  u: uh, ulrich, übermut, u umlaut
  v: vau, fau, viktor
  w: we, weh, wilhelm
  x: ix, xanthippe, xaver
  y: ypsilon
  z: zett, zet, zacharias, zeppelin
  ss: eszett, scharfes s, ß
roles:
  twice: doppel, doppeltes, zwei, zweimal
  as_in: wie, wie in
  skipped: äh, ähm, und, dann, bindestrich, strich, leerzeichen, apostroph, großes, kleines
  restarts: entschuldigung, ich meine, nochmal
  lead_in: es (ist|schreibt), er (heißt|schreibt), man es, OK
