/** The receptionist's face: a 2D portrait at once, and a 3D figure where the device can draw one. */

import type { AvatarSettings, MouthCues, MouthRest, Viseme } from "../contract";
import { type Activity, Demeanour, type Expression } from "./demeanour";
import { Display } from "./display";
import { LipSync } from "./lipsync";
import { paletteOf } from "./palette";
import { rtpClock, tapLoudness } from "./playout";
import { Recital } from "./recital";

export interface Face {
  setActivity(activity: Activity): void;
  setExpression(expression: Expression): void;
  /** Only taps the track: the page plays it, through a media element. */
  listenTo(track: MediaStreamTrack, receiver: RTCRtpReceiver, audio: AudioContext): Promise<void>;
  cue(message: MouthCues | MouthRest): void;
  /** Outside a call: mouths a recording, of which `heardMs` says how much has left the loudspeaker. */
  recite(visemes: readonly Viseme[], heardMs: () => number): void;
  endCall(): void;
  dispose(): void;
}

export interface Look {
  settings?: AvatarSettings;
  /** A tenant's own GLB. */
  url: string | null;
}

export async function createFace(container: HTMLElement, look: Look): Promise<Face> {
  const url = look.settings?.figure === "built_in" ? null : look.url;
  const display = new Display(container, paletteOf(look.settings), url);
  const demeanour = new Demeanour();
  let lipSync = new LipSync();
  let recital: Recital | undefined;
  let tap = new AbortController();

  function dropTrack(): void {
    tap.abort();
    tap = new AbortController();
    lipSync = new LipSync();
  }

  function drawFrame(): void {
    frame = requestAnimationFrame(drawFrame);
    const nowMs = performance.now();
    const { viseme, mouth } = recital?.lips() ?? lipSync.lipsAt(nowMs);
    display.draw({ ...demeanour.bearingAt(nowMs, display.isStill), mouth }, nowMs);
    if (container.dataset.viseme !== viseme) container.dataset.viseme = viseme;
  }

  let frame = 0;
  drawFrame();

  return {
    setActivity: (activity) => demeanour.setActivity(activity, performance.now()),
    setExpression(expression) {
      demeanour.expression = expression;
    },
    async listenTo(track, receiver, audio) {
      if (lipSync.clock) dropTrack(); // A replacement worker's track time and epochs start afresh.
      lipSync.clock = rtpClock(receiver);
      await tapLoudness(track, audio, tap.signal, (atMs, level) => lipSync.hear(atMs, level, performance.now()));
    },
    cue: (message) => lipSync.cue(message, performance.now()),
    recite(visemes, heardMs) {
      recital = new Recital(visemes, heardMs);
    },
    endCall() {
      dropTrack();
      demeanour.setActivity("idle", performance.now());
      demeanour.expression = "neutral";
    },
    dispose() {
      cancelAnimationFrame(frame);
      dropTrack();
      display.dispose();
    },
  };
}
