"""How a clinic's agent sounds and looks in each language, and the voices that operators add.
The speech service speaks them, and their files are kept here."""
