"""Starting the Chromium on PATH."""

INSTALL = "apt-get install chromium"
SIZES = {"upright": (1080, 1920), "wide": (1920, 1080), "phone": (390, 844)}

# Without these, Chromium calls its maker's servers.
QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]


def launch(playwright, executable, microphone_wav=None):
    """The microphone plays `microphone_wav` once from the moment it is opened, or else beeps."""
    microphone = [f"--use-file-for-fake-audio-capture={microphone_wav}%noloop"] if microphone_wav else []
    flags = [*QUIET, "--use-fake-device-for-media-stream", *microphone]
    return playwright.chromium.launch(executable_path=executable, args=flags)


def viewport(size):
    width, height = SIZES[size]
    return {"width": width, "height": height}
