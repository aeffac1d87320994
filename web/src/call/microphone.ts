import { signal } from "@preact/signals";

export type MicrophoneState =
  { kind: "closed" | "asking" } | { kind: "open"; track: MediaStreamTrack } | { kind: "refused"; cause: string };

export class Microphone {
  readonly state = signal<MicrophoneState>({ kind: "closed" });
  private wanted = new AbortController();

  /** Never fails: a refusal is a state, which ends when permission is given or a device is plugged in. */
  readonly open = async (): Promise<void> => {
    this.close();
    this.wanted = new AbortController();
    const { signal } = this.wanted;
    this.state.value = { kind: "asking" };
    try {
      const track = await askForTrack();
      if (signal.aborted) return track.stop();
      signal.addEventListener("abort", () => track.stop());
      track.addEventListener("ended", this.open, { signal });
      this.state.value = { kind: "open", track };
    } catch (error) {
      if (signal.aborted) return;
      this.state.value = { kind: "refused", cause: String(error) };
      navigator.mediaDevices?.addEventListener("devicechange", this.open, { signal });
      // Firefox before 132 cannot report this permission.
      const permission = await navigator.permissions.query({ name: "microphone" }).catch(() => null);
      permission?.addEventListener("change", this.open, { signal });
    }
  };

  close(): void {
    this.wanted.abort();
    this.state.value = { kind: "closed" };
  }
}

async function askForTrack(): Promise<MediaStreamTrack> {
  if (!isSecureContext) throw new Error("Browsers give a microphone only to HTTPS or localhost.");
  const audio = { echoCancellation: true, noiseSuppression: true, autoGainControl: true, channelCount: 1 };
  return (await navigator.mediaDevices.getUserMedia({ audio })).getAudioTracks()[0] as MediaStreamTrack;
}
