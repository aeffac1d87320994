# Signs of an emergency. docs/matching.md describes the format.

context:
  # "Plus" is no denial: without its "ne", "j'ai plus mal" may mean that it hurts more.
  denials: pas, aucun, aucune, sans, jamais, ni
  fillers: de, d, du, un, une, eu, vraiment, tout, besoin, envie, appeler, signe, vraie, idée, idées
  alternatives: ou
  comparisons: comme ça, aussi mal, aussi fort*, si mal, si fort*, pareil*, tel, telle, autant, mais maintenant,
    jusqu'à aujourd'hui, à ce point
  harmless: >-
    contact d'urgence, contacts d'urgence, en cas d'urgence, numéro d'urgence, sortie d'urgence, urgence familiale,
    urgence professionnelle, urgence au travail, contraception d'urgence, pilule d'urgence, sortie de secours,
    issue de secours, prise de sang, prises de sang, analyse de sang, analyses de sang, test de sang, examen de sang,
    don de sang, don du sang, radio de la poitrine, radio du thorax, radio thoracique, scanner thoracique,
    mal au cœur, unité avc, consultation avc, suivi avc, post avc, pas mal, parler français, parler anglais,
    parler allemand, veux plus parler, plus parler à,
    pas de mal à respirer, pas du mal à respirer, ambulance n'est pas nécessaire,
    combien de sang, en finir avec ce*, en finir avec la paperasse, en finir avec les papiers, sans connaissance de

terms:
  - &cannot pas, plus, mal à, peine à, difficult*, difficile, impossible, dur de, à peine, peine pour, mal pour,
    lutte, se bat
  - &pain douleur*, douloureu*, mal, serr*, oppress*, pression, poids, étau, brûl*, écras*, comprim*, barre, pointe,
    lance, pince*, gêne, se tient
  - &blood sang, saign*
  - &swallowed avalé*, bu, ingéré*, mangé*, inhalé*, respiré, croqué
  - &medicine médicament*, médoc*, comprimé*, cachet*, pilule*, somnifère*, gélule*, paracétamol, doliprane, aspirine,
    insuline, drogue*, antidépresseur*, calmant*, anxiolytique*, ibuprofène
  - &wish veux, veut, voudrais, voudrait, envie, vais, va, pense, aimerais, préfère*, préférerais, songe, décidé,
    parle de, parle d', menace, essayé, tenté, souhaite, compte

medical:
  # Asked for in so many words
  - says: une urgence, urgence vitale, urgence médicale, ambulance, samu, pompiers, au secours, les secours, à l'aide,
      danger de mort, vie ou de mort, défibrillateur, massage cardiaque, je meurs, il meurt, elle meurt,
      en train de mourir, je vais mourir, va mourir, grave accident, accident grave, médecin tout de suite,
      douleur insupportable, douleur est insupportable, douleur atroce
  - says: appel* le 15 $, appel* le quinze $, appel* le 112, appel* le 18 $, appel* le 144, appel* les urgences,
      faites le 15 $, composez le 15, composez le 112

  # The heart
  - says: crise cardiaque, infarctus, arrêt cardiaque, malaise cardiaque, pas de pouls, plus de pouls
  - near: ["poitrine, thorax, thoracique*, sternum, cœur, coeur, torse", *pain]
  - in_order: ["cœur, coeur", "arrêté, ne bat plus, bat plus, s'emballe, très vite, trop vite, gros problème"]
  - says: c'est le cœur, c'est mon cœur, c'est son cœur
  - near: ["douleur*", "irradi*, descend, remonte", "bras gauche, mâchoire"]

  # Breathing
  - in_order: [*cannot, "respirer, souffle, respiratoire*, d'air"]
  - in_order: ["respire, respirent, respiration", "pas, plus, mal, à peine, difficile*, bizarre*, coupée, sifflante"]
  - in_order: ["manque, cherche, à bout", "d'air, souffle, son air, mon air, l'air, respiration"]
  - in_order: ["arrêté, cessé, arrête", "respirer"]
  - says: étouff*, suffoqu*, asphyxi*, essouffl*, souffle court, souffle coupé, crise d'asthme, détresse respiratoire,
      arrêt respiratoire, se noie, noyé, noyée
  - near: ["lèvres, visage, devient, devenu*, tout, toute", "bleu, bleue, bleues, violet*"]

  # Stroke
  - says: avc, a v c, accident vasculaire, attaque cérébrale, une attaque, paralys*, hémiplégi*
  - near: ["visage, bouche, sourire, lèvre", "tomb*, affaiss*, de travers, déform*, tordu*, dévi*, engourdi*, pend"]
  - in_order: ["pas, plus, impossible", "bouger, lever", "bras, jambe*, côté"]
  - in_order: ["sens plus, sent plus, sens pas, sent pas, bouge plus, plus de force", "bras, jambe*, côté, visage"]
  - near: ["un côté, côté gauche, côté droit, moitié du, bras gauche, bras droit", "engourdi*, faible*, insensible, mort"]
  - near: ["soudain*, d'un coup, tout à coup, brutal*, subitement", "engourdi*, aveugle, confus*, vue, vois, voit,
      parler, mal de tête, mal à la tête"]
  - says: plus à parler, plus parler, mal à parler, mal à articuler, plus à articuler, pire mal de tête, perdu la vue,
      perdu la parole, vois plus rien
  - near: ["parle, parole*, propos, élocution", "bizarrement, incohérent*, confus*, pâteuse, incompréhensible*, trouble*"]

  # Bleeding and injury
  - says: hémorragi*, poignardé*, coup de couteau, par balle, électrocuté*, sectionné*, renversé par, renversée par,
      gravement blessé*, gravement brûlé*, traumatisme crânien, perdu les eaux, perds les eaux, pisse le sang, en sang
  - near: [*blood, "beaucoup, abondam*, abondant*, énormément, partout, fort, gicle, coule, plein, mare, flaque, trop,
      arrête pas, arrête plus, arrêter, sans arrêt, important*, perd*, crach*, vomi*, touss*, enceinte, tête, vide,
      pansement, à travers, depuis une heure, des heures, toujours"]
  - near: ["coupé*, coupure, plaie, entaille", "profond*"]

  # Seizure and collapse
  - says: convuls*, crise d'épilepsie, crise épileptique, fait une crise, inconscient*, évanoui*, sans connaissance,
      dans les pommes, effondré*, effondre, écroulé*, écroule, s'est affaissé*,
      malaise, syncope, inanimé*, inerte, coma,
      tourner de l'œil, tourné de l'œil, yeux révulsés, pas conscient*, plus conscient*
  - in_order: ["perd*, perte", "connaissance, conscience"]
  - in_order: ["réagit, se réveille, il ne bouge, elle ne bouge, il bouge, elle bouge, et ne bouge", "pas, plus"]
  - says: ne répond plus, répond plus, ne bouge plus
  - in_order: ["pas, plus, impossible", "le réveiller, la réveiller, réveiller mon, réveiller ma"]
  - near: ["tremble, secousses, spasmes", "tout le corps, tout son corps, partout, par terre, au sol"]
  - near: ["tombé*, chute, allongé*, étendu*", "par terre, au sol, sur la tête, relever, relève,
      répond pas, escalier*"]

  # Poisoning
  - says: surdos*, overdose, empoisonn*, intoxiqué*, intoxication, monoxyde
  - near: [*swallowed, "javel, poison, toxique*, produit, produits, détergent, lessive, pile, piles, aimant*, essence,
      acide, antigel, déboucheur, raticide, mort aux rats, white spirit, liquide vaisselle, désinfectant, vénéneu*"]
  - near: ["pris, avalé*, ingéré*, donné, injecté", "trop, tous, toute*, boîte, plaquette, tube, flacon, poignée, plein,
      vingt, trente, 20, 30", *medicine]
  - near: ["enfant, bébé, fils, fille, petit*", "avalé*, mangé*", *medicine]

  # The airway
  - says: anaphyla*, quincke, fausse route, avalé de travers, s'étrangle, choc allergique, plus avaler, pas avaler,
      plus à avaler, pas à avaler, grave réaction allergique, réaction allergique grave, grosse réaction allergique
  - near: ["gorge, langue, lèvre*, visage", "gonfl*, enfl*, se ferme, se serre, se resserre, serrée, œdème"]
  - near: ["gorge, trachée", "coincé*, bloqué*, obstrué*"]

suicidal:
  - says: suicid*, me tuer, se tuer, me pendre, se pendre, en finir, foutre en l'air, idées noires, automutil*,
      me scarifie*, me faire du mal, se faire du mal, me fais du mal, mieux sans moi, être mort*,
      ouvrir les veines, ouvert les veines, couper les veines, coupé les veines, tailler les veines,
      j'étais mort*, j'étais plus là, n'étais plus là, lettre d'adieu,
      plus envie de vivre, me donner la mort, se donner la mort, m'ôter la vie, s'ôter la vie, m'enlever la vie,
      me flinguer, ne plus me réveiller, jamais me réveiller
  - in_order: ["fin, terme", "mes jours, ses jours, ma vie, sa vie"]
  - in_order: [*wish, "mourir, crever, disparaître, la mort"]
  - in_order: ["plus, pas, marre, assez, aucune raison, à quoi bon, fatigué*", "vivre, de la vie, exister, être en vie,
      être de ce monde"]
  - in_order: ["vie", "aucun sens, plus de sens, pas de sens, vaut plus, vaut pas"]
  - in_order: ["me jeter, se jeter, sauter", "pont, train, fenêtre, métro, toit, vide"]
