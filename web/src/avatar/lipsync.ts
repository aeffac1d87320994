/** The mouth for the sound that is leaving the loudspeaker now. One instance serves one track. */

import type { MouthCues, MouthRest } from "../contract";
import { Calibration } from "./calibration";
import { clamp } from "./easing";
import type { PlayoutClock } from "./playout";
import type { Mouth, VisemeName } from "./pose";
import { Timeline } from "./timeline";

/** From a call's first cues to their sound, on a quiet network. Holds only until speech has been heard. */
const GUESSED_DELAY_MS = 110;
/** Makes up for the wait for a frame, and centres the error in EBU R37's window of -40 to +60 ms. */
const LEAD_MS = 20;
/** After an interruption the mouth follows the audio still in the buffer for no longer than this. */
const LONGEST_RUN_ON_MS = 70;

export interface Lips {
  viseme: VisemeName;
  mouth: Mouth;
}

export class LipSync {
  clock: PlayoutClock | undefined;
  private readonly timeline = new Timeline();
  private readonly calibration = new Calibration();
  private epoch = -Infinity;
  /** Track time minus `performance.now()`, going by the first cues' arrival, which may precede the track's. */
  private guessedOffsetMs: number | undefined;

  cue(message: MouthCues | MouthRest, nowMs: number): void {
    if (message.epoch < this.epoch) return;
    this.epoch = message.epoch;
    const positionMs = this.positionMs(nowMs);
    if (message.type === "rest") {
      const cutMs =
        positionMs === undefined ? -Infinity : clamp(message.atMs, positionMs, positionMs + LONGEST_RUN_ON_MS);
      this.timeline.cut(message.epoch, cutMs);
      this.calibration.cut(message.atMs);
      return;
    }
    this.guessedOffsetMs ??= message.startMs - nowMs - GUESSED_DELAY_MS;
    if (positionMs !== undefined) this.timeline.forgetBefore(positionMs);
    this.timeline.add(message.epoch, message.visemes);
    this.calibration.expect(message.startMs, message.levels);
  }

  hear(soundsAtMs: number, level: number, nowMs: number): void {
    const clockMs = this.clock?.(nowMs);
    if (clockMs !== undefined) this.calibration.hear(clockMs + soundsAtMs - nowMs, level);
  }

  lipsAt(nowMs: number): Lips {
    const positionMs = this.positionMs(nowMs);
    if (positionMs === undefined) return { viseme: "sil", mouth: new Map() };
    return { viseme: this.timeline.visemeAt(positionMs), mouth: this.timeline.mouthAt(positionMs) };
  }

  private positionMs(nowMs: number): number | undefined {
    const clockMs = this.clock?.(nowMs);
    if (clockMs === undefined || this.guessedOffsetMs === undefined) return undefined;
    return clockMs + this.calibration.offsetOr(nowMs + this.guessedOffsetMs - clockMs) + LEAD_MS;
  }
}
