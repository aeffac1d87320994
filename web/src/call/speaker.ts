import { effect } from "@preact/signals";
import { VOLUMES, volumeStep } from "../preferences";

/** Plays the agent through a media element, which echo cancellation needs. Made during a tap, as autoplay needs. */
export class Speaker {
  private readonly element = new Audio();
  private context: AudioContext | undefined;
  private readonly stopFollowingVolume = effect(() => {
    this.element.volume = VOLUMES[volumeStep.value] ?? 1;
    // iOS ignores the volume, but not this.
    this.element.muted = volumeStep.value === 0;
  });

  constructor() {
    this.element.srcObject = new MediaStream();
    this.wake();
  }

  /** For listening in, as the avatar does. It makes no sound. */
  get analysis(): AudioContext {
    this.context ??= new AudioContext();
    return this.context;
  }

  play(track: MediaStreamTrack): void {
    this.element.srcObject = new MediaStream([track]);
    this.wake();
  }

  /** A browser that refused to play relents at the next tap; until then the captions carry the call. */
  wake(): void {
    this.element.play().catch(() => {});
    this.context?.resume();
  }

  close(): void {
    this.stopFollowingVolume();
    this.element.srcObject = null;
    this.context?.close();
    this.context = undefined;
  }
}
