import { effect } from "@preact/signals";
import { VOLUMES, volumeStep } from "../preferences";

/** Plays each voice through a media element, which echo cancellation needs. Made during a tap, as autoplay needs. */
export class Speaker {
  private readonly agent = new Audio();
  private readonly person = new Audio();
  private readonly elements = [this.agent, this.person];
  private context: AudioContext | undefined;
  private readonly stopFollowingVolume = effect(() => {
    for (const element of this.elements) {
      element.volume = VOLUMES[volumeStep.value] ?? 1;
      // iOS ignores the volume, but not this.
      element.muted = volumeStep.value === 0;
    }
  });

  constructor() {
    for (const element of this.elements) element.srcObject = new MediaStream();
    this.wake();
  }

  /** For listening in, as the avatar does. It makes no sound. */
  get analysis(): AudioContext {
    this.context ??= new AudioContext();
    return this.context;
  }

  play(track: MediaStreamTrack): void {
    this.agent.srcObject = new MediaStream([track]);
    this.wake();
  }

  playPerson(track: MediaStreamTrack): void {
    this.person.srcObject = new MediaStream([track]);
    this.wake();
  }

  /** A browser that refused to play relents at the next tap; until then the captions carry the call. */
  wake(): void {
    for (const element of this.elements) element.play().catch(() => {});
    this.context?.resume();
  }

  close(): void {
    this.stopFollowingVolume();
    for (const element of this.elements) element.srcObject = null;
    this.context?.close();
    this.context = undefined;
  }
}
