letters:
  a: ah, anatole
  b: bé, berthe
  c: cé, ces, célestin
  d: dé, des, désiré
  e: euh, eux, eugène
  f: effe, ef, françois
  g: gé, gaston
  h: ache, hache, henri
  i: irma
  j: ji, joseph
  k: ka, cas, kléber
  l: elle, el, aile, louis
  m: emme, em, aime, marcel
  n: enne, haine, nicolas
  o: oh, eau, au, oscar
  p: pé, pierre
  q: ku, quintal
  r: erre, air, ère, raoul
  s: esse, est-ce, suzanne
  t: té, thé, thérèse
  u: eu, ursule
  v: vé, victor
  w: double v, double vé, william
  x: ixe, xavier
  y: i grec, y grec, yvonne
  z: zède, zed, zoé
roles:
  twice: deux, double
  as_in: comme, comme dans
  skipped: >
    et, puis, ensuite, tiret, trait [0], espace, apostrophe, majuscule, [avec] [un] accent [aigu|grave|circonflexe],
    tréma, cédille
  restarts: pardon, je recommence
  lead_in: OK, il y a
