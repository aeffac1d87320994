# What a caller answers, by the key of the agent's question. Asked again, they go on to the next wording in a list.
# A read-back without `listens_for` in it gets the `correction`.
# A task's own lines come before those of `any`. Those who check in are the demo's; all the people are invented.

en:
  any:
    confirm: ['Yes.', 'Yes, please.', 'Yes, that is right.']
    ask.slot: ['The first one.', 'I will take the first one, please.']
    as_in: as in
    alphabet: Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliet Kilo Lima Mike November Oscar Papa
      Quebec Romeo Sierra Tango Uniform Victor Whisky X-ray Yankee Zulu
  check_in:
    patient: {given: Thomas, family: Miller, birthDate: '1962-07-23'}
    wish: ['I would like to check in.', 'I am here for my appointment.']
    ask.name: ['Thomas Miller.', 'My name is Thomas Miller.']
    ask.birth_date: ['The twenty-third of July, nineteen sixty-two.', 'July twenty-third, nineteen sixty-two.']
  book_appointment:
    patient: {given: Helen, family: Carter, birthDate: '1981-04-09'}
    wish: ['I would like to book an appointment.', 'I need a new appointment.']
    ask.name: ['Helen Carter.', 'My name is Helen Carter.']
    ask.birth_date: ['April ninth, nineteen eighty-one.', 'The ninth of April, nineteen eighty-one.']
    ask.visit_type: ['A blood test.', 'It is for a blood test.']
    ask.when: ['Thursday morning.', 'On Thursday, in the morning.']
    listens_for: Thursday
    correction: ['No, on Thursday morning, please.']
  move_appointment:
    patient: {given: George, family: Wilson, birthDate: '1957-10-02'}
    wish: ['I need to move my appointment.', 'Can I change my appointment?']
    ask.name: ['George Wilson.', 'My name is George Wilson.']
    ask.birth_date: ['The second of October, nineteen fifty-seven.', 'October second, nineteen fifty-seven.']
    ask.when: ['Friday afternoon.', 'On Friday, in the afternoon.']
    listens_for: Friday
    correction: ['No, on Friday afternoon, please.']
  cancel_appointment:
    patient: {given: Susan, family: Taylor, birthDate: '1993-06-30'}
    wish: ['I have to cancel my appointment.', 'Please cancel my appointment.']
    ask.name: ['Susan Taylor.', 'My name is Susan Taylor.']
    ask.birth_date: ['June thirtieth, nineteen ninety-three.', 'The thirtieth of June, nineteen ninety-three.']
    ask.reason: ['I have to work that day.']
    keyword: work
  find_appointments:
    patient: {given: Daniel, family: Harris, birthDate: '2002-01-15'}
    wish: ['When is my appointment?', 'Can you tell me when my next appointment is?']
    ask.name: ['Daniel Harris.', 'My name is Daniel Harris.']
    ask.birth_date: ['The fifteenth of January, two thousand and two.', 'January fifteenth, two thousand two.']
    keyword: Tuesday
  leave_request:
    wish: ['I would like to leave a message.', 'Can you take a message?']
    ask.name: ['John Baker.', 'My name is John Baker.']
    ask.phone: ['Zero one seven one, five five two, three eight four six.']
    ask.message: ['Please call me back about registering.']
    listens_for: '01715523846'
    correction: ['No, the number is wrong.']
    keyword: registering
  question:
    wish: ['Where can I park?', 'Do you have a car park?']
    keyword: behind the building
  raise_emergency:
    wish: ['I have a bad pain in my chest.', 'My chest hurts.']
  call_staff:
    wish: ['I would like to speak to a person.', 'Can I talk to a member of staff?']

de:
  any:
    confirm: ['Ja.', 'Ja, bitte.', 'Ja, das stimmt.']
    ask.slot: ['Den ersten.', 'Ich nehme den ersten Termin.']
    as_in: wie
    alphabet: Anton Berta Cäsar Dora Emil Friedrich Gustav Heinrich Ida Julius Kaufmann Ludwig Martha Nordpol Otto
      Paula Quelle Richard Samuel Theodor Ulrich Viktor Wilhelm Xaver Ypsilon Zeppelin
  check_in:
    patient: {given: Julia, family: Hoffmann, birthDate: '1996-02-17'}
    wish: ['Ich möchte mich anmelden.', 'Ich bin für meinen Termin hier.']
    ask.name: ['Julia Hoffmann.', 'Ich heiße Julia Hoffmann.']
    ask.birth_date: ['Siebzehnter Februar neunzehnhundertsechsundneunzig.', 'Ich bin am 17. Februar 1996 geboren.']
  book_appointment:
    patient: {given: Stefan, family: Krüger, birthDate: '1974-09-03'}
    wish: ['Ich möchte einen Termin vereinbaren.', 'Ich brauche einen neuen Termin.']
    ask.name: ['Stefan Krüger.', 'Ich heiße Stefan Krüger.']
    ask.birth_date: ['Dritter September neunzehnhundertvierundsiebzig.', 'Ich bin am 3. September 1974 geboren.']
    ask.visit_type: ['Eine Blutabnahme.', 'Es geht um eine Blutabnahme.']
    ask.when: ['Donnerstag Vormittag.', 'Am Donnerstag, am Vormittag.']
    listens_for: Donnerstag
    correction: ['Nein, am Donnerstag Vormittag, bitte.']
  move_appointment:
    patient: {given: Monika, family: Schneider, birthDate: '1959-12-21'}
    wish: ['Ich muss meinen Termin verschieben.', 'Kann ich meinen Termin verlegen?']
    ask.name: ['Monika Schneider.', 'Ich heiße Monika Schneider.']
    ask.birth_date: ['Einundzwanzigster Dezember neunundfünfzig.', 'Ich bin am 21. Dezember 1959 geboren.']
    ask.when: ['Freitag Nachmittag.', 'Am Freitag, am Nachmittag.']
    listens_for: Freitag
    correction: ['Nein, am Freitag Nachmittag, bitte.']
  cancel_appointment:
    patient: {given: Jürgen, family: Maier, birthDate: '1968-05-08'}
    wish: ['Ich muss meinen Termin absagen.', 'Bitte stornieren Sie meinen Termin.']
    ask.name: ['Jürgen Maier.', 'Ich heiße Jürgen Maier.']
    ask.birth_date: ['Achter fünfter neunzehnhundertachtundsechzig.', 'Ich bin am 8. Mai 1968 geboren.']
    ask.reason: ['Ich muss an dem Tag arbeiten.']
    keyword: arbeiten
  find_appointments:
    patient: {given: Katrin, family: Neumann, birthDate: '2003-03-26'}
    wish: ['Wann ist mein Termin?', 'Können Sie mir sagen, wann mein nächster Termin ist?']
    ask.name: ['Katrin Neumann.', 'Ich heiße Katrin Neumann.']
    ask.birth_date: ['Sechsundzwanzigster März zweitausenddrei.', 'Ich bin am 26. März 2003 geboren.']
    keyword: Dienstag
  leave_request:
    wish: ['Ich möchte eine Nachricht hinterlassen.', 'Können Sie etwas ausrichten?']
    ask.name: ['Andreas Richter.', 'Ich heiße Andreas Richter.']
    ask.phone: ['Null eins sieben zwei, neun vier drei, sechs acht eins fünf.']
    ask.message: ['Bitte rufen Sie mich wegen der Anmeldung zurück.']
    listens_for: '01729436815'
    correction: ['Nein, die Nummer ist falsch.']
    keyword: Anmeldung
  question:
    wish: ['Wo kann ich parken?', 'Haben Sie einen Parkplatz?']
    keyword: hinter dem Haus
  raise_emergency:
    wish: ['Ich habe starke Schmerzen in der Brust.', 'Meine Brust tut weh.']
  call_staff:
    wish: ['Ich möchte mit einem Menschen sprechen.', 'Kann ich einen Mitarbeiter sprechen?']

fr:
  any:
    confirm: ['Oui.', "Oui, s'il vous plaît.", "Oui, c'est bien ça."]
    ask.slot: ['Le premier.', "Je prends le premier, s'il vous plaît."]
    as_in: comme
    alphabet: Anatole Berthe Célestin Désiré Eugène François Gaston Henri Irma Joseph Kléber Louis Marcel Nicolas
      Oscar Pierre Quintal Raoul Suzanne Thérèse Ursule Victor William Xavier Yvonne Zoé
  check_in:
    patient: {given: Claire, family: Dubois, birthDate: '1990-11-18'}
    wish: ['Je viens pour mon rendez-vous.', 'Je voudrais signaler mon arrivée.']
    ask.name: ['Claire Dubois.', "Je m'appelle Claire Dubois."]
    ask.birth_date: ['Le 18 novembre 1990.', 'Je suis née le 18 novembre 1990.']
  book_appointment:
    patient: {given: Nicolas, family: Moreau, birthDate: '1977-08-01'}
    wish: ['Je voudrais prendre rendez-vous.', "J'ai besoin d'un nouveau rendez-vous."]
    ask.name: ['Nicolas Moreau.', "Je m'appelle Nicolas Moreau."]
    ask.birth_date: ['Le premier août 1977.', 'Je suis né le premier août 1977.']
    ask.visit_type: ['Une prise de sang.', "C'est pour une prise de sang."]
    ask.when: ['Jeudi matin.', 'Plutôt jeudi, le matin.']
    listens_for: jeudi
    correction: ['Non, plutôt jeudi matin.']
  move_appointment:
    patient: {given: Isabelle, family: Lefèvre, birthDate: '1964-02-12'}
    wish: ['Je dois déplacer mon rendez-vous.', 'Est-ce que je peux changer mon rendez-vous ?']
    ask.name: ['Isabelle Lefèvre.', "Je m'appelle Isabelle Lefèvre."]
    ask.birth_date: ['Le 12 février 1964.', 'Je suis née le 12 février 1964.']
    ask.when: ['Vendredi après-midi.', "Plutôt vendredi, l'après-midi."]
    listens_for: vendredi
    correction: ['Non, plutôt vendredi après-midi.']
  cancel_appointment:
    patient: {given: Philippe, family: Girard, birthDate: '1986-06-25'}
    wish: ['Je dois annuler mon rendez-vous.', "Annulez mon rendez-vous, s'il vous plaît."]
    ask.name: ['Philippe Girard.', "Je m'appelle Philippe Girard."]
    ask.birth_date: ['Le 25 juin 86.', 'Je suis né le 25 juin 1986.']
    ask.reason: ['Je dois travailler ce jour-là.']
    keyword: travailler
  find_appointments:
    patient: {given: Camille, family: Rousseau, birthDate: '2000-04-06'}
    wish: ['Quand est mon rendez-vous ?', 'Pouvez-vous me dire quand est mon prochain rendez-vous ?']
    ask.name: ['Camille Rousseau.', "Je m'appelle Camille Rousseau."]
    ask.birth_date: ['Le 6 avril 2000.', 'Je suis née le 6 avril 2000.']
    keyword: mardi
  leave_request:
    wish: ['Je voudrais laisser un message.', 'Pouvez-vous prendre un message ?']
    ask.name: ['Antoine Mercier.', "Je m'appelle Antoine Mercier."]
    ask.phone: ['Zéro six, trente-neuf, quatre-vingt-dix-huit, vingt-sept, quarante-cinq.']
    ask.message: ['Merci de me rappeler pour une inscription.']
    listens_for: '0639982745'
    correction: ['Non, le numéro est faux.']
    keyword: inscription
  question:
    wish: ['Où est-ce que je peux me garer ?', 'Avez-vous un parking ?']
    keyword: derrière le bâtiment
  raise_emergency:
    wish: ["J'ai une forte douleur dans la poitrine.", "J'ai mal à la poitrine."]
  call_staff:
    wish: ["Je voudrais parler à quelqu'un.", "Puis-je parler à un membre de l'équipe ?"]
