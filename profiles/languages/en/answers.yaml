# Phrases are parted by commas. (a|b) is one of these, [a|b] one or none. The longest phrase wins.
roles:
  unsure: >
    (good|great|nice|fine) (question|try|to know|for you|one|luck), (want|like|need) (a|some|the) (time|date|slot),
    (like|want|need) to (be sure|be certain|verify), the truth of, (want|like) the truth, (would|could) have been,
    too good to be, i feel (fine|good|great|okay|ok), (i have|i've got|i got) (a|an) (appointment|thing|booking|visit),
    confirm (the|that|what) (time|date|day|details), maybe, perhaps, possibly, (it's|it is|that's|that is|is) possible,
    probably, might, may be, could (be|work|do|go),
    (you are|you're) (great|awesome|cool|nice|wonderful|amazing|brilliant|fantastic|lovely|sweet), too (much|many),
    be (sure|certain), (want|like|need) a (good|nice|great), for (madam|sir|him|her), either, both, depends, unsure,
    uncertain, undecided, unclear, unknown, torn, dunno, who knows, if i know, beats me,
    (no|a|any|earthly|faintest|slightest) (idea|clue),
    (not|don't|can't|cannot|couldn't|wouldn't) [really|quite|too|to|so|be|even|entirely|completely|totally|exactly|that|
    very|all that] (sure|certain|know|positive|decide|tell|say|remember|recall|answer|confident),
    (not have|don't have|no) [the|that|an|any] (answer|information|knowledge|opinion|preference), a blank,
    i (think|guess|suppose|believe|reckon|hope|assume|expect), think (about|it over), kind of, sort of, more or less,
    almost, nearly, (not|isn't) (wrong|false|incorrect|bad|a no), yeah right, yes (and|or) no, wait, hold on, hang on,
    (one|a) (moment|second|sec|minute), let me (see|check|think|look|ask), i'll (see|check|think|ask), we'll see,
    whatever, (is|was) (that|it|this) (right|correct|true|okay|ok|fine|good|all right), (are|were) (you|we) sure,
    (you|you're) sure, (do|did|should|shall|would|will|must) (i|we) (agree|confirm|accept|say|book|do),
    (make|making) sure, you (said|say), if (you|i) (must|have to), or
  # A question, even where its mark was not written.
  echoes: (is|was|would|will|does|are|am|can|could|shall|should) (that|it|this|we|i|they), are you, do (you|i|we|they)
  requests: (can|could|would|will) you
  no: >
    no, nope, nah, naw, nay, nada, negative, negatory, never, false, falsehood, untrue, incorrect, wrong, inaccurate,
    invalid, erroneous, mistake, mistaken, lie, nonsense, disagree, decline, refuse, reject, deny, denied, uh-uh,
    nuh-uh, never mind, nevermind, forget (it|that), (scratch|strike) that,
    (don't|do not) (think|believe) (so|that|it|that's|it's), i (think|guess|believe|suppose) not, afraid not,
    not (really|now|yet|today|quite|exactly|at all|happening|the case|a chance|interested|necessary),
    (i'd|i would) rather not, (i'll|i will|i) pass, hold off, leave it, keep it, stop, nothing [else|more], none,
    i doubt, doubtful, (i'm|i am|we're|we are) [all] (good|fine|okay|ok|alright|all right|set|done),
    (that's|that is|that'll be|that will be|that would be|that was) (all|everything),
    (not|doesn't|don't|won't|can't|cannot|isn't|wouldn't) [going to|gonna|really|quite] (work|suit|make it|make that|
    do that|want|need|wish|possible|be possible), (not|isn't) what i (said|want|wanted|asked for|meant|need),
    by no means, far from (it|true|correct|right), the opposite, off the mark, bogus, fake, wrongly, nix, noo, nooo,
    nothing doing, impossible, bad, terrible, awful, inconvenient, unsuitable, unacceptable, unavailable,
    (maybe|probably|possibly) not,
    not (at the moment|at this time|right now|for now|even close|close|how it is|so|by a long shot|in the least|
    in a million years|ever|anymore), (wouldn't|would not) say (that|so), i (guess|think|believe) no, thumbs down,
    falsity, baloney, rubbish, a no go, not (on your life|just yet|for me), (that's|that is) off, not now maybe,
    i (think|believe) the answer is (no|false)
  changes: >
    but, however, although, though, except, instead, rather, actually, change, changed, switch, different, another,
    other, else, earlier, later, sooner, prefer, preferred, better, (how|what) about, make (it|that), i (meant|mean),
    unless, only if, as long as, provided, (with|see) (dr|doctor|nurse|mr|mrs|ms), name is, try again, correction
  negates: >
    not, don't, doesn't, didn't, isn't, aren't, wasn't, won't, wouldn't, can't, cannot, couldn't, shouldn't, ain't,
    haven't, neither, hardly, (i|we|you) can't, yes (i|we|you) can't
  yes: >
    yes, yeah, yea, yep, yup, yeap, yah, ya, yess, yessir, aye, ok, okay, okey, okey-dokey, okie-dokie, alright,
    alrighty, all right, sure, sure thing, surely, certainly, definitely, absolutely, indeed, exactly, precisely,
    of course, for sure, naturally, affirmative, positive, correct, right, true, truth, accurate, valid, a fact,
    factual, confirm, confirmed, agree, agreed, accept, accepted, acceptable, approve, approved, granted, fine, good,
    great, perfect, perfectly, excellent, lovely, wonderful, brilliant, fantastic, awesome, super, splendid, terrific,
    nice, cool, ideal, suitable, convenient, works, suits, deal, roger, bingo, you bet,
    (will|would|that'll|that'd|it'll|does) (work|suit), (that will|that'll|it will|that would) do, go ahead, go for it,
    proceed, carry on, do (it|that|so), please do, let's go, by all means, spot on, you got it, you've got it,
    (that's|that is) (it|me|the one|the case), makes sense, sounds like a plan,
    no (problem|problems|worries|doubt|objection|objections), not a problem, without a doubt, why not, gladly,
    (i'd|i would) (like|love) (that|it|to), i'll take (it|that), i will take (it|that), i can (make|do) (it|that),
    (i'm|i am) [all] (fine|good|okay|ok|happy|alright|all right) with,
    (that's|that is) all (correct|right|good|fine|true|okay|ok), actually (true|correct|right|fine|good|perfect|great),
    (that's|that is|exactly) what i (want|wanted|need|needed|said|meant|asked for), (much|even) better,
    couldn't be better, sign me up, count me in, (it's|it is) [still] me, still me, speaking, (that|it) is so,
    [please] do so, (works|work|works out|suits) [very] well, how it is, works out, (can|should) (work|do),
    should be (fine|good|okay|ok|great|perfect|alright|all right|correct|right|it), good enough,
    able to (make it|come|attend), nothing to change, (what|just what) (i'm|i am|i was) (looking for|after|hoping for),
    what (i'd|i would) (like|want|prefer), (that|it|this) (will|would) [also] work, (i'm|i am) for it, y,
    i (do|will) (agree|confirm|accept), that (will|would) be it, yes (i|we|you) (can|may), checks out, adds up,
    holds true, ten four, 10 4, 10/4, facts, legit, legitimate, verified, concur, consent, amen, totally, undoubtedly,
    unquestionably, positively, affirmatively, affirm, righto, right on, yessiree, yeh, yas, kay, okay then,
    (good|great|excellent|perfect|fine|nice) (idea|choice|plan|option|time),
    the (right|correct) (information|details|choice|time|date|day|one),
    no (question|complaints|changes|change needed|issue|issues), (can't|couldn't) agree more, nothing wrong [with that],
    that's the ticket, nailed it, on the (money|nose|mark), in agreement,
    (i'm|i am) (in|in agreement|on board|game|down|satisfied|available|free), good to go,
    i (do|did|will|would|am|have) (indeed|please), (do|does|should) (nicely|the trick), fits, work for (me|us), matches,
    in order, amazing, fabulous, marvellous, marvelous, grand, sweet, neat, fair enough, very well, just right,
    satisfactory, agreeable, doable, go (with it|with that|right ahead), (finalize|finalise|lock) (it|that) [in],
    make it happen, get it done, i confirm the (details|time|date),
    (what|just what|just as|as) i (want|wanted|need|needed|said|requested|asked|had in mind),
    (you|you've) (got|have) (it|that), (i'll|i will|i can) be there, (i'm|i am) (free|available) (then|at that time),
    (this|that) is the one, (i'm|i am) going (with|to say|to go with) (yes|true), (yes|yeah) (that|this) is, indeedy,
    yeppers, correctamundo, truthful, truthfully, thumbs up, good call, (that's|it's|it is|that is) a go,
    (i'm|i am) all for (it|that), without question, i [do] want (that|it), (speak|telling|tell) the truth, you said it,
    so it is, why yes, my (approval|permission|consent|blessing), you may proceed, i (meant|mean|think) yes, true fact,
    confirming, sounds like it, how i want it, (i'll|i will) take (that|this) one,
    i can (come|go|attend) (then|at that time), the (appointment|one|time) i (want|wanted|need), what i say
  harmless: >
    that, that's, that'd, that'll, this, it, it's, it'll, it'd, is, are, was, be, will, would, does, do, has, have, am,
    me, us, you, you're, by me, all, really, quite, totally, completely, entirely, definite, pretty, so much, too,
    as well, then, there, now, please, thanks, thank, cheers, kindly, sir, ma'am, madam, appreciate, appreciated, help,
    sounds, sound, looks, seems, appears, happens to be, everything, statement, answer, response, reply,
    what you [just] said, that one, this one, vote, can confirm, go with, got, you to know, i know,
    (that|the) (time|date|day|slot), appointment, booking, 100, 100 percent, one hundred percent,
    i (think|believe) (that|that's|it|it's|this|you're|you are), see you [then|there], will be there,
    (thanks|thank you) (a lot|a bunch|a ton|a million|so much|very much|again|for checking|for asking|for that|
    for confirming), very much, pretty much, (about|in|on) that [one], (i|we|you) can, (me|very|pretty) well,
    in (every way|that), time, date, slot, doc, assistant, ai, siri, alexa, those, these, they, they're, you've, did,
    been, being, at that time, in fact, at all, extremely, truly, fully, clearly, obviously, honestly, simply, highly,
    equally, damn, darn, hell, heck, wow, yay, dude, mate, buddy, dear,
    (that|the|this|your|those|these) (information|info|data|details|plan|option|choice) (is|are|sounds|seems|looks|look|
    would|will|you), arrangement, reservation, visit, schedule, needs, assessment, assumption, point, case, way,
    assertion, claim, sentence, big, resounding, firm, solid, clear, strong, hundred, percent, said, says, stated,
    mentioned, told me, feel, i (find|consider) (that|it|this), i (choose|pick|select), give (it|that|you) a, respond,
    answering, (can|want to|am going to) tell you, seem, appear, sounded, turns out, must be, gotta, got to,
    (i|i do) wish to, love, glad, pleased, happy, (glad|happy) to hear, (is|sounds|seems) about,
    (i'm|i am) (certain|confident), (i'm|i am) (pretty|very|quite) (certain|confident),
    (the|that|this) (doctor|dentist|therapist), date and time, time and date, take (it|that), for (your|the) help,
    (to|for) that, that question, your question, (everything|all) you [just] (said|say), final, he, she,
    mark (it|that) as
  # Harmless, but a turn that ends in one has broken off.
  leads_on: >
    say (that|it), there (is|are|was) (a|an|some|the), i, i'm, i'd, i'll, i've, my, we, your, a, an, the, for, to, of,
    on, with, from, as, very, just, most, oh, ah, uh, um, er, erm, well, want, like, say, saying, going, let's, we'll,
    we're, we'd, some, such, and, also, so, by the way, plus, oh and
actions:
  book: >
    (book|reserve|schedule) (it|that|this|one|me|me in|it in|them|that one|this one),
    (book|reserve|schedule|make|fix|arrange|set up|get|book me|get me|make me|schedule me) (the|that|this|an|a|
    my) (appointment|booking|reservation|slot|visit) [with them|with him|with her], set (it|that|one) up,
    (like|want) to (visit|see|go) [there|them|him|her|the doctor|the dentist], book, reserve, (make|get) one,
    need (an|the|that) appointment, make it (so|for then), put me (down|in)
  reschedule: (move|change|reschedule|switch) (it|that|the appointment|my appointment)
  cancel: cancel [it|that], (delete|remove) (it|that)
  check_in: check (me|us|him|her) in, check in, sign me in
  leave_request: (send|pass) (it|that) [on|along], send
# What may come with a yes: a question that opens with `asks_freely`, or that names a `topic` in known words.
questions:
  risky: >
    because, expensive, (want|prefer) (her|him),
    (how|what) about, what if, (have|do|get|make|put|take) (it|that|this|one), (go|come) to,
    (it|appointment|one) (at|in|on|with), dr, doctor's name, with (doctor|nurse|a|him|her), see, book, booking,
    reschedule, move, cancel, cancelling, cancellation, postpone, available at, availability, slot, slots, openings,
    first, before i, before we, before you, decide, confirm, agree,
    (to|at) (the|their|your|my) (address|location|office|clinic), video, online, remote, by phone, over the phone, home,
    someone, somebody, female, male, woman, man, again, (a|any) (doctor|dentist|therapist|nurse),
    (near|close to) (me|my), (phone|telephone) (call|appointment|visit)
  asks_freely: >
    where (is|are|do|should|can i park|can i find|exactly), where's, how (much|long|far|early),
    how (do|can) i (get to|get there|find|pay|prepare|reach|contact),
    (do|will) i (need|have) to (bring|fast|pay|prepare|fill|take|arrive|wear), (do|will) i need (a|an|my|any),
    (should|can|may) i (bring|eat|drink|fast|park|pay|drive), what (should|do|must) i [need to] (bring|wear),
    which (floor|room|entrance|bus|building), (do|does) (you|they|he|she) (accept|validate)
  asks: >
    what, what's, whats, which, where, how, is, are, do, does, can, could, may, would you, will you, will i, tell me,
    give me, get me, send me, let me (know|get|have), provide, i [also] (need|want) (their|the|your|to know),
    (i'd|i would) [also] like (their|the|your|to know), i am needing, if you (could|can|would), i was wondering,
    i wonder, find out, find, any, their
  topic: >
    address, addresses, number, phone, contact, telephone, located, location, directions, parking, park, cost, costs,
    price, fee, insurance, rating, ratings, rated, reviews, services, service, cosmetic, cosmetics, wheelchair, lift,
    elevator, toilet, toilets, restroom, wifi, wi-fi, pharmacy, hours, reminder, confirmation, city, specialty,
    speciality, specialize, specialise, (kind|type|sort) of (doctor|dentist|therapist)
  plain: >
    it, that, this, you, i, we, they, their, they're, them, he, she, his, her, him, its, s,
    the (doctor|dentist|therapist|clinic|office|practice), (this|that) (doctor|dentist|therapist), doctor's, dentist's,
    therapist's, at, in, if, whether, or not, or, offer, offers, offered, provides, perform, take, get, give, know,
    need, tell, available, average, user, street, exact, full, some, kind of, type of, procedures, surgery, work,
    dentistry, treatments, info, call, reach, out, check, about, nearby, near, free, access, accessible, opening,
    a text, an email, along, case, wondering, able, for them, details, information, there
