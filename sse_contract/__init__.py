"""Every type that crosses a process, one module a wire.

`python -m sse_contract` prints the JSON Schema from which the page's types are generated.
"""
