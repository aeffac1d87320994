number_follows: >-
  (meine|ihre|welche|welcher|die|der|unsere) Nummer, Telefonnummer, Handynummer, Rufnummer, Mobilnummer,
  Festnetznummer, Vorwahl, zurückrufen, erreichbar, erreichen (Sie|wir), zurück unter
at: at, ät, ett, Klammeraffe
dot: Punkt
in_addresses: Unterstrich, Bindestrich, Strich
