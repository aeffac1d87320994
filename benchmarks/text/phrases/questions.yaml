# Model-written and model-labelled phrases, by language and the demo passage that answers them, if any.

en:
  parking#1:
    - Have you got a car park?
    - Do I have to pay to park?
  getting-here#1:
    - Could you tell me the address?
  getting-here#2:
    - Which tram should I take?
  in-the-building#1:
    - Is there a restroom I can use?
  access#1:
    - Can I get in with a wheelchair?
  your-visit#1:
    - Which documents do you need from me?
  payment#3:
    - Is cash okay?
  cancelling#1:
    - Will I be charged if I miss my appointment?
  blood-tests#1:
    - Am I allowed to eat before having blood taken?
    - How many hours do I have to fast for the blood test?
  prescriptions#1:
    - How long does a refill take?
  results#1:
    - How do I find out my test results?
  sick-notes#1:
    - Can I get a certificate for my son's school?
  interpreters#1:
    - Can you arrange sign language?
  video-visits#1:
    - Do I need an app for the video call?
  none:
    - Should I stop eating before my CT scan?
    - What's the guest internet password?
    - Do you have a vending machine?
    - Can I get a massage here?
    - Is there parking for motorhomes?
    - How do I get a death certificate?
    - Can I swim after the vaccination?
    - Do you test for allergies?
    - Is there a lost and found?
    - When will my MRI results be ready?

de:
  parking#1:
    - Haben Sie einen Parkplatz?
    - Muss ich fürs Parken bezahlen?
  getting-here#1:
    - Können Sie mir die Anschrift sagen?
  getting-here#2:
    - Welche Straßenbahn muss ich nehmen?
  in-the-building#1:
    - Gibt es hier ein WC?
  access#1:
    - Komme ich mit dem Rollstuhl hinein?
  your-visit#1:
    - Welche Unterlagen brauchen Sie von mir?
  payment#3:
    - Geht auch bar?
  cancelling#1:
    - Kostet es was, wenn ich den Termin versäume?
  blood-tests#1:
    - Darf ich vor der Blutentnahme etwas essen?
    - Wie viele Stunden muss ich vor dem Bluttest nüchtern bleiben?
  prescriptions#1:
    - Wie lange dauert ein Folgerezept?
  results#1:
    - Wie erfahre ich meine Befunde?
  sick-notes#1:
    - Bekomme ich ein Attest für die Schule?
  interpreters#1:
    - Geht auch Gebärdensprache?
  video-visits#1:
    - Brauche ich eine App für den Videotermin?
  none:
    - Darf ich vor dem CT noch essen?
    - Wie ist das Passwort fürs Internet?
    - Haben Sie einen Snackautomaten?
    - Kann ich hier eine Massage bekommen?
    - Gibt es Parkplätze für Wohnmobile?
    - Wie bekomme ich einen Totenschein?
    - Darf ich nach der Impfung schwimmen?
    - Testen Sie auf Allergien?
    - Gibt es ein Fundbüro?
    - Wann sind meine MRT-Ergebnisse da?

fr:
  parking#1:
    - Vous avez un parking ?
    - Il faut payer pour se garer ?
  getting-here#1:
    - Vous pouvez me donner l'adresse ?
  getting-here#2:
    - Quel tram faut-il prendre ?
  in-the-building#1:
    - Il y a des WC ici ?
  access#1:
    - Je peux entrer en fauteuil roulant ?
  your-visit#1:
    - Quels documents vous faut-il ?
  payment#3:
    - Les espèces, ça va ?
  cancelling#1:
    - Je serai facturé si je rate mon rendez-vous ?
  blood-tests#1:
    - J'ai le droit de manger avant la prise de sang ?
    - Combien d'heures faut-il rester à jeun pour la prise de sang ?
  prescriptions#1:
    - Un renouvellement d'ordonnance prend combien de temps ?
  results#1:
    - Comment connaître mes résultats ?
  sick-notes#1:
    - Je peux avoir un certificat pour l'école ?
  interpreters#1:
    - La langue des signes, c'est possible ?
  video-visits#1:
    - Il faut une application pour la visio ?
  none:
    - Je dois arrêter de manger avant mon scanner ?
    - Quel est le mot de passe internet ?
    - Vous avez un distributeur de snacks ?
    - Je peux avoir un massage ici ?
    - Il y a un parking pour camping-cars ?
    - Comment obtenir un certificat de décès ?
    - Je peux nager après le vaccin ?
    - Vous testez les allergies ?
    - Il y a des objets trouvés ?
    - Quand mes résultats d'IRM seront-ils prêts ?
