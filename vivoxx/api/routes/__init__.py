"""The routes, one module an audience. Each finds its actor, opens a transaction and calls a plain function."""
