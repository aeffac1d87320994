"""From text to audio and the shapes of the mouth: the voices, and their server-sent events."""
