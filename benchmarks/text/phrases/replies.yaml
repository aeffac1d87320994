# Replies and wishes written by a model, in batches, each before any result on it was seen. `|` parts them.
# A wish is said on Wednesday 6 January 2027 at 09:15. `..` spans days, `>` and `<` bound the time, and ` / ` parts
# readings that are all right.
1:
  en:
    yes: |
      that's not untrue | that isn't incorrect | you are not wrong | i'd say that is accurate | i am in full agreement
      yes, that is a true statement | that is indeed the case | i can confirm that | it's a yes from me
      you hit the nail on the head | that's a definite yes | absolutley | definately | yes that's corect
      i would have to say yes | the answer to that is yes | oh yeah for sure | heck yes | you betcha | right you are
      i believe that's correct | i know that to be true | without a shadow of a doubt | that is beyond doubt
      there is no doubt about it | i second that | i couldn't have said it better | i'm on the same page
      agreed, let's move forward | let's make it official | ok sounds good to me | yep that's what i meant
      it is most certainly true | my answer is affirmative | that would be a yes | i'll go with yes
      please go right ahead | sure, that seems reasonable | that's quite right | i have no objection to that
      yes i'd like to do that | that is a hundred percent accurate | i want to say that's true | uh huh, that's right
      roger that | very true | correct you are | that's a fact jack | totally agree with you
      Yes, that is the correct information. | That's perfect, I really appreciate it.
      Yes, all of that sounds right to me. | Yes, you've got everything correct.
      Sounds good, thanks for setting that up. | Yes, I'm looking forward to it. | That will work out nicely.
      Yes, that fits my schedule perfectly. | Great, that's exactly what I was hoping for.
      Yes, please book an appointment with them. | Yes, I would like to make an appointment.
      Sure, let's get that scheduled. | Yes, please do that for me right away. | Perfect. You've been very helpful.
      Yes, those details are all fine. | That suits me down to the ground. | Yes, go ahead and lock it in.
      Okay, I can live with that. | Yes, can't wait! | Confirmed, many thanks. | Yes, I don't see why not.
      Yes, I don't mind. | Yes, that would be much appreciated. | Yes. Have a nice day. | Yes love, that's smashing.
      Yes, you understood correctly. | Right, that's settled then. | Yes I want to book the appointment now.
      That is what I would like, yes. | Yes, that appointment is good with me. | Yes, I'd be grateful.
      Yes, go on then. | Excellent, you're a star. | Yes, you heard me right.
      Yes. What's their street address and how are they rated?
      That's right. Could I get a contact number for the office? | Correct. Is this dentist able to do cosmetic work?
      Yes, and what kind of doctor is she? | Sounds good. Please send me their address.
      Yes. I'd also like the phone number. | Perfect. Where are they based?
      Yes. What rating do people give this doctor? | That works. How do I get in touch with them?
      Yes. Do you happen to know the address? | Good. What number can I reach them on?
      Yes, what is the doctor's specialty? | Yes. Is the therapist a psychologist? | Yes. In which city is the clinic?
      Yes. Can you look up their address for me? | Okay. Is there somewhere to park?
    not_yes: |
      I'm sure you are | Sure, what number? | I'm sure it is | you sure are something | that could be true
      it might be right | i'm not sure that's false | that's not not wrong | true or false | it's half true
      that is partly correct | i wish that were true | that's hardly true | it would be nice to know | i'd like to agree
      i want to be positive | that was fine | it was good | right is what you said | you say yes | she said yes
      he agreed | i am fine | i am good thanks | yes, cancel that | please confirm | yes, the other one
      all right, I'll call back | okay, bye | okay, have to run | fine, be that way | sure you did | that's a good one
      you would say that | okay, which one? | Yes, what address? | Sure, which city? | Yes, where?
      Right, what appointment? | that's your answer | i feel great | i need help | tell me the truth | i love you
      is it true | that's incorect | thats inacurate | uncorrect | i disagre | unconfirmed | definately not | uh-uh
      hmm | mm-mm | oh great | well that's just great | okay I need a doctor | yes I have a question | good for them
      Yes, my dentist | I like the doctor | Right, I'm a dentist | Okay, I need the time | say yes
      sure thing, next time | it is what it is | i'm positive i said that | that's a nice thought
      I'm sure they're lovely | you have a point
    no: |
      that is not accurate at all | no that's not what i want | i would say no | that's a negative | nope, that's wrong
      i don't agree with that | that can't be right | not a true statement | definitely false | the answer is no
      that is flase | no way jose | i'm afraid that's incorrect | absolutely no | that is totally untrue | hell no
      i think that's false | i believe that is wrong | i must decline | you are mistaken
      No, I'll think about it and call later. | No thanks, maybe some other time. | Not right now, I want to wait.
      No, I don't want to book yet. | No, I guess not. | that isn't so | i don't believe that is true
      thats not correct | negative on that | please do not
    when: |
      I'll go back Oct/2 = 10-02 | I'll go back October. 2 = 10-02 | I'll be back 28-Nov = 11-28
      on 23/Sep/2027 = 09-23 | Sep-23-2027 = 09-23 | 2027/Sep/23 = 09-23 | 2027-Sep-23 = 09-23 | 15. Feb. 2027 = 02-15
      2027 02 15 = 02-15 | 20270215 = 02-15 | 02 15 2027 = 02-15 | I'll go back Monday January 11th, 2027 = 01-11
      the fifteenth of June 2028 = 2028-06-15 | May twenty-one, two thousand twenty eight = 2028-05-21
      June 15 '28 = 2028-06-15 | the 3rd of March next year = 2028-03-03 | Fri 12th = 02-12 | Thursday the 18th = 02-18
      the second Sunday = 01-10 | the third Tuesday = 01-19 | the second Sunday of March = 03-14
      the last Friday of next month = 02-26 | first Friday of the month = 02-05 | 1 month and 3 days from now = 02-09
      in two weeks and two days = 01-22 | 2 weeks and 3 days ago = 2026-12-20
      in a week and a half = 01-16 / 01-17 / none | in an hour and a half = 01-06 10:45
      in two hours and ten minutes = 01-06 11:25 | I'll be busy in an hour so call me later = none
      half an hour from now = 01-06 09:45 | 3 days from Tuesday = 01-15 | two days before Christmas = 12-23
      two days after tomorrow = 01-09 | three days before the 20th = 01-17 | I'll go back next week on Friday = 01-15
      Friday of this week = 01-08 | this past Friday = 01-01 | upcoming Friday = 01-08 | the following Monday = 01-11
      two Fridays from now = 01-15 | Valentine's Day = 02-14 | on Halloween = 10-31 | Boxing Day = 12-26
      Easter Monday = 03-29 / none | Good Friday = 03-26 / none | the last day of January = 01-31
      the first day of next month = 02-01 | I'll go back 5 days earlier = 01-01 | a year from now = 2028-01-06
      the day before yesterday at 3 = 01-04 15:00 | the 21st day of the month = 01-21 | next month on the 20th = 02-20
      20th next month = 02-20 | I'll be back 7ampm = none / 07:00 | It's 7 o'clock = 07:00
      It's half past seven o'clock = 07:30 | It's 8 in the morning = 08:00 | It's 8 in the night = 20:00
      It's 30 mins past 8 = 08:30 | It's a quarter past 8 in the evening = 20:15 | It's three minutes to eight = 07:57
      It's half past nine pm = 21:30 | seven thirty five p.m. = 19:35 | I'll be back 7:56:30 pm = 19:56
      elevenish = 11:00 | 11ish = 11:00 | 340pm = 15:40 | 1140 a.m. = 11:40 | 12 midnight = 00:00 | mid-day = 12:00
      at lunchtime = 12:00 / >12:00 <14:00 | in the afternoon at 7 = 19:00 | 9a = 09:00 | 9.30p = 21:30
      ten to five = 16:50 | five after two = 14:05 | oh nine hundred = 09:00 | twenty past noon = 12:20
      at 4 sharp = 16:00 | I'll go back now = 01-06 09:15 | tonight at 8 = 01-06 20:00
      this morning at seven = 01-06 07:00 | 8pm next Sunday = 01-17 20:00 | tomorrow noon = 01-07 12:00
      on 15 at 8:00 = 01-15 08:00 | January 12, 2027 at 8pm = 01-12 20:00 | 2027-01-12T14:30 = 01-12 14:30
      end of tomorrow = 01-07 | in 5 hrs = 01-06 14:15 | in 30 seconds = 01-06 09:15 / none
      last night at 8 = 01-05 20:00 | Is there something after four pm? = >16:00
      No. Change it. Anything after 3? = >15:00 | morning 11:15 on the 9th = 01-09 11:15
      half past 4 in the evening = 16:30 | the 8th at quarter to 3 in the afternoon = 01-08 14:45
      Make it 2 in the afternoon on Thursday next week = 01-14 14:00 | later today = 01-06 | the 45th of March = none
      March 32 at ten = none | Friday at 25:00 = none | Friday at 10:75 = none | 13/13/2027 at 3 pm = none
      Tuesday the 12th of Febuary = none / 02-12 | Wensday at ten = 01-06 10:00 / none
      tomorrow at ten for my 2 kids = 01-07 10:00 | the week of the 18th = 01-18..01-24
      the second week of February = 02-08..02-14
  de:
    yes: |
      Ja, das haut hin. | Das passt wie angegossen. | Ja, das kommt mir sehr gelegen. | Da spricht nichts dagegen.
      Ja, ich freue mich. | Ja, Sie haben alles richtig verstanden. | Genau so machen wir das.
      Ja, das wäre ganz reizend. | Ja, tragen Sie mich gerne ein. | Ja, das kriege ich hin. | Ja, das schaffe ich.
      Ohne Zweifel. | Ja, herzlich gern. | Jo, passt scho. | Ja, vielen Dank für Ihre Hilfe.
      Ich bin damit einverstanden. | Ja, den Termin nehme ich. | Ja, das lässt sich einrichten. | Selbstverständlcih
      Ja, hundertprozentig. | Auf alle Fälle. | Ja, das ist mir sehr recht. | Dem stimme ich zu. | Ja, ich komme.
      Super, dann bis dahin. | Ja, bitte fest buchen. | Das ist vollkommen zutreffend. | Ja, keine Einwände.
      Ja, das hört sich doch gut an. | Na logo. | Ja, so habe ich mir das vorgestellt. | Okay, machen Sie ruhig.
      Ja, das funktioniert. | Ja, schönen Tag noch. | Ja. Wie lautet die genaue Adresse?
      Passt. Muss ich die Versichertenkarte mitbringen? | Ja. Unter welcher Nummer erreiche ich Sie?
      Gut. Kann man bei Ihnen parken? | Alles bestens, danke schön. | Ja, sehr freundlich von Ihnen.
    not_yes: |
      Das kann gut sein. | Sicher nicht. | Ja klar, und ich bin der Papst. | Ja, welche Nummer?
      Das wäre schön gewesen. | Mir geht es gut. | Sie sind gut. | Gut gemeint. | Ja, den anderen. | Na toll.
      Ich bin sicher, Sie sind nett. | Ja, ich melde mich. | Okay, ich rufe zurück. | Ganz sicher? | Unkorrekt.
      Ja, doch nicht. | Hm. | Äh-äh. | Ist gut, lassen Sie. | Teilweise richtig. | Schön wär's. | Das war gut.
      Ja, eine Frage noch. | Passt eher nicht. | Ja gut, tschüss.
    when: |
      am 21.09. um 16 Uhr = 09-21 16:00 | bis zum 21.09. um 16 Uhr = 09-21 16:00 | 21.09. = 09-21
      16. Nov. 2027 = 11-16 | 2027 10 16 = 10-16 | 20271016 = 10-16 | zur Mittagszeit = 12:00 | gegen Mittag = 12:00
      Freitag, der 12. = 02-12 | am zweiten Sonntag im März = 03-14 | am dritten Dienstag = 01-19
      am ersten Montag des nächsten Monats = 02-01 | in einem Monat und drei Tagen = 02-09
      vor einem Monat und 3 Tagen = 2026-12-03 | in anderthalb Stunden = 01-06 10:45
      in einer Viertelstunde = 01-06 09:30 | in einer Stunde = 01-06 10:15 | Mo., 11.1. = 01-11
      Di 12.01. 14 Uhr = 01-12 14:00 | Fr. um 10 = 01-08 10:00 | Ich komme am 2. Oktober zurück = 10-02
      am zwölften Januar zweitausendachtundzwanzig = 2028-01-12 | am 28 Februar = 02-28
      am Freitag nächste Woche = 01-15 | Freitag dieser Woche = 01-08 | zwei Tage vor Weihnachten = 12-23
      drei Tage nach Dienstag = 01-15 | vorvorgestern = 01-03 | am letzten Tag im Januar = 01-31
      am 20. des nächsten Monats = 02-20 | Ostermontag = 03-29 / none | am Valentinstag = 02-14
      Es ist halb acht abends = 19:30 | um sieben Uhr früh = 07:00 | um Viertel vor acht am Abend = 19:45
      zwanzig vor fünf = 16:40 | um 14 Uhr 5 = 14:05 | Punkt zehn = 10:00 | um 2 Uhr nachts = 02:00
      heute Nacht um elf = 01-06 23:00 | morgen Mittag um 12 = 01-07 12:00 | morgen früh um 8 = 01-07 08:00
      jetzt = 01-06 09:15 | um Mitternacht = 00:00 | kurz nach drei = >15:00
      Dienstagnachmittag um halb vier = 01-12 15:30 | übermorgen gegen 11 = 01-08 11:00 | am 32. März um 10 Uhr = none
      Freitag um 25 Uhr = none | 12. Jan. 27 = 01-12 | am 3.2.27 um 9:30 = 02-03 09:30
      Donnerstag in zwei Wochen = 01-21 | acht Uhr fünfzehn morgens = 08:15 | 15h = 15:00
      am Dreizehnten um drei = 01-13 15:00 | in der zweiten Februarwoche = 02-08..02-14 / none
      Mitwoch um 10 = 01-06 10:00 / none | sieben Uhr dreißig am Abend = 19:30 | in 3 Tagen um 16 Uhr = 01-09 16:00
      Montag, 11. Januar 2027, 8 Uhr = 01-11 08:00
  fr:
    yes: |
      Oui, ça tombe bien. | Ça me convient tout à fait. | Je n'y vois pas d'inconvénient. | Oui, vous avez bien compris.
      Oui, j'y serai. | C'est parfait pour moi, je vous remercie. | Oui, faisons comme ça. | Oui, ça joue.
      Sans aucun doute. | Oui, tout est correct. | Vous avez raison. | Je suis entièrement d'accord.
      Oui, merci pour votre aide. | Oui, c'est très aimable. | Oui, je prends ce rendez-vous. | Parfaitment
      Oui, ça fera l'affaire. | Oui, bien entendu. | Banco. | Ça colle. | Oui, c'est exactement ce que je voulais.
      Oui, bonne journée. | Oui, je viendrai. | Oui, vous pouvez y aller. | Oui, c'est possible pour moi.
      Ça m'ira très bien. | Oui, c'est convenu. | Cent pour cent. | Oui, merci mille fois. | Oui, réservez-le-moi.
      Très bonne idée. | Oui, ça devrait être parfait. | Oui. Quelle est l'adresse exacte ?
      D'accord. Faut-il apporter ma carte vitale ? | Oui. À quel numéro puis-je vous joindre ?
      Parfait. On peut se garer facilement ? | Ok ça me va. | Oui oui, tout est en ordre. | Magnifique.
      Oui, comme convenu.
    not_yes: |
      Ça se peut. | Sûrement pas. | Oui, quel numéro ? | Ç'aurait été parfait. | Je vais bien. | Vous êtes super.
      Oui, l'autre. | Oui, je vous rappelle. | Vraiment ? | Incorect. | En partie correct. | Oui, enfin non.
      C'était parfait. | Ah bon. | Oui, une question. | Ça me va moyen. | D'accord, au revoir. | Je voudrais être sûr.
      C'est ça, oui, rêvez. | Je ne suis plus d'accord. | Ça ne marche plus. | Ça marche plus. | Euh. | Bien tenté.
      Oui, si je peux.
    when: |
      le 21.09 à 16h = 09-21 16:00 | 16 nov. 2027 = 11-16 | 2027 10 16 = 10-16 | 20271016 = 10-16 | vendredi 12 = 02-12
      le deuxième dimanche de mars = 03-14 | le troisième mardi = 01-19 | le premier lundi du mois prochain = 02-01
      dans un mois et trois jours = 02-09 | il y a un mois et 3 jours = 2026-12-03 | dans une heure = 01-06 10:15
      dans une heure et demie = 01-06 10:45 | dans un quart d'heure = 01-06 09:30
      dans trois quarts d'heure = 01-06 10:00 | mar. 12 janv. = 01-12 | jeu. 14 à 10h = 01-14 10:00 | le 2 sept. = 09-02
      Je reviendrai le 2 octobre = 10-02 | le douze janvier deux mille vingt-huit = 2028-01-12
      vendredi de cette semaine = 01-08 | deux jours avant Noël = 12-23 | trois jours après mardi = 01-15
      le dernier jour de janvier = 01-31 | le 20 du mois prochain = 02-20 | le lundi de Pâques = 03-29 / none
      à la Saint-Valentin = 02-14 | sept heures et demie du soir = 19:30 | à sept heures du matin = 07:00
      huit heures moins le quart du soir = 19:45 | cinq heures moins vingt = 16:40 | 14h05 = 14:05
      dix heures pile = 10:00 | deux heures du matin = 02:00 | ce soir à 8 heures = 01-06 20:00
      demain midi = 01-07 12:00 | demain matin à 8h = 01-07 08:00 | maintenant = 01-06 09:15
      vers les trois heures = 15:00 | sur le coup de midi = 12:00 | mardi après-midi à 15h30 = 01-12 15:30
      après-demain vers 11h = 01-08 11:00 | le 32 mars à 10h = none | vendredi à 25h = none
      le 3/2/27 à 9h30 = 02-03 09:30 | jeudi dans deux semaines = 01-21 | d'ici trois jours = 01-09 / 01-06..01-09
      le 13 à trois heures = 01-13 15:00 | la deuxième semaine de février = 02-08..02-14
      mecredi à 10h = 01-06 10:00 / none | dans 3 jours à 16h = 01-09 16:00 | lundi 11 janvier 2027, 8h = 01-11 08:00
      demain en huit = 01-14 | dans huit jours = 01-14 / 01-13 | midi dix = 12:10 | 7 h 56 min = 07:56
      la veille de Noël = 12-24 | le 1er du mois = 02-01 | hier soir à 20h = 01-05 20:00 | à 10h du mat = 10:00
      le 15 courant = 01-15
2:
  en:
    yes: |
      yes that is the truth | that's absolutely right | you are absolutely correct | yeah that is it | i'd say yes
      that is certainly the case | yes it is | it is correct | correct, that's true | that sounds right to me
      i do agree | that's for sure | yep, you got that right | indeed it is | that is a positive | yes, i would
      affirmative, that is so | my answer is yes | i say yes to that | true indeed | sure is | that's the truth
      i am saying yes | definitely yes | yes of course it is | you're right about that | i think that is accurate
      yes, i want that | that answer is correct | it is a true thing | okay, yes | i agree with that statement
      i'm going to answer yes | that would be affirmative | yeah, do it | for certain | certainly is
      the statement is factual | yes, i believe that is so | i would agree with that | that's exactly it
      i concur with that | 10-4 | i'm confirming that | yes, i think that's what i want | it's definitely a yes
      you are right on that one | ya that's true | of course that's right | yes, that is what i'm saying
      i would like to say yes | right, that's what it is | yes you have that correct
      i guess yes is the answer, definitely | that's true to my knowledge | this is accurate information
      yes indeed that is so | i am answering in the affirmative | it is, yes | consider that a yes
      Yes, that's all good. | That is correct, thank you. | Yes, that sounds perfect to me.
      Yep, that will be just fine. | That's right, please book it. | Yes that works great for me.
      Yes, everything is correct. | That is good for me. | Sounds fine. | Yes, you have that right.
      Exactly right, thanks. | Yes, I confirm that appointment. | Yes. That's what I need. | Perfect, that's it.
      It sounds great to me. | Yes, that'd be lovely. | Yes please make an appointment for me.
      Yes I would like to book an appointment with that doctor. | Yes, I want to see them. | Sure, schedule a visit.
      Yes, I'd like you to book it. | That seems to be correct. | I think that will work for me.
      Yes, that is my request. | Yes, this all looks right. | Ok, that works out for me. | Good. Thanks for doing that.
      That is it exactly. | Yes, it's alright with me. | Yes, the details are right. | Yeah, I need an appointment.
      You got it all right. | That's confirmed from my side. | Yes, that would be most helpful.
      Yes, I am okay with that date and time. | Yes, that is a good time for me. | Alright, please proceed with it.
      Yes, I should book an appointment. | Correct on all counts. | Yes it does.
      Yes, that's right. What is their address and do they offer cosmetic services?
      That works. Can I get their phone number? | Yes. Where is their office? | Correct. What's the average rating?
      Sounds good. I need their address too. | Yes. What type of doctor are they? | Yes, please. How can I contact them?
      Perfect. Tell me where they are located. | Yes. Do you have a phone number for them?
      That's fine. Do they provide any cosmetic procedures? | Yes. What city are they in?
      Yes and may I know the contact number? | Great. What is the street address of the clinic?
      Yes, that's good. Does this dentist do cosmetic dentistry as well?
      Yes. Could you please provide me with their address? | Right. How is the doctor rated?
      Yes, what's the name of the street? | Yes it is. I would like their number in case I need to call.
      Okay. What's their exact location? | That is correct. Please let me know their rating and address.
    not_yes: |
      i can't be sure | that may be so | could go either way | it's a toss up | i'm on the fence | possibly true
      i have my doubts | that's debatable | not necessarily | i'm not positive | i don't mind either way | i can't agree
      i wouldn't say that's correct | i don't think that's wrong or right | it isn't true | that's not entirely correct
      it is not a fact | no doubt you think so | hard to say | i couldn't tell you | i don't care | true and false
      yes or no | i can't confirm | that is far from accurate | that's the opposite of true | i'm not in agreement
      it's less than accurate | can't wait that long | I can't wait till then | I don't mind which
      Yes, but I need a different day. | Right, but make it 3. | Good, can we go an hour later?
      Okay, try for the evening. | Sure, as long as it's in Oakland. | Yes. Is there another doctor?
      That's good. What about the 5th? | Fine, find me someone in Napa. | Okay, who else is there?
      Great, I'd like a psychiatrist. | Yes, I need a psychologist. | Okay, is there a specialist?
      Sounds good, find a family counselor. | Okay, can you find a specialist? | Okay, what other city is there?
      Right, do you have a psychiatrist in the city? | Okay, find the best rated dentist. | Nothing is right
      Nothing is correct | i have no answer | say that again | what was that | stop it | go on, repeat that
      continue later | let's go back | move forward a day | Move it forward. | Can we move forward | that's all thanks
      thanks a lot | you've been very helpful | have a nice day | good luck with that | sure, in your dreams | get real
      be reasonable | be precise | i need to be accurate | is that so | tell me a fact | give me a fact
      I want a real answer | I need a good deal | oh my god | thank goodness
    no: |
      no that is incorrect | that's not it | i don't think that's right | it's false | nope not at all
      that would be a no | that's a no from me | i say no | not true | that is a false statement
      you're wrong about that | i disagree with that | no, i do not | that isn't accurate | negative, that's wrong
      that is definitely not the case | nah, that's not right | i'm going to say no | certainly false | it's not so
      no, don't do that | that doesn't sound right | that's not a fact | i believe not | that seems wrong
      not correct at all | my response is negative | no sir | i don't want that | i'm pretty sure that's false
      No, not for now, thanks. | No, I'll do that later. | Not at the moment. | I don't need an appointment right now.
      No, that won't be necessary. | Not yet, I need to check my schedule. | that ain't right
      that information is not valid | i would have to disagree | that is anything but true
    when: |
      I'll go back on the 4th of May = 05-04 | I'll go back May twenty-first = 05-21
      I'll be back on 4.22 = 04-22 / none | I'll go back on 4-22 = 04-22 | I'll go back 22.04 = 04-22 / 22:04
      I'll go back 4/22/2027 = 04-22 | I'll go back 12 January, 2028 = 2028-01-12
      I'll go back January 1st, 2028 = 2028-01-01 | I'll go back Wed, 27 of Jan = 01-27
      I'll go back Jan first = 2028-01-01 | I'll go back twenty second of June = 06-22 | I'll go back on Friday = 01-08
      I'll go back the next day = 01-07 | I'll go back on Tues. = 01-12 | I'll go back last week on Tuesday = 2026-12-29
      I'll go back 2 weeks from now = 01-20 | who did I email a month ago = 2026-12-06
      who did I email few days ago = 01-03 | I went back for the 27 = 01-27 | I went back the 27th. = 01-27
      I went back on the thirty first = 01-31 | I'll go back Sunday the 31st = 01-31
      I'll go back Thursday the twenty first = 01-21 | I'll go back on Friday the 15 = 01-15
      I'll go back first Sunday = 01-10 / 02-07 | I'll go back third Tuesday of next month = 02-16
      I'll go back 20 of next month = 02-20 | I'll go back 31st of this month = 01-31
      See you four days from yesterday = 01-09 | Book it for 2027/3/9 = 03-09 | The deadline is Mar 9,2027 = 03-09
      It's due 9 Mar 27 = 03-09 | What about 03-09-27? = 03-09 | I'm leaving on the coming Thursday = 01-07
      Next week Tuesday please = 01-12 | 3 weeks from Friday = 01-29 | Monday in two weeks = 01-18 | this Sat = 01-09
      in 2 months' time = 03-06 | one week from today = 01-13 | I'll be back 7am = 07:00 | I'll be back 7 p.m. = 19:00
      I'll be back 19:35 = 19:35 | It's eight o'clock in the morning = 08:00 | It's 8 in the evening = 20:00
      It's half past eight = 08:30 | It's quarter to nine in the morning = 08:45 | It's 10 mins past 9 o'clock = 09:10
      I'll be back in the afternoon 7:00 = 19:00 | I'll be back 7:00:14 in the afternoon = 19:00
      I'll go back seven thirty pm = 19:30 | I'll go back eleven twenty = 11:20 | I'll be back noonish = 12:00
      12 noon = 12:00 | around 3 p.m = 15:00 | at 5 .30 = 17:30 | at 9,30 = 09:30 / none | 4 : 15 pm = 16:15
      at 0830 = 08:30 | at 16 hours = 16:00 | I'll go back October 14 at 8:00:31am = 10-14 08:00
      I'll go back October 14, 8:00am = 10-14 08:00
      I'll go back May 5, 2027, 20 min past eight in the evening = 05-05 20:20 | I'll go back 8pm today = 01-06 20:00
      I'll go back a quarter to seven tomorrow = 01-07 18:45 | I'll go back 19:00, 2027-12-22 = 12-22 19:00
      I'll go back tomorrow morning at 7 = 01-07 07:00 | I'll go back 7:00 on next Sunday afternoon = 01-17 19:00
      I'll go back twenty minutes past five tomorrow morning = 01-07 05:20
      I'll go back 8pm in the evening, Monday = 01-11 20:00 | I'll go back 8pm in the evening, Jan 20 = 01-20 20:00
      I'll go back 10 o'clock tonight = 01-06 22:00 | for 2 people tonight at 9:30 pm = 01-06 21:30
      I'll be back in 5 hours = 01-06 14:15 | on 04/21/2027, 8:00pm = 04-21 20:00 | Friday 3pm = 01-08 15:00
      Fri 15 Jan 3pm = 01-15 15:00 | Jan 15 3:30 = 01-15 15:30 | the 15th 10 am = 01-15 10:00
      No, make it the 12th of March at evening 5:30 = 03-12 17:30
      Change it to 11 in the morning day after tomorrow = 01-08 11:00
      Try quarter past 10 in the morning on the 7th = 01-07 10:15
      I want 1 o'clock in the afternoon next Monday = 01-11 13:00 | No, 9:45 am on March 2nd works better = 03-02 09:45
      Can they see me at half past 12 in the afternoon this Saturday? = 01-09 12:30
      I'd rather do the 14th, at 3 in the afternoon = 01-14 15:00 | Is there one at 10 on the 11th? = 01-11 10:00
      Do you have 2 slots on Friday? = 01-08 | My son is 5 and needs to come tomorrow = 01-07
      I need 1 appointment tomorrow at 4 = 01-07 16:00 | Tuesday at either 2 or 3 = 01-12 14:00
      about ten-ish on Thursday = 01-07 10:00 | first thing Monday = 01-11 >06:00 <10:00
      Thursday at 10 or so = 01-07 10:00 | a week on Monday at half nine = 01-18 09:30
  de:
    yes: |
      Ja, das ist gut so. | Ja, bitte. | Genau, das stimmt. | Das passt perfekt. | Ja, der Termin passt mir.
      Ja, alles richtig. | Ja, das ist in Ordnung für mich. | Gerne, danke. | Ja, so können wir das machen.
      Prima, das nehme ich. | Ja, das wäre mir recht. | Ja, das geht bei mir. | Okay, passt für mich.
      Ja, bitte bestätigen Sie den Termin. | Ja, das ist der richtige Termin. | Jawohl, stimmt genau.
      Ja, das möchte ich. | Sehr gut, vielen Dank auch. | Ja, da habe ich Zeit. | Ja, das klingt vernünftig.
      Ja, wunderbar, ich danke Ihnen. | Ja, machen Sie das so. | Ja, das sollte so passen. | Ist okay.
      Ja, den hätte ich gern. | Ja, das ist kein Problem. | Passt, dann machen wir das so.
      Ja, die Angaben sind korrekt. | Ja klar, gerne doch. | Ja, das geht in Ordnung. | Ja, ganz genau.
      Gut, dann nehmen wir den. | Ja, ich bin einverstanden. | Ja, das würde mir gut passen. | Ja, damit kann ich leben.
      Stimmt alles. | Ja. Wo ist die Praxis? | Ja, gut. Was muss ich mitbringen?
      Passt. Bekomme ich eine Bestätigung per SMS? | Ja. Gibt es Parkplätze vor der Praxis?
    not_yes: |
      Ich weiß nicht recht. | Das passt nicht ganz. | Ja, aber später. | Eher nicht. | Nichts passt.
      Das ist nicht richtig. | Ja, wenn es geht. | Das muss ich prüfen. | Okay, und bei Frau Weber?
      Geht es auch früher? | Gut, ich überlege es mir. | Da bin ich nicht da. | Ich komme nicht. | Das schaffe ich nie.
      Das schaffe ich kaum. | Ich komme darauf zurück. | Verstanden. | Vielen Dank. | Schönen Tag noch.
      Wäre das machbar? | Das wäre zu schön. | Ja, nee. | Mhm. | Keine Ahnung, ja. | Alles andere als gut.
    when: |
      Ich komme am 3. Februar zurück = 02-03 | Ich bin am 22/04 zurück = 04-22 | am vierten Mai = 05-04
      am 4. 5. = 05-04 | am 04.05.2027 = 05-04 | Mittwoch, den 27. Januar = 01-27 | am Donnerstag, dem 21. = 01-21
      Ich komme diesen Freitag = 01-08 | letzten Sonntag = 01-03 | letzte Woche Dienstag = 2026-12-29
      in 2 Wochen = 01-20 | vor einem Monat = 2026-12-06 | vor ein paar Tagen = 01-03 | am einunddreißigsten = 01-31
      am dritten Dienstag im Februar = 02-16 | am ersten Freitag im Juli = 07-02 | am Tag nach morgen = 01-08
      am 9. März 27 = 03-09 | 2027-03-09 = 03-09 | am kommenden Donnerstag = 01-07 | heute in drei Wochen = 01-27
      morgen in drei Tagen = 01-10 | Montag in 14 Tagen = 01-25 | Es ist 7 Uhr morgens = 07:00 | 19:35 Uhr = 19:35
      halb neun = 08:30 | Viertel vor neun morgens = 08:45 | zehn Minuten nach neun = 09:10 | nachmittags um 4 = 16:00
      abends halb acht = 19:30 | elf Uhr zwanzig = 11:20 | um 12 Uhr mittags = 12:00 | so gegen 3 = 15:00
      um 9,30 Uhr = 09:30 / none | um 0830 = 08:30 | am 14. Oktober um 8:00:31 Uhr = 10-14 08:00
      14. Oktober, 8 Uhr = 10-14 08:00 | heute um 20 Uhr = 01-06 20:00 | morgen Viertel vor sieben = 01-07 18:45
      nächsten Sonntag nachmittags um 5 = 01-17 17:00 | heute Abend um 10 = 01-06 22:00
      für 2 Personen heute um 21:30 = 01-06 21:30 | Freitag 15 Uhr = 01-08 15:00 | Fr 15.1. 15 Uhr = 01-15 15:00
      am 15. 10 Uhr = 01-15 10:00 | Nein, lieber am 12. März um halb sechs = 03-12 17:30
      Haben Sie am 11. um 10 einen Termin? = 01-11 10:00 | Mein Sohn ist 5 und muss morgen kommen = 01-07
      Dienstag um 2 oder 3 = 01-12 14:00 | Donnerstagvormittag um zehn = 01-07 10:00
      Mittwochabend um sechs = 01-06 18:00 | gleich Montag früh = 01-11 >06:00 <12:00
      Geht es am Freitag, 8. Januar, um Viertel nach zwei? = 01-08 14:15
      morgen nachmittag so um vier rum = 01-07 16:00 | in 20 Minuten = 01-06 09:35
  fr:
    yes: |
      Oui, c'est bon pour moi. | Oui, très bien. | C'est ça, merci. | Oui, ça me convient parfaitement.
      D'accord, merci beaucoup. | Oui, c'est correct. | Oui, je veux bien, merci. | Parfait, on fait comme ça.
      Oui, c'est tout à fait ça. | Oui, ce créneau me va. | Ça me paraît très bien. | Oui, je confirme le rendez-vous.
      Oui, vous pouvez confirmer. | Entendu, merci. | Oui, c'est le bon jour. | Oui, avec grand plaisir.
      Oui, ça serait parfait. | OK, très bien, je note. | Oui, pas de souci pour moi. | Oui, c'est bien ce que je veux.
      Oui, ça m'arrange bien. | Oui, faites donc. | Bien sûr que oui. | Oui, tout est exact.
      Oui, je suis d'accord avec ça. | Oui, ça me semble bien. | C'est très bien comme ça. | Oui, merci bien.
      Oui, je peux. | Oui, prenons celui-là. | Super, ça marche pour moi. | Oui, absolument, merci à vous.
      Oui, il n'y a pas de problème. | Oui, c'est possible. | Oui, je souhaite réserver. | Ben oui.
      Oui. Où se trouve le cabinet ? | D'accord. Qu'est-ce que je dois apporter ?
      Parfait. Je recevrai une confirmation par SMS ? | Oui. Il y a un parking à proximité ?
    not_yes: |
      Je ne sais pas trop. | Ça ne me convient pas. | Oui, mais plus tard. | Plutôt pas. | Rien ne va.
      Ce n'est pas exact. | Oui, si possible. | Je dois vérifier. | D'accord, et avec Martin ?
      C'est possible plus tôt ? | Bon, je vais réfléchir. | Je ne serai pas là. | Je ne viendrai pas. | Ça m'étonnerait.
      Merci beaucoup. | Bonne journée. | Ce serait faisable ? | Trop beau. | Ouais, non. | Mhm. | Loin d'être parfait.
      Je viens de voir. | Je viens pour ça. | Comme vous voulez. | Je serai en retard.
    when: |
      Je reviendrai le 3 février = 02-03 | Je reviendrai le 22/04 = 04-22 | le quatre mai = 05-04
      le 04.05.2027 = 05-04 | mercredi 27 janvier = 01-27 | le jeudi 21 = 01-21 | Je reviendrai ce vendredi = 01-08
      dimanche dernier = 01-03 | mardi de la semaine dernière = 2026-12-29 | dans 2 semaines = 01-20
      il y a un mois = 2026-12-06 | il y a quelques jours = 01-03 | le trente et un = 01-31
      le troisième mardi de février = 02-16 | le premier vendredi de juillet = 07-02 | le jour d'après = 01-07
      le 9 mars 27 = 03-09 | 2027-03-09 = 03-09 | jeudi qui vient = 01-07 | aujourd'hui en huit = 01-13
      lundi en quinze = 01-25 | Il est 7 heures du matin = 07:00 | 19h35 = 19:35 | huit heures et demie = 08:30
      neuf heures moins le quart = 08:45 | neuf heures dix = 09:10 | l'après-midi à 4 heures = 16:00
      le soir à sept heures et demie = 19:30 | onze heures vingt = 11:20 | à midi pile = 12:00 | vers 3 heures = 15:00
      à 08h30 = 08:30 | le 14 octobre à 8:00:31 = 10-14 08:00 | 14 octobre, 8h = 10-14 08:00
      aujourd'hui à 20h = 01-06 20:00 | demain à sept heures moins le quart = 01-07 18:45
      dimanche prochain à 5 heures de l'après-midi = 01-17 17:00 | ce soir à 10 heures = 01-06 22:00
      pour 2 personnes ce soir à 21h30 = 01-06 21:30 | vendredi 15h = 01-08 15:00 | ven. 15/01 15h = 01-15 15:00
      le 15 à 10h = 01-15 10:00 | Non, plutôt le 12 mars à cinq heures et demie = 03-12 17:30
      Vous avez une place le 11 à 10h ? = 01-11 10:00 | Mon fils a 5 ans et doit venir demain = 01-07
      mardi à 14h ou 15h = 01-12 14:00 | jeudi matin à dix heures = 01-07 10:00
      Est-ce possible vendredi 8 janvier à deux heures et quart ? = 01-08 14:15 | demain aprèm vers 16h = 01-07 16:00
      dans 20 minutes = 01-06 09:35 | minuit et demi = 00:30 | le 1er mars à midi moins dix = 03-01 11:50
      le 7 à sept heures = 01-07 07:00 | le dix-sept mars = 03-17 | le 12 sept heures = none / 01-12 07:00
3:
  en:
    yes: |
      yes, that's true indeed | that is entirely accurate | yep that is the one | you are 100% right
      yeah that sounds correct | i would say that is true | that's certainly right | it's a yes | yes is my answer
      i'm agreeing with you | that is quite true | yes, absolutely it is | correct that is | oh yeah | sure, that's fine
      i believe you are correct | that statement is true | i do believe that's right | yes i did | yes, we do
      that is so right | you would be correct | it is in fact true | i affirm that | this is true | my reply is yes
      that one is true | i'd have to agree | yes without a doubt | totally | definitely, that is right
      i know that's right | yes that's a true answer | yeah i think that's right | it's affirmative | ok that is correct
      yes, that's precisely it | you're exactly right | sounds about right | yes, go for it please | i choose yes
      that's true alright | what you said is correct | of course i do | sure, i agree to that | yes ma'am that is right
      that is the correct answer | i'm in favor of that | most certainly yes | yes and that's final
      the answer would be yes | i feel that is true | it's got to be yes | yeah for sure that's it | you guessed it
      that rings true | all true | i have confirmed it | yes, let's | that's very much correct
      Yes, that is fine by me. | That's correct, go ahead and book. | Yes, that'll work just fine.
      Yep, sounds good to me, thanks. | Yes, this is correct. | Yes, that appointment works. | That is perfect for me.
      Yes, you got all the details right. | Okay, that is fine. Thank you. | Right, that's what I wanted.
      Yes, please reserve it for me. | Yes, it is good. | That would be ideal, thanks. | Yes I do want an appointment.
      Yes, I'd like to schedule an appointment please. | Sure, I would like to visit the doctor.
      Yes, can you make an appointment for me? | Yes, please go ahead with that. | That all sounds correct.
      Yes, that is exactly what I asked. | Great, that suits me well. | Yes that's the right time.
      Yeah, that's the plan. | Fine with me. | Yes, I agree to those details.
      That works perfectly, thank you very much. | Yes, I'm sure. | All good, confirm it.
      Yes, please get me an appointment there. | Yes, good job. | Yes. That should do it.
      Indeed, that is what I'd like. | That is alright, please continue. | Yes, it works well with my schedule.
      Correct, thanks for your help. | Yes, I would love to book one. | That sounds like a good time.
      Yes, that one works. | You have everything right. | Yes that is great news.
      Yes. What's their rating and phone number? | That's correct. Where is the office located?
      Yes, thanks. May I have the address of the dentist? | Sounds great. Do they do cosmetic work?
      Yes. Can you tell me what kind of therapist they are? | Right. What is the phone number there?
      Yes, and please give me the street address. | That works. Is there a number I can call?
      Yep. How well rated are they? | Correct. I want to know if they have cosmetic services.
      Yes. Where can I find them? | Good. Could I have their contact info? | Yes. What is their address, by the way?
      Yes, that's it. Are cosmetic services available there? | Yes. Whereabouts are they?
      That's right. What's the doctor's average user rating? | Yes. Give me their phone number as well.
      Perfect. What street are they on? | Yes, please. And the address? | Yes. Would you mind giving me their number?
    not_yes: |
      i'm not so sure | it's hard to know | perhaps it is | maybe yes | that could be right | i have no way of knowing
      it's possibly correct | either is fine | i'm undecided on that | it might be true | can't really say
      i'm not convinced | sort of true | that should be checked | i should think about it | should be, not sure
      i should | should i | i need more information | give me the details | i want the information
      that's real nice, no | that is not the right thing | that's not what i'm saying | you're not right | it is not so
      i do not approve | that's never true | not a yes | i wouldn't agree | No, that works better on Monday.
      Yes, at half past two though. | That's right, except the time. | Okay, let's do the 45th. | Sure, in a month.
      Yes, an hour earlier. | Good, for two people. | Yes, with a female doctor. | Fine. Any other options?
      Okay. Is there anything closer? | Great. Can you find one with a better rating?
      Sounds good. Find a dentist that offers cosmetic services. | Okay, I need one that does cosmetic work.
      Right, I want a doctor in another city. | Okay, do any others offer cosmetic services?
      Yes, is there a higher rated one? | Okay. What number did you say? | Sure. Which location? | Yes, whose address?
      cancel that please | please repeat that | forget about it | that will be all | i'm all done | we're good
      tell me the right time | what's the right answer | i need the correct date | is this correct | i want a good book
      have a great day | that's a lie | take it back | you should confirm | you should be sure | it should be
      i had a good time | love it or hate it | my mistake | you have the wrong information
    no: |
      no, that's not true | that's wrong | it isn't | i'd say that's false | nope, incorrect | that is not the answer
      no it is not | that would be incorrect | false statement | i don't agree | that's a big no | no, not that
      you are incorrect | it's not correct | my answer is no | that's totally wrong | i don't believe so | of course not
      no thank you | that can not be true | i think not | that's not factual | oh no, that's false | i vote no
      naw that isn't it | not that one | no, i didn't | that is not what i meant | that's just not right | i reject that
      No, not right now. | No, thanks, I'm fine for now. | Not at this time, thank you.
      No, I don't want an appointment. | I'll pass for now. | Maybe later, not now. | No, I just wanted the information.
      that doesn't seem true | i know that is false | it is untrue
    when: |
      I'll go back 7th of August = 08-07 | I'll go back Aug 7th, 2027 = 08-07 | I'll go back August the seventh = 08-07
      I'll be out 8/7 = 08-07 | see you 17/8 = 08-17 | The meeting is on 2027.08.07 = 08-07 | 07-Aug-27 = 08-07
      Saturday, August 7 = 08-07 | I'll go back Mon 15th = 02-15 | I'll go back Tue 13th = 04-13
      Are you free on Wednesday 20? = 01-20 | I'll go back next Wed = 01-13 | I'll go back this Thurs = 01-07
      last Friday = 01-01 | the day after tmr = 01-08 | I'll go back yesterday = 01-05 | I left 3 weeks ago = 2026-12-16
      I left 1 year and 2 months ago = 2025-11-06 | in 10 days = 01-16 | ten days later = 01-16
      within 3 days = 01-06..01-09 | five days from tomorrow = 01-12 | the fourth Thursday of November = 11-25
      the last Monday in May = 05-31 | the second Tuesday of this month = 01-12 | the 2nd of next month = 02-02
      Christmas Day = 12-25 | New Year's Eve = 12-31 | Let's meet on Thursday the fourteenth = 01-14
      coming Saturday = 01-09 | Tuesday of next week = 01-12 | next week - Friday = 01-15
      twenty-third of February twenty twenty-eight = 2028-02-23 | Feb twenty eighth = 02-28 | Feb 29 = 2028-02-29
      Sept. 5th = 09-05 | the 1st of Dec. 2027 = 12-01 | on the twelfth = 01-12 | December 1st of next year = 2028-12-01
      this coming weekend = 01-09..01-10 | It's 5 o'clock = 17:00 | I'll be back 11:59pm = 23:59
      I'll be back at 6 a.m. = 06:00 | It's twenty past six in the morning = 06:20 | It's five to twelve = 11:55
      It's a quarter after three = 15:15 | It's 15 minutes past 4 pm = 16:15 | at nine forty-five = 09:45
      ten fifteen in the morning = 10:15 | I'll be back in the evening at 6 = 18:00 | at 2.45pm = 14:45
      at 1315 = 13:15 | 12 o'clock noon = 12:00 | two in the afternoon = 14:00 | eleven o'clock at night = 23:00
      I'll go back 3 pm EST = 15:00 | 8 a.m. sharp = 08:00 | about midday = 12:00 | at four o five = 16:05
      half past noon = 12:30 | I'll go back tomorrow at 5:30 in the morning = 01-07 05:30
      Monday morning at 9 = 01-11 09:00 | March 3 at noon = 03-03 12:00 | 3pm on March 3rd, 2027 = 03-03 15:00
      2027-03-03 15:00:00 = 03-03 15:00 | 3/3 at 3 = 03-03 15:00 | next Tuesday evening at six thirty = 01-12 18:30
      yesterday at 4 pm = 01-05 16:00 | this afternoon at 2 = 01-06 14:00 | in 45 minutes = 01-06 10:00
      2 hours from now = 01-06 11:15 | 20 minutes ago = 01-06 08:55 | day after tomorrow at 10 am = 01-08 10:00
      Thu, Jan 14, 2027 10:30 AM = 01-14 10:30 | on the 20th at quarter to eleven = 01-20 10:45
      noon tomorrow = 01-07 12:00 | midnight tonight = 01-06 00:00 / 01-07 00:00
      No, I need it at morning 10:45 on the 13th = 01-13 10:45
      Let's try 4 o"clock in the evening on March 8th = 03-08 16:00 | Make it Monday next week at 15:30 = 01-11 15:30
      How about half past 9 in the morning today? = 01-06 09:30 | Sorry, the 9th of March, at 1 pm = 03-09 13:00
      I'm free at 11 on Friday = 01-08 11:00 | Can I get a 20 minute slot at 3 tomorrow? = 01-07 15:00
      Not Monday. Tuesday at 9 = 01-12 09:00 | Could you do 10 or 11 on Thursday? = 01-07 10:00
      Book Dr. Lee for the 19th, 2 pm = 01-19 14:00 | Friday afternoon, say three = 01-08 15:00
      Could I pop in at ten past two on Monday? = 01-11 14:10 | the Friday after next at nine = 01-22 09:00
  de:
    yes: |
      Ja, stimmt. | Ja, das passt sehr gut. | Ja, bitte so buchen. | Genau richtig. | Ja, das ist prima.
      In Ordnung, danke schön. | Ja, gerne so. | Ja, der passt. | Das geht klar. | Ja, das ist genau richtig so.
      Ja, das wäre toll, danke. | Okay, einverstanden. | Ja, ich bestätige den Termin. | Ja, das klappt bei mir.
      Das hört sich gut an. | Ja, so passt es mir. | Ja, natürlich, sehr gern. | Ja, den Termin möchte ich.
      Ja, alles korrekt, danke. | Sehr schön, das machen wir. | Ja, das ist mir ganz lieb.
      Ja, buchen Sie den Termin bitte. | Jo, geht. | Ja, da bin ich frei. | Gut, so machen wir es.
      Ja, das ist völlig okay. | Ja, bitte tragen Sie das ein. | Ja, ist gut. | Ja, ich denke, das passt.
      Ja, das können Sie so eintragen. | Perfekt, ich freue mich. | Richtig, genau der. | Ja, das trifft sich gut.
      Ja, kein Ding. | Ja, sicher doch. | Ja, wunderbar, bis dann. | Ja. Wie komme ich zu Ihnen?
      Gut. Wie lange dauert der Termin? | Ja. Brauche ich eine Überweisung? | Ja. Haben Sie einen Aufzug?
    not_yes: |
      Eventuell ja. | Das passt gar nicht. | Ja, nur etwas später. | Ich möchte das nicht. | Das möchte ich ändern.
      Ja, ein anderer Tag. | Ist das der richtige Termin? | Das ist nicht der richtige. | Ich habe da keine Zeit.
      Okay, wann genau? | Ja, bei einer Ärztin. | Seien Sie vernünftig. | Das will ich wissen. | Das will ich hoffen.
      Gut, dann eben nicht. | Ja, zu spät. | Da habe ich einen Termin. | Ich habe da was. | Guten Tag. | Ja, hallo?
    when: |
      am siebten August = 08-07 | am 7. Aug. 2027 = 08-07 | am 17.8. = 08-17 | am 07.08.27 = 08-07
      Samstag, 7. August = 08-07 | Montag, den 15. = 02-15 | nächsten Mittwoch = 01-13 | diesen Donnerstag = 01-07
      vergangenen Freitag = 01-01 | vorgestern = 01-04 | vor 3 Wochen = 2026-12-16 | in zehn Tagen = 01-16
      in einem Jahr = 2028-01-06 | am vierten Donnerstag im November = 11-25 | am letzten Montag im Mai = 05-31
      am 2. nächsten Monats = 02-02 | an Heiligabend = 12-24 | am Donnerstag, dem vierzehnten = 01-14
      Dienstag kommender Woche = 01-12 | am dreiundzwanzigsten Februar = 02-23 | am ersten Zwölften = 12-01
      Es ist 5 Uhr = 17:00 | um 23:59 = 23:59 | um 6 Uhr in der Früh = 06:00 | zwanzig nach sechs morgens = 06:20
      fünf vor zwölf = 11:55 | um neun Uhr fünfundvierzig = 09:45 | abends um 6 = 18:00 | um 14.45 = 14:45
      zwei Uhr nachmittags = 14:00 | elf Uhr nachts = 23:00 | um halb 1 mittags = 12:30
      morgen um 5:30 Uhr morgens = 01-07 05:30 | Montag früh um 9 = 01-11 09:00 | am 3. März mittags = 03-03 12:00
      um 15 Uhr am 3.3.2027 = 03-03 15:00 | nächsten Dienstagabend um halb sieben = 01-12 18:30
      gestern um 16 Uhr = 01-05 16:00 | heute Nachmittag um 2 = 01-06 14:00 | in 45 Minuten = 01-06 10:00
      vor 20 Minuten = 01-06 08:55 | übermorgen um 10 Uhr vormittags = 01-08 10:00 | Do, 14.01.2027 10:30 = 01-14 10:30
      am 20. um Viertel vor elf = 01-20 10:45 | Ich hätte am Freitag um 11 Zeit = 01-08 11:00
      Nicht Montag. Dienstag um 9 = 01-12 09:00 | Bei Dr. Lee am 19., 14 Uhr = 01-19 14:00
      Freitagnachmittag, sagen wir um drei = 01-08 15:00 | Ginge es Montag um zehn nach zwei? = 01-11 14:10
      am 8.1. um 8 = 01-08 08:00
  fr:
    yes: |
      Oui, c'est parfait, merci. | Ça me va. | Oui, tout à fait d'accord. | Oui, réservez, s'il vous plaît.
      C'est exactement ça. | Oui, c'est très bien pour moi. | D'accord, ça marche. | Oui, cet horaire me convient.
      Oui, je valide. | Oui, bien sûr, merci. | Oui, ça ira très bien. | Parfait, je vous remercie beaucoup.
      Oui, c'est bien cela. | Oui, je le confirme. | Ok, c'est bon. | Oui, ce serait super. | Oui, je suis disponible.
      Oui, allez-y, je vous en prie. | Très bien, faisons cela. | Oui, aucun problème. | Oui, je veux ce rendez-vous.
      Oui, tout est bon pour moi. | Ça me convient, merci. | Oui, c'est noté, merci. | Ah oui, très bien.
      Oui, volontiers, merci. | Oui, vous pouvez le noter. | Oui, c'est l'idéal. | Exactement, merci madame.
      Oui, ça fonctionne pour moi. | Oui, on peut faire ça. | Oui, ça me va bien comme ça. | Impeccable, merci.
      Oui, je suis OK. | Oui, la date est bonne. | D'accord pour moi. | Oui. Comment venir chez vous ?
      Bien sûr. Combien de temps ça dure ? | Oui. Faut-il une ordonnance ? | Oui. Vous avez un ascenseur ?
    not_yes: |
      Peut-être que oui. | Ça ne va pas du tout. | Oui, juste un peu plus tard. | Je ne veux pas. | Je souhaite changer.
      Oui, un autre jour. | C'est le bon jour ? | Ce n'est pas le bon jour. | Je peux pas.
      D'accord, quand exactement ? | Oui, avec une femme. | Je peux plus. | J'aimerais bien.
      J'aimerais confirmer l'heure. | Bon, tant pis. | Oui, trop tard. | J'ai déjà un rendez-vous.
      Je peux vous rappeler. | Bonsoir. | Oui, allô ?
    when: |
      le sept août = 08-07 | le 7 août 2027 = 08-07 | le 17/8 = 08-17 | le 07-08-27 = 08-07 | samedi 7 août = 08-07
      lundi 15 = 02-15 | mercredi prochain = 01-13 | ce jeudi = 01-07 | vendredi passé = 01-01 | avant-hier = 01-04
      il y a 3 semaines = 2026-12-16 | dans dix jours = 01-16 | dans un an = 2028-01-06
      le quatrième jeudi de novembre = 11-25 | le dernier lundi de mai = 05-31 | le 2 du mois prochain = 02-02
      le jour de Noël = 12-25 | le jeudi quatorze = 01-14 | la semaine prochaine, mardi = 01-12
      le vingt-trois février = 02-23 | le premier décembre = 12-01 | Il est 5 heures = 17:00 | à 23h59 = 23:59
      à 6 heures du matin = 06:00 | six heures vingt du matin = 06:20 | midi moins cinq = 11:55
      à neuf heures quarante-cinq = 09:45 | le soir à 6 heures = 18:00 | à 14 h 45 = 14:45
      deux heures de l'après-midi = 14:00 | onze heures du soir = 23:00 | à midi trente = 12:30
      demain à 5h30 du matin = 01-07 05:30 | lundi matin à 9h = 01-11 09:00 | le 3 mars à midi = 03-03 12:00
      à 15h le 3/3/2027 = 03-03 15:00 | mardi prochain à six heures et demie du soir = 01-12 18:30
      hier à 16h = 01-05 16:00 | cet après-midi à 2 heures = 01-06 14:00 | dans 45 minutes = 01-06 10:00
      il y a 20 minutes = 01-06 08:55 | après-demain à 10h du matin = 01-08 10:00 | jeu. 14/01/2027 10:30 = 01-14 10:30
      le 20 à onze heures moins le quart = 01-20 10:45 | Je suis libre vendredi à 11h = 01-08 11:00
      Pas lundi. Mardi à 9h = 01-12 09:00 | Avec le Dr Lee le 19, 14h = 01-19 14:00
      vendredi après-midi, disons trois heures = 01-08 15:00 | Je peux passer lundi à deux heures dix ? = 01-11 14:10
      le 8/1 à 8h = 01-08 08:00
4:
  en:
    yes: |
      that is right, yes | yes, it's accurate | you're correct | that's positively true | i can say yes to that
      yeah, exactly | yup that's correct | it is definitely true | i agree completely | that's an affirmative
      yes it was | absolutely, yes | i'm certain that is true | that appears to be right | yes, that would be right
      i think you're right | that is a correct statement | it's the truth | yes, i am sure of it | sure it is
      okay sounds right | that is true as well | yes, precisely | correct indeed | i say that's right | i'll say yes
      yes that's what i said | you are right about this | that response is accurate | i want to answer yes
      yes, please do that | it certainly is true | that's a true fact | yeah you got it | i fully agree with you
      that looks correct to me | yes for sure | true, that is | definitely correct | the correct answer is yes
      i would go with true | yes, i accept | that's it exactly | you are telling the truth | of course, yes
      let's do it | yes, very much so | that is 100 percent true | i'm saying that it's true | it's right
      yes i want to | what you're saying is right | indeed, that's so | i approve of this | yes, this is what i want
      yeah, it's a fact | i'm going with yes on this | that's how i see it | yes, you understand | i can verify that
      Yes, that is all right. | Yes, that's perfect, thank you. | That is right. Thanks. | Yeah, that will be great.
      Yes, that's what I want. | It works for me. | Yes, sounds about right. | Correct. Please go ahead.
      Yes, I'd like that very much. | Yes, please confirm that booking. | That's great, thanks a lot.
      Yes, make the appointment please. | Sure, that would be good. | Yes, that is the right day and time.
      That sounds just right. | Yes, I want an appointment with them. | Yes, all of that is correct.
      Okay, that's good with me. | Yes, that time is perfect. | Yep, you've got it.
      Yes please, I would like to make a booking. | That will be excellent. | Yes, it's confirmed.
      Absolutely, that works. | Yes, that looks good to me. | Yes, I am fine with it. | Good, that's what I need.
      Yes, please set up the appointment. | That is exactly correct. | Yeah, I'm good with that time.
      Yes, that suits my needs. | Yes, let's book it. | Yes, this works out well. | Right, go ahead please.
      That's fine, I'll be there. | Yes, I'd like to see that dentist. | Sure, sounds wonderful.
      Yes, book an appointment for me please. | Yes, thats the one I want. | I approve, thank you.
      Yes. What is the address there? | That's right. Can you give me their contact number?
      Yes, that works. Do they have cosmetic services? | Correct. Where are they located?
      Yes. What is their average rating? | Sounds good. What type of therapist is this?
      Yes. Please tell me their phone number and address. | Great. Can I have the street address, please?
      Yes, it is. Does the dentist perform cosmetic procedures? | Yes. How do I reach them by phone?
      Okay. What's the location of the office? | That's fine. I'd like to know their rating.
      Yes. Can you check if they offer cosmetic services? | Perfect. What is the doctor's phone number?
      Yes. Which city is that in? | Yes, that's correct. Could you tell me where the office is?
      Yeah. Get me their number too. | Yes. Do you know what their rating is? | That is good. What's their specialty?
      Yes. I also need the address of the clinic.
    not_yes: |
      i'm really unsure | it may or may not be | i haven't decided | not certain at all | i guess it could be
      who can say | could be true, could be false | i have no opinion | that's possible i suppose | i'm in two minds
      i can't verify that | it's uncertain | i'd say maybe | i am not in favor | i don't like that
      i like the other one | that's not good news | i'm not interested | i'm interested in another | that doesn't help
      you know it isn't | I'm with you later | No, I want the 4th. | That's wrong, it's at 5. | Actually, 2 pm is good.
      Make it the evening. | Right, though I prefer Tuesday. | Yes, on second thought, no. | Okay, change the doctor.
      Good. Is 11 open? | Sure, next week. | I'd like it at noon, please. | Sounds good, any in Fremont?
      Great. What else do you have? | Okay. Are there other dentists? | That's a good doctor. Anyone else?
      Fine. And the other one? | Okay, and the time? | Yes. What time was it? | Yes, what was that number again?
      stop that please | cancel it | never mind that | say it again please | could you repeat it | i like you
      i love my dog | is it a good day | what is the news | tell me good news | book me a flight | do it later
      good night | good grief | nice try | that's rich | you don't say | as if | i'll be the judge of that
      yes and no really
  de:
    yes: |
      Ja, genau so. | Ja, das ist richtig. | Passt, danke. | Ja, das geht gut. | Ja, sehr gut.
      Ja, bitte machen Sie den Termin. | Ja, das ist perfekt für mich. | Okay, gerne. | Ja, das stimmt alles.
      Ja, die Uhrzeit passt. | Super, das passt mir. | Ja, das nehmen wir. | Ja, bitte reservieren. | Klar, das geht.
      Ja, das wäre gut. | Ja, ich bin dann da. | Einverstanden, vielen Dank. | Ja, so ist es richtig.
      Ja, auf jeden Fall, danke. | Ja, der Tag ist gut. | Das ist mir recht, danke. | Ja, machen wir so.
      Ja, das passt mir ausgezeichnet. | Gut, das ist in Ordnung. | Ja, das kann ich machen. | Ja, bitte eintragen.
      Ja, wunderbar, danke Ihnen. | Stimmt genau. | Ja, ich möchte den Termin buchen. | Ja, das ist okay für mich.
      Ja, das klingt prima. | Ja, da kann ich. | Ja, gerne, das passt gut rein. | Alles gut so. | Ja, absolut richtig.
      Ja, können Sie so machen. | Ja. Wie ist Ihre Telefonnummer? | Genau. Wo finde ich Sie? | Ja. Was kostet das?
      Ja. Muss ich nüchtern kommen?
    not_yes: |
      Ich bin mir nicht sicher. | Das gefällt mir nicht. | Ja, oder Freitag. | Nein, das passt. | Das wird schwierig.
      Das wird eng. | Möchte ich das? | Ja, am Nachmittag. | Das will ich nicht. | Ich sage ab. | Gut, was gibt es noch?
      Ja, bitte ändern. | Wird das gehen? | Okay, wie war die Uhrzeit? | Ich möchte einen Arzt.
  fr:
    yes: |
      Oui, c'est bien. | Oui, ça me va très bien. | D'accord, parfait. | Oui, c'est juste. | Oui, je confirme, merci.
      Très bien, ça me convient. | Oui, prenez le rendez-vous. | Oui, c'est bon, merci beaucoup.
      Oui, l'heure me convient. | Parfait pour moi. | Oui, on fait ça. | Oui, exactement, merci. | Oui, ce sera parfait.
      Oui, je serai là. | Bien sûr, allez-y. | Oui, c'est d'accord. | Oui, ça marche très bien. | Ok, pas de problème.
      Oui, je voudrais réserver. | Oui, ce jour me va. | Oui, tout à fait, merci. | C'est correct, oui.
      Oui, ça m'arrange. | Oui, confirmez, s'il vous plaît. | Oui, très bien, à bientôt. | Oui, je le veux bien.
      Super, merci. | Oui, ça me semble parfait. | Oui, je suis libre à ce moment-là. | Oui, gardons ce créneau.
      C'est ça, tout est correct. | Oui, merci, c'est gentil. | Oui, bien sûr que ça me va. | Ouais, nickel.
      Oui, c'est ce qu'il me faut. | Oui, je prends. | Oui. Quel est votre numéro de téléphone ?
      Parfait. Où êtes-vous situés ? | Oui. Combien ça coûte ? | Oui. Dois-je être à jeun ?
    not_yes: |
      Je ne suis pas sûre. | Ça ne me plaît pas. | Oui, ou vendredi. | Non, c'est bon. | Ça va être difficile.
      C'est un peu juste. | Vous pouvez répéter ? | Oui, l'après-midi. | Je n'en veux pas. | J'annule.
      Bon, quoi d'autre ? | Oui, changez-le. | Ça passe ? | D'accord, c'était à quelle heure ? | Je voudrais un médecin.
5:
  en:
    yes: |
      yes, that is so true | that's accurate | you are quite right | it is indeed correct | i'd say so
      yeah that's the case | correct, yes | that is most definitely true | i am in agreement with that
      affirmative on that | yes i have | that would be accurate | sure, yes | that's right on | it seems correct
      yes you're right | i think that is a yes | this statement is true | i believe it is correct | yep, definitely
      that is certainly a yes | yes, that's very true | okay, that's true | i will go with yes | i know it's true
      yes it's so | that is spot on | absolutely right | that's a big yes | i agree with you on that
      yes, i think that is correct | yeah that is what i meant | you have that right | of course that is true
      the answer is true | i'm going to go with yes | it's true, yes | i confirm that it is right | yes, go right ahead
      true, true | that's absolutely the truth | yes that makes sense | that is a definite yes from me | i'd like that
      for sure it is | yes, that was correct | i do, yes | right, exactly | it sounds true to me | that's legit
      your statement is correct | yeah, i would | i have to go with true | that's my answer, yes | i answer yes
      yes, no question about it | that is undoubtedly so | i accept that | it looks that way | yes, thats true enough
      Yes, that's exactly right. | That is fine, thanks. | Yes, it sounds good. | Yes, that'll be perfect.
      That's all correct, thank you. | Yeah, that is great. | Yes, please go ahead and schedule it.
      Sure, that works well. | Yes, this is what I wanted. | That is good to go. | Yes, I would like to book it.
      Correct, that's the one. | Okay, sounds perfect. | Yes, that date works for me.
      Yes, you are right about everything. | That's good, please confirm. | Yes, I'd like an appointment.
      Yep, that all works. | Yes, that is convenient for me. | Great, please make it. | Yes, that would suit me.
      That seems fine to me. | Yes, book me an appointment with the dentist. | Yes, that information is correct.
      Right, that will do nicely. | Yes, I'm happy with that time. | Yes please, that would be wonderful.
      It is perfect, thanks. | Yes, do book it. | Yes, I want to make that appointment. | That's precisely what I want.
      Yes, everything sounds fine. | Sure thing, thank you. | Yes, I can make it then. | Good, that is confirmed.
      Yes, that's fine, see you then. | Yes, I need to book an appointment. | Alright, that's good.
      Yes, please schedule that for me. | Yes, that's a perfect fit. | Yes. What's the address of their office?
      That's correct. What is their contact number? | Yes. Do they provide cosmetic services too? | Right. Where is it?
      Yes, thanks. What rating do they have? | Sounds good. Can you send me the phone number?
      Yes. What kind of doctor is he? | That works. Please give me their address and phone number.
      Correct. Can you tell me if they do cosmetic dentistry? | Yes. How can I get in contact with them?
      Good. What's their street address, please? | Yes. I'd like their phone number too.
      That is right. Where exactly is the clinic? | Yes. Is the dentist highly rated?
      Perfect. Could you share their address? | Yes, and what number should I call?
      Yes. What is the therapist's address? | Yep. Do they offer any cosmetic treatments?
      Yes, that's good. May I know their location? | Yes. What are their hours?
    not_yes: |
      i'm not really certain | it could be true i guess | maybe so | i have no clue at all | possibly, possibly not
      i can't make up my mind | i would guess so | it's either true or not | not sure if that's right
      that may be correct | i'm uncertain about that one | i don't know if it's true | your guess is as good as mine
      that's anyone's guess | it could well be | i'd have to check | not so | not quite so | not exactly so
      that isn't how i see it | that's not the one i want | i said no | i never said yes | you understand nothing
      i can't say that's right | Yes, but the one I want is at 3. | No, that's the one I wanted to cancel.
      The time I want is 4. | I want to see that doctor on Friday instead. | Okay, tell me where else.
      Sure, but a bit later. | Good, only not the morning. | Right, I said the 6th. | Correct the time please.
      Correct that. | Please correct it. | Can you correct the appointment? | Fix that please. | Right time, wrong day.
      The day is right. | Yes to the doctor, no to the time. | Okay. Who is the doctor? | that's so wrong
      exactly the opposite | i need to correct that | confirm nothing | fine, leave it | sure, go away | okay stop
      good bye
  de:
    yes: |
      Ja, das passt so. | Ja, ist richtig. | Gerne, ja. | Ja, das ist super, danke. | Okay, das passt mir.
      Ja, bitte den Termin buchen. | Ja, das geht so. | Ja, genau das. | Sehr gut, danke. | Ja, das ist korrekt so.
      Ja, das würde gehen. | Prima, vielen Dank. | Ja, den nehme ich gerne. | Ja, in Ordnung, machen wir.
      Ja, das ist mir angenehm. | Das stimmt so, danke. | Ja, perfekt, danke sehr. | Ja, ich bestätige.
      Ja, das passt bei mir gut. | Natürlich, gerne. | Ja, der Termin ist gut. | Ja, machen Sie das gerne.
      Ja, das klingt sehr gut. | Ja, alles in Ordnung. | Gut, passt. | Ja, das ist doch wunderbar.
      Ja, ich kann kommen. | Ja, so hatte ich das gemeint. | Ja, richtig so. | Ja, bitte, das wäre nett.
      Ja. Wo kann man parken? | Passt. Wie ist die Anschrift? | Ja. Soll ich etwas mitbringen?
    not_yes: |
      Vielleicht passt das. | Das kann ich nicht machen. | Ja, aber lieber morgen. | Das passt schlecht.
      Kann man machen, muss man nicht. | Bitte korrigieren. | Richtig wäre Montag. | Der Tag stimmt, die Uhrzeit nicht.
      Gut, tschüss. | Können Sie das prüfen?
  fr:
    yes: |
      Oui, ça me convient très bien. | Oui, c'est exact, merci. | D'accord, c'est parfait. | Oui, réservez ce créneau.
      Oui, c'est bien ça, merci. | Ça marche, merci. | Oui, très volontiers. | Oui, c'est super.
      Oui, ça me va parfaitement. | Entendu, c'est noté. | Oui, je suis d'accord. | Oui, cette date me convient.
      Oui, tout me va. | Parfait, merci à vous. | Oui, confirmez le rendez-vous. | Oui, c'est ce que je souhaite.
      Ok, parfait. | Oui, ce serait très bien. | Oui, je peux venir. | Oui, sans problème, merci.
      Tout est correct, merci. | Oui, ça ira pour moi. | Bien sûr, avec plaisir. | Oui, allons-y.
      Oui, je vous confirme. | Oui, voilà, c'est ça. | Oui, excellent. | Oui, cela me va bien.
      Oui, je le prends volontiers. | Oui, c'est tout bon pour moi. | Oui. C'est à quelle adresse ?
      D'accord. Où puis-je me garer ? | Oui. Dois-je apporter quelque chose ?
    not_yes: |
      Ça pourrait aller. | Je ne peux pas venir. | Oui, mais plutôt demain. | Ça me va mal. | Gardez mon rendez-vous.
      Corrigez, s'il vous plaît. | Le bon jour, c'est lundi. | Le jour est bon, pas l'heure. | Bon, au revoir.
      Vous pouvez vérifier ?
6:
  en:
    yes: |
      yes that is definitely right | that's correct indeed | you've got that right | it's accurate | i'd agree
      yeah, that is true | that is the right answer | sure is true | i believe that to be correct | yes, certainly
      yup, exactly | this is a fact | that is really true | yes, i'd say it is | you are totally right
      that would be a definite yes | it appears to be true | ok, that's right | my answer would be yes
      i think it is right | yes, that's the truth | that sounds accurate | affirmative, that's correct
      i do agree with that | it's certainly correct | yes, i mean it | correct, you are right | that is exactly true
      yeah, i agree | i have to say yes | of course, that's it | yes i would like that | indeed, you are correct
      that's one hundred percent right | i vote true | what you have said is accurate | yes, it definitely is
      that is valid | right, that is true | i'm going to say that's correct | absolutely, that is a fact | it's yes
      that's true, i agree | yes, you can | i am positive that's right | that seems right to me | yep, it is
      yes, please proceed | i can confirm that is true | true that | yes, that's for certain | definitely so
      that is not incorrect | i will agree to that | yes, i know it is | you're spot on | sure, go ahead and do that
      it is a correct answer | that's a yep | i respond with yes | Yes, that's right, thanks. | That is perfect.
      Yes, that works out fine. | Yeah, that's all correct. | Sounds good to me, thank you. | Yes, please book that.
      Yes, that is what I asked for. | That would be fine. | Yes, it is correct. | Correct, that works for me.
      Yes, that's good for me. | Sure, please make the booking. | Yes, I confirm the appointment.
      That's it, thank you. | Yes, that sounds lovely. | Okay, that will work.
      Yes, I would like an appointment, please. | Yep, that's perfect for me. | Yes, you got it all correct.
      That is great, go ahead. | Yes, those are the right details. | Yes, I want to schedule an appointment.
      Good, that suits me. | Yes, that's the correct time. | Yes, please do so. | That works very well.
      Yes, it all looks good. | Exactly, thank you. | Yes, that is acceptable. | Yes, help me book an appointment.
      All right, that's fine by me. | Yes, that day is good. | Yes, I'd love to. | That sounds fantastic.
      Yes, go ahead and reserve it. | Right, that's all good. | Yes, I like that. | Yes, that's okay for me.
      Perfect, please finalize it. | Yes, I wish to book it. | Yes. Can I have their phone number, please?
      That's right. What is the address of the office? | Yes. Do they do cosmetic procedures?
      Correct. Where is the doctor located? | Yes, that's fine. What's their rating?
      Sounds good. What is their specialty? | Yes. Please provide the contact number.
      That works. Can you tell me their street address?
      Yes. Does this dentist offer cosmetic services, and what's the address? | Good. How do I contact them?
      Yes. What city is the office in? | Yes, thank you. I need their phone number.
      Right. What type of therapist are they? | Yes. Could you give me the address as well?
      Perfect. Where are they situated? | Yes. What is their user rating like? | Okay. Tell me their number.
      Yes. Are they offering cosmetic services? | That is correct. What's the best number to reach them?
      Yes. May I ask where they are?
    not_yes: |
      i'm not quite sure | it might be | i really can't tell | maybe it's true | not positive about that
      i don't have a definite answer | could be yes, could be no | i'm unsure if that's correct | that's a maybe
      perhaps that's right | i am not confident | either could be right | it depends | i wish i knew
      i'd need to verify that | i can't say yes | that is not true at all | no, that's not it | it is incorrect
      i would not say yes | that's hardly right | that is in no way true | i don't accept that | you got it wrong
      you have it backwards | Yes, but at four. | No, the 9th is good. | Actually Thursday works.
      That's fine, but change the time. | Please make it 11:30. | Good, but with someone else. | Okay, how about noon?
      I want it in the morning. | Sure, on the 2nd. | Can you correct the date? | The time is correct.
      Right doctor, though not that day. | Okay. Anything else available? | Sounds good. Is there one in Berkeley?
      Great. Find another. | Sure, what address? | Yes, sorry, what? | cancel that | please stop | repeat that please
      i'm sure you think so | you wish that was true | they said it is correct | that's what you think
      thank you anyway
  de:
    yes: |
      Ja, das ist gut. | Ja, stimmt genau so. | Passt wunderbar. | Ja, gerne, danke schön. | Ja, das geht für mich.
      Okay, so machen wir das. | Ja, bitte bestätigen. | Ja, das ist alles richtig. | Ja, das passt mir prima.
      Genau, danke. | Ja, das wäre perfekt. | Ja, ich nehme den Termin. | In Ordnung, das passt.
      Ja, klar, machen Sie das. | Ja, die Zeit ist gut. | Ja, das ist so korrekt. | Super, vielen lieben Dank.
      Ja, das klappt. | Ja, damit bin ich einverstanden. | Ja, buchen Sie bitte. | Sehr gerne, ja.
      Ja, das sieht gut aus. | Ja, da hätte ich Zeit. | Ja, das ist der Termin. | Gut, einverstanden.
      Ja, bestens, danke. | Ja, das passt auf jeden Fall. | Ja, das geht problemlos. | Ja. Wo genau ist die Praxis?
      Gut. Gibt es einen Parkplatz?
    not_yes: |
      Ich weiß noch nicht. | Das passt leider gar nicht. | Ja, aber nicht so früh. | Besser am Freitag.
      Das könnte passen. | Bitte die Uhrzeit korrigieren. | Die Uhrzeit stimmt. | Ja, welche Adresse?
      Das ist kaum richtig. | Danke trotzdem.
  fr:
    yes: |
      Oui, c'est très bien. | Oui, ça me va, merci. | C'est parfait, merci beaucoup. | Oui, d'accord.
      Oui, je confirme bien. | Oui, c'est tout à fait correct. | Très bien, réservez. | Oui, ça convient.
      Oui, c'est bon comme ça. | Bien sûr, ça me va. | Oui, ce rendez-vous me convient. | Ok, ça marche pour moi.
      Oui, je veux bien réserver. | Oui, c'est idéal. | Exact, merci. | Oui, faites comme ça. | Oui, ça sera très bien.
      Oui, je suis tout à fait d'accord. | Parfait, c'est noté. | Oui, avec plaisir, merci.
      Oui, l'horaire est parfait. | Oui, vous pouvez valider. | Oui, c'est bien le bon créneau. | Absolument, merci.
      Oui, ça me paraît bon. | Oui, pas de soucis. | Oui, je serai présente. | Oui, génial, merci.
      Oui. Quelle est votre adresse ? | Parfait. Y a-t-il un ascenseur ?
    not_yes: |
      Je ne sais pas encore. | Ça ne m'arrange pas. | Oui, mais pas si tôt. | Mieux vendredi.
      Ça peut se faire, à voir. | Corrigez l'heure. | L'heure est bonne. | Oui, quelle adresse ?
      C'est à peine correct. | Merci quand même.
7:
  de:
    yes: |
      Ja, das passt mir sehr gut, danke. | Ja, ganz richtig. | Okay, das ist gut. | Ja, bitte machen Sie das.
      Ja, das ist so in Ordnung. | Gerne, das passt. | Ja, das stimmt, danke. | Ja, der Termin ist perfekt.
      Wunderbar, den nehme ich. | Ja, das geht auf jeden Fall. | Ja, bitte so eintragen. | Ja, das wäre sehr schön.
      Richtig, danke schön. | Ja, das ist mir recht so. | Ja, prima, machen wir so. | Ja, das passt zeitlich.
      Jawohl, das ist korrekt. | Ja, ich hätte den Termin gerne. | Gut, dann machen wir das. | Ja, alles klar, danke.
      Ja, genau so ist es. | Ja, das ist ideal. | Ja, das kommt mir gelegen. | Sicher, das geht.
      Ja, den können Sie buchen. | Ja, passt alles. | Ja, das ist eine gute Zeit. | Okay, super, danke Ihnen.
      Ja. Wo ist der Eingang? | Passt. Was soll ich mitbringen?
    not_yes: |
      Das muss ich noch klären. | Das ist alles. | Ja, nur die Uhrzeit nicht. | Lieber einen anderen.
      Das ginge vielleicht. | Da hätte ich keine Zeit. | Ist das alles richtig? | Ja, wie bitte? | Das ist alles falsch.
      Schon gut.
  fr:
    yes: |
      Oui, c'est parfait pour moi. | Oui, tout à fait, c'est ça. | D'accord, très bien, merci.
      Oui, vous pouvez le réserver. | Oui, ça me convient bien. | C'est bon, merci. | Oui, je confirme ce créneau.
      Oui, ça ira parfaitement. | Très bien, je le prends. | Oui, aucun souci. | Oui, c'est la bonne date.
      Oui, ce serait idéal. | Ok, d'accord. | Oui, ça marche, merci bien. | Oui, c'est exactement ça.
      Bien sûr, c'est bon. | Oui, je suis dispo. | Oui, validez, s'il vous plaît. | Parfait, faisons comme ça.
      Oui, cela me convient tout à fait. | Oui, c'est vrai. | Oui, ça m'arrange beaucoup.
      Oui, je veux bien ce créneau. | Oui, très bien comme ça. | Ouais, ça me va. | Oui, merci, c'est parfait.
      Oui, tout est bien. | Entendu, à bientôt. | Oui. Où est le cabinet ? | D'accord. Quel est le tarif ?
    not_yes: |
      Je dois en parler à mon mari. | C'est tout. | Oui, sauf l'heure. | Plutôt un autre. | Ça irait peut-être.
      Je ne serai pas présente. | Tout est correct ? | Oui, pardon ? | Tout est faux. | Laissez.
  en:
    when: |
      I'll go back on the 9th of September = 09-09 | Sep 9, 2027 = 09-09 | I'll go back 9.9.2027 = 09-09
      I'll go back Thu 11th = 02-11 | I'll be away until Monday, so Tuesday please = 01-12
      Um, the, uh, twenty-sixth = 01-26 | I'll go back two weeks from tomorrow = 01-21
      We met 2 months and 5 days ago = 2026-11-01 | the first Wednesday of April = 04-07
      See you on Friday, January the 22nd = 01-22 | I'll return in four weeks = 02-03
      Let's do it Monday the 18th of January = 01-18 | the day after tomorrow in the morning = 01-08 >06:00 <12:00
      on 1/29/27 = 01-29 | 29-Jan = 01-29 | January twenty-ninth at a quarter past two = 01-29 14:15
      I'll be back 6:05 pm = 18:05 | It's ten to eight in the evening = 19:50 | at seven fifteen a.m. = 07:15
      It's twelve thirty = 12:30 | It is 25 past 3 = 15:25 | around half four = 16:30 | Thursday 9:30am = 01-07 09:30
      2pm Jan 19 = 01-19 14:00 | tomorrow evening at 6:45 = 01-07 18:45 | next Friday at noon = 01-15 12:00
      in three hours = 01-06 12:15 | today at 1600 = 01-06 16:00 | Could it be the 12th, about 11? = 01-12 11:00
      Ten o'clock on the twenty-fifth would be lovely = 01-25 10:00
      No, 3:15 in the afternoon on Wednesday next week = 01-13 15:15
      I finish work at 4 so after 5 on Friday = 01-08 >17:00 | Friday the 8th or Monday the 11th = 01-08
      Is the 3 o'clock still free tomorrow? = 01-07 15:00 | Monday week at two = 01-18 14:00
      Tomorrow at 2, 2:30 = 01-07 14:30 | I meant the 14th, not the 40th = 01-14 | Tues 2.30 = 01-12 14:30
      Friday at 9 for both of us = 01-08 09:00 | the 31st of April at nine = none
8:
  en:
    not_yes: |
      I have work | I have to work then | I work then | I'll be at work | I'm going to work | I have work that day
      I will work that day | Okay, I have work | That's a work day | I have the works | I have a deal | I want the facts
      I'm on the right | It's on the right | To the right | I have a right to | I'm fine, thank you | I'm okay thank you
      I'm good for now | I'm fine as I am | It's fine as it is | I'm happy with my appointment
      I'm good with the one I have | I like my appointment | I have an appointment, thanks | That's fine, I have one
      I would have agreed | I did agree | That would be nice if | It was correct | It has been confirmed
      I said that, right | So you say | Well, okay, I don't know | Okay, let me think | I'd like to be positive
      I'm positive it's not | I can't | I don't mind waiting | I can't wait that long | I can't argue now
      No problem with the day | Nothing wrong with the day | No changes to my old one | That's all right, don't bother
      That's okay, never mind | It's okay, I'll leave | Not to worry | I'm not wrong | I am not mistaken | I'm right
      I was right | You should agree | I'm pretty sure | Pretty much | Sounds like | Sounds like work
      Seems reasonable, I suppose | Please verify that | Please validate it | I want it confirmed first
      You have to confirm with me | Confirm it with the doctor | I'm going to confirm | I have to confirm
      I'd have to confirm that | I want to make sure | That's the wrong one | Okay, the next one | Right, the later one
      I'd like a better time | I want a convenient time | I'd like a suitable date | I want a good doctor
      Something more convenient | That's too good | That's a bit much | That's handy to know | I'm ready to go
      Okay I'm going now | Fine, go | Go on | Uh-huh? | Uh huh, no | Uh-huh, um | Yes, um | Yeah, well | Yeah, I mean
      Yeah, like | Yeah, the thing | Move forward to the next | I'd like to move forward the appointment
      I want the appointment to move forward
  de:
    not_yes: |
      Ich habe recht. | Ich bin mir sicher, dass nicht. | Das muss ich bestätigen lassen.
      Ich möchte einen passenden Termin. | Ich hätte gern die richtige Uhrzeit. | Ich hätte gern einen anderen.
      Ich hätte gern den Tag. | Das wäre schön gewesen. | Ist schon okay, lassen Sie. | Es geht. | Geht schon.
      Da bin ich weg. | Ich bin da nicht frei. | Ja, äh | Ja, also | Sicher ist sicher. | Das ist ja toll.
      Ganz schön früh. | Ich komme mal vorbei. | Das würde ich gern. | Ich würde gerne | Wer ist das genau? | Wie genau?
      Was genau? | Mein Termin ist gut so.
  fr:
    not_yes: |
      J'ai raison. | Je dois confirmer. | Je voudrais le bon créneau. | Je voudrais la bonne heure.
      Je garde mon rendez-vous. | Je le garde. | Gardez-le. | Ça va. | Ça va, merci. | C'est bon, laissez.
      Je suis pris. | Oui, euh | Oui, alors | Je voudrais bien. | Je vais y aller. | Je dois y aller. | Ça passe mal.
      C'est juste que | Quoi exactement ? | Où exactement ? | Je peux voir. | Je suis content de vous. | Ravi.
      Ça aurait été parfait. | Je vais confirmer.
9:
  en:
    yes: |
      yes that's definitely it | that is correct for sure | you are right indeed | it's true alright
      i would say yes to that | yeah that's accurate | that is the truth, yes | sure, that is right
      i believe that is accurate | yes, it is so | yup, that is it | that's a true statement | i totally agree
      yes, of course | that would be the case | you're absolutely right about that | okay, yes that's it
      my response is affirmative | i think that's correct | yes, i certainly do | that seems accurate | correct, it is
      i agree with what you said | it is absolutely right | yes, that's a fact | yeah sure | that is indeed right
      i have to agree with you | of course it's true | yes i would love that | indeed that's correct
      that is completely accurate | i pick yes | yes you got that correct | it sure is right | that's valid, yes
      right you are, sir | i'm going to say yes to that | absolutely it is | the answer's yes | true, i agree
      yes, please go ahead and do it | i'm certain it's right | that sounds true | yep yep | i can confirm that's right
      very right | yes, that's not wrong | i do think that's true | that's an absolute yes
      Yes, that's correct, thank you. | That is just perfect. | Yes, that works nicely. | Yeah, all of that is right.
      Sounds good, please book it. | Yes, that's the appointment I want. | That will be fine, thanks.
      Yes, it's all correct. | Right, that works well for me. | Yes, that is good with me. | Sure, make the appointment.
      Yes, I confirm it. | That's right, go ahead. | Yes, that sounds very good. | Okay, that suits me.
      Yes, I'd like to book an appointment with her. | Yep, that's what I want. | Yes, you have the details right.
      That is excellent. | Yes, please schedule a visit. | Good, that is what I need. | Yes, that's the right date.
      Yes, do that please. | That would work great. | Yes, it looks fine. | Exactly so. | Yes, that is suitable.
      Yes, I want to visit them. | All right, sounds fine. | Yes, that time suits me. | Yes, I would.
      That's wonderful, thank you. | Yes, please reserve that slot. | Correct, all good. | Yes, I am happy with it.
      Yes, that's fine for me, thanks. | Perfect, confirm that. | Yes, that is exactly what I need.
      Yes, sounds like it will work. | Yes, this appointment is fine. | Yes. What's the phone number for the office?
      That's right. Can I get their address? | Yes. Do they offer cosmetic services at all?
      Correct. Where is the dentist's office? | Yes. What is the doctor's rating?
      Sounds good. Tell me the street address, please. | Yes. What's their number, and where are they?
      That works. Could I get the contact number too? | Yes. What kind of therapist is she?
      Good. May I have the phone number?
    not_yes: |
      i'm not entirely sure | might be so | i can't tell for sure | maybe that's it | i have no real idea
      i'm not sure either way | it's possible, i guess | could be correct | i'd rather not say | i don't know about that
      that's not right at all | no, that is false | it's not the case | i do not agree with that | that isn't the truth
      you're not correct | that would be wrong | i have to say no | definitely not true | nope, not right
      Yes, but make it five. | No, Tuesday is fine. | Actually, the 11th works for me.
      That's good, but I need it later. | I'd like 2:30 instead. | Okay, but a different dentist.
      Can we do the morning? | Sure, on Friday though. | Please change the date. | I need a better day.
      Right, that's not what I asked. | Okay. Do you have any others? | Good. What about in San Jose?
      Great. Show me another. | Yes, which number? | Sorry, say that again? | cancel it please | stop right there
      one more time please | i'm sure you would | i have a class then | I'm working then. | I have to check that.
      That's when I work. | I'll think it over. | I want to be sure it's right. | Is that the right day?
      I like the old time. | Keep my appointment as it is. | That was my old appointment.
