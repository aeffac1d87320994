"""The speech service, `python -m vivoxx.speech`: Parakeet on Deepgram's wire, and voices with visemes over SSE.

It alone imports GPL libraries, so other packages reach it over the network and import nothing from it.
"""
