headings:
  patient_number: Patientennummer, Patienten-Nr., Patienten-ID, Pat.-Nr., Pat.-Nummer, Patient Nr., Karteinummer, Kartei-Nr.
  family: Nachname, Familienname, Zuname
  given: Vorname, Vornamen, Rufname
  name: Patientenname, vollständiger Name, Name, Patient, Patientin, Patient/in, Name Vorname, Nachname Vorname, Vorname Name
  birth_name: Geburtsname
  birth_date: Geburtsdatum, Geb.-Datum, Geb.-Dat., Geburtstag, geboren, geboren am, geb. am, geb.
  active: aktiv
  deceased: verstorben, verstorben am, Sterbedatum, Todesdatum
  appointment_number: Termin-ID, Termin-Nr., Terminnummer
  date: Termindatum, Datum, Datum/Uhrzeit, Datum und Uhrzeit, Startdatum, Beginn, Terminbeginn, Termin, Tag
  time: Uhrzeit, Terminzeit, Startzeit, Beginn, Terminbeginn, Zeit, von
  end: Ende, Endzeit, Terminende, bis
  minutes: Dauer, Dauer in Minuten, Minuten, Termindauer
  clinician: Behandler, Behandlerin, Behandler/in, Arzt, Ärztin, Arzt/Ärztin, behandelnder Arzt, Kalender, Ressource
  visit_type: Terminart, Termintyp, Art, Typ, Leistung, Besuchsgrund
  status: Terminstatus
bare_id: Kennung
before_heading: Patienten
family_first: Name Vorname, Nachname Vorname
statuses:
  booked: gebucht, geplant, bestätigt, unbestätigt, vereinbart, offen, nicht erschienen, versäumt
  arrived: angekommen, eingetroffen, anwesend, wartet, im Wartezimmer
  fulfilled: erledigt, abgeschlossen, behandelt, wahrgenommen, erschienen
  cancelled: abgesagt, storniert, gelöscht, entfällt
inactive: inaktiv, nein, falsch, verstorben, verzogen, archiviert, gelöscht
deceased: ja, j, wahr, verstorben
nobody: Pause, Mittag, Mittagspause, gesperrt, blockiert, Sperrzeit, reserviert, Besprechung, Teambesprechung, Hausbesuche, Urlaub, Fortbildung, geschlossen
titles: Herr, Herrn, Hr, Frau, Fr, Dr, med, dent, Dipl, PD, Prof
particles: von, vom, zu, zum, zur, der
suffixes: jun
around_dates: den, der, am
footers: >
  Summe, Gesamt, Gesamtsumme, Gesamtzahl, insgesamt, Anzahl, exportiert, gedruckt, erstellt, Stand N, vertraulich,
  Seite N, N Patienten, N Termine, N Zeilen, N Datensätze
