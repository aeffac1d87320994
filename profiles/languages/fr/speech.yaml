abbreviations: {
  Dr: docteur, Dr.: docteur, Dre: docteure, Pr: professeur, Pr.: professeur, M.: monsieur, Mme: madame,
  Mlle: mademoiselle, etc.: et cetera, p. ex.: par exemple, ex.: exemple, env.: environ, n°: numéro, N°: numéro,
  Tél.: téléphone, tél.: téléphone, RDV: rendez-vous, rdv: rendez-vous, av.: avenue, bd: boulevard,
  svp: s'il vous plaît, ECG: E C G, IRM: I R M, et/ou: et ou,
}
symbols: {
  "&": " et ", "+": " plus ", "%": " pour cent ", "@": " arobase ", "=": " égale ", "°": " degrés ", "½": " un demi ",
}
in_addresses: {".": point, "@": arobase, "/": slash, "-": tiret, "_": tiret bas}
# A singular of several words is said as it stands.
units: {
  "%": "un pour cent, pour cent", "°C": "degré, degrés", mg: "milligramme, milligrammes", ml: "millilitre, millilitres",
  kg: "kilo, kilos", km: "kilomètre, kilomètres", cm: "centimètre, centimètres", m: "mètre, mètres",
  min: "une minute, minutes", minute: "une minute, minutes", h: "une heure, heures", heure: "une heure, heures",
  semaine: "une semaine, semaines",
}
currencies: {
  "€": "euro, euros", EUR: "euro, euros", euros: "euro, euros", "£": "une livre, livres", "$": "dollar, dollars",
  CHF: "franc, francs",
}
with_cents: "{amount} {cents}"
one_before_unit: un
decimal_point: virgule
range: à
day_and_month: "{day} {month}"
ordinal_days: "1"
clock_words: h
clock: {
  hour: "{hour} heures", on_the_hour: "{hour}", early_minutes: "{hour} {minute}", minutes: "{hour} {minute}",
  "0": minuit, "1": une heure, "12": midi,
}
one_in_times: une
digit_by_digit: 911, 999
pairs_digits: true
