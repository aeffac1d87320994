today: heute
tomorrow: morgen
day: EEEE, d. MMMM
on_day: "'am' EEEE, 'dem' d. MMMM"
date: d. MMMM y
time: H:mm 'Uhr'
whole_hour: H 'Uhr'
through: "{first} bis {last}"
conjunctions: {and: und, or: oder}
digits_per_group: 3
