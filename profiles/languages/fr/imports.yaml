headings:
  patient_number: N° patient, N° de patient, numéro patient, numéro de patient, numéro du patient, ID patient, identifiant patient, N° dossier, N° de dossier, numéro de dossier, IPP
  family: nom de famille, nom d'usage, nom usuel, nom utilisé
  given: prénom, prénoms, prénom usuel, prénom du patient
  name: nom complet, nom, nom du patient, nom patient, patiente, nom prénom, nom et prénom, prénom nom
  birth_name: nom de naissance, nom de jeune fille, nom patronymique
  birth_date: date de naissance, date naissance, date naiss., naissance, né le, née le, DDN
  active: actif, statut
  deceased: décédé, décès, date de décès
  appointment_number: ID RDV, N° RDV, N° de rendez-vous, ID rendez-vous
  date: date du rendez-vous, date du RDV, date RDV, date de début, date et heure, date/heure, début, rendez-vous, RDV, jour
  time: heure, heure du rendez-vous, heure du RDV, heure RDV, heure de début, début, horaire
  end: heure de fin, fin
  minutes: durée, durée du RDV
  clinician: praticien, praticienne, médecin, docteur, soignant, agenda
  visit_type: type de rendez-vous, type de RDV, type de consultation, motif de consultation, motif du RDV, motif, acte
  status: statut, statut du RDV, état
bare_id: identifiant
before_heading: ""
family_first: nom prénom, nom et prénom
statuses:
  booked: réservé, prévu, planifié, confirmé, à venir, à confirmer, absent, absente, non honoré
  arrived: arrivé, arrivée, présent, présente, en salle d'attente
  fulfilled: vu, vue, terminé, honoré, effectué
  cancelled: annulé, annulée, supprimé
inactive: inactif, non, faux, décédé, décédée, archivé
deceased: oui, o, vrai, décédé, décédée
nobody: pause, déjeuner, pause déjeuner, bloqué, réservé, indisponible, absence, réunion, visites, congé, congés, formation, fermé
titles: Mme, Mlle, Monsieur, Madame, Docteur, Pr
particles: de, du, des, la, le
suffixes: ""
around_dates: le, er
footers: >
  totaux, somme, nombre, exporté, imprimé, édité, confidentiel, N rendez-vous, N lignes
