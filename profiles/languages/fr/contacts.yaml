number_follows: >-
  (mon|votre|quel|le|son|notre) numéro, numéro de (téléphone|portable), (mon|votre) (portable|téléphone|fixe),
  (vous|me|nous) (rappeler|joindre), rappelez-moi, joignable
at: arobase, arrobase, arobas
dot: point
in_addresses: tiret du bas, tiret bas, tiret, trait d'union
