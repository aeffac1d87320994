roles:
  nothing: (a|one) second, first (time|of all), (at|last) (last|week|time|name), any (other|others|earlier|later)
  first: earliest, soonest, (the|that) (earlier|early|sooner|former|top), (earlier|early|sooner) (one|slot|time of those), first available
  middle: middle
  last: last, latest, final, latter, (the|that) (later|late|bottom), (later|late) (one|slot)
  numbered: (number|option|choice) <number>
  any: >
    any, anyone, anybody, anything, whichever, whoever, whatever, either, (don't|do not) (mind|care), (doesn't|does not) matter, no preference, you (choose|pick), up to you
  negation: >
    not, don't, do not, can't, cannot, except, apart from, other than, instead of, rather than, (anyone|anybody|anything) but, neither, nor, none, (doesn't|won't|does not) work, no good
  contrast: but, i want, i'd like, make it
  with: with, see, seeing
  padding: the, please, one please, thanks, i'll, take, um, uh, okay, yes, no, a, an, is, it, for, i, want, like, that, one
