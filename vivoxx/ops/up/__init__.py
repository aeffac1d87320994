"""`vivoxx up`: every part of Vivoxx as a supervised process on loopback, each behind a generated key.
`command.up` is the command; `background.up_in_background` runs it for a test or a benchmark."""
