today: today
tomorrow: tomorrow
day: EEEE d MMMM
on_day: "'on' EEEE d MMMM"
date: d MMMM y
time: h:mm a
whole_hour: h a
through: "{first} to {last}"
conjunctions: {and: and, or: or}
digits_per_group: 3
