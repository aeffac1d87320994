# What staff ask the desk copilot. A word that is not here, and is no clinician or kind of visit, is not understood.
titles: dr, docteur, docteure, dre, pr, professeur
interjections: attends, attendez
meanings:
  # What is counted.
  subject=requests status=open: (dois-je|doit-on|faut-il|je dois|on doit|à) rappeler
  subject=appointments: >
    rendez-vous, rdv, rdvs, réservations, consultations, visites, planning, agenda, programme, programmés, planifiés,
    prévu, prévus, prévues, prévue, qui (avons-nous|a-t-on|on a), emploi du temps, journée (du|de) (docteur|dr),
    réservés, au programme
  subject=appointments grouping=status: >
    aperçu, résumé, vue d'ensemble, comment (se passe|s'est passée) la journée, où en (est-on|sommes-nous), le point
  subject=arrivals: >
    arrivées, arrivée, arrivés, arrivé, enregistrés, enregistré, enregistrements, venu, venus, venue, venues, présentés,
    présenté, déjà là, check-ins, arrivent, pointé, passés à la borne
  subject=waits: >
    attente, attentes, (temps|durée|délai|délais) d'attente, (a|ont|a-t-il|ont-ils|on|patients) [le plus] attendu,
    attendu, patienté, attendre
  subject=calls: >
    appels, appel, appelé, appelants, conversations, conversation, sessions, échanges, utilisé (la borne|l'assistante|
    l'assistant)
  subject=handoffs: >
    transferts, transfert, transférés, transféré, transférées, transmis, transmises, relais, passés à (l'accueil|
    un humain|quelqu'un), (passé|passer) la main, escaladés, escalades, redirigés, renvoyés, basculés, (demandé|
    demandent|voulu|voulaient) [à] [parler à] (un humain|une personne|quelqu'un|de l'aide), nous (ont|a) [-ils|
    -il] été (passés|passé|transmis|envoyés), été passés, passés à (l'équipe|nous), repris, reprises en main,
    intervenir, transférer, transfère
  subject=emergencies: urgences, urgence, alertes, alerte, alarmes
  subject=requests: >
    messages, message, demandes, demandes de rappel, rappels, rappel, rappeler, validations, approbations, (nouveaux|
    nouveau) (messages|message)
  subject=tools: outils, outil, actions, fonctions, intégrations, webhooks, appels d'outils, tâches
  subject=tools grouping=tool: >
    (quels|quel|quelles|quelle) [sont les] (outils|outil|actions|fonctions|intégrations|webhooks|tâches), par (outil|
    tâche)

  # Its status.
  status=late: retard, retards, retardataires, retardataire, tardives, tardifs, tard, pas à l'heure
  status=on_time: à l'heure, ponctuels, ponctuel, en avance
  subject=arrivals grouping=status: ponctualité
  status=absent: >
    absents, absent, absences, absentes, lapins, lapin, no-shows, manqués, manqué, manquent, manquants, non honorés,
    pas honorés, (pas|non|jamais) [encore] (venu|venus|venue|venues|arrivé|arrivés|arrivée|présenté|présentés|là|
    enregistrés), qui attend-on, (posé|posent) un lapin, (pas|jamais) (présentées|arrivées|pointé), fait faux bond,
    pas encore ici, (raté|ratés|loupé|manqué|oublié) (son|leur|leurs|le|un) rendez-vous
  status=expected: >
    attendus, attendues, est attendu, à venir, vient, viennent, restants, reste, restent, (doit|
    doivent) [encore] (venir|arriver)
  subject=appointments status=expected focus=earliest when=calendar: >
    (prochain|prochains|prochaine) (patient|patients|patiente|rendez-vous), qui est le (prochain|suivant),
    patient suivant, le (prochain|suivant), la (prochaine|suivante)
  status=seen: >
    vus, vu, vues, reçus en consultation, pris en charge, examinés, effectués, effectuées, réalisés, réalisées, (a|
    a-t-il|a-t-elle|avons-nous|a-t-on) reçus
  status=cancelled: annulés, annulé, annulées, annulations, annulation, décommandés, désistements
  status=waiting: attend, attendent, patientent, en attente, (salle|file) d'attente, (est|sont) là
  status=waiting focus=longest: (a|a-t-il|a-t-elle|pris|prend) du retard
  status=failed: >
    échoué, échoués, échouent, échec, échecs, erreurs, erreur, planté, panne, pannes, problèmes, raté, ratés,
    pas (marché|fonctionné|abouti), mal (passé|tourné), tombé en panne, tombés en panne, bugué, bugs, soucis,
    dysfonctionnements, incidents, (marche|marchent|fonctionne|fonctionnent) pas
  status=refused: refusés, refusé, refusées, refus, rejetés
  status=completed: réussis, réussi, réussies, terminés, abouti, aboutis, résolus, marché, fonctionné
  status=unfinished: abandonnés, abandonné, abandons, interrompus, inachevés, raccroché, pas terminés
  status=silent: silencieux, rien dit
  status=live: en cours, actifs
  status=open: ouverts, ouvertes, sans réponse, (non|pas) [encore] (traités|traitées), à traiter, en suspens
  status=answered: traités, traitées, répondu, clos
  status=any: tous les statuts, pas (seulement|que) les (retards|annulés|échecs), sans statut
  status=any threshold=any clinician=any visit_type=any: >
    sans (filtre|filtres), (enlève|retire|supprime|efface|enlevez) les filtres
  clinician=any: >
    tous les (médecins|docteurs|praticiens), tout le (monde|cabinet), toute (la clinique|l'équipe),
    n'importe quel médecin, pour tous
  visit_type=any: tous les (types|motifs) [de visite]
  threshold=any: sans (seuil|limite|minimum), (enlève|retire|supprime) le seuil, peu importe la durée

  # How long.
  relation=over: plus (de|d), au-delà (de|d), (supérieur|supérieure|supérieurs|supérieures) à, dépassant
  relation=at_least: au moins, ou plus, minimum
  relation=under: moins (de|d), (inférieur|inférieure|inférieurs|inférieures) à
  relation=at_most: au plus, pas plus (de|d), ou moins
  minutes=1: "<n> (minutes|minute|min|mn)"
  minutes=15: "[un] quart d'heure"
  minutes=30: "[une] demi-heure"
  minutes=60: "<n> (heure|heures)"

  # What is asked of it.
  focus=any: combien, nombre, total, au total, en tout, compte
  focus=most: >
    le plus [de|d], (principales|principaux|principale), (le|la) plus (chargé|chargée|occupé), (le|la|
    les) plus (fréquent|fréquente|fréquents|fréquentes|souvent)
  focus=fewest: le moins [de|d], (le|la) plus calme
  focus=longest: >
    (le|la|les) plus (longtemps|long|longue|longs|longues|gros), combien de temps, maximale, maximum, durée, pire,
    longtemps
  focus=shortest: (le|la|les) plus (court|courte|courts|courtes|rapide), le moins longtemps
  focus=average: moyenne, moyen, moyens, moyennes, d'habitude, en général
  focus=earliest: en premier, le premier, (le|la) plus (ancien|ancienne)
  focus=latest: en dernier, dernier, derniers, dernières, (le|la|les) plus (récent|récente|récents|récentes)
  grouping=day focus=most: (jour|journée) (le|la) plus (chargé|chargée)
  grouping=day focus=fewest: (jour|journée) (le|la) plus calme
  grouping=hour focus=most: heure la plus chargée, quand [y a-t-il|avons-nous|a-t-on] le plus [de|d]
  grouping=clinician: (par|quel|quels|chaque) (médecin|médecins|docteur|praticien|praticiens), chez qui
  grouping=visit_type: (par|quel|quels) (type|types) [de visite|de rendez-vous]
  grouping=status: par (statut|état|résultat|issue), (terminés|finis) comment
  grouping=reason: pourquoi, raisons, raison, motifs, motif, causes, cause
  grouping=language: langue, langues
  grouping=hour: >
    (par|quelle|quelles|chaque) (heure|heures), heure par heure, (heure|heures) de pointe, par tranche horaire
  grouping=weekday: (par|quel) jour de [la] semaine
  grouping=day: (par|quel|quels|chaque) (jour|jours|date), jour par jour, quotidien, évolution
  grouping=week: (par|quelle|chaque) semaine, hebdomadaire
  grouping=month: (par|quel|chaque) mois, mensuel
  grouping=any: sans (regroupement|répartition|regrouper), en liste

  # Days.
  when=calendar: >
    aujourd'hui, du jour, de la journée, maintenant, en ce moment, actuellement, actuelle, actuel, pour l'instant
  when=calendar by=-1: hier, il y a <n> jours
  when=calendar by=-2: avant-hier
  when=calendar by=1: demain, dans <n> jours
  when=calendar by=2: après-demain
  when=calendar unit=week: cette semaine [ci], la semaine [en cours]
  when=calendar unit=week by=-1: "[la] semaine (dernière|passée), il y a <n> (semaine|semaines)"
  when=calendar unit=week by=1: "[la] semaine prochaine"
  when=calendar unit=month: ce mois [ci], (du|le) mois [en cours]
  when=calendar unit=month by=-1: "[le|du] mois (dernier|passé), il y a <n> mois"
  when=calendar unit=month by=1: "[le|du] mois prochain"
  when=calendar unit=year: cette année, l'année [en cours]
  when=calendar unit=year by=-1: "[l] (année|an) (dernière|dernier|passée|passé)"
  when=recent: "<n> derniers jours, depuis <n> jours"
  when=recent n=3: ces derniers jours
  when=recent unit=week: "<n> dernières semaines, depuis <n> (semaine|semaines), récemment, ces derniers temps"
  when=recent unit=month: "<n> derniers mois, depuis <n> mois"
  when=recent unit=year: (depuis|sur) un an
  when=coming: "<n> prochains jours"
  when=coming unit=week: "<n> prochaines semaines"
  when=step by=-1: la veille, [le] jour (d'avant|précédent)
  when=step by=1: le lendemain, [le] jour (d'après|suivant)
  when=step unit=week by=-1: "[la] semaine (d'avant|précédente), celle d'avant"
  when=step unit=week by=1: "[la] semaine (d'après|suivante)"
  when=step unit=month by=-1: "[le] mois (d'avant|précédent)"
  when=step unit=month by=1: "[le] mois (d'après|suivant)"
  when=step unit=year by=-1: "[l] année (d'avant|précédente)"
  when=weekend: ce week-end
  when=weekend by=-1: le week-end (dernier|passé)
  when=weekday: "<weekday>"
  when=weekday by=-1: "<weekday> (dernier|passé)"
  when=weekday by=1: "<weekday> prochain"
  when=date: "[le|du] <d> <month> [<year>], (le|du) <d>, [le|du] <d> / <month_number> [/ <year>]"
  when=month: "<month> [<year>]"
  when=year: "<year>"
  link=since: depuis
  link=to: au, à
  link=until: jusqu'à, jusqu'au
  link=between: entre

  # Hours.
  before=12: matin, matinée, avant midi
  when=calendar before=12: ce matin, cette matinée
  from=12 before=18: après-midi
  when=calendar from=12 before=18: (cet|cette) après-midi
  from=12 before=14: midi
  from=12: depuis midi, après le déjeuner
  from=17: soir, soirée
  when=calendar from=17: ce soir
  clock=between: (entre|de) <h> [h|heures] [<m>] (et|à) <h2> (h|heures) [<m2>]
  clock=since: (après|depuis|à partir de) <h> (h|heures) [<m>]
  clock=until: (avant|jusqu'à) <h2> (h|heures) [<m2>]
  when=calendar clock=recent times=60: "[<n>] (dernière|dernières) (heure|heures)"
  when=calendar clock=recent times=30: dernière demi-heure
  when=calendar clock=recent times=1: "<n> dernières minutes"

  # How it stands to the question before.
  cue=correction: non, pardon, plutôt, en fait, je (veux|voulais) dire, attends, attendez, enfin, un instant
  cue=follow_up: >
    et, qu'en est-il, seulement, uniquement, juste, rien que, pareil, même chose, aussi, mais, parmi (eux|ceux-là),
    ceux, celles, filtre, filtrer, idem, la même, et maintenant, revenons, reviens, maintenant (pour|seulement),
    limite-toi, limitez-vous, limite, restreins
  cue=afresh: >
    recommence, recommencer, recommençons, recommencez, (repartons|repars|on repart|reprenons) (de|à) zéro,
    réinitialise, réinitialiser, nouvelle (question|recherche), efface tout, oublie (ça|tout), remets à zéro
  cue=again: actualise, actualiser, rafraîchis, qui sont-ils, lesquels, noms, pourcentage, proportion, taux
  cue=people: patients, patient, patiente, patientes, personnes, gens, quelqu'un, monde
  cue=assistant: borne, assistante, assistant, système, accueil
  cue=past: était, étaient, avait, avaient, eu, été, avions

  objection=help: aide, que (sais-tu|savez-vous|peux-tu|pouvez-vous) faire, qui (es-tu|êtes-vous), comment ça marche
  objection=only_reads: >
    annule (le|les|son|ce|tous), annuler, annulez, réserve, réserver, réservez, déplace, déplacer, supprime, supprimer,
    envoie, envoyer, imprime, imprimer, exporte, exporter, appelle, prends, prendre
  status=cancelled cue=past: (a|ont) annulé
  objection=beyond: >
    pas, sauf, hormis, sans, à part, excepté, compare, comparer, comparé, par rapport, différence, médiane, numéro,
    adresse, naissance, diagnostic, libres, libre, disponibles, déplacés, nouveaux rendez-vous, quelle heure est-il,
    quel temps, météo, argent, chiffre d'affaires, coût, de garde, en congé, inscrits au cabinet

  minutes=1 cue=bare_number: (disons|mettons|mets|plutôt) <n>
  padding: >
    qui, montre, montrez, montrer, affiche, affichez, afficher, donne, donnez, donner, dis, dites, dire, liste, lister,
    cherche, voir, savoir, veux, voudrais, aimerais, peux, pouvez, pourrais, pourriez, puis, moi, me, nous, on, je, j,
    tu, vous, il, ils, elle, elles, t, y, a, ai, as, avons, avez, ont, est, sont, être, c, ce, cet, cette, ces, ça, se,
    s, n, ne, que, qu, quoi, quel, quels, quelle, quelles, comment, quand, où, le, la, les, l, un, une, des, de, du, d,
    aux, en, dans, sur, pour, par, chez, avec, pendant, vers, nos, notre, leur, leurs, son, sa, ses, tous, toutes, tout,
    toute, s'il (te|vous) plaît, stp, svp, merci, bonjour, bon, alors, donc, euh, oui, ok, déjà, encore, toujours,
    jusqu'ici, jusqu'à (présent|maintenant), là, ici, répartis, réparti, répartition, répartir, regroupe, regroupés,
    groupés, ventile, trie, triés, classe, graphique, tableau, chiffres, statistiques, cabinet, clinique, équipe,
    personnel, un humain, laissé, laissés, reçu, reçus, reçues, fait, faire, duré, durent, dure, dû, doit, faut,
    quelque chose, très, trop, vraiment, exactement, fois, passé, passés, fais, faites, sors, sortez, regarde, regardez,
    vérifie, indique, indiquez, présente, calcule, détaille, détail, ventilés, ventilation, classés, classement, trier,
    grouper, regrouper, beaucoup, quelques, certains, peu, environ, à peu près, peut-être, bien, si, m, te, lui, eux,
    mes, mon, ma, votre, vos, cela, ceci, celui, ci, dont, lors, durant, au cours, au juste, déroulé, eu lieu, survenus,
    survenu, signalés, déclenchées, déclenchés, recevoir, arrive-t-il, sera, seront, aura, aurons, serait, possible,
    besoin, souhaite, souhaiterais, intéresse, données, infos, cas, rapport, bilan du, ben, bah, voilà, hein, salut,
    ensemble, global, entière, entier, autant, aussi souvent, souvent, tant
