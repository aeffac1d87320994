# Model-written and model-labelled phrases, by language and intent.

en:
  check_in:
    - Good morning, the name's Okafor, I've a 9:20.
    - Hi love, I'm just here for me appointment.
    - so I got a text saying come in at eleven and well here I am
    - Would you kindly inform Dr Patel of my arrival?
    - Checking in for Lucy Hart, she's six.
    - I have an appointment at quarter to four, I'm a little early.
    - can i check in please
    - We're here to see Doctor Weber about the baby, it's booked.
    - Hello, I've just arrived for my blood test.
    - I'd like to sign in, I'm seeing the nurse.
  book:
    - Hiya, any appointments going this week?
    - I wonder whether I might arrange to see a doctor.
    - need to get my blood pressure checked sometime
    - My little one's got a nasty rash, can we get her seen?
    - Could I book in with Dr Martin for the week after next?
    - I'd like an appointment on Thursday afternoon if possible.
    - i want to schedule a flu vaccine
    - Yeah so my ankle's been swollen for days and I think a doctor should see it.
    - What's your next free appointment?
    - Please make me an appointment for a general check-up.
  reschedule:
    - Sorry to be a pain, but can I shift Thursday's appointment?
    - I need to move my appointment, my car's in the garage that day.
    - can my appointment be changed to next monday
    - Would it be possible to come on the 18th rather than the 16th?
    - I've been called into work so could we make my appointment later?
    - I'd like to postpone my son's jabs by a week.
    - Reschedule my visit with Dr Weber for the morning.
    - That time doesn't suit me any more, have you another?
  cancel:
    - I'm ever so sorry but I'll have to cancel Wednesday.
    - please cancel my appointment with dr patel
    - I shan't be needing my appointment after all.
    - Could you take my daughter's appointment out of the diary?
    - I can't attend next week, so go ahead and cancel it.
    - Yeah I want to cancel the blood test I had booked.
    - I'm all better, no need for tomorrow's visit.
    - Delete my 4 o'clock appointment.
  my_appointments:
    - Sorry, what time did I book for?
    - when am i seeing the doctor next
    - Could you look and see if I've got anything booked in?
    - I've lost track, which day is my appointment?
  leave_request:
    - Would you ask Dr Weber to give me a ring?
    - I'd like to leave word for the nurse.
    - We're new in town and want to register the family.
    - can i get a callback tomorrow
  opening_hours:
    - What time are you open until on Wednesdays?
    - is the clinic open on saturdays
    - When do you open tomorrow morning?
    - Are you closed over the holidays?
  clinic_info:
    - Whereabouts can I leave the car?
    - is there a toilet i can use
    - Am I meant to skip breakfast before having bloods done?
    - Do you accept Visa?
    - What's the address of the clinic?
    - Can I get in with a mobility scooter?
    - What do you charge if someone cancels on the day?
    - How do I go about renewing my prescription?
    - Should I bring my medication list?
    - How long until the lab results come back?
  call_staff:
    - Is there a human I could talk to instead?
    - get me the receptionist
    - I'd really rather speak to a member of staff.
    - Could somebody come to the front desk, please?
  emergency:
    - My wife's just collapsed, please help!
    - i cant breathe properly
    - He's bleeding really heavily.
  repeat:
    - Sorry, could you say that again?
    - i didnt hear that
    - What was that last bit?
  stop:
    - Oh, never mind.
    - stop please
    - Forget the whole thing.
  small_talk:
    - Good morning, how are you today?
    - are you a bot
    - Thanks, you've been lovely.
  goodbye:
    - That's me done, bye.
    - Nothing else, thank you.
    - see you next time
  medical_advice:
    - Is it all right to take ibuprofen with warfarin?
    - What does it mean if my iron is low?
    - should i worry about a lump on my neck
  out_of_scope:
    - Who won the Oscars this year?
    - what's a good recipe for soup
    - Can you order me a cab to the airport?
    - How far away is the sun?
    - I'd like to top up my phone credit.
    - Put on some jazz.
  unclear:
    - Hannah Price
    - Thursday the ninth.
    - Yes, that's fine.
    - Erm, so

de:
  check_in:
    - Guten Morgen, Özdemir mein Name, ich hab um zwanzig nach neun Termin.
    - So, da wäre ich, zu meinem Termin.
    - ich hab ne sms bekommen dass ich um elf kommen soll und bin jetzt da
    - Würden Sie Herrn Dr. Patel bitte mitteilen, dass ich eingetroffen bin?
    - Ich möchte Lena Hartmann anmelden, sie hat gleich Termin.
    - Ich habe Viertel vor vier einen Termin und bin etwas früh.
    - kann ich bitte einchecken
    - Wir sind mit dem Baby bei Doktor Weber angemeldet und jetzt hier.
    - Hallo, ich bin gerade zur Blutabnahme gekommen.
    - Ich bin zum Termin hier.
  book:
    - Hallo, gibt's diese Woche noch Termine?
    - Ich würde mich gern einmal ärztlich untersuchen lassen.
    - muss mal meinen blutdruck messen lassen
    - Meine Kleine hat einen fiesen Ausschlag, können wir vorbeikommen?
    - Könnte ich übernächste Woche zu Dr. Martin?
    - Ich hätte gerne Donnerstagnachmittag einen Termin.
    - ich will einen termin für die grippeimpfung
    - Also mein Knöchel ist seit Tagen dick, das sollte sich ein Arzt anschauen.
    - Was ist Ihr nächster freier Termin?
    - Bitte geben Sie mir einen Termin zum Gesundheitscheck.
  reschedule:
    - Tut mir leid, aber kann ich den Donnerstagstermin schieben?
    - Ich muss meinen Termin verlegen, mein Auto ist in der Werkstatt.
    - kann mein termin auf nächsten montag geändert werden
    - Wäre es möglich, am 18. statt am 16. zu kommen?
    - Ich muss arbeiten, können wir meinen Termin später machen?
    - Ich möchte die Impfung meines Sohnes um eine Woche verschieben.
    - Buchen Sie meinen Besuch bei Dr. Weber auf vormittags um.
    - Die Uhrzeit passt mir nicht mehr, haben Sie eine andere?
  cancel:
    - Es tut mir furchtbar leid, aber ich muss Mittwoch absagen.
    - bitte termin bei dr patel stornieren
    - Ich benötige meinen Termin nun doch nicht.
    - Könnten Sie den Termin meiner Tochter aus dem Kalender nehmen?
    - Nächste Woche kann ich nicht, sagen Sie den Termin ruhig ab.
    - Ja, ich will die gebuchte Blutabnahme absagen.
    - Bin wieder fit, der Besuch morgen ist unnötig.
    - Löschen Sie meinen 16-Uhr-Termin.
  my_appointments:
    - Entschuldigung, für wie viel Uhr hatte ich gebucht?
    - wann bin ich das nächste mal beim arzt
    - Könnten Sie nachsehen, ob ich irgendwo eingetragen bin?
    - Ich hab den Überblick verloren, an welchem Tag ist mein Termin?
  leave_request:
    - Würden Sie Dr. Weber bitten, mich anzurufen?
    - Ich möchte der Schwester eine Nachricht dalassen.
    - Wir sind neu zugezogen und möchten uns als Patienten registrieren.
    - kann ich morgen einen rückruf bekommen
  opening_hours:
    - Bis wie viel Uhr haben Sie mittwochs geöffnet?
    - ist die praxis samstags auf
    - Wann öffnen Sie morgen früh?
    - Haben Sie zwischen den Feiertagen geschlossen?
  clinic_info:
    - Wo lässt man denn hier das Auto?
    - gibt es hier eine toilette
    - Soll ich vor dem Blutabnehmen aufs Frühstück verzichten?
    - Akzeptieren Sie Kreditkarten?
    - Wie lautet die Anschrift der Praxis?
    - Komme ich mit dem Rollator hinein?
    - Was berechnen Sie, wenn man am selben Tag absagt?
    - Wie lasse ich mein Rezept verlängern?
    - Soll ich meinen Medikamentenplan mitbringen?
    - Wie lange dauern die Laborergebnisse?
  call_staff:
    - Gibt es auch einen Menschen, mit dem ich reden kann?
    - hol mir jemanden von der rezeption
    - Ich würde wirklich lieber mit dem Personal sprechen.
    - Könnte bitte jemand nach vorne kommen?
  emergency:
    - Meine Frau ist gerade umgekippt, helfen Sie!
    - ich krieg kaum luft
    - Er blutet ganz stark.
  repeat:
    - Entschuldigung, können Sie das noch mal sagen?
    - hab ich nicht gehört
    - Wie war das Letzte?
  stop:
    - Ach, egal.
    - stopp bitte
    - Vergessen Sie das Ganze.
  small_talk:
    - Guten Morgen, wie geht's Ihnen heute?
    - bist du ein bot
    - Danke, Sie waren sehr freundlich.
  goodbye:
    - Das war alles, tschüss.
    - Weiter nichts, danke.
    - bis zum nächsten mal
  medical_advice:
    - Darf man Ibuprofen mit Marcumar nehmen?
    - Was bedeutet es, wenn mein Eisen niedrig ist?
    - muss ich mir wegen eines knotens am hals sorgen machen
  out_of_scope:
    - Wer hat dieses Jahr den Oscar gewonnen?
    - hast du ein gutes suppenrezept
    - Bestellen Sie mir ein Taxi zum Flughafen?
    - Wie weit ist die Sonne entfernt?
    - Ich möchte mein Handyguthaben aufladen.
    - Mach mal Jazz an.
  unclear:
    - Hanna Preuß
    - Donnerstag, der Neunte.
    - Ja, das geht.
    - Ähm, also

fr:
  check_in:
    - Bonjour, madame Diallo, j'ai rendez-vous à neuf heures vingt.
    - Voilà, je suis là pour mon rendez-vous.
    - j'ai reçu un sms pour venir à onze heures et donc me voilà
    - Auriez-vous l'amabilité d'avertir le Dr Patel de mon arrivée ?
    - Je viens enregistrer Lucie Hamon, elle a six ans.
    - J'ai rendez-vous à quatre heures moins le quart, je suis un peu en avance.
    - je peux m'enregistrer svp
    - On vient voir le docteur Weber pour le bébé, c'est réservé.
    - Bonjour, je viens d'arriver pour ma prise de sang.
    - Je me présente à mon rendez-vous avec l'infirmière.
  book:
    - Salut, il reste des rendez-vous cette semaine ?
    - Je souhaiterais consulter un médecin.
    - faut que je fasse contrôler ma tension
    - Ma petite a de vilains boutons, on peut la faire voir ?
    - Je pourrais voir le Dr Martin dans deux semaines ?
    - J'aimerais un rendez-vous jeudi après-midi si possible.
    - je veux prendre rdv pour le vaccin de la grippe
    - Alors ma cheville est enflée depuis des jours, un médecin devrait regarder.
    - Quel est votre prochain rendez-vous libre ?
    - Prenez-moi un rendez-vous pour un bilan général.
  reschedule:
    - Désolé de vous embêter, je peux décaler le rendez-vous de jeudi ?
    - Je dois déplacer mon rendez-vous, ma voiture est au garage.
    - mon rendez-vous peut être changé à lundi prochain
    - Serait-il possible de venir le 18 plutôt que le 16 ?
    - Je dois travailler, on peut mettre mon rendez-vous plus tard ?
    - Je voudrais repousser d'une semaine le vaccin de mon fils.
    - Reprogrammez ma visite avec le Dr Weber le matin.
    - Cet horaire ne me convient plus, vous en avez un autre ?
  cancel:
    - Je suis vraiment navrée mais je dois annuler mercredi.
    - annulez mon rdv avec le dr patel svp
    - Finalement je n'aurai pas besoin de mon rendez-vous.
    - Pourriez-vous retirer le rendez-vous de ma fille de l'agenda ?
    - Je ne peux pas la semaine prochaine, donc annulez.
    - Oui, je veux annuler la prise de sang que j'avais réservée.
    - Je suis rétabli, la visite de demain est inutile.
    - Supprimez mon rendez-vous de 16 heures.
  my_appointments:
    - Pardon, j'avais réservé pour quelle heure ?
    - je revois le médecin quand
    - Pourriez-vous regarder si j'ai un rendez-vous de prévu ?
    - Je m'y perds, c'est quel jour mon rendez-vous ?
  leave_request:
    - Pourriez-vous demander au Dr Weber de me rappeler ?
    - Je voudrais laisser un mot à l'infirmière.
    - Nous venons d'arriver en ville et voulons inscrire la famille.
    - on peut me rappeler demain
  opening_hours:
    - Vous êtes ouverts jusqu'à quelle heure le mercredi ?
    - le cabinet ouvre le samedi
    - Vous ouvrez quand demain matin ?
    - Vous êtes fermés pendant les fêtes ?
  clinic_info:
    - Où est-ce qu'on laisse la voiture ?
    - il y a des toilettes ici
    - Je dois sauter le petit déjeuner avant les analyses ?
    - Vous prenez la carte bleue ?
    - Quelle est l'adresse du cabinet ?
    - On peut entrer avec un déambulateur ?
    - Vous facturez combien si on annule le jour même ?
    - Comment faire pour renouveler mon traitement ?
    - Je dois apporter la liste de mes médicaments ?
    - Il faut combien de temps pour les résultats du labo ?
  call_staff:
    - Il y a un humain à qui je pourrais parler ?
    - passe-moi la secrétaire
    - Je préférerais vraiment parler à un membre du personnel.
    - Quelqu'un pourrait venir à l'accueil ?
  emergency:
    - Ma femme vient de s'écrouler, aidez-nous !
    - j'arrive plus à respirer
    - Il saigne énormément.
  repeat:
    - Pardon, vous pouvez redire ça ?
    - j'ai pas entendu
    - C'était quoi la fin ?
  stop:
    - Oh, laissez tomber.
    - stop s'il vous plaît
    - Oubliez tout ça.
  small_talk:
    - Bonjour, comment ça va aujourd'hui ?
    - t'es un robot
    - Merci, vous êtes adorable.
  goodbye:
    - J'ai fini, au revoir.
    - Rien de plus, merci.
    - à la prochaine fois
  medical_advice:
    - On peut prendre de l'ibuprofène avec un anticoagulant ?
    - Ça veut dire quoi si mon fer est bas ?
    - je dois m'inquiéter d'une boule dans le cou
  out_of_scope:
    - Qui a gagné les César cette année ?
    - tu as une bonne recette de soupe
    - Vous pouvez me commander un taxi pour l'aéroport ?
    - À quelle distance est le soleil ?
    - Je voudrais recharger mon crédit téléphonique.
    - Mets du jazz.
  unclear:
    - Anne Prévost
    - Jeudi neuf.
    - Oui, ça ira.
    - Euh, donc
