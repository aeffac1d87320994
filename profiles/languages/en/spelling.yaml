letters:
  a: ay, aye, alpha, alfa
  b: be, bee, bravo
  c: see, sea, cee, charlie
  d: dee, delta
  e: ee, echo
  f: ef, eff, foxtrot
  g: gee, golf
  h: aitch, haitch, age, hotel
  i: eye, india
  j: jay, juliet, juliett
  k: kay, kilo
  l: el, ell, elle, lima
  m: em, mike
  n: en, november
  o: oh, oscar
  p: pee, pea, papa
  q: cue, queue, quebec
  r: are, ar, romeo
  s: es, ess, sierra
  t: tee, tea, tango
  u: you, uniform
  v: vee, victor
  w: double-u, double you, whiskey, whisky
  x: ex, x-ray
  y: why, wye, yankee
  z: zed, zee, zulu
roles:
  twice: double, two
  as_in: as in, for, like, as for
  skipped: uh, um, er, erm, and, then, hyphen, dash, space, apostrophe, capital, umlaut, with an (accent|umlaut)
  restarts: sorry, i mean, start again
  lead_in: >
    i (said|can|will|don't|do|am|have|want|need|think), thank you, (can|could|do|are|did) you, you (spell|are),
    with (a|an), OK, a (moment|second|minute)
