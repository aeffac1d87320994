"""The tools and their rules: patients, diaries, proposals, the desk, search, the waiting room, webhooks and the demo.

`execution` runs a tool call. Rules and consent sit above `diary`, which only finds and applies.
"""
