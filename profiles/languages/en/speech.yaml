abbreviations: {
  Dr: Doctor, Dr.: Doctor, Prof: Professor, Prof.: Professor, Mr: Mister, Mr.: Mister, Mrs: Missus, Mrs.: Missus,
  Ms: Miz, Ms.: Miz, e.g.: for example, i.e.: that is, etc.: et cetera, approx.: about, vs.: versus, Tel.: telephone,
  Rd: Road, Ave: Avenue, Ave.: Avenue, A&E: A and E, GP: G P, NHS: N H S, ID: I D, ECG: E C G, MRI: M R I, Mon: Monday,
  Tue: Tuesday, Wed: Wednesday, Thu: Thursday, Fri: Friday, and/or: and or,
}
symbols: {
  "&": " and ", "+": " plus ", "%": " percent ", "@": " at ", "=": " equals ", "°": " degrees ", "½": " a half ",
}
in_addresses: {".": dot, "@": at, "/": slash, "-": dash, "_": underscore}
units: {
  "%": percent, "°C": "degree Celsius, degrees Celsius", "°F": "degree Fahrenheit, degrees Fahrenheit",
  mg: "milligram, milligrams", ml: "millilitre, millilitres", kg: "kilogram, kilograms", km: "kilometre, kilometres",
  cm: "centimetre, centimetres", m: "metre, metres", min: "minute, minutes", mins: "minute, minutes", h: "hour, hours",
  hrs: "hour, hours",
}
currencies: {"£": "pound, pounds", "€": "euro, euros", "$": "dollar, dollars", EUR: "euro, euros", GBP: "pound, pounds"}
with_cents: "{amount} {cents}"
one_before_unit: one
decimal_point: point
range: to
day_and_month: the {day} of {month}
clock_words: o'clock
clock: {hour: "{hour}", on_the_hour: "{hour} o'clock", early_minutes: "{hour} oh {minute}", minutes: "{hour} {minute}"}
one_in_times: one
day_halves: {am: AM, a.m.: AM, pm: PM, p.m.: PM}
digit_by_digit: 111, 112, 911, 988, 999
