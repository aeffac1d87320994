"""Data, read through `importlib.resources`: agents, their tools, phrases and examples, and each language's words."""
