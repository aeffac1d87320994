number_follows: >-
  (meine|ihre|welche|welcher|die|der|unsere) Nummer, Telefonnummer, Handynummer, Rufnummer, Mobilnummer,
  Festnetznummer, Vorwahl, zurückrufen, erreichbar, erreichen (Sie|wir), zurück unter
address_follows: Mail ist, Mail lautet, Mail-Adresse ist, Mail-Adresse lautet, Mailadresse ist, Mailadresse lautet
at: at, ät, ett, Klammeraffe
dot: Punkt
in_addresses: Unterstrich, Bindestrich, Strich
