number_follows: >-
  (mon|votre|quel|le|son|notre) numéro, numéro de (téléphone|portable), (mon|votre) (portable|téléphone|fixe),
  (vous|me|nous) (rappeler|joindre), rappelez-moi, joignable
address_follows: mail est, mail c'est, email est, email c'est, courriel est, courriel c'est
at: arobase, arrobase, arobas
dot: point
in_addresses: tiret du bas, tiret bas, tiret, trait d'union
