"""The front desk: its live board, the items that wait for staff, who is there, and staff's entries in the diary.

Import its modules by name. The agent's tools use some of them, and others use the agent's tools.
"""
