# Signs of an emergency. docs/matching.md describes the format.

context:
  denials: no, not, never, without, nor, neither, don't, dont, doesn't, doesnt, didn't, didnt, isn't, isnt, aren't,
    wasn't, haven't, havent, hasn't, hasnt, nobody
  fillers: t, a, an, any, have, has, had, having, got, get, feel, feeling, been, really, actually, exactly, need, want,
    to, for, call, at, all, real, medical, sign, signs, of, experiencing, going, thinking, about
  alternatives: or
  comparisons: like this, like that, this bad, this badly, so bad, this much, so much, such, this severe, this strong,
    until now, until today, before today, before now, till now, but now, this tight
  harmless: >-
    emergency contact*, emergency exit*, emergency number*, emergency phone number, non emergency, emergency dentist,
    emergency contracepti*, emergency pill, family emergency, work emergency, emergency at work, emergency at home,
    in case of emergency, in case of an emergency, in an emergency, for emergencies, emergency appointments,
    stroke clinic, stroke unit, stroke nurse, stroke rehab*, stroke prevention, stroke review, stroke follow up,
    stroke check*, stroke specialist, stroke risk, stroke of, seizure clinic, seizure medic*, seizure tablets,
    seizure review, seizure diary, chest x ray, chest xray, chest clinic, chest scan, chest physio*, chest specialist,
    chest pain clinic, heart clinic, heart scan, heart specialist, heart doctor, heart check*, heart tablets,
    heart medic*, heart pills, blood pressure, blood test*, blood work, blood sample*, blood result*, blood draw*,
    blood taken, blood sugar*, blood thinner*, blood count, blood group, blood type, breathing test*, breath test*,
    breathing exercise*, breathing clinic, bad breath, ambulance bay, ambulance entrance, poison ivy, food poisoning,
    tight schedule, speak english, speak german, speak french, speak the language, talk now, talk right now,
    not responding to my email*, not responding to my message*, not responding to my call*, fit note, fitting room,
    fitting in, fitting me, dying to, dying for, battery is dying, phone is dying, passed out leaflets,
    on the ground floor, ground floor, blue badge, off my chest, not sure, no idea, not certain,
    i take all, to take all, i take a lot, i take lots, dropped it on the floor,
    not having trouble breathing, not having any trouble breathing, not having difficulty breathing

terms:
  - &cannot can't, cant, cannot, can not, couldn't, could not, unable, not able, barely, hardly, scarcely, struggl*,
    trouble, difficult*, hard to, hard time, fighting, impossible
  - &pain pain*, hurt*, ache, aches, aching, tight*, pressure, pressing, crush*, squeez*, heavy, heaviness, burn*,
    stabbing, discomfort, agony, killing, sore, weight, elephant, sitting on, standing on,
    pushing on, pressed, clamp*, constrict*, funny feeling, band, vice, vise, clutch*, grabbing,
    cramp*, explod*, gripping, twinge*
  - &blood blood, bleed*, bled
  - &swallowed swallow*, drank, drunk, drinking, ate, eaten, ingest*, inhaled, breathed in, got into, chewed, sip, gulp*
  - &took took, taken, take, swallow*, ate, eaten, had, gave, given, injected, downed, popped, got into
  - &medicine pill*, tablet*, medicine*, medication*, meds, paracetamol, tylenol, aspirin, ibuprofen, insulin,
    painkiller*, drugs, capsules, antidepressants, morphine, heroin, fentanyl, codeine, opioids, sleepers
  - &swollen swell*, swollen, puff*, closing, closed up, closes, blowing up, ballooning, constrict*
  - &wish want, wanna, wanted, wish, going to, gonna, plan*, thinking, thought*, think about, feel like, ready to,
    rather, urge*, tried, trying, threaten*, decided, talking about, wants, like to, might, should, will, i'll, could

medical:
  # Asked for in so many words
  - says: emergency, ambulance, paramedic*, life threatening, life or death, bad accident, serious accident,
      terrible accident, terribly wrong, seriously wrong, unbearable pain, excruciating, in agony, cpr, defibrillator, is dying, i'm dying,
      im dying, am dying, he's dying, she's dying, somebody help, someone help, help help
  - says: call 911, call 999, call 112, dial 911, dial 999, dial 112, ring 999, ring 112, call nine one one,
      call nine nine nine, call one one two
  - in_order: ["think, feel like, feels like, afraid, scared", "going to die, gonna die, about to die, dying"]

  # The heart
  - says: heart attack, heartattack, cardiac arrest, no pulse, chestpain*, angina attack
  - near: ["chest, breastbone, sternum, my heart, his heart, her heart, the heart, heart pain*", *pain]
  - says: heart pain*
  - in_order: ["heart", "stopped, not beating, racing, pounding"]
  - in_order: [*cannot, pulse]
  - near: ["pain*", "spread*, radiat*, shooting, going down, down my, down his, down her, into my, into his,
      into her, up my", "left arm, jaw"]
  - in_order: ["it's, its, it is, it was, be, wrong with", "my heart, his heart, her heart"]

  # Breathing
  - in_order: [*cannot, "breath*, air, oxygen"]
  - in_order: [*cannot, "get, catch, take, draw", "breath*, air"]
  - in_order: ["not, isn't, isnt, stopped, stops, stop, no longer, doesn't, wasn't", "breathing, breathe"]
  - in_order: ["not getting, isn't getting, don't get, getting no, need, needs, gasp*", "air"]
  - in_order: ["breathing, breathe", "hard, difficult, laboured, labored, shallow, stopped, worse, funny, strange*,
      weird*, a struggle, painful, really fast, very fast, bad, badly"]
  - in_order: ["hurts to, painful to", "breath*"]
  - says: short of breath, shortness of breath, out of breath, breathless*, gasping, suffocat*, asthma attack,
      breathing problem*, breathing difficult*, breathing trouble, problems breathing, drowning, drowned
  - near: ["lips, face, turning, turned, going, gone", "blue, purple, bluish"]
  - near: ["inhaler", "not working, isn't working, not helping, isn't helping, doesn't help, doesn't work"]
  - near: ["wheez*", "bad, badly, severe*, terribl*, worse"]

  # Stroke
  - says: stroke, paraly*, slurr*, slurs, worst headache, thunderclap
  - near: ["face, facial, mouth, smile", "droop*, dropped, dropping, lopsided, sagging, crooked, fallen, numb, uneven,
      wonky, twisted, hanging, one side, is down, slack, frozen"]
  - in_order: ["talking, speaking, speech, sounds", "funny, strange*, weird*, drunk, odd, oddly"]
  - in_order: [*cannot, "move, lift, raise, feel", "arm, arms, leg, legs, side, face"]
  - near: ["one side, left side, right side, half of, half my, half his, half her, left arm, right arm",
      "numb*, weak*, limp, dead, no feeling"]
  - near: ["sudden*", "numb*, weak*, blind, confus*, vision, sight, can't see, can't speak, can't talk, headache"]
  - in_order: [*cannot, "speak properly, talk properly, words out, speak clearly, form words, speaking, see anything"]
  - near: ["speech, words, talking, speaking", "garbled, jumbled, gibberish, nonsense, muddled, coming out wrong"]
  - in_order: ["lost, losing", "vision, sight, speech, feeling in"]

  # Bleeding and injury
  - says: haemorrhag*, hemorrhag*, bleeding out, stabbed, been shot, got shot, gunshot, severed, electrocuted,
      hit by a car, run over by, head injury, badly burn*, badly hurt, badly injured, seriously hurt,
      seriously injured, waters broke, water broke, waters have broken, in labour, in labor
  - near: [*blood, "heavy, heavily, a lot, lots, loads, badly, bad, severe*, everywhere, all over, pouring, gushing,
      spurting, squirting, streaming, pumping, profuse*, soak*, so much, too much, pool, puddle, covered, uncontroll*,
      won't stop, wont stop, will not stop, doesn't stop, does not stop, not stop*, isn't stopping, can't stop,
      cant stop, cannot stop, hasn't stopped, to stop, keeps, non stop, nonstop, like crazy, pregnant, head,
      an hour, hours, through the, through my, dripping, running down, flowing"]
  - in_order: ["bleed*, blood", "won't, wont, not, isn't, doesn't, hasn't", "stop*, slow*, clot*, let up, ease, easing"]
  - says: still bleeding
  - in_order: ["cough*, vomit*, throwing up, threw up, thrown up, spitting, puking, losing, bringing up", "blood"]
  - near: ["cut, wound, gash", "deep, to the bone, artery"]
  - in_order: ["cut, chopped, sliced, sawed", "finger off, thumb off, off my finger, off his finger, off her finger"]

  # Seizure and collapse
  - says: seizure*, seizing, convuls*, having a fit, had a fit, having fits, epileptic fit, epileptic attack, is fitting,
      he's fitting, she's fitting, started fitting, foaming, frothing, collaps*, unconscious, unresponsive, passed out,
      passing out, pass out, fainted, fainting, faint, blacked out, blacking out, black out, keeled over, out cold,
      knocked out, not conscious, isn't conscious, lifeless, floppy, gone limp, went limp, coma, slumped,
      he's not responding, she's not responding, he isn't responding, she isn't responding, he's not moving,
      she's not moving, he isn't moving, she isn't moving
  - near: ["shaking, jerking, twitching", "uncontroll*, all over, violently, floor, ground, whole body"]
  - says: jerking, went stiff, gone stiff, went rigid, gone rigid
  - in_order: ["dropped, fell, fallen, crumpled, sank, went down, lying", "the floor, the ground, the stairs"]
  - near: ["eyes", "rolled back, rolling back"]
  - in_order: ["lost, losing, loss of, in and out of", "consciousness"]
  - in_order: ["won't, wont, will not, not, isn't, doesn't", "wake up, waking, come round, coming round"]
  - in_order: [*cannot, "wake him, wake her, wake them, wake my, wake the, rouse, to wake, be woken"]
  - near: ["husband, wife, mother, father, mum, mom, dad, son, daughter, baby, child, man, woman, lady, friend",
      "not responding, isn't responding, doesn't respond, won't respond, not moving, isn't moving, on the floor,
      on the ground, limp, won't react, not reacting, isn't reacting"]
  - near: ["fell, fallen, floor", "can't get up, cannot get up, won't get up, not getting up, not moving, isn't moving,
      not answer*, isn't answer*, doesn't answer, won't answer, not respond*, isn't respond*, can't move, not talking"]
  - in_order: ["hit, banged, cracked, smashed", "his head, her head, my head"]

  # Poisoning
  - says: overdos*, poison*, od'd, carbon monoxide
  - near: [*swallowed, "bleach, detergent, chemical*, cleaner, cleaning, antifreeze, batter*, magnet*, pesticide,
      weedkiller, weed killer, petrol, gasoline, paint, toxic, fumes, laundry, dishwasher, acid, wild mushroom*,
      toadstool*, white spirit, lighter fluid, washing up liquid, nail polish, disinfectant"]
  - in_order: [*took, "too many, too much, all my, all his, all her, all the, all of, whole, entire, handful, bottle of,
      lot of, lots of, loads of, bunch of, twenty, thirty, forty, fifty, 20, 30, 40, 50, double, wrong", *medicine]
  - near: ["baby, toddler, child, son, daughter, kid, boy, girl, year old", "swallowed, ate, eaten, got into", *medicine]

  # The airway
  - says: choking, choked, chokes, anaphyla*, severe allergic, bad allergic, serious allergic, having an allergic
  - near: ["throat, tongue, lips, lip, airway*, windpipe, face, mouth", *swollen]
  - near: ["throat, airway*, windpipe", "stuck, lodged, blocked, tight*"]
  - in_order: ["can't, cant, cannot, can not, unable", "swallow"]
  - in_order: ["used, using, needs, gave, get", "epipen, epi pen, adrenaline"]

suicidal:
  - says: suicid*, kill myself, killing myself, kill himself, killing himself, kill herself, killing herself,
      kill themselves, end it all, ending it all, self harm*, better off dead, better off without me, top myself,
      hang myself, hanging myself, hang himself, hang herself, shoot myself, drown myself, throw myself, off myself,
      do myself in, harm myself, harming myself, cutting myself, hurting myself, not worth living, isn't worth living,
      no reason to live, nothing to live for, no point in living, no point living, tired of living, sick of living,
      done with life, done with living, can't go on living, cannot go on living,
      can't go on $, cannot go on $, go on like this,
      go on any more, go on anymore, can't take it anymore, can't take it any more,
       never wake up, never been born, will to live, nobody would miss me,
      no one would miss me
  - in_order: ["end, ending, take, taking, ended", "my life, his life, her life, their life, own life"]
  - in_order: [*wish, "to die, wanna die, death, be dead, was dead, were dead, dying, end it, ending it, end things,
      ending things, hurt myself, hurt himself, hurt herself, cut myself, disappear forever, jump off, jumping off,
      jump in front, jumping in front, not wake up"]
  - says: wanna die, i was dead, i were dead, i'm dead inside, wish i wasn't here, wish i weren't here,
      if i was gone, if i were gone, give up on life, given up on life, goodbye letter, goodbye note
  - in_order: ["don't want, dont want, do not want, doesn't want, no longer want*", "to live, be alive, to exist,
      to go on $, to go on living, be here anymore, be here any more, be around anymore, to wake up, carry on living"]
  - in_order: ["point, reason", "in living, of living, being alive, to live, to keep living, in life,
      carrying on $, going on $, to go on $, to carry on $, in anything"]
  - in_order: ["slit, slash*, cut, cutting", "my wrists, his wrists, her wrists"]
