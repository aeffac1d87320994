today: aujourd'hui
tomorrow: demain
day: EEEE d MMMM
on_day: "'le' EEEE d MMMM"
date: d MMMM y
first_of_month: d'er'
time: H 'h' mm
whole_hour: H 'h'
through: du {first} au {last}
conjunctions: {and: et, or: ou}
digits_per_group: 2
