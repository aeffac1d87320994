# The people and the calls of the demo's invented past. The phone number is from a range kept for fiction.
givenNames: [Alina, Amir, Birgit, Bruno, Camille, Deniz, Elif, Felix, Greta, Hannah, Henri, Ines, Jonas, Karim, Lena,
             Lucas, Marta, Nadia, Noah, Olga, Oskar, Renate, Samuel, Tobias, Ursula, Viktor, Yasmin, Zoe]
familyNames: [Albrecht, Aydin, Brandt, Costa, Engel, Fontaine, Graf, Haddad, Jansen, Kaya, Kowalski, Krause, Lehmann,
              Lindner, Moreau, Nguyen, Novak, Okafor, Petrov, Richter, Rossi, Sommer, Vogel, Walsh, Yilmaz, Ziegler]
greetings:
  en: Hello, and welcome to Riverside Clinic. I am an automated assistant. How can I help you?
  de: Guten Tag und willkommen in der Riverside Clinic. Ich bin eine automatische Assistentin. Wie kann ich helfen?
  fr: Bonjour et bienvenue à Riverside Clinic. Je suis une assistante automatique. Comment puis-je vous aider ?
scenes:
  - occasion: check_in
    steps:
      - {caller: I'm here for my appointment., agent: 'What is your full name, and your date of birth?'}
      - {caller: '{name}, {born}.', tool: identify_patient, code: identified, agent: Thank you.}
      - {caller: 'Check me in, please.', tool: check_in, gives: proposal,
         agent: '{name}, your appointment is today at {time} with {clinician}. Shall I check you in?'}
      - {caller: 'Yes, please.', tool: confirm, code: checked_in, agent: 'You are checked in. Your ticket is {ticket}.'}
  - occasion: check_in
    language: de
    steps:
      - {caller: 'Ich bin {name}, geboren am {born}.', tool: identify_patient, code: identified,
         agent: 'Wie kann ich helfen?'}
      - {caller: Ich möchte mich anmelden., tool: check_in, gives: proposal,
         agent: '{name}, Ihr Termin ist heute um {time} bei {clinician}. Soll ich Sie anmelden?'}
      - {caller: 'Ja, bitte.', tool: confirm, code: checked_in, agent: 'Sie sind angemeldet. Ihre Nummer ist {ticket}.'}
  - occasion: check_in
    language: fr
    steps:
      - {caller: 'Je suis {name}, {born}.', tool: identify_patient, code: identified,
         agent: 'Comment puis-je vous aider ?'}
      - {caller: J'ai rendez-vous., tool: check_in, gives: proposal,
         agent: '{name}, votre rendez-vous est à {time} avec {clinician}. Je vous enregistre ?'}
      - {caller: 'Oui.', tool: confirm, code: checked_in, agent: "C'est fait. Votre numéro est {ticket}."}
  - occasion: too_late
    ending: caller_left
    steps:
      - {caller: 'I am {name}, born {born}.', tool: identify_patient, code: identified, agent: 'How can I help you?'}
      - {caller: 'Sorry, the tram was late. I need to check in.', tool: check_in, gives: refused, code: too_late,
         agent: 'Your appointment was at {time}, so it is too late for me to check you in.'}
      - {caller: 'Oh no. Can somebody help?', tool: call_staff, code: staff_called,
         args: {reason: too_late, summary: 'Patient: {name} (confirmed). They came too late to check in.'},
         agent: I have asked a member of staff to help you.}
  - occasion: daily
    at: '07:10'
    ending: caller_left
    steps:
      - {caller: "I'm {name}, born {born}.", tool: identify_patient, code: identified, agent: 'How can I help you?'}
      - {caller: 'A blood test, as soon as possible.', tool: book_appointment, gives: proposal,
         agent: 'That would be tomorrow at 8 am. Shall I book it?'}
      - {caller: 'Yes.', tool: confirm, gives: refused, code: failed, agent: 'Sorry, that did not go through.'}
      - {caller: "Then I'd like to talk to someone.", tool: call_staff, code: staff_away,
         args: {reason: asked, summary: 'Patient: {name} (confirmed). Their booking did not go through.'},
         agent: Nobody is at the desk just now. I have left them a note.}
  - occasion: daily
    at: '11:20'
    language: de
    ending: caller_left
    steps:
      - {caller: 'Ja also wegen dem Zettel von neulich.', agent: Das habe ich leider nicht verstanden.}
      - {caller: 'Der gelbe, für die Kasse.', tool: call_staff, code: staff_called,
         args: {reason: not_understood, summary: The assistant did not understand twice.},
         agent: Ich habe unser Team um Hilfe gebeten.}
  - occasion: daily
    at: '12:40'
    steps:
      - {caller: 'Can I leave a message? This is {name}.', agent: 'On which number can we call you back?'}
      - {caller: '030 23125 417. I need a repeat prescription.', tool: leave_request, gives: proposal,
         args: {name: '{name}', phone: '03023125417', message: I need a repeat prescription.},
         agent: 'I have a message from {name}. Shall I pass it on?'}
      - {caller: 'Yes.', tool: confirm, code: request_left, agent: I have passed your message on to our staff.}
  - occasion: now_and_then
    steps:
      - {caller: 'Are you open on Saturday?', tool: opening_hours, code: open_on,
         agent: On Saturday we are open from 9 am to 1 pm.}
  - occasion: now_and_then
    language: fr
    ending: caller_left
    steps:
      - {caller: "Je voudrais parler à quelqu'un.", tool: call_staff, code: staff_called,
         args: {reason: asked, summary: The caller asked for a person.}, agent: J'ai demandé à notre équipe de venir.}
  - occasion: now_and_then
    ending: caller_left
    steps:
      - {caller: 'I want to check in. {name}, the first of May 1970.', tool: identify_patient, gives: refused,
         code: not_confirmed, agent: I cannot confirm those details here.}
      - {caller: 'But I have an appointment.', tool: call_staff, code: staff_called,
         args: {reason: not_confirmed, summary: Their identity could not be confirmed.},
         agent: I have asked a member of staff to help you.}
  - occasion: now_and_then
    language: de
    ending: silence
    steps:
      - {caller: 'Ich bin {name}, geboren am {born}.', tool: identify_patient, code: identified,
         agent: 'Wie kann ich helfen?'}
      - {caller: Ich brauche einen Termin zur Vorsorge., tool: book_appointment, gives: need, code: when,
         agent: 'Welcher Tag und welche Uhrzeit passen Ihnen?'}
