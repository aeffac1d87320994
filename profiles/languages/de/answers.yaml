roles:
  unsure: >
    vielleicht, eventuell, möglicherweise, wahrscheinlich, vermutlich, wohl, jein, naja, na ja, unsicher,
    unentschlossen, keine ahnung, (kann|könnte|mag) sein, (könnte|müsste|sollte|dürfte) (gehen|passen|klappen|stimmen),
    weiß [ich] [es] [noch|auch|gerade] nicht, nicht [so|ganz] sicher, (kann ich|ich kann) [es|das] [noch] nicht sagen,
    schwer zu sagen, kommt (darauf|drauf) an, (glaube|glaub|denke|denk|schätze|hoffe), mal (sehen|schauen|gucken),
    überlegen, nachsehen, nachschauen, moment, augenblick, sekunde, warte, warten, nicht (falsch|schlecht), fast,
    ungefähr, egal, oder, ja und nein, (ist|stimmt) das (richtig|korrekt|sicher|wirklich), gute frage, geht so,
    geht (es|das) auch, gut zu wissen, sind sie sicher, (soll|muss) ich, eigentlich
  echoes: (stimmt|passt|geht|klappt|ist|wäre) (das|es), (haben|sind) sie
  requests: (können|könnten|würden) sie
  no: >
    no,
    nein, nee, ne, nö, nope, niemals, nie, falsch, unrichtig, negativ, keinesfalls, keineswegs, auf [gar] keinen fall,
    (lieber|eher|doch|leider|bitte|gar|noch|jetzt|so|eigentlich) nicht,
    (stimmt|passt|geht|klappt) [so|mir|leider] nicht, [ich] (glaube|denke) nicht, kein (interesse|bedarf),
    (kann|will|möchte) ich [leider] nicht, ich (kann|will|möchte) [das|da|leider] nicht, keine zeit, schlecht,
    ungünstig, im urlaub, vergessen sie (es|das), lassen sie (es|das|mal), stopp, halt, abbrechen,
    [sonst] nichts [mehr|weiter], das (war's|wär's|wäre alles|war alles|ist alles), schon gut, irrtum, fehler, quatsch,
    unmöglich, ungern
  changes: >
    aber, jedoch, allerdings, sondern, stattdessen, statt, anstatt, lieber, besser, eher, ändern, anders, andere,
    anderen, anderer, anderes, früher, später, außer, nur wenn, sofern, falls, wie wäre es, wie wär's, ich meinte,
    (bei|zu|mit) (dr|doktor|frau|herrn)
  negates: nicht, kein, keine, keinen, weder, kaum
  yes: >
    jaa, jaaa, ya, yeah,
    ja, jawohl, jawoll, jo, joa, jep, jup, jap, ok, okay, genau, richtig, korrekt, stimmt, passt, gut, sehr wohl, prima,
    super, perfekt, wunderbar, toll, klasse, bestens, ausgezeichnet, hervorragend, gern, gerne, klar, sicher,
    sicherlich, natürlich, selbstverständlich, absolut, definitiv, unbedingt, freilich, gewiss, exakt, einverstanden,
    abgemacht, in ordnung, auf jeden fall, bestätige, bestätigt, bestätigen, das geht, geht klar, das klappt,
    (ist|ist mir) recht, sie haben recht, kein (problem|thema), warum nicht, nichts dagegen,
    machen (sie|wir) (das|es|so), so machen wir's, tun sie das, (nehme|nehm) ich, ich nehme (ihn|den|das), von mir aus,
    meinetwegen, so ist es, das bin ich, bin ich, ich bin's, aber (ja|gern|gerne|sicher|natürlich|klar), stimme zu,
    kann ich bestätigen, machen wir, (klingt|ist) doch (gut|super|prima|perfekt), passt schon, trifft zu, wahr, nur zu,
    geht, (können|sollten) wir [so|gerne] machen, mach das, ich bin dabei, da (kann|habe) ich [zeit], spitze, top,
    optimal, ideal, klappt, okey, jaja, na klar, genau so, so ist es, bitte (tun|machen) sie das
  harmless: >
    das, es, ist, wäre, war, so, der, den, mir, mich, uns, sie, ihnen, alles, sehr, ganz, völlig, vollkommen, wirklich,
    auch, dann, bitte, danke, dank, vielen, herzlichen, schön, dankeschön, klingt, hört sich, an, sieht, aus, ah, oh,
    termin, damit, bin, angaben, immer noch, bis dann, nett, lieb, (die|der) (uhrzeit|zeit|daten|tag), soweit, echt,
    total, dir, bei mir
  # Harmless, but a turn that ends in one has broken off.
  leads_on: >
    die, ich, wir, für, äh, ähm, na, ach, möchte, will, hätte, würde, und, also, übrigens, ach und, noch eine frage,
    eine frage noch
actions:
  book: >
    (können|dürfen) sie [so] buchen, buchen [sie] [ihn|das|es], reservieren [sie] [ihn|das|es], eintragen,
    tragen sie (mich|ihn|das|es) [bitte] ein
  reschedule: (verschieben|verlegen|umbuchen) [sie] [ihn|das|es]
  cancel: (absagen|stornieren|löschen|streichen) [sie] [ihn|das|es], sagen sie [ihn|das|den termin] [bitte] ab
  check_in: anmelden, einchecken, melden sie (mich|ihn|sie|uns) [bitte] an
  leave_request: (weitergeben|weiterleiten|abschicken|senden), (geben|leiten) sie (es|das) [bitte] weiter
questions:
  risky: >
    wie (wäre|wär's), was ist mit, geht (es|das|auch), dr, doktor, ärztin, arzt, frau, herr, herrn, buchen, verschieben,
    absagen, stornieren, frei, bevor, vorher noch, zuerst, erst, video, online, telefonisch, hause, jemand, bestätigen,
    entscheiden, nochmal
  asks_freely: >
    wo (ist|sind|finde|liegt|befindet|muss|genau), wo kann (ich|man) parken, wie (viel|lange|teuer|weit), wieviel,
    was kostet, wie (komme|finde) ich, (was|welche unterlagen) (muss|soll) ich, in welchem (stock|raum|zimmer),
    (muss|soll) ich (nüchtern|etwas|was|meine), brauche ich, darf ich (vorher|etwas)
  asks: >
    wie, was, wo, welche, gibt es, haben sie, können sie, könnten sie, kann ich, sagen sie, geben sie, nehmen sie,
    ist die, bekomme ich, ich brauche
  topic: >
    adresse, anschrift, telefonnummer, nummer, parkplatz, parkplätze, parken, kosten, aufzug, toilette, wlan, apotheke,
    öffnungszeiten, erinnerung, bestätigung, barrierefrei, kassenpatienten, karte, anfahrt
  plain: >
    ihre, eine, einen, ein, lautet, sagen, geben, nennen, noch, dort, da, hier, bei, praxis, in der nähe, haben, denn,
    mit, zahlen, man
