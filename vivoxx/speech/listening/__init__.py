"""From a stream of audio to timed words: voice activity, recognition, and Deepgram's WebSocket."""
