# What staff ask the desk copilot. A word that is not here, and is no clinician or kind of visit, is not understood.
titles: dr, doktor, doktorin, frau, herr, herrn, prof, professor, professorin
interjections: warte, warten
meanings:
  # What is counted.
  subject=requests status=open: (muss ich|müssen wir|soll ich) [noch] zurückrufen, (wartet|warten) auf [einen] rückruf
  subject=appointments: >
    termine, termin, terminen, buchungen, gebucht, gebuchte, gebuchten, geplant, geplante, geplanten, eingetragen,
    einbestellt, bestellt, terminplan, terminkalender, kalender, tagesplan, besuche, wen (haben|hatten) wir, was (steht|
    liegt) an, auslastung, wie (voll|viel los), sprechstundenplan, programm, terminliste, patientenliste
  subject=appointments grouping=status: >
    überblick, übersicht, zusammenfassung, wie (läuft|lief) (es|s|der tag), wie sieht der tag aus, was war los
  subject=arrivals: >
    ankünfte, ankünften, ankunft, angekommen, angekommene, angekommenen, eingetroffen, eingecheckt, check-ins,
    angemeldet, anmeldungen, gekommen, kam, kamen, erschienen, (schon|bereits) da, reingekommen, aufgetaucht,
    hereingekommen, erschien
  subject=waits: >
    wartezeit, wartezeiten, gewartet, wartete, warteten, wartedauer, (musste|mussten) warten, warten (musste|mussten|
    müssen)
  subject=calls: >
    anrufe, anruf, anrufen, anrufer, angerufen, gespräche, gespräch, gesprächen, unterhaltungen, sitzungen, telefonate,
    (kiosk|assistentin|assistenten) (benutzt|genutzt)
  subject=calls focus=average: gesprächsdauer, anrufdauer
  subject=handoffs: >
    übergaben, übergabe, übergeben, übergebene, übergebenen, weitergeleitet, weitergeleitete, weitergeleiteten,
    weiterleitungen, weiterleitung, weitergegeben, weitergereicht, abgegeben, durchgestellt, weiterverbunden, eskaliert,
    eskalationen, (einen|einem) (menschen|mitarbeiter) [sprechen|verlangt|gefragt], (personal|jemanden) (verlangt|
    gerufen), hilfe gebraucht, (an|zu) uns (gegeben|geschickt|verwiesen), übernommen, übernahmen, eingreifen,
    einspringen, übergab
  subject=emergencies: notfälle, notfall, notfällen, notfaelle, alarme, alarm, notrufe, notruf
  subject=requests: >
    nachrichten, nachricht, anfragen, anfrage, rückrufe, rückruf, rückrufbitten, rückrufwünsche, freigaben, zurückrufen,
    zurückgerufen werden, neue (nachrichten|anfragen)
  subject=tools: >
    tools, tool, werkzeuge, werkzeug, werkzeugen, aktionen, funktionen, schnittstellen, webhooks, tool-aufrufe, aufgaben
  subject=tools grouping=tool: >
    (welche|welches|welchen) (tools|tool|werkzeuge|werkzeug|werkzeugen|aktionen|funktionen|schnittstellen|webhooks|
    aufgaben), (nach|pro|je) (tool|werkzeug|werkzeugen|aufgabe)

  # Its status.
  status=late: >
    [zu] spät, verspätet, verspätete, verspäteten, verspäteter, verspätung, verspätungen, zuspätkommer, nachzügler,
    unpünktlich, unpünktliche, unpünktlichen, nicht pünktlich, späte, späten, spätankömmlinge
  status=on_time: pünktlich, pünktliche, pünktlichen, rechtzeitig, zu früh
  subject=arrivals grouping=status: pünktlichkeit
  status=absent: >
    nicht (erschienen|erschienene|erschienenen|gekommen|da|angekommen|eingecheckt|aufgetaucht|eingetroffen|
    wahrgenommen), no-shows, no-show, fehlt, fehlen, fehlte, fehlten, gefehlt, überfällig, überfällige, verpasst,
    verpasste, versäumt, versäumte, ausgeblieben, nichterscheinen, (kam|kamen) nicht, auf wen warten wir, nicht (zum|
    zu ihrem|zu seinem|zu ihren) (termin|terminen) (erschienen|gekommen), (kam|kamen|erschien|erschienen) [noch] nicht,
    noch nicht hier, versetzt, ferngeblieben, nichterscheiner
  status=expected: >
    erwartet, erwarten, erwartete, erwarteten, kommt, kommen, anstehende, anstehenden, ausstehende, (stehen|
    steht) noch (aus|an), übrig, restliche, restlichen
  subject=appointments status=expected focus=earliest when=calendar: >
    als (nächstes|nächster|nächste) [dran], (nächste|nächster|nächsten) (patient|patientin|patienten|termin|termine),
    wer ist (der|die) nächste
  status=seen: >
    behandelt, behandelte, behandelten, gesehen, aufgerufen, drangekommen, gemacht, durchgeführt, drangenommen,
    untersucht, (war|waren|schon|bereits) dran
  status=cancelled: >
    abgesagt, abgesagte, abgesagten, absagen, absage, storniert, stornierte, stornierten, stornierungen, ausgefallen,
    ausgefallene, terminabsagen
  status=waiting: >
    wartet, warten, wartende, wartenden, wartezimmer, wartebereich, warteschlange, schlange, (ist|sind) gerade da,
    draußen
  status=waiting focus=longest: im verzug, verzögerung, verzögerungen, rückstand, hinterher
  status=failed: >
    fehlgeschlagen, fehlgeschlagene, fehlgeschlagenen, fehler, fehlern, gescheitert, gescheiterte, scheiterten, versagt,
    fehl, schiefgegangen, schiefgelaufen, schief, nicht (funktioniert|geklappt), kaputt, probleme, störungen,
    fehlerhaft, fehlerhafte, ausfälle, abgestürzt, fehlermeldungen, (funktioniert|funktionieren|funktionierte|
    funktionierten|klappt|ging|gingen|geht) nicht, ärger, gesponnen
  status=refused: abgelehnt, abgelehnte, abgelehnten, verweigert, abgewiesen
  status=completed: >
    erfolgreich, erfolgreiche, erfolgreichen, abgeschlossen, abgeschlossene, abgeschlossenen, geklappt, funktioniert
  status=unfinished: >
    abgebrochen, abgebrochene, abgebrochenen, abbrüche, aufgelegt, aufgegeben, unvollständig, nicht abgeschlossen
  status=silent: stumm, stumme, nichts gesagt
  status=live: laufende, laufenden, laufen, aktiv, aktive, aktiven
  status=open: >
    offen, offene, offenen, unbeantwortet, unbeantwortete, unerledigt, unerledigte, nicht (beantwortet|erledigt|
    bearbeitet)
  status=answered: beantwortet, beantwortete, erledigt, erledigte, erledigten, bearbeitet
  status=any: (jeder|jeden|egal welcher) status, nicht nur [die] (verspäteten|abgesagten|offenen), ohne status
  status=any threshold=any clinician=any visit_type=any: >
    (ohne|keine) filter, [alle] filter (weg|entfernen|löschen|aufheben)
  clinician=any: >
    (alle|allen|aller) (ärzte|ärzten|ärztinnen|behandler|behandlern), egal (welcher arzt|bei wem), (für|bei|von) (alle|
    allen), (ganze|ganzen|gesamte|gesamten) (praxis|klinik), wieder alle
  visit_type=any: (alle|jede) (terminarten|terminart|besuchsarten)
  threshold=any: egal wie (lange|lang|spät), (ohne|keine) (schwelle|grenze|mindestdauer|limit)

  # How long.
  relation=over: mehr als, über, länger als, später als
  relation=at_least: mindestens, oder (mehr|länger), wenigstens, ab
  relation=under: weniger als, unter, kürzer als
  relation=at_most: höchstens, bis zu, nicht (mehr|länger) als, oder weniger
  minutes=1: "<n> (minuten|minute|min)"
  minutes=15: "[eine|einer] viertelstunde"
  minutes=30: "[eine|einer] (halbe|halben) stunde"
  minutes=60: (einer|<n>) (stunde|stunden)

  # What is asked of it.
  focus=any: wie (viele|viel|vielen|oft), wieviele, wieviel, anzahl, zahl, insgesamt, zähle, zähl
  focus=most: meisten, meiste, häufigsten, häufigste, höchste, meistens, hauptsächlich
  focus=fewest: wenigsten, ruhigsten, ruhigste
  focus=longest: längsten, längste, längster, wie (lange|lang|spät), maximale, maximal, dauer, lange, schlimmste
  focus=shortest: kürzesten, kürzeste, schnellsten
  focus=average: >
    durchschnitt, durchschnittlich, durchschnittliche, durchschnittlichen, schnitt, mittel, mittlere, üblicherweise
  focus=earliest: zuerst, als (erstes|erster|erste), früheste, frühesten, älteste, erste, ersten
  focus=latest: zuletzt, als (letztes|letzter|letzte), neueste, neuesten, letzte, letzten
  grouping=clinician: >
    (nach|pro|je|welcher|welche|welchem|welchen|jeden|jeder|jedem) (arzt|ärztin|ärzte|ärzten|ärztinnen|behandler|
    behandlern|doktor), bei wem
  grouping=visit_type: (nach|pro|je|welche) (terminart|terminarten|besuchsart|art|arten|typ)
  grouping=status: (nach|pro|je) (status|ergebnis|ausgang), ausgegangen, endeten, geendet
  grouping=reason: warum, wieso, weshalb, gründe, grund, gründen, ursache, ursachen, woran
  grouping=language: sprache, sprachen
  grouping=hour: >
    (nach|pro|je|welche|welcher) (stunde|stunden|uhrzeit|tageszeit), stündlich, stundenweise, stoßzeit, stoßzeiten,
    über den tag
  grouping=hour focus=most: wann (ist|war) am meisten los, wann (kommen|kamen|gibt es|gab es|sind|waren) die meisten
  grouping=weekday: (nach|pro|je|welcher|welchem|welchen) (wochentag|wochentagen)
  grouping=day: (nach|pro|je|welcher|welchem|welchen|jeden) (tag|tagen|datum), täglich, tageweise, verlauf
  grouping=week: (nach|pro|je|welcher) (woche|wochen), wöchentlich, wochenweise
  grouping=month: (nach|pro|je|welcher|welchem) (monat|monaten), monatlich, monatsweise
  grouping=any: (ohne|keine) (gruppierung|aufteilung), nicht (gruppiert|gruppieren), als liste

  # Days.
  when=calendar: >
    heute, heutige, heutigen, heutiger, jetzt, gerade, aktuell, aktuelle, momentan, im moment, derzeit, zurzeit
  when=calendar by=-1: gestern, gestrige, gestrigen, vor <n> tagen
  when=calendar by=-2: vorgestern
  when=calendar by=1: morgen, morgige, morgigen, in <n> tagen
  when=calendar by=2: übermorgen
  when=calendar unit=week: (diese|dieser|laufende|laufenden|aktuelle|aktuellen) woche
  when=calendar unit=week by=-1: >
    (letzte|letzter|letzten|vorige|voriger|vorigen|vergangene|vergangener|vergangenen) woche, vorwoche, vor (einer|
    <n>) (woche|wochen)
  when=calendar unit=week by=-2: (vorletzte|vorletzter|vorletzten) woche
  when=calendar unit=week by=1: (nächste|nächster|nächsten|kommende|kommender|kommenden) woche
  when=calendar unit=month: (dieser|diesen|diesem|dieses|laufenden|aktuellen) (monat|monats)
  when=calendar unit=month by=-1: >
    (letzter|letzten|letztem|vorigen|vergangenen|vergangener) (monat|monats), vormonat, vor (einem|<n>) (monat|monaten)
  when=calendar unit=month by=1: (nächster|nächsten|kommenden) monat
  when=calendar unit=year: (dieses|diesem|diesen|laufenden) (jahr|jahres)
  when=calendar unit=year by=-1: (letztes|letzten|letztem|voriges|vergangenes|vergangenen) (jahr|jahres), vorjahr
  when=recent: (letzte|letzten|vergangenen) <n> (tage|tagen)
  when=recent n=3: (letzten|vergangenen) [paar] (tage|tagen)
  when=recent unit=week: (letzte|letzten|vergangenen) <n> wochen, in letzter zeit, kürzlich
  when=recent unit=month: (letzte|letzten|vergangenen) <n> (monate|monaten)
  when=coming: (nächste|nächsten|kommenden) <n> (tage|tagen)
  when=coming unit=week: (nächste|nächsten|kommenden) <n> wochen
  when=step by=-1: tag (davor|zuvor|vorher), vortag
  when=step by=1: tag (danach|darauf)
  when=step unit=week by=-1: woche (davor|zuvor|vorher)
  when=step unit=week by=1: woche (danach|darauf)
  when=step unit=month by=-1: monat (davor|zuvor|vorher)
  when=step unit=month by=1: monat (danach|darauf)
  when=step unit=year by=-1: jahr (davor|zuvor)
  when=weekend: (dieses|diesem) wochenende
  when=weekend by=-1: (letztes|letzten|am) wochenende
  when=weekday: "<weekday>"
  when=weekday by=-1: (letzten|letzter|letztem|vergangenen|vorigen) <weekday>
  when=weekday by=1: (nächsten|nächster|kommenden) <weekday>
  when=date: "<d> <month> [<year>], (am|vom|dem) <d> [<month>] [<year>], [am|vom|dem] <d> . <month_number> [. <year>]"
  when=month: "<month> [<year>]"
  when=year: "<year>"
  link=since: seit
  link=until: bis [zum]
  link=between: zwischen

  # Hours.
  before=12: vormittag, vormittags, morgens, früh, am morgen
  when=calendar before=12: heute morgen
  when=calendar by=-1 before=12: gestern morgen
  from=12 before=18: nachmittag, nachmittags
  from=12 before=14: mittag, mittags, mittagszeit
  from=12: (seit|nach|ab) [dem] (mittag|mittagessen), (seit|nach) der mittagspause
  from=17: abend, abends
  clock=between: "(zwischen|von) <h> [:|.] [<m>] [uhr] (und|bis) <h2> [:|.] [<m2>] uhr"
  clock=since: "(nach|seit|ab) <h> [:|.] [<m>] uhr"
  clock=until: "(vor|bis) <h2> [:|.] [<m2>] uhr"
  when=calendar clock=recent times=60: (letzte|letzten) [<n>] (stunde|stunden)
  when=calendar clock=recent times=30: (letzte|letzten) (halbe|halben) stunde
  when=calendar clock=recent times=1: (letzte|letzten) <n> minuten

  # How it stands to the question before.
  cue=correction: >
    nein, nee, ne, moment, halt, stopp, warte [mal], warten sie, ich (meine|meinte), lieber, doch, besser,
    entschuldigung, sorry, stattdessen, quatsch, ach
  cue=follow_up: >
    und, was ist mit, wie (ist es|war es|sieht es|sieht's|steht es) [mit], nur, bloß, dasselbe, das gleiche, auch, dann,
    aber, davon, darunter, denen, filtern, filter, einschränken, zurück zu, das ganze, und jetzt, jetzt (nur|für|
    noch mal|bitte|mal|wieder), beschränk, beschränke, beschränken, eingrenzen
  cue=afresh: >
    [noch mal|nochmal|noch einmal] von (vorn|vorne) [anfangen|beginnen], neu (anfangen|beginnen|starten), zurücksetzen,
    neustart, neue (frage|suche|abfrage), alles löschen, vergiss (es|das|alles), reset, (fang|fange|
    fangen wir) [noch mal|nochmal] (von vorn|von vorne|neu) an
  cue=again: aktualisieren, aktualisiere, neu laden, wer (sind|war|waren) (die|das), namen, prozent, anteil, quote
  cue=people: patienten, patient, patientin, patientinnen, leute, leuten, personen, jemand, menschen
  cue=assistant: kiosk, assistentin, assistent, system, empfang, rezeption
  cue=past: musste, mussten, war, waren, hatte, hatten, gab, wurde, wurden

  objection=help: hilfe, was (kannst du|können sie|kann ich fragen), wer (bist du|sind sie), wie funktioniert das
  objection=only_reads: >
    buche, buchen, storniere, stornieren, verschiebe, verschieben, lösche, schicke, sende, drucke, drucken, exportiere,
    exportieren, genehmige, (sag|sage) (den|die|alle) (termin|termine), (termin|termine) absagen, ruf, rufe
  objection=beyond: >
    nicht, außer, ohne, ausgenommen, vergleich, vergleiche, vergleichen, verglichen, gegenüber, unterschied, median,
    telefonnummer, adresse, geburtsdatum, diagnose, frei, freie, freien, verfügbar, verschoben, neue (termine|
    buchungen), jemals, wie spät ist es, wie viel uhr, wetter, geld, umsatz, kosten, dienst, nachtdienst, urlaub,
    registriert

  minutes=1 cue=bare_number: (als|auf|doch|lieber) <n>
  padding: >
    wer, wen, zeig, zeige, zeigen, anzeigen, gib, geben, gibt, sag, sage, sagen, nenn, nenne, liste, auflisten, such,
    suche, sehen, wissen, möchte, will, brauche, hätte, gern, gerne, würde, kann, kannst, können, könntest, könnten,
    mir, uns, wir, ich, du, sie, es, s, man, unsere, unser, unseren, bitte, danke, mal, einmal, nochmal, noch, schon,
    bereits, bisher, bislang, bis jetzt, denn, eigentlich, so, also, ja, okay, ok, gut, äh, ähm, hallo, der, die, das,
    den, dem, des, ein, eine, einen, einem, einer, alle, allen, alles, ist, sind, hat, haben, habe, wird, werden,
    worden, sein, gewesen, gehabt, gegeben, sich, welche, welcher, welches, welchen, welchem, was, wie, wann, wo, für,
    von, vom, bei, beim, mit, in, im, an, am, auf, aus, zu, zum, zur, um, nach, da, hier, dabei, ihren, ihre, ihrem,
    ihr, seinen, diese, dieser, diesen, aufgeteilt, aufteilen, aufgeschlüsselt, aufschlüsseln, gruppiert, gruppieren,
    gruppiere, sortiert, sortieren, diagramm, tabelle, zahlen, statistik, bericht, praxis, klinik, personal, team,
    mitarbeiter, sitzt, sitzen, steht, stehen, liegen, lag, liegt, dauern, dauerte, dauerten, gedauert, ging, gingen,
    lief, liefen, gelaufen, schlug, schlugen, hinterlassen, eingegangen, etwas, irgendwelche, ganz, ganze, ganzen,
    wieder, genau, kurz, los, hoch, müssen, muss, sieht, aufgetreten, traten, wollte, wollten, geführt, mach, machen,
    hatte es, verteilt, viele, viel, einige, irgendein, irgendeine, irgendwer, irgendjemand, irgendwas, schlüssel,
    schlüssle, teil, teile, sortier, sortiere, gruppier, ordne, bring, hol, hole, schau, schauen, guck, nachsehen,
    nachschauen, prüf, prüfe, interessiert, mich, dir, ihnen, ob, dass, wohl, vielleicht, etwa, ungefähr, circa,
    überhaupt, halt, eben, gleich, immer, sehr, richtig, wirklich, tatsächlich, vorhin, bis hierhin, zusammen, gesamt,
    gesamtzahl, auswertung, aufstellung, daten, infos, fälle, einträge, passiert, vorgekommen, vorgefallen, bekommen,
    erhalten, reinbekommen, gemeldet, ausgelöst, bearbeitet vom, soll, sollte, darf, wäre, gäbe, hätten, wurden denn,
    drin, dort, vor ort, seine, ihrer, unserer, unserem, meine, mein, dieses, diesem, jene, hm, na, gut so,
    guten (morgen|tag), ausgeben, darstellen, grafik, dran, oft, vor, häufig, daran, gerade eben
