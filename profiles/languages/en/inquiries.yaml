# What staff ask the desk copilot. A word that is not here, and is no clinician or kind of visit, is not understood.
titles: dr, doctor, doc, prof, professor
interjections: wait
meanings:
  # What is counted.
  subject=requests status=open: >
    (to|should i|should we) (ring|call|phone|get) back [to], (waiting|wait) for (a call|a call back|a callback|approval)
  subject=appointments: >
    appointments, appointment, appts, bookings, booking, booked [in], scheduled, visits, schedule, diary, calendar,
    agenda, consultations, (who|whom|what) (do|did|will) we have, (who|what) (have we got|is on|s on), how busy,
    how full, workload, (due|booked) to see, seeing, s day, day (look|looks|looking) like, on the list, lined up, (in|
    on) the (diary|schedule|book), slots booked, caseload
  subject=appointments grouping=status: >
    overview, summary, (how is|how's|how was|how are) (it|the day|things|we) [going|doing|looking], what happened,
    attendance
  subject=arrivals: >
    arrivals, arrival, arrived, arrive, arrives, check-ins, check-in, checked in, checkins, signed in, sign-ins, (came|
    come) in, came, (turned|showed|shown|turn|show) up, got (here|in), attended, walked in, (have|has) come, made it in,
    (been|got) through the door, footfall, signed on, check in, (rolled|wandered|got|checked|came) in, (sign|signing|
    checking) in
  subject=waits: >
    waits, wait, waited, (wait|waiting) (time|times), kept waiting, (spent|spend) waiting, (sat|sit|sitting) waiting,
    (wait|waited) to be (seen|called)
  subject=calls: >
    calls, call, called, callers, conversations, conversation, sessions, chats, interactions, call volume, (used|use|
    using) the (kiosk|assistant|avatar|agent|bot), (kiosk|assistant) (use|usage), rang, phoned, (calls|call) (come|came|
    coming) in, (talked|spoke|spoken|talk|speak) (to|with) the (kiosk|assistant|avatar|agent|bot), phone calls
  subject=handoffs: >
    (handed|hand|handing|passed|pass|passing) [it|them|calls] (over|off|on), hand-offs, hand-off, hand-overs, hand-over,
    handoffs, handovers, transfers, transferred, transfer, escalations, escalated, escalate, put through, forwarded,
    (passed|sent|handed|went|go|came|come|referred) to [a|the] (person|human|staff|desk|front desk|reception|
    receptionist|us), (asked|ask|asking) for [a|the] [real] (person|human|staff|receptionist|help|someone|us), (needed|
    need|wanted|want|required) [a|the] [real] (person|human|staff|receptionist|help), (asked|wanted|needed) to (speak|
    talk) (to|with) [a|the] [real] (person|human|staff|receptionist|someone|us), (give|gave) up on, step in, stepped in,
    (get|fetch|call|got|fetched|called|involve|involved) [a|the] (human|person|receptionist|staff), (couldn't|could not|
    can't) (handle|help|cope), (bounced|kicked|routed|passed|sent|handed) [back|over] to (us|me|the desk|reception),
    take over, took over, taken over, take-overs, takeovers, (a|the) (person|human) (was|were) needed
  subject=emergencies: emergencies, emergency, alerts, alert, alarms, alarm, urgent (calls|cases)
  subject=requests: >
    messages, message, requests, request, call-backs, call-back, callbacks, approvals, (left|leave) [a] (message|
    messages), (needs|need|to|wants|want|for) [a] call back, to be called back, (needs|need|awaiting) approval,
    voicemails, notes, to approve, new (messages|message|requests), (were|was) left
  subject=tools: >
    tools, tool, tool (calls|call|runs), actions, integrations, integration, webhooks, webhook, functions, tasks
  subject=tools grouping=tool: >
    (which|what) (tools|tool|actions|integrations|webhooks|functions|tasks), (by|per|each) (tool|task)

  # Its status.
  status=late: >
    late, latecomers, late-comers, lateness, tardy, stragglers, (not|weren't|wasn't) on time, unpunctual, after (their|
    the) (appointment|slot) [time], overdue arrivals, delayed arrivals, behind time
  status=on_time: on time, punctual, punctually, early, early birds, (not|weren't|wasn't) late
  subject=arrivals grouping=status: punctuality
  status=absent: >
    no-shows, no-show, noshows, dnas, dna, missed, miss, missing, overdue, absent, absences, non-attendance, (not|
    hasn't|haven't|didn't|never|failed to|fail to) [yet] (arrived|arrive|come|came|attend|attended|here|show|showed|
    checked in|check in|turned up|turn up|shown up|show up|showed up|come in) [yet], (who|who's|who is|anyone|anybody|
    patients|patients are) running late, waiting (for|on) [to arrive], skipped, stood us up, (not|never) (turning|
    showing|coming) [up|in], (not|isn't|aren't) [here|in] yet
  status=expected: >
    expected, expecting, expect, due [in], upcoming, coming [in|up], (still|yet|left) to (come|arrive|see|go),
    remaining, (are|is) left, (patients|appointments) left, (got|have|has) left
  subject=appointments status=expected focus=earliest when=calendar: >
    (who's|who is|what's|what is) [up|due] next, next (patient|patients|appointment|appointments|up)
  status=seen: seen, saw, see, treated, admitted, called in, (were|was|been|got) done, (get|got) through
  status=cancelled: >
    cancelled, canceled, cancellations, cancellation, cancelations, called off, (did|to) cancel, cancels, (anyone|
    anybody|people|patients|someone|many) cancel
  status=waiting: >
    waiting, waiting (for|on) (dr|doctor|a doctor|the doctor), waiting to see, waiting to be (seen|called) [in], queue,
    queueing, queuing, in line, lobby, waiting (room|area), (who's|who is|are|is) (here|in the building), (not|hasn't|
    haven't) [yet] been seen, not seen yet, (sitting|sat) (out there|outside|there|here), out there, (yet|
    still) to be seen
  status=waiting focus=longest: running (late|behind|over), behind schedule, delay, delays, backed up, backlog
  status=failed: >
    failed, fail, fails, failing, failures, failure, errors, error, errored, broke, broken, crashed, faults, problems,
    (went|go|gone|going) wrong, (didn't|not|doesn't|don't|isn't|aren't) (work|working), timed out, unsuccessful, break,
    breaking, (play|played|playing|act|acted|acting) up, threw, glitches, issues, outages, timeouts, (is|are|was|
    were) down, malfunctioned
  status=refused: refused, refusals, rejected, declined, denied, turned down
  status=completed: >
    completed, successful, successfully, succeeded, succeed, success, worked, finished, resolved, went through
  status=unfinished: >
    unfinished, abandoned, incomplete, dropped, hung up, hang up, gave up, give up, walked away, not finished,
    without finishing, (didn't|did not) finish
  status=silent: silent, said nothing
  status=live: live, active, ongoing, in progress, going on, under way
  status=open: >
    open, outstanding, pending, unanswered, unhandled, unresolved, unclaimed, unacknowledged, (not|haven't been|
    hasn't been) [yet] (answered|handled|dealt with|acknowledged), (nobody|no one) has (picked up|answered|taken|
    claimed), not picked up
  status=answered: answered, handled, dealt with, acknowledged, closed
  status=any: >
    (any|every|all) (status|statuses), all of them, not (just|only) [the] (late|cancelled|failed|waiting|open) [ones],
    (remove|drop|clear|forget|without) the status [filter]
  status=any threshold=any clinician=any visit_type=any: >
    (remove|drop|clear|no|without) [the|all|any|all the] (filters|filter), unfiltered
  clinician=any: >
    (all|any|every) [the|of the] (doctors|doctor|clinicians|clinician|gps|providers), everyone, everybody, everyone's,
    (whole|entire) (clinic|practice|team), (remove|drop|clear|forget|without) the (doctor|clinician) [filter], now (all|
    every) [the] (doctors|doctor)
  visit_type=any: (all|any|every) (visit types|kinds of visit|types of visit|kind of visit|types|kinds)
  threshold=any: >
    (any|all) (length|duration|lengths), however (long|late), (no|any) (threshold|limit|minimum), (remove|drop|clear|
    forget|without) the (threshold|limit|minimum|minutes)

  # How long.
  relation=over: more than, over, longer than, above, greater than, exceeding, beyond, upwards of, later than
  relation=at_least: at least, or (more|longer|over), plus, minimum [of], +
  relation=under: less than, under, below, shorter than, within
  relation=at_most: at most, or less, no (more|longer) than, up to, maximum of
  minutes=1: "<n> (minutes|minute|mins|min)"
  minutes=1 cue=bare_number: "<n>"
  minutes=15: "[a] quarter [of an] hour"
  minutes=30: half [an] hour, a half hour
  minutes=60: (an|<n>) (hour|hours|hr|hrs)

  # What is asked of it.
  focus=any: how many, number of, count, total, in total, altogether, how often, tally, volume
  focus=most: busiest, most, the most, highest, most (common|often|frequent|frequently), main, top, mostly
  status=late focus=longest: how late
  focus=fewest: fewest, least, lowest, quietest, least busy
  focus=longest: longest, worst, max, maximum, slowest, how long, length, duration, lengths, long, (sort|sorted) by wait
  focus=shortest: shortest, quickest, fastest
  focus=average: average, averages, avg, mean, typical, typically, usually, usual
  focus=earliest: earliest, first, oldest
  focus=latest: latest, most recent, most recently, newest, last
  grouping=clinician: >
    (by|per|each|across|which|what) (doctor|doctors|clinician|clinicians|gp|provider|physician), whose,
    which of the doctors, compare [the] doctors, who (has|had|sees|saw) the most (patients|appointments),
    who is busiest, (by|per|for each) (dr|doc), doctor by doctor
  grouping=clinician focus=most: busiest (doctor|clinician)
  grouping=visit_type: >
    (by|per|each|which|what) (visit type|visit types|type|types|kind|kinds|appointment type) [of visit|of visits]
  grouping=status: >
    (by|per) (status|outcome|result|ending), outcomes, breakdown by status, how did (they|calls|the calls|those) (end|
    go)
  grouping=reason: >
    why, reasons, reason, causes, cause, caused, how come, what for, (by|per) (reason|cause), what (was|is) (it|
    that) about, what made
  grouping=language: languages, language, (by|per) language
  grouping=hour: >
    (by|per|each|which|what) [the] hour, hourly, hour by hour, (by|what|which) time of day, peak (hour|hours|time|
    times), rush hour, (when|what time) (is it|are we|was it|were we) busiest, (through|throughout|across) the day
  grouping=hour focus=most: busiest (hour|hours|time|times), (when|what time) (do|did|are|were) [the] most
  grouping=hour focus=fewest: quietest (hour|hours|time|times)
  grouping=weekday: (by|per|which|each|what) (weekday|weekdays|day of the week|day of week)
  grouping=day: (by|per|each|which|every) (day|days|date), daily, day by day, over time, trend
  grouping=day focus=most: busiest (day|days)
  grouping=day focus=fewest: quietest (day|days)
  grouping=week: (by|per|each|which) week, weekly, week by week
  grouping=month: (by|per|each|which) month, monthly, month by month
  grouping=any: >
    ungroup, ungrouped, (no|without) (grouping|breakdown), (remove|drop|clear) the (grouping|breakdown), as a list

  # Days.
  when=calendar: >
    today, todays, now, right now, currently, at the moment, at present, current, earlier today, so far today
  when=calendar by=-1: yesterday, yesterdays, <n> (day|days) ago
  when=calendar by=-2: day before yesterday
  when=calendar by=1: tomorrow, tomorrows, in <n> days
  when=calendar by=2: day after tomorrow
  when=calendar unit=week: (this|current) (week|weeks), the week, week to date
  when=calendar unit=week by=-1: (last|previous) (week|weeks), (a|<n>) (week|weeks) ago
  when=calendar unit=week by=-2: the week before last
  when=calendar unit=week by=1: (next|the coming) (week|weeks)
  when=calendar unit=month: (this|current) (month|months), the month, month to date
  when=calendar unit=month by=-1: (last|previous) (month|months), (a|<n>) (month|months) ago
  when=calendar unit=month by=1: next month
  when=calendar unit=year: (this|current) (year|years), the year, year to date, ytd
  when=calendar unit=year by=-1: (last|previous) (year|years)
  when=recent: (last|past|previous) <n> days
  when=recent n=3: (last|past) (few|couple of) days
  when=recent unit=week: (last|past|previous) <n> weeks, past week, (in|over|during) the last week, recently, lately
  when=recent unit=week n=2: (last|past) (fortnight|couple of weeks)
  when=recent unit=month: (last|past|previous) <n> months, past month, (in|over|during) the last month
  when=recent unit=year: past year, (in|over|during) the last year
  when=coming: (next|coming) <n> days
  when=coming unit=week: (next|coming) <n> weeks
  when=step by=-1: "[the] (day before|previous day) [that]"
  when=step by=1: "[the] (day after|next day|following day) [that]"
  when=step unit=week by=-1: "[the] week before [that]"
  when=step unit=week by=1: "[the] (week after|following week) [that]"
  when=step unit=month by=-1: "[the] month before [that]"
  when=step unit=month by=1: "[the] (month after|following month) [that]"
  when=step unit=year by=-1: "[the] year before [that]"
  when=weekend: this weekend
  when=weekend by=-1: (last|the) weekend
  when=weekday: "<weekday>"
  when=weekday by=-1: (last|this past) <weekday>
  when=weekday by=1: (next|this coming) <weekday>
  when=date: >
    [the] <d> [of] <month> [<year>], <month> [the] <d> [<year>], on the <d>, <year> / <month_number> / <d>,
    from the <d>, the <d>
  when=date link=since: since [the] <d> [of] <month> [<year>], since the <d>
  when=month: "<month> [<year>]"
  when=year: "<year>"
  link=since: since, starting
  link=to: to
  link=until: until, till, through, up until
  link=between: between

  # Hours.
  before=12: morning, mornings, before (lunch|noon|midday), (until|till) (noon|lunch)
  when=calendar before=12: this (morning|mornings)
  from=12 before=18: afternoon, afternoons
  when=calendar from=12 before=18: this (afternoon|afternoons)
  from=12: (after|since) (lunch|noon|midday)
  from=12 before=14: lunchtime, lunch time, (at|over|during) lunch
  from=17: evening
  when=calendar from=17: this evening, tonight
  when=calendar by=-1 from=17: last night
  clock=between: >
    (between|from) <h> [:|.] [<m>] [am|a m|pm|p m|o'clock] (and|to|until|till) <h2> [:|.] [<m2>] [am|a m|pm|p m|o'clock]
  clock=since: "(after|since|from) <h> [:|.] [<m>] [am|a m|o'clock]"
  clock=since pm=yes: "(after|since|from) <h> [:|.] [<m>] (pm|p m)"
  clock=until: "(before|until|till) <h2> [:|.] [<m2>] [am|a m|o'clock]"
  clock=until pm=yes: "(before|until|till) <h2> [:|.] [<m2>] (pm|p m)"
  when=calendar clock=recent times=60: (last|past) [<n>] (hour|hours)
  when=calendar clock=recent times=30: (last|past) half [an] hour
  when=calendar clock=recent times=1: (last|past) <n> (minutes|mins)

  # How it stands to the question before.
  cue=correction: >
    no, nope, sorry, actually, i (mean|meant), rather, make (it|that), (no|oh|sorry|but) wait, hang on, hold on,
    scratch that, instead, oops
  cue=follow_up: >
    and, (what|how) about, only, just, same, also, then, but, of (those|them|these), those, these, them, ones, narrow,
    filter, switch, change, limit, restrict, back to, same (thing|again|question), do (that|the same), and now, try,
    focus on, stick to, now (for|show|just|only|do|the)
  cue=afresh: >
    start (again|over|afresh), reset, clear, clear (it|that|all|everything|the screen), new (question|search|query),
    from scratch, forget (it|that|all that|everything), begin again
  cue=again: >
    refresh, update, reload, (who|which) (are|were|was) (they|those|it|that), names, list (them|those), which ones,
    percent, percentage, share, proportion, rate
  cue=people: patients, patient, people, anyone, anybody, someone, somebody, folks, clients, visitors, person, persons
  cue=assistant: kiosk, kiosks, assistant, agent, avatar, bot, system, desk, front desk, reception
  cue=past: did, didn't, was, were, had

  objection=help: >
    help, what can (you|i) (do|ask|say|tell me), (who|what) are you, how (does this|do you) work, what do you know
  objection=only_reads: >
    cancel (the|an|all|his|her|their|my|that|this|it|them|dr|doctor|today's|tomorrow's), book, reschedule, move, delete,
    erase, send, export, print, email, approve, register, call (him|her|them|the|in), check (him|her|them) in
  objection=beyond: >
    not, except, excluding, apart from, other than, without, besides, compare, compared, versus, vs, than, difference,
    median, phone number, address, date of birth, born, diagnosis, free (slots|slot|time|times|appointments), available,
    availability, (made|new) (bookings|appointments), (were|was) made, rescheduled, moved, ever, all time,
    what time is it, what's the time, what day is it, weather, money, revenue, cost, costs, older, younger, aged,
    registered, on (call|duty|leave|holiday), on file, on (our|the) (books|list) in total

  padding: >
    who, whom, show, list, give, tell, get, display, find, bring, pull, put, look, looking, check, view, (let me|let's|
    can i|could i|can we|could we|may i|to) see, may (i|we), open the, open up, i want, want, need, like, know,
    wondering, wonder, let, lets, let's, me, us, we, our, i, i'd, you, your, my, please, thanks, thank you, can, could,
    would, will, shall, should, do, does, is, are, be, been, being, has, have, having, got, s, ve, re, d, ll, there,
    here, the, a, an, any, some, all, every, of, for, with, in, on, at, by, from, up, out, down, into, about, during,
    that, this, it, its, they, their, his, her, which, what, whats, how, when, what time, where, so far, so, far, yet,
    still, already, earlier, over the, (up to|until) now, to date, ok, okay, right, well, um, uh, er, hey, hi, hello,
    yes, yeah, copilot, kindly, quick, quickly, exactly, overall, whole, entire, full, broken down, breakdown, split,
    group, grouped, sort, sorted, order, chart, graph, plot, table, figures, numbers, stats, statistics, report, data,
    details, clinic, practice, staff, (to|for) a (person|human), take, took, takes, taken, make, go, use, used, ran,
    run, receive, received, happen, happened, happening, occurred, raised, coming through, came through, anything,
    something, things, many, much, very, really, too, as well, again, time, times, (that|this) one, look like,
    looks like, if, whether, (their|the|his|her) (slot|slots), (have|has|had) to, end up, ended up, getting, gets,
    sitting, sat, kept, keep, keeps, stuck, all day, break (that|it|this|them|those|these) down, break down, (end|ended|
    ending|ends) (with|in|as), (handled|taken|dealt with|answered) by, (kiosk|assistant|avatar|agent) (handle|handled|
    take|took|answer|answered), thing, stuff, one, lot, lots, bit, roughly, around, currently there, today's list,
    maybe, perhaps, possibly, actually there, anyway, though, either, both, as, than usual, seem, seems, recall, remind,
    remember, read, hear, tell us, fetch, grab, load, provide, curious, interested, mind, going, gone, went, doing,
    done, work out, calculate, add up, rank, ranked, ranking, view of, snapshot, rundown, info, information, records,
    entries, cases, instances, incidents, logged, recorded, reported, triggered, spend, spent, ve got, ours, mine, him,
    she, he, hers, theirs, being made to, made to, out of, within the, throughout, across, total of, amount, level,
    levels, good (morning|afternoon), cheers, sure, alright, hmm, erm, oh, ah, like to, able, possible, basis
