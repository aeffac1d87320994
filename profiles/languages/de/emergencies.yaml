# Signs of an emergency. docs/matching.md describes the format.

context:
  denials: kein, keine, keinen, keinem, keiner, keinerlei, nicht, nichts, nie, niemals, ohne, weder
  fillers: ein, eine, einen, wirklich, direkt, akuter, akute, akuten, echter, richtiger, medizinischer, anzeichen, von
  alternatives: oder
  comparisons: solche*, so stark*, so schlimm*, so heftig*, so weh, so sehr, wie jetzt, wie heute, bis heute, bis jetzt,
    aber jetzt, so einen, so eine
  harmless: >-
    im notfall, für den notfall, für einen notfall, bei einem notfall, familiären notfall, familiärer notfall,
    notfall kontakt*, notfall nummer, schlaganfall ambulanz, schlaganfall nachsorge, schlaganfall sprechstunde,
    schlaganfall station, blut abnehmen, blut abgenommen, blut abgeben, blut spenden, blut untersuch*,
    blut abzunehmen, auf dem herzen, am herzen liegt, kein deutsch, nicht deutsch, kein englisch, wie viel blut, wieviel blut,
    blut wird abgenommen, nicht mehr mit, nicht richtig deutsch, nicht gut deutsch,
    krankenwagen ist nicht nötig, notarzt ist nicht nötig

terms:
  - &cannot nicht, kaum, keine, kein, keinen, schwer, schlecht, schwierig*, probleme, mühe, wenig, mühsam
  - &pain schmerz*, weh, druck, drück*, eng, enge*, stech*, stich*, sticht, brenn*, zieh*, krampf*, schnürt,
    zugeschnürt, eingeschnürt, beklemm*, elefant, last, fasst sich, greift sich, hält sich
  - &blood blut, blute, blutet, bluten, blutung*, geblutet, nasenbluten, blutete
  - &swallowed geschluckt, verschluckt, getrunken, gegessen, eingeatmet, genommen, eingenommen, erwischt, gebissen
  - &medicine tablette*, schlaftablette*, schmerztablette*, pille*, medikament*, paracetamol, ibuprofen, aspirin,
    insulin, schmerzmittel*, schlafmittel*, drogen, tropfen, herztablette*, antidepressiva, heroin
  - &myself mich, sich, mir

medical:
  # Asked for in so many words
  - says: notfall, notarzt, notärztin, krankenwagen, rettungswagen, rettungsdienst, sanitäter, lebensgefahr,
      lebensbedrohlich*, lebensgefährlich*, wiederbeleb*, reanim*, defibrillator, zu hilfe, hilfe hilfe, ich sterbe,
      stirbt, leben und tod, die rettung, schweren unfall, schwerer unfall, schlimmen unfall, schwer verbrannt,
      sofort einen arzt, unerträgliche schmerzen, schmerzen nicht aus, schmerzen nicht mehr aus
  - near: ["ruf*, wähl*, anrufen", "die 112, sie 112, ruf 112, die 144, die eins eins zwei, notruf, die ambulanz"]

  # The heart
  - says: herzinfarkt, infarkt, herzanfall, herzattacke, herzstillstand, kreislaufstillstand, brustschmerz*,
      herzschmerz*, brustenge, herzstechen, herzrasen, keinen puls, kein puls
  - near: ["brust, brustkorb*, brustbein, brustbereich, herz, herzen, herzgegend", *pain]
  - near: ["herz, herzen", "rast, stimmt etwas nicht, stimmt was nicht, schlägt nicht, steht still, stehen geblieben, aufgehört"]
  - in_order: ["es ist, das ist, ist es, stimmt nicht mit, was mit", "das herz, mein herz, sein herz, ihr herz, dem herz*,
      meinem herz*, seinem herz*"]
  - near: ["schmerz*", "strahl*, ausstrahl*, zieh*", "linken arm, kiefer"]

  # Breathing
  - says: atemnot, luftnot, kurzatmig*, atemstillstand, atembeschwerden, atemproblem*, atemschwierigkeit*, erstick*,
      asthmaanfall, asthma anfall, röchel*, nach luft, um luft, nach atem, um atem, außer atem, ertrunken, ertrinkt
  - in_order: [*cannot, "luft, atmen, atem, durchatmen, atmung"]
  - in_order: ["atmet, atme, atmen, atmung", "nicht, kaum, schwer, schlecht, komisch, flach, aufgehört, setzt aus, weh"]
  - near: ["luft", "weg, knapp"]
  - near: ["aufgehört, hört auf", "atmen"]
  - near: ["lippen, gesicht, läuft, angelaufen, wird", "blau, blaue"]

  # Stroke
  - says: schlaganfall, hirnschlag, hirnblutung, gelähmt, lähmung*, halbseitig*, lallt, lalle, verwaschen*, sprachstörung*
  - near: ["gesicht*, mundwinkel, mund", "häng*, schief*, taub*, verzogen"]
  - near: ["arm, arme, bein, beine, seite", "nicht, kaum", "bewegen, heben, spüre, spürt, spüren, fühle"]
  - near: ["eine seite, einer seite, linke seite, rechte seite, körperhälfte, linker arm, rechter arm, linke arm,
      rechte arm", "taub*, schwach, kraftlos, gefühllos, kein gefühl, keine kraft"]
  - near: ["plötzlich*, auf einmal, schlagartig", "taub*, blind, verwirrt, nichts mehr, sprechen, kopfschmerz*, doppelt"]
  - in_order: ["nicht mehr, nicht richtig, kaum noch", "sprechen, reden"]
  - near: ["spricht, redet", "wirr*, undeutlich, komisch, seltsam, unverständlich"]
  - in_order: ["schlimmste*, stärkste*", "kopfschmerz*"]

  # Bleeding and injury
  - says: verblute*, blutsturz, blutlache, blutüberströmt, blutverlust, bluthusten, angeschossen, niedergestochen,
      abgetrennt, stromschlag, angefahren, überfahren, schwer verletzt, kopfverletzung, fruchtblase, wehen
  - near: [*blood, "stark*, heftig*, viel, sehr, überall, spritzt, strömt, strömen, läuft, schwer*, massiv*, voller,
      hört nicht, nicht auf, nicht aufhör*, nicht stoppen, nicht stillen, nicht zu, verlier*, verloren, hust*,
      gehustet, spuck*, gespuckt, erbr*, schwanger, kopf, wie verrückt, durchgeblutet,
      verband, stunde, stunden, immer noch, immer weiter, tropft"]
  - near: ["geschnitten, wunde, schnitt*", "tief*"]

  # Seizure and collapse
  - says: krampfanfall, krampfanfälle, anfall, krampft, bewusstlos*, ohnmächtig, ohnmacht, zusammengebrochen,
      zusammengeklappt, zusammengesackt, umgekippt, umgefallen, kollabier*, kollaps, kreislaufkollaps, leblos, reglos,
      regungslos, koma, weggetreten, schaum vor, fieberkrampf, schwarz vor augen, kippe um, kippe gleich um,
      kipp gleich um, breche zusammen, bricht zusammen
  - in_order: ["nicht, kaum", "ansprechbar, bei bewusstsein, wach zu, wecken, aufwecken, zu sich"]
  - near: ["bewusstsein", "verlor*, verlier*"]
  - in_order: ["reagiert, rührt sich, bewegt sich, regt sich", "nicht, kaum, auf nichts"]
  - in_order: ["wacht, wird", "nicht", "wach"]
  - in_order: ["wacht", "nicht", "auf"]
  - in_order: ["kriege, krieg, bekomme", "nicht", "wach"]
  - near: ["zuckt, zucken, zuckung*, zittert", "ganzen körper, boden, unkontrolliert*"]
  - in_order: ["liegt", "am boden, auf dem boden"]
  - near: ["gestürzt, gefallen, hingefallen", "kopf, nicht mehr hoch, nicht aufstehen, nicht mehr auf*,
      antwortet nicht, sagt nichts, treppe"]

  # Poisoning
  - says: überdosis, überdosiert, vergift*, alkoholvergiftung, rauchvergiftung, pilzvergiftung, kohlenmonoxid
  - near: [*swallowed, "gift, giftig*, rattengift, putzmittel, reinig*, spülmittel, waschmittel, bleich*, chemikalie*,
      batterie*, knopfzelle*, magnet*, benzin, säure, frostschutz*, entkalker, rohrreiniger, lampenöl, chlor*,
      desinfektionsmittel, spülmaschinen*, wc reiniger, dämpfe"]
  - near: [*medicine, "zu viel*, zuviel*, alle, ganze, packung, schachtel, handvoll, zwanzig, dreißig, 20, 30, falsche*",
      "geschluckt, genommen, eingenommen, gegessen, gespritzt, gegeben"]
  - near: ["kind, baby, sohn, tochter, kleine*", *medicine, "geschluckt, verschluckt, gegessen, erwischt"]

  # The airway
  - says: anaphyla*, allergischer schock, allergischen schock, schwere allergische, starke allergische, verschluckt,
      nicht schlucken, nicht mehr schlucken
  - near: ["hals, kehle, zunge, lippe*, rachen, gesicht, atemwege", "schwill*, schwell*, geschwollen*, angeschwollen,
      zugeschwollen, schnürt, zugeschnürt, geht zu, macht zu, wird eng, wird dick, immer dicker"]
  - near: ["hals, kehle, luftröhre", "steckt, stecken, feststeck*"]

suicidal:
  - says: suizid*, selbstmord*, umbringen, umzubringen, lebensmüde, freitod, selbstverletz*, erhängen, pulsader*,
      lieber tot, besser tot, wäre ich tot, ich wäre tot, tot sein, ohne mich besser, besser ohne mich, lebenswert,
      allem ein ende, mit allem schluss, lebenswille*, ritze mich, mich ritzen, ich kann nicht mehr weiter
  - in_order: [*myself, "das leben", "nehmen"]
  - in_order: ["nehme, nehm, nimmt", "das leben"]
  - in_order: [*myself, "etwas an, was an, etwas antun, was antun, etwas antu*, was antu*, etwas angetan, anzutun,
      töten, aufhängen, erschießen,
      selbst verletzen, selbst zu verletzen, vor den zug, vor einen zug"]
  - in_order: ["bring, bringe, bringt", "mich, sich", "um"]
  - near: ["will, möchte, wünsch*, würde gern*, am liebsten, denke, gedanken", "sterben, den tod"]
  - in_order: ["nicht mehr, nicht länger, nicht weiter", "leben"]
  - says: nicht weiterleben, nicht mehr weiterleben
  - in_order: ["will, möchte, wünsch*, würde", "nicht mehr, nie mehr, nie wieder, nicht", "aufwachen, da sein, weiterleben, existieren"]
  - near: ["leben, weiterleben, weiterzuleben", "keinen sinn, sinnlos, ein ende, beenden, keinen grund, keine lust, satt"]
  - near: ["alles, nichts", "keinen sinn, mehr sinn, mehr einen sinn, sinnlos"]
  - says: ich tot wäre, ich nicht mehr da wäre, mich nicht mehr gäbe, abschiedsbrief,
      mache dem ein ende, dem ein ende setzen, dem ein ende machen, keinen ausweg
  - near: ["brücke, dach", "springen, springe, stürzen"]
