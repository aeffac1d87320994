greeting: Was möchten Sie wissen?
help:
  - Ich zähle Termine, Ankünfte, Wartezeiten, Gespräche, Übergaben, Notfälle, Nachrichten und Werkzeuge.
  - Nennen Sie einen Zeitraum oder eine Ärztin, um sie einzugrenzen.
not_heard: Das habe ich leider nicht gehört.
not_understood: [Das habe ich leider nicht verstanden., 'Sagen Sie Hilfe, um zu hören, was ich zählen kann.']
partly_understood: Ich habe nicht alles verstanden.
offer.report: 'Meinen Sie das: {title}?'
several: Bitte fragen Sie eines nach dem anderen.
no_period: [Den Zeitraum habe ich nicht verstanden., Bitte nennen Sie einen.]
unknown_clinician: Ich weiß nicht, wen aus dem Team Sie meinen.
beyond: [Solche Fragen kann ich leider nicht beantworten., 'Sagen Sie Hilfe, um zu hören, was ich zählen kann.']
only_reads: Ich kann nur berichten und nichts ändern.
unavailable: [Ich erreiche die Daten der Praxis gerade nicht., Bitte versuchen Sie es noch einmal.]
went_wrong: Entschuldigung, bei mir ist etwas schiefgegangen.
not_allowed: Mit Ihrer Anmeldung ist das nicht mehr zu sehen.
not_kept: Nachrichten werden nicht so lange aufbewahrt.
started_again: Ich habe die Frage gelöscht.
all_right: In Ordnung.
thanks: Gern geschehen.
goodbye: Auf Wiedersehen.
language_changed: Ich spreche jetzt Deutsch.
language_missing: Diese Sprache spreche ich hier leider nicht.
fault:
  period: Ich kann höchstens 400 Tage auf einmal ansehen.
  hours: Eine Tageszeit kann ich nur für einen einzelnen Tag nehmen.
  clinician: Das wird nicht nach Behandler erfasst.
  visit_type: Das wird nicht nach Terminart erfasst.
  status: Diesen Status erfasse ich dafür nicht.
  grouping: So kann ich das nicht aufteilen.
  amount: Minuten habe ich nur für Wartezeiten, Verspätungen und Gespräche.

answer:
  count: '{title}: {count}.'
  share: '{title}: {count} von {out_of}.'
  longest: 'Am längsten: {longest}.'
  shortest: 'Am kürzesten: {shortest}.'
  average: 'Im Schnitt: {average}.'
  at: 'Ganz oben: {at}.'
  groups: '{by}: {groups}.'
  averages: 'Der Schnitt {by}: {groups}.'
  group: '{name}, {value}'
  more: Der Rest steht auf dem Bildschirm.

what:
  appointments:
    all: Termine
    expected: Noch erwartete Patienten
    absent: Nicht erschienene Patienten
    arrived: Angemeldete, noch nicht behandelte Patienten
    seen: Behandelte Patienten
    cancelled: Abgesagte Termine
  arrivals: {all: Ankünfte, late: Verspätete Ankünfte, on_time: Pünktliche oder frühe Ankünfte}
  waits: {all: Patienten mit Wartezeit, waiting: Noch wartende Patienten, seen: Nach Wartezeit behandelte Patienten}
  calls:
    all: Gespräche
    live: Laufende Gespräche
    completed: Gespräche mit erledigtem Anliegen
    informed: Gespräche nur mit Fragen
    unfinished: Abgebrochene Gespräche
    silent: Stumme Gespräche
    failed: Fehlgeschlagene Gespräche
    handed_off: Übergebene Gespräche
    emergency: Gespräche mit Notfall
  handoffs: {all: Übergaben, open: Offene Übergaben, answered: Erledigte Übergaben}
  emergencies: {all: Notfälle, open: Offene Notfälle, answered: Bestätigte Notfälle}
  requests:
    all: Nachrichten und Freigaben
    open: Offene Nachrichten und Freigaben
    answered: Erledigte Nachrichten und Freigaben
  tools:
    all: Werkzeugaufrufe
    failed: Fehlgeschlagene Werkzeugaufrufe
    refused: Abgelehnte Werkzeugaufrufe
    completed: Erfolgreiche Werkzeugaufrufe
scope: {clinician: 'bei {name}', visit_type: 'nur {name}'}
period:
  today: heute
  this_morning: heute Vormittag
  this_afternoon: heute Nachmittag
  yesterday: gestern
  tomorrow: morgen
  this_week: diese Woche
  last_week: letzte Woche
  next_week: nächste Woche
  this_month: diesen Monat
  last_month: letzten Monat
  past_30_days: in den letzten 30 Tagen
  past_year: in den letzten 12 Monaten
  past_days: in den letzten {days} Tagen
  day: am {day}
  span: vom {first} bis zum {last}
  since: '{day} ab {since}'
  until: '{day} vor {until}'
  since_until: '{day} von {since} bis {until}'
threshold:
  over: mehr als {amount}
  at_least: mindestens {amount}
  under: weniger als {amount}
  at_most: höchstens {amount}
unit:
  minutes: {one: '{number} Minute', other: '{number} Minuten'}
  seconds: {one: '{number} Sekunde', other: '{number} Sekunden'}
by:
  clinician: nach Behandler
  visit_type: nach Terminart
  status: nach Status
  reason: nach Grund
  tool: nach Werkzeug
  language: nach Sprache
  hour: nach Stunde
  weekday: nach Wochentag
  day: nach Tag
  week: nach Woche
  month: nach Monat
# CLDR patterns.
date:
  day: d. MMMM
  day_and_year: d. MMMM y
  weekday: EEEE, d. MMMM
  weekday_and_year: EEEE, d. MMMM y
  week: "'Woche vom' d. MMMM"
  month: MMMM y
focus:
  most: die meisten zuerst
  fewest: die wenigsten zuerst
  longest: die längsten zuerst
  shortest: die kürzesten zuerst
  average: Durchschnitt
  earliest: die frühesten zuerst
  latest: die neuesten zuerst
any:
  clinician: alle Behandler
  visit_type: alle Terminarten
  status: jeder Status
  threshold: jede Dauer
  grouping: keine Gruppierung
  focus: Anzahl

none: keine Angabe
status:
  expected: erwartet
  absent: nicht erschienen
  arrived: angemeldet
  seen: behandelt
  cancelled: abgesagt
  late: verspätet
  on_time: pünktlich
  waiting: wartet
  live: läuft
  completed: erledigt
  informed: nur Fragen
  unfinished: abgebrochen
  silent: stumm
  failed: fehlgeschlagen
  refused: abgelehnt
  handed_off: übergeben
  emergency: Notfall
  open: offen
  answered: erledigt
reason:
  asked: Mensch verlangt
  not_understood: nicht verstanden
  not_confirmed: Identität nicht bestätigt
  too_late: zu spät für die Anmeldung
  nothing_free: kein Termin frei
  staff_left: Verbindung zum Team abgebrochen
  taken_over: vom Team übernommen
  request: Nachricht
  call_back: Rückruf
  approval: Freigabe
  failed: Fehler im anderen System
  unknown: keine Antwort
  requested: an den Empfang gegeben
  no_match: Patient unbekannt
  too_early: zu früh für die Anmeldung
  wrong_day: falscher Tag
  no_appointment: kein Termin
  already_checked_in: schon angemeldet
tool:
  identify_patient: Identifizieren
  check_in: Anmelden
  book_appointment: Buchen
  move_appointment: Verschieben
  cancel_appointment: Absagen
  find_appointments: Termine finden
  opening_hours: Öffnungszeiten
  leave_request: Nachricht aufnehmen
language: {en: Englisch, de: Deutsch, fr: Französisch}

figure: {count: Anzahl, out_of: Von, longest: Am längsten, shortest: Am kürzesten, average: Im Schnitt, at: Ganz oben}
chart: '{measure} {by}'
left_out: ({number} weitere ausgelassen)
rows_shown: Die ersten {shown} von {count}
heading:
  patient: Patient
  at: Wann
  subject: Thema
  period: Zeitraum
  clinician: Behandler
  visit_type: Terminart
  status: Status
  reason: Grund
  tool: Werkzeug
  language: Sprache
  threshold: Schwelle
  grouping: Gruppierung
  focus: Reihenfolge
  amount: {arrivals: Verspätung, waits: Wartezeit, calls: Dauer}
  average_minutes: Minuten im Schnitt
  average_seconds: Sekunden im Schnitt
