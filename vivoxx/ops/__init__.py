"""Running an installation on one machine: its models, `vivoxx up` and `vivoxx doctor`.
Nothing is exported here, so that reading `client.env` loads none of the rest."""
