abbreviations: {
  Dr: Doktor, Dr.: Doktor, Dr. med.: Doktor, med.: med, Prof.: Professor, Hr.: Herr, Fr.: Frau, z. B.: zum Beispiel,
  z.B.: zum Beispiel, d. h.: das heißt, d.h.: das heißt, usw.: und so weiter, bzw.: beziehungsweise, ca.: circa,
  ggf.: gegebenenfalls, inkl.: inklusive, evtl.: eventuell, Nr.: Nummer, Tel.: Telefon, Str.: Straße, OG: Obergeschoss,
  EG: Erdgeschoss, EKG: E K G, MRT: M R T, und/oder: und oder,
}
symbols: {
  "&": " und ", "+": " plus ", "%": " Prozent ", "@": " at ", "=": " gleich ", "°": " Grad ", "½": " einhalb ",
  "§": " Paragraf ",
}
in_addresses: {".": Punkt, "@": at, "/": Schrägstrich, "-": Bindestrich, "_": Unterstrich}
# A singular of several words is said as it stands.
units: {
  "%": Prozent, "°C": Grad, mg: Milligramm, ml: Milliliter, kg: Kilogramm, km: Kilometer, cm: Zentimeter, m: Meter,
  Min.: "eine Minute, Minuten", min: "eine Minute, Minuten", Minute: "eine Minute, Minuten",
  Std.: "eine Stunde, Stunden", Stunde: "eine Stunde, Stunden", Woche: "eine Woche, Wochen",
}
currencies: {"€": Euro, EUR: Euro, Euro: Euro, "£": Pfund, "$": Dollar, CHF: Franken}
with_cents: "{amount} {cents}"
one_before_unit: ein
decimal_point: Komma
range: bis
day_and_month: "{day} {month}"
ordinal_endings: {-n: "am, dem, den, vom, zum, im, des, zur, beim, ab, bis, seit", "-": "der, die, das", -r: none}
clock_words: Uhr
clock: {hour: "{hour} Uhr", on_the_hour: "{hour}", early_minutes: "{hour} {minute}", minutes: "{hour} {minute}"}
one_in_times: ein
digit_by_digit: 110, 112, 144, 911, 999, 116117, 116 117
