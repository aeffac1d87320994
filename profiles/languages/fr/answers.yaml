roles:
  unsure: >
    peut-être, éventuellement, probablement, sans doute, c'est possible, bonne question, pour (madame|monsieur), bof,
    mouais, aucune idée, (sais|sait) pas, chais pas, pas [très|trop|vraiment|tout à fait] (sûr|sûre|certain|certaine),
    ça dépend, hésite, à voir, on verra, faut voir, je (crois|pense|suppose|imagine), j'imagine, j'espère, il me semble,
    (devrait|pourrait) (aller|marcher|convenir), réfléchir, vérifier, attendez, attends,
    (un|une) (instant|moment|seconde|minute), pas (faux|mal), presque, à peu près, oui et non, ou, peu importe,
    vous êtes (sûr|sûre), est-ce (correct|bon|exact|sûr), normalement, a priori, si vous voulez
  echoes: est-ce, êtes-vous, puis-je, serait-ce
  requests: (pouvez|pourriez) vous
  no: >
    no,
    non, nan, jamais, faux, incorrect, inexact, négatif, erreur, trompez, trompé,
    pas (du tout|question|ça|vraiment|maintenant|encore|possible|exactement|tout à fait|la peine),
    (surtout|absolument|certainement|plutôt|sûrement) pas, pas (disponible|libre), je [ne] (crois|pense) pas,
    je (crois|pense) que non, (va|convient|marche|peux|veux|arrange|souhaite) pas, laissez tomber, oubliez, stop,
    arrêtez, refuse, impossible, rien [d'autre], (c'est|ce sera|ça sera) tout, ça ira comme ça, ça ira merci, sans façon
  changes: >
    mais, plutôt, cependant, par contre, sauf, en fait, finalement, changer, changez, autre, plus (tôt|tard), préfère,
    préférerais, mieux, au lieu, à la place, à condition, seulement si, je voulais dire,
    avec (le docteur|docteur|le dr|dr|madame|monsieur)
  negates: pas, ne, n, aucun, aucune, ni
  yes: >
    oui, ouais, ouaip, ok, okay, d'accord, d'acc, entendu, exact, exactement, correct, parfait, parfaitement, très bien,
    bien sûr, c'est (bien|bon|ça|cela|vrai|juste|moi|noté), c'est (bien|toujours) (ça|cela|moi), tout à fait,
    c'est tout à fait [ça], absolument, certainement, évidemment, effectivement, en effet, volontiers, avec plaisir,
    super, génial, impeccable, excellent, nickel, affirmatif, confirme, confirmez, confirmé, valide, validez, j'accepte,
    ça marche, ça roule, ça [me|nous] va, cela me va, convient, m'arrange, allez-y, vas-y, allons-y, faites-le,
    faites donc, on fait (ça|comme ça), je veux bien, je [le] prends, voilà,
    (pas de|aucun|sans) (problème|souci|soucis), pourquoi pas, mais (oui|bien sûr|certainement), tout est (bon|juste),
    c'est tout bon, ça ira très bien, idéal, impec, confirmer, on y va, formidable, top, carrément, assurément,
    naturellement, je suis (libre|disponible), ça (marche|fonctionne), c'est (entendu|ok|d'accord),
    faisons (ça|comme ça), oui-oui
  harmless: >
    c'est, ce, ça, cela, est, sera, serait, me, moi, nous, vous, tout, très, bien, bon, vraiment, merci, beaucoup,
    s'il (vous|te) plaît, svp, suis, ah, oh, eh, madame, monsieur, rendez-vous, semble, paraît, comme ça, pouvez,
    gentil, ira, aussi, là, cette (heure|date), cet horaire, ce créneau, complètement, entièrement, infiniment,
    à bientôt
  # Harmless, but a turn that ends in one has broken off.
  leads_on: voudrais, je, j, le, la, pour, euh, ben, bah, veux, m, l, et, alors, donc, au fait, une question
actions:
  book: (réservez|réserver|réserve) [le], inscrivez-moi, notez-le
  reschedule: (déplacez|déplacer|décalez|décaler|reportez) [le]
  cancel: (annulez|annuler|annule|supprimez|l'annuler|j'annule) [le]
  check_in: enregistrez-moi, m'enregistrer, enregistrez
  leave_request: (envoyez|transmettez|envoyer|transmettre) [le]
questions:
  risky: >
    et si, docteur, dr, médecin, réserver, déplacer, décaler, annuler, disponible, créneau, place, avant de, d'abord,
    vidéo, visio, téléconsultation, par téléphone, domicile, quelqu'un, confirmer, décider, le faire, l'avoir
  asks_freely: >
    où (est|sont|se trouve|se situe|dois-je|est-ce), où puis-je me garer, c'est où, combien, ça (coûte|dure) combien,
    comment (venir|y aller|on vient|je viens), (que|qu'est-ce que) (dois-je|je dois|faut-il), à quel étage,
    (dois-je|faut-il|est-ce que je dois|est-ce qu'il faut) (apporter|être|amener|payer|une)
  asks: >
    quel, quelle, quels, quelles, où, comment, y a-t-il, est-ce (que|qu'il), avez-vous, vous avez, pouvez-vous,
    pourriez-vous, puis-je, donnez-moi, acceptez-vous, prenez-vous, c'est quoi
  topic: >
    adresse, numéro, téléphone, parking, garer, tarif, tarifs, prix, ascenseur, toilettes, wifi, pharmacie, horaires,
    rappel, confirmation, accessible, carte vitale, mutuelle, carte
  plain: >
    l, les, un, une, de, du, des, votre, vos, sont, y a, donner, dire, indiquer, rappeler, avoir, cabinet, clinique,
    sur place, à côté, payer, par
