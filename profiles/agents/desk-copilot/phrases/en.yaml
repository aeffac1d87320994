greeting: What would you like to know?
help:
  - I can count appointments, arrivals, waits, calls, handoffs, emergencies, messages and tools.
  - Name a period or a clinician to narrow them down.
not_heard: Sorry, I did not catch that.
not_understood: ['Sorry, I did not understand.', Say help to hear what I can count.]
partly_understood: I did not understand all of that.
offer.report: 'Do you mean this: {title}?'
several: Please ask for one thing at a time.
no_period: [I could not tell which period you mean., Please name one.]
unknown_clinician: I cannot tell which clinician you mean.
beyond: ['Sorry, I cannot answer that kind of question.', Say help to hear what I can count.]
only_reads: I can only report, and change nothing.
unavailable: [I cannot reach the clinic's records just now., Please try again.]
went_wrong: Sorry, something went wrong on my side.
not_allowed: Your log-in may not see this any more.
not_kept: Messages are not kept that long.
started_again: I have cleared the question.
all_right: All right.
thanks: You are welcome.
goodbye: Goodbye.
language_changed: I will speak English.
language_missing: Sorry, I do not speak that language here.
fault:
  period: I can look at up to 400 days at once.
  hours: I can take a part of the day only for a single day.
  clinician: That is not recorded by clinician.
  visit_type: That is not recorded by kind of visit.
  status: I do not record that status for these.
  grouping: I cannot break these down that way.
  amount: I have minutes only for waits, late arrivals and calls.

answer:
  count: '{title}: {count}.'
  share: '{title}: {count} of {out_of}.'
  longest: 'Longest: {longest}.'
  shortest: 'Shortest: {shortest}.'
  average: 'On average: {average}.'
  at: 'Top of the list: {at}.'
  groups: '{by}: {groups}.'
  averages: 'The average {by}: {groups}.'
  group: '{name}, {value}'
  more: The rest are on the screen.

what:
  appointments:
    all: Appointments
    expected: Patients still expected
    absent: Patients who have not come
    arrived: Patients checked in and not yet seen
    seen: Patients seen
    cancelled: Cancelled appointments
  arrivals: {all: Arrivals, late: Late arrivals, on_time: Arrivals on time or early}
  waits: {all: Patients who waited, waiting: Patients still waiting, seen: Patients seen after a wait}
  calls:
    all: Calls
    live: Calls in progress
    completed: Calls that finished a task
    informed: Calls with questions only
    unfinished: Calls left unfinished
    silent: Silent calls
    failed: Failed calls
    handed_off: Calls handed over
    emergency: Calls with an emergency
  handoffs: {all: Handoffs, open: Open handoffs, answered: Answered handoffs}
  emergencies: {all: Emergencies, open: Open emergencies, answered: Acknowledged emergencies}
  requests: {all: Messages and approvals, open: Open messages and approvals, answered: Answered messages and approvals}
  tools: {all: Tool runs, failed: Failed tool runs, refused: Refused tool runs, completed: Successful tool runs}
scope: {clinician: 'for {name}', visit_type: '{name} only'}
period:
  today: today
  this_morning: this morning
  this_afternoon: this afternoon
  yesterday: yesterday
  tomorrow: tomorrow
  this_week: this week
  last_week: last week
  next_week: next week
  this_month: this month
  last_month: last month
  past_30_days: in the past 30 days
  past_year: in the past year
  past_days: in the past {days} days
  day: on {day}
  span: from {first} to {last}
  since: '{day} from {since}'
  until: '{day} before {until}'
  since_until: '{day} from {since} to {until}'
threshold:
  over: more than {amount}
  at_least: at least {amount}
  under: less than {amount}
  at_most: at most {amount}
unit:
  minutes: {one: '{number} minute', other: '{number} minutes'}
  seconds: {one: '{number} second', other: '{number} seconds'}
by:
  clinician: by clinician
  visit_type: by kind of visit
  status: by status
  reason: by reason
  tool: by tool
  language: by language
  hour: by hour
  weekday: by day of the week
  day: by day
  week: by week
  month: by month
# CLDR patterns.
date:
  day: d MMMM
  day_and_year: d MMMM y
  weekday: EEEE d MMMM
  weekday_and_year: EEEE d MMMM y
  week: "'week of' d MMMM"
  month: MMMM y
focus:
  most: most first
  fewest: fewest first
  longest: longest first
  shortest: shortest first
  average: averages
  earliest: earliest first
  latest: latest first
any:
  clinician: all clinicians
  visit_type: all visits
  status: any status
  threshold: any length
  grouping: no grouping
  focus: counts

none: none
status:
  expected: expected
  absent: not come
  arrived: checked in
  seen: seen
  cancelled: cancelled
  late: late
  on_time: on time
  waiting: waiting
  live: in progress
  completed: done
  informed: questions only
  unfinished: unfinished
  silent: silent
  failed: failed
  refused: refused
  handed_off: handed over
  emergency: emergency
  open: open
  answered: answered
reason:
  asked: asked for a person
  not_understood: not understood
  not_confirmed: identity not confirmed
  too_late: too late to check in
  nothing_free: no free time
  staff_left: staff were cut off
  taken_over: staff stepped in
  request: message
  call_back: call-back
  approval: approval
  failed: the other system failed
  unknown: no answer came
  requested: passed to the desk
  no_match: no such patient
  too_early: too early to check in
  wrong_day: wrong day
  no_appointment: no appointment
  already_checked_in: already checked in
tool:
  identify_patient: identifying
  check_in: checking in
  book_appointment: booking
  move_appointment: moving
  cancel_appointment: cancelling
  find_appointments: finding appointments
  opening_hours: opening hours
  leave_request: taking a message
language: {en: English, de: German, fr: French}

figure: {count: Count, out_of: Out of, longest: Longest, shortest: Shortest, average: Average, at: Top of the list}
chart: '{measure} {by}'
left_out: ({number} more left out)
rows_shown: The first {shown} of {count}
heading:
  patient: Patient
  at: When
  subject: Subject
  period: Period
  clinician: Clinician
  visit_type: Visit
  status: Status
  reason: Reason
  tool: Tool
  language: Language
  threshold: Threshold
  grouping: Grouping
  focus: Order
  amount: {arrivals: Late by, waits: Wait, calls: Length}
  average_minutes: Average minutes
  average_seconds: Average seconds
