/** The kiosk's own avatar, speaking a recording with the speech service's visemes. */
import { createFace, type Face, type Look } from "../../src/avatar";
import type { Viseme } from "../../src/contract";

export interface Recording {
  spoken: string;
  wav: string;
  visemes: Viseme[];
}

export class Preview {
  private face: Promise<Face>;
  private audio: AudioContext | undefined;
  private playing: AudioBufferSourceNode | undefined;

  constructor(
    private readonly container: HTMLElement,
    private look: Look,
  ) {
    this.face = createFace(container, look);
  }

  show(look: Look): void {
    if (JSON.stringify(look) === JSON.stringify(this.look)) return;
    this.look = look;
    this.face = this.face.then((former) => {
      former.dispose();
      return createFace(this.container, look);
    });
  }

  /** Call it straight after a click: only then may a page begin to make sound. */
  async play(coming: Promise<Recording | undefined>): Promise<void> {
    this.audio ??= new AudioContext();
    const { audio } = this;
    const [recording, face] = await Promise.all([coming, this.face]);
    if (!recording) return;
    const wav = Uint8Array.from(atob(recording.wav), (character) => character.charCodeAt(0));
    const sound = new AudioBufferSourceNode(audio, { buffer: await audio.decodeAudioData(wav.buffer) });
    this.playing?.stop();
    this.playing = sound;
    sound.onended = () => this.playing === sound && face.setActivity("idle");
    sound.connect(audio.destination);
    const startS = audio.currentTime;
    sound.start(startS);
    face.setActivity("speaking");
    face.recite(recording.visemes, () => (audio.currentTime - (audio.outputLatency || 0) - startS) * 1000);
  }
}
