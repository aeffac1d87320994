# Model-written and model-labelled, for Wednesday 13 January 2027. `>` parts turns, and `-` has no right answer.
# The word lists have been mended for all of these. docs/copilot.md has how `latest` fared before that.
tuning:
  en:
    Anybody turn up late this morning?: arrivals late this_morning
    how many people came in late yesterday: arrivals late yesterday
    Which patients were over ten minutes late today?: arrivals late today over:10
    Can you pull up the no-shows from last week?: appointments absent last_week
    How many no shows did Dr Weber have this month?: appointments absent this_month weber
    Who's still sitting out there?: waits waiting today
    How many are in the waiting room right now?: waits waiting today
    Has anyone been waiting more than half an hour?: waits waiting today over:30
    What's the average wait for Dr Martin today?: waits today martin average
    How long did people have to wait yesterday afternoon?: waits 01-12@12-18 longest
    Which doctor keeps people waiting the longest?: waits today by:clinician longest
    How many appointments do we have tomorrow?: appointments tomorrow
    What does Patel's day look like?: appointments today patel
    How's Friday looking?: appointments 01-15
    How many patients did we see on Monday?: appointments seen 01-11
    Who hasn't shown up yet?: appointments absent today
    Any cancellations for tomorrow?: appointments cancelled tomorrow
    Give me cancellations by doctor for the last two weeks: appointments cancelled 12-31..01-13 by:clinician
    How many blood tests were done yesterday?: appointments seen yesterday blood_test
    How many calls has the kiosk handled today?: calls today
    How many conversations ended with a handover this week?: handoffs this_week
    What are the main reasons people get passed to us?: handoffs today by:reason
    How often did the assistant have to get a human last month?: handoffs last_month
    Did any tools break yesterday?: tools failed yesterday
    Were there any errors since nine?: tools failed 01-13@09
    What went wrong this afternoon?: tools failed this_afternoon
    Have there been any emergencies this week?: emergencies this_week
    Do we have any messages waiting?: requests open past_30_days
    Is there anybody I need to ring back?: requests open past_30_days
    What was our busiest day last month?: appointments last_month by:day most
    When do most calls come in?: calls today by:hour most
    Calls per day for the past 30 days: calls past_30_days by:day
    Late arrivals > Just Weber: arrivals late today weber
    Late arrivals > Same thing for Dr. Martin: arrivals late today martin
    Late arrivals for Patel > No sorry, I meant Weber: arrivals late today weber
    Late arrivals for Patel > OK now all the doctors again: arrivals late today
    Late arrivals last week > And the week before that?: arrivals late 12-28..01-03
    Late arrivals > Only those who were at least 15 minutes late: arrivals late today at_least:15
    Waits over 20 minutes > Make it 30: waits today over:30
    Late arrivals last week > Break that down by day: arrivals late last_week by:day
    Handoffs yesterday > How come?: handoffs yesterday by:reason
    Arrivals today > How many of them were late?: arrivals late today
    Late arrivals yesterday > What about the morning only?: arrivals late 01-12-12
    late arivals between the 4th and the 8th of January: arrivals late 01-04..01-08
    Show me December's appointments: appointments last_month
    What's the weather like today?: '-'
    Has Maria Schmidt arrived?: '-'
    Cancel Dr Patel's appointments tomorrow: '-'
    Late arrivals > Everyone except Weber: '-'
    Late arrivals for Dr Smith: '-'
    How much money did we make today?: '-'
    Compare this week with last week: '-'
    How many children came in today?: '-'
    Late arrivals > What time is it?: '-'
    When is Dr Patel free tomorrow?: '-'
    Who rolled in late today?: arrivals late today
    I need the list of people who were late on Monday: arrivals late 01-11
    How many of Weber's patients were late this week?: arrivals late this_week weber
    Was anyone more than a quarter of an hour late yesterday?: arrivals late yesterday over:15
    What percentage of patients came on time last month?: arrivals on_time last_month
    How many have checked in so far?: arrivals today
    Who was the last person to arrive?: arrivals today latest
    Who's been sitting in the waiting room the longest?: waits waiting today longest
    Is anyone waiting for Dr Martin?: waits waiting today martin
    What were the waiting times like on Tuesday?: waits yesterday
    Average waiting time per doctor last week, please: waits last_week by:clinician average
    Did anybody wait over an hour this month?: waits this_month over:60
    How many are booked in this afternoon?: appointments this_afternoon
    Who's next for Dr Weber?: appointments expected today weber earliest
    Who are we still expecting?: appointments expected today
    How many people failed to turn up yesterday?: appointments absent yesterday
    Which day of the week has the most no-shows?: appointments absent 12-17..01-13 by:weekday most
    How many vaccinations are scheduled next week?: appointments next_week vaccination
    Did anyone cancel today?: appointments cancelled today
    How many people used the kiosk yesterday?: calls yesterday
    Are there any calls going on right now?: calls live today
    What languages were the calls in last week?: calls last_week by:language
    How many callers hung up without finishing?: calls unfinished today
    Why did the assistant hand over so much this morning?: handoffs this_morning by:reason
    How many times did someone ask for a person today?: handoffs today
    Which integrations had errors in the past three days?: tools failed 01-11..01-13 by:tool
    Any alerts overnight?: '-'
    Anything waiting for approval?: requests open past_30_days
    No-shows this week > What about Patel?: appointments absent this_week patel
    No-shows this week > And the week before?: appointments absent last_week
    Waits for Martin > Hang on, make that Weber: waits today weber
    Waits over 10 minutes > Actually, fifteen: waits today over:15
    Calls last week > Split it by hour: calls last_week by:hour
    Failed tools yesterday > Why?: tools failed yesterday by:reason
    Late arrivals for Weber > Drop the doctor filter: arrivals late today
    Who is on call tonight?: '-'
    What's Mr Miller's phone number?: '-'
    Late arrivals > Order me a pizza: '-'
    How many patients are registered with us?: '-'
    Is the printer working?: '-'
  de:
    Wer ist heute zu spät gekommen?: arrivals late today
    Wie viele kamen gestern mehr als zehn Minuten zu spät?: arrivals late yesterday over:10
    Gab es letzte Woche viele Verspätungen bei Frau Doktor Weber?: arrivals late last_week weber
    Wer sitzt noch im Wartezimmer?: waits waiting today
    Wartet jemand schon länger als eine halbe Stunde?: waits waiting today over:30
    Wie lange mussten die Leute gestern im Schnitt warten?: waits yesterday
    Bei welchem Arzt wartet man am längsten?: waits today by:clinician longest
    Wie viele Termine hat Dr. Patel morgen?: appointments tomorrow patel
    Wie sieht es am Freitag aus?: appointments 01-15
    Wer ist heute nicht zum Termin erschienen?: appointments absent today
    Wie viele Absagen hatten wir diesen Monat?: appointments cancelled this_month
    Wie viele Impfungen stehen morgen an?: appointments tomorrow vaccination
    Wie viele Gespräche gab es heute Vormittag?: calls this_morning
    Aus welchen Gründen wurde gestern an uns weitergeleitet?: handoffs yesterday by:reason
    Hat heute irgendein Tool nicht funktioniert?: tools failed today
    Hatten wir diese Woche Notfälle?: emergencies this_week
    Gibt es noch offene Rückrufe?: requests open past_30_days
    An welchem Tag war letzte Woche am meisten los?: appointments last_week by:day most
    Verspätungen > Und bei Martin?: arrivals late today martin
    Verspätungen > Ach nee, doch lieber gestern: arrivals late yesterday
    Verspätungen letzte Woche > Schlüssel das mal nach Ärzten auf: arrivals late last_week by:clinician
    Wartezeiten > Nur ab 20 Minuten: waits today at_least:20
    Termine vom 4. bis 8. Januar: appointments 01-04..01-08
    Anrufe seit Montag: calls 01-11..01-13
    Wie wird das Wetter morgen?: '-'
    Ist Herr Wagner schon da?: '-'
    Sag bitte alle Termine von morgen ab: '-'
    Verspätungen > Alle außer Weber: '-'
    Wie spät ist es?: '-'
    Zeig mir bitte alle, die heute zu spät waren: arrivals late today
    Wie viele von Webers Patienten waren diese Woche unpünktlich?: arrivals late this_week weber
    Wer hatte gestern über eine Viertelstunde Verspätung?: arrivals late yesterday over:15
    Wie viele haben sich bis jetzt angemeldet?: arrivals today
    Wer wartet gerade am längsten?: waits waiting today longest
    Wartet noch jemand auf Doktor Martin?: waits waiting today martin
    Durchschnittliche Wartezeit pro Arzt im letzten Monat: waits last_month by:clinician average
    Wie voll ist es morgen Nachmittag?: appointments 01-14@12-18
    Wer ist als Nächstes bei Dr. Weber dran?: appointments expected today weber earliest
    Wer hat gestern seinen Termin verpasst?: appointments absent yesterday
    Hat heute jemand abgesagt?: appointments cancelled today
    Wie viele Leute haben gestern mit dem Kiosk gesprochen?: calls yesterday
    Wieso hat die Assistentin heute früh so oft übergeben?: handoffs this_morning by:reason
    Welche Schnittstellen hatten in den letzten drei Tagen Fehler?: tools failed 01-11..01-13 by:tool
    Liegen noch unerledigte Nachrichten vor?: requests open past_30_days
    Absagen diese Woche > Und die Woche davor?: appointments cancelled last_week
    Wartezeiten bei Martin > Halt, ich meinte Weber: waits today weber
    Gespräche letzte Woche > Bitte nach Uhrzeit: calls last_week by:hour
    Wer hat heute Nachtdienst?: '-'
    Funktioniert der Drucker?: '-'
  fr:
    Qui est arrivé en retard ce matin ?: arrivals late this_morning
    Combien de patients avaient plus de dix minutes de retard hier ?: arrivals late yesterday over:10
    Y a-t-il du monde en salle d'attente ?: waits waiting today
    Est-ce que quelqu'un attend depuis plus de vingt minutes ?: waits waiting today over:20
    Quel est le temps d'attente moyen chez le docteur Martin ?: waits today martin average
    Chez quel médecin attend-on le plus longtemps ?: waits today by:clinician longest
    On a combien de rendez-vous demain ?: appointments tomorrow
    Qui ne s'est pas présenté hier ?: appointments absent yesterday
    Combien de patients nous ont posé un lapin la semaine dernière ?: appointments absent last_week
    Les annulations du mois dernier, par médecin: appointments cancelled last_month by:clinician
    Combien de prises de sang sont prévues vendredi ?: appointments 01-15 blood_test
    Combien d'appels cet après-midi ?: calls this_afternoon
    Pour quelles raisons les appels nous ont-ils été passés hier ?: handoffs yesterday by:reason
    Est-ce qu'un outil est tombé en panne aujourd'hui ?: tools failed today
    Il y a eu des urgences cette semaine ?: emergencies this_week
    J'ai des messages en attente ?: requests open past_30_days
    Quel a été le jour le plus chargé la semaine dernière ?: appointments last_week by:day most
    Les retards > Et pour Weber ?: arrivals late today weber
    Les retards > Non, plutôt avant-hier: arrivals late 01-11
    Les retards de la semaine dernière > Fais-moi ça par jour: arrivals late last_week by:day
    Les rendez-vous du 4 au 8 janvier: appointments 01-04..01-08
    Les appels depuis 10 h: calls 01-13@10
    Quel temps fait-il demain ?: '-'
    Est-ce que madame Dubois est arrivée ?: '-'
    Annule les rendez-vous de demain: '-'
    Les retards > Tous sauf Weber: '-'
    Quelle heure est-il ?: '-'
    Donne-moi la liste des retardataires de lundi: arrivals late 01-11
    Combien de patients du docteur Weber étaient en retard cette semaine ?: arrivals late this_week weber
    Qui avait plus d'un quart d'heure de retard hier ?: arrivals late yesterday over:15
    Combien de personnes sont déjà arrivées ?: arrivals today
    Qui attend depuis le plus longtemps ?: waits waiting today longest
    Quelqu'un attend le docteur Martin ?: waits waiting today martin
    L'attente moyenne par praticien le mois dernier: waits last_month by:clinician average
    Le planning de demain après-midi: appointments 01-14@12-18
    C'est qui le prochain pour le docteur Weber ?: appointments expected today weber earliest
    Qui a raté son rendez-vous hier ?: appointments absent yesterday
    Est-ce que quelqu'un a annulé aujourd'hui ?: appointments cancelled today
    Combien de gens ont utilisé la borne hier ?: calls yesterday
    Pourquoi l'assistante a-t-elle autant passé la main ce matin ?: handoffs this_morning by:reason
    Quelles intégrations ont eu des erreurs ces trois derniers jours ?: tools failed 01-11..01-13 by:tool
    Reste-t-il des messages à traiter ?: requests open past_30_days
    Les annulations de cette semaine > Et celle d'avant ?: appointments cancelled last_week
    L'attente chez Martin > Pardon, je voulais dire Weber: waits today weber
    Les appels de la semaine dernière > Heure par heure: calls last_week by:hour
    Qui est de garde ce soir ?: '-'
    L'imprimante marche ?: '-'
latest:
  en:
    Give me everyone who missed their slot on Monday: appointments absent 01-11
    How many turned up after their appointment time today?: arrivals late today
    Tell me about Dr Martin's latecomers last month: arrivals late last_month martin
    Were any of yesterday's patients over twenty minutes late?: arrivals late yesterday over:20
    Who's in the queue for Patel?: waits waiting today patel
    How long has the longest wait been this morning?: waits this_morning longest
    Are people waiting a long time at the moment?: waits waiting today longest
    What's our typical wait on a week by week basis?: waits 10-22..01-13 by:week average
    How many check-ups have we got tomorrow morning?: appointments 01-14-12 check_up
    Which doctor has the fewest appointments next week?: appointments next_week by:clinician fewest
    How many has Dr Weber got left today?: appointments expected today weber
    List this month's cancelled appointments: appointments cancelled this_month
    How long did the calls last on average yesterday?: calls yesterday average
    Did any calls fail this week?: calls failed this_week
    What made the avatar escalate on Monday?: handoffs 01-11 by:reason
    Are there handovers nobody has picked up?: handoffs open past_30_days
    Show tool failures by day for this month: tools failed this_month by:day
    Any new messages today?: requests today
    Late arrivals > Hmm, how about Tuesday: arrivals late yesterday
    Arrivals > Narrow it down to Dr Martin: arrivals today martin
    Waits for Patel last week > OK and this week: waits this_week patel
    Handoffs this month > Group them by reason: handoffs this_month by:reason
    Where did I put my keys?: '-'
    How many doctors are working today?: '-'
    What's the oldest patient's name?: '-'
    Late arrivals > Text them a reminder: '-'
  de:
    Welche Patienten haben sich am Montag verspätet?: arrivals late 01-11
    War gestern jemand mehr als zwanzig Minuten zu spät dran?: arrivals late yesterday over:20
    Wie viele Leute warten momentan bei Patel?: waits waiting today patel
    Was war heute Vormittag die längste Wartezeit?: waits this_morning longest
    Welcher Arzt hat nächste Woche die wenigsten Termine?: appointments next_week by:clinician fewest
    Wie viele Patienten kommen heute noch?: appointments expected today
    Liste die stornierten Termine dieses Monats auf: appointments cancelled this_month
    Wie lange dauerten die Gespräche gestern im Durchschnitt?: calls yesterday average
    Was waren am Montag die Gründe für die Übergaben?: handoffs 01-11 by:reason
    Sind heute neue Nachrichten eingegangen?: requests today
    Verspätungen > Hm, und am Dienstag?: arrivals late yesterday
    Ankünfte > Beschränk das auf Dr. Martin: arrivals today martin
    Wie viele Ärzte arbeiten heute?: '-'
    Verspätungen > Schick denen eine SMS: '-'
  fr:
    Quels patients sont arrivés en retard lundi ?: arrivals late 01-11
    Y a-t-il eu des retards de plus de vingt minutes hier ?: arrivals late yesterday over:20
    Combien de personnes patientent pour Patel en ce moment ?: waits waiting today patel
    Quelle a été l'attente la plus longue ce matin ?: waits this_morning longest
    Quel médecin a le moins de rendez-vous la semaine prochaine ?: appointments next_week by:clinician fewest
    Combien de patients doivent encore venir aujourd'hui ?: appointments expected today
    Liste les rendez-vous annulés ce mois-ci: appointments cancelled this_month
    Quelle était la durée moyenne des appels hier ?: calls yesterday average
    Quels étaient les motifs des transferts lundi ?: handoffs 01-11 by:reason
    A-t-on reçu de nouveaux messages aujourd'hui ?: requests today
    Les retards > Euh, et mardi ?: arrivals late yesterday
    Les arrivées > Limite-toi au docteur Martin: arrivals today martin
    Combien de médecins travaillent aujourd'hui ?: '-'
    Les retards > Envoie-leur un SMS: '-'
