"""The two pipelines that Vivoxx is timed against, and their plain speech service. Each module is a program.

They use the same models as Vivoxx, and none of its code.
"""
