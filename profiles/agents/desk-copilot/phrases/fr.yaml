greeting: Que voulez-vous savoir ?
help:
  - Je compte les rendez-vous, arrivées, attentes, appels, transferts, urgences, messages et outils.
  - Nommez une période ou un praticien pour affiner.
not_heard: Pardon, je n'ai pas entendu.
not_understood: ["Pardon, je n'ai pas compris.", Dites aide pour savoir ce que je peux compter.]
partly_understood: Je n'ai pas tout compris.
offer.report: 'Voulez-vous dire ceci : {title} ?'
several: Merci de demander une chose à la fois.
no_period: [Je n'ai pas compris la période., Merci d'en nommer une.]
unknown_clinician: Je ne sais pas de quel praticien vous parlez.
beyond: [Je ne peux pas répondre à ce genre de question., Dites aide pour savoir ce que je peux compter.]
only_reads: Je peux seulement rendre compte, sans rien modifier.
unavailable: [Je n'ai pas accès aux dossiers du cabinet pour le moment., Merci de réessayer.]
went_wrong: Pardon, une erreur s'est produite de mon côté.
not_allowed: Votre connexion ne permet plus de voir cela.
not_kept: Les messages ne sont pas conservés aussi longtemps.
started_again: J'ai effacé la question.
all_right: D'accord.
thanks: Je vous en prie.
goodbye: Au revoir.
language_changed: Je parle maintenant français.
language_missing: Je ne parle pas cette langue ici.
fault:
  period: Je peux regarder 400 jours à la fois, au plus.
  hours: Je ne peux prendre une partie de la journée que pour un seul jour.
  clinician: Cela n'est pas enregistré par praticien.
  visit_type: Cela n'est pas enregistré par type de visite.
  status: Je n'enregistre pas ce statut pour cela.
  grouping: Je ne peux pas répartir cela ainsi.
  amount: Je n'ai de minutes que pour les attentes, les retards et les appels.

answer:
  count: '{title} : {count}.'
  share: '{title} : {count} sur {out_of}.'
  longest: 'Le plus long : {longest}.'
  shortest: 'Le plus court : {shortest}.'
  average: 'En moyenne : {average}.'
  at: 'En tête de liste : {at}.'
  groups: '{by} : {groups}.'
  averages: 'La moyenne {by} : {groups}.'
  group: '{name}, {value}'
  more: Le reste est à l'écran.

what:
  appointments:
    all: Rendez-vous
    expected: Patients encore attendus
    absent: Patients non venus
    arrived: Patients enregistrés et pas encore vus
    seen: Patients vus
    cancelled: Rendez-vous annulés
  arrivals: {all: Arrivées, late: Arrivées en retard, on_time: Arrivées à l'heure ou en avance}
  waits: {all: Patients ayant attendu, waiting: Patients encore en attente, seen: Patients vus après une attente}
  calls:
    all: Appels
    live: Appels en cours
    completed: Appels ayant abouti
    informed: Appels pour de simples questions
    unfinished: Appels abandonnés
    silent: Appels silencieux
    failed: Appels en échec
    handed_off: Appels transférés
    emergency: Appels avec une urgence
  handoffs: {all: Transferts, open: Transferts à traiter, answered: Transferts traités}
  emergencies: {all: Urgences, open: Urgences à traiter, answered: Urgences prises en compte}
  requests:
    all: Messages et validations
    open: Messages et validations à traiter
    answered: Messages et validations traités
  tools:
    all: Appels d'outils
    failed: Appels d'outils en échec
    refused: Appels d'outils refusés
    completed: Appels d'outils réussis
scope: {clinician: 'pour {name}', visit_type: '{name} seulement'}
period:
  today: aujourd'hui
  this_morning: ce matin
  this_afternoon: cet après-midi
  yesterday: hier
  tomorrow: demain
  this_week: cette semaine
  last_week: la semaine dernière
  next_week: la semaine prochaine
  this_month: ce mois-ci
  last_month: le mois dernier
  past_30_days: ces 30 derniers jours
  past_year: ces 12 derniers mois
  past_days: ces {days} derniers jours
  day: le {day}
  span: du {first} au {last}
  since: '{day} à partir de {since}'
  until: '{day} avant {until}'
  since_until: '{day} de {since} à {until}'
threshold:
  over: plus de {amount}
  at_least: au moins {amount}
  under: moins de {amount}
  at_most: au plus {amount}
unit:
  minutes: {one: '{number} minute', other: '{number} minutes'}
  seconds: {one: '{number} seconde', other: '{number} secondes'}
by:
  clinician: par praticien
  visit_type: par type de visite
  status: par statut
  reason: par motif
  tool: par outil
  language: par langue
  hour: par heure
  weekday: par jour de la semaine
  day: par jour
  week: par semaine
  month: par mois
# CLDR patterns.
date:
  day: d MMMM
  day_and_year: d MMMM y
  weekday: EEEE d MMMM
  weekday_and_year: EEEE d MMMM y
  week: "'semaine du' d MMMM"
  month: MMMM y
focus:
  most: les plus nombreux d'abord
  fewest: les moins nombreux d'abord
  longest: les plus longs d'abord
  shortest: les plus courts d'abord
  average: moyennes
  earliest: les plus anciens d'abord
  latest: les plus récents d'abord
any:
  clinician: tous les praticiens
  visit_type: toutes les visites
  status: tous les statuts
  threshold: toute durée
  grouping: sans regroupement
  focus: nombres

none: aucun
status:
  expected: attendu
  absent: non venu
  arrived: enregistré
  seen: vu
  cancelled: annulé
  late: en retard
  on_time: à l'heure
  waiting: en attente
  live: en cours
  completed: abouti
  informed: simples questions
  unfinished: abandonné
  silent: silencieux
  failed: en échec
  refused: refusé
  handed_off: transféré
  emergency: urgence
  open: à traiter
  answered: traité
reason:
  asked: a demandé une personne
  not_understood: pas compris
  not_confirmed: identité non confirmée
  too_late: trop tard pour s'enregistrer
  nothing_free: aucun créneau libre
  staff_left: liaison avec l'équipe coupée
  taken_over: repris par l'équipe
  request: message
  call_back: rappel
  approval: validation
  failed: échec de l'autre système
  unknown: pas de réponse
  requested: transmis à l'accueil
  no_match: patient inconnu
  too_early: trop tôt pour s'enregistrer
  wrong_day: mauvais jour
  no_appointment: pas de rendez-vous
  already_checked_in: déjà enregistré
tool:
  identify_patient: identification
  check_in: enregistrement
  book_appointment: réservation
  move_appointment: déplacement
  cancel_appointment: annulation
  find_appointments: recherche de rendez-vous
  opening_hours: horaires
  leave_request: prise de message
language: {en: anglais, de: allemand, fr: français}

figure: {count: Nombre, out_of: Sur, longest: Le plus long, shortest: Le plus court, average: Moyenne, at: En tête}
chart: '{measure} {by}'
left_out: ({number} autres omis)
rows_shown: Les {shown} premiers sur {count}
heading:
  patient: Patient
  at: Quand
  subject: Sujet
  period: Période
  clinician: Praticien
  visit_type: Visite
  status: Statut
  reason: Motif
  tool: Outil
  language: Langue
  threshold: Seuil
  grouping: Regroupement
  focus: Ordre
  amount: {arrivals: Retard, waits: Attente, calls: Durée}
  average_minutes: Minutes en moyenne
  average_seconds: Secondes en moyenne
