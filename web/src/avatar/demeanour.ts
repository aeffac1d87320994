/** Everything that the face does apart from speaking: breath, blinks, gaze, nods and expressions. */

import { ramp } from "./easing";
import type { Bearing } from "./pose";

export type Activity = "idle" | "listening" | "thinking" | "speaking";
export type Expression = "neutral" | "smile" | "concerned";

type Range = readonly [number, number];

/** What she holds while an activity lasts. Angles are in radians. */
const STANCES = {
  idle: { pitch: 0, yaw: 0, roll: 0.01, gazePitch: 0, gazeYaw: 0, interest: 0, warmth: 1, sway: 1 },
  listening: { pitch: 0.025, yaw: -0.02, roll: 0.05, gazePitch: 0, gazeYaw: 0, interest: 0.45, warmth: 1, sway: 0.6 },
  thinking: {
    pitch: -0.03,
    yaw: 0.09,
    roll: -0.03,
    gazePitch: -0.13,
    gazeYaw: 0.3,
    interest: 0.25,
    warmth: 0.3,
    sway: 0.4,
  },
  speaking: { pitch: 0, yaw: 0, roll: 0, gazePitch: 0, gazeYaw: 0, interest: 0.2, warmth: 0.55, sway: 1.5 },
} satisfies Record<Activity, unknown>;

const MOODS = {
  neutral: { smile: 0.25, concern: 0 },
  smile: { smile: 1, concern: 0 },
  concerned: { smile: 0, concern: 1 },
} satisfies Record<Expression, unknown>;

/** Most replies come sooner than this, and a glance away before each one would look shifty. */
const THINKING_SHOWS_AFTER_MS = 350;
const BREATH_MS = 4400;
const BLINK_GAP_MS: Range = [2200, 5800];
const NOD_GAP_MS: Range = [2600, 5200];
const NOD_MS = 1100;
const NOD_RADIANS = 0.075;
const GLANCE_GAP_MS: Range = [700, 2400];
/** About the distance between a viewer's eyes: a gaze that never moves is a stare. */
const GLANCE_RADIANS = 0.03;

export class Demeanour {
  expression: Expression = "neutral";
  private activity: Activity = "idle";
  private activitySinceMs = 0;
  private lastMs = 0;
  private blinkAtMs = 0;
  private nodAtMs = -Infinity;
  private glance = { untilMs: 0, pitch: 0, yaw: 0 };
  private readonly held = { ...STANCES.idle, ...MOODS.neutral };

  constructor(private readonly random: () => number = Math.random) {}

  setActivity(activity: Activity, nowMs: number): void {
    if (activity === this.activity) return;
    this.activity = activity;
    this.activitySinceMs = nowMs;
  }

  /** With `isStill`, only the face moves: no breath, sway, nod or turn of the head. */
  bearingAt(nowMs: number, isStill: boolean): Bearing {
    this.schedule(nowMs);
    this.settle(nowMs);
    const { held, glance } = this;
    const motion = isStill ? 0 : 1;
    const sway = (periodMs: number) => held.sway * (wave(nowMs, periodMs) + 0.5 * wave(nowMs, periodMs * 0.37));
    return {
      gestures: {
        blink: blink(nowMs - this.blinkAtMs),
        smile: held.smile * held.warmth,
        concern: held.concern,
        interest: held.interest * (1 - held.concern) * (1 + 0.3 * sway(3100) * motion),
      },
      head: {
        pitch: motion * (held.pitch + 0.008 * sway(5300) + nod(nowMs - this.nodAtMs)),
        yaw: motion * (held.yaw + 0.014 * sway(8900)),
        roll: motion * (held.roll + 0.007 * sway(11_300)),
      },
      gaze: { pitch: held.gazePitch + motion * glance.pitch, yaw: held.gazeYaw + motion * glance.yaw },
      breath: motion * wave(nowMs, BREATH_MS),
    };
  }

  private schedule(nowMs: number): void {
    if (nowMs > this.blinkAtMs + BLINK_MS.open) this.blinkAtMs = nowMs + this.within(BLINK_GAP_MS);
    if (this.activity !== "listening") {
      if (this.nodAtMs > nowMs) this.nodAtMs = -Infinity; // One that has begun is finished.
    } else if (nowMs > this.nodAtMs + NOD_MS) {
      this.nodAtMs = nowMs + this.within(NOD_GAP_MS) - NOD_MS;
    }
    if (nowMs > this.glance.untilMs) {
      const aside = () => this.within([-GLANCE_RADIANS, GLANCE_RADIANS]);
      this.glance = { untilMs: nowMs + this.within(GLANCE_GAP_MS), pitch: aside() / 2, yaw: aside() };
    }
  }

  private settle(nowMs: number): void {
    const isBriefThought = this.activity === "thinking" && nowMs - this.activitySinceMs < THINKING_SHOWS_AFTER_MS;
    const goal = { ...STANCES[isBriefThought ? "listening" : this.activity], ...MOODS[this.expression] };
    for (const key of Object.keys(goal) as (keyof typeof goal)[]) {
      const lagMs = key.startsWith("gaze") ? 60 : 280; // The eyes arrive first, and the head follows.
      this.held[key] += (goal[key] - this.held[key]) * (1 - Math.exp((this.lastMs - nowMs) / lagMs));
    }
    this.lastMs = nowMs;
  }

  private within([least, most]: Range): number {
    return least + this.random() * (most - least);
  }
}

const BLINK_MS = { shut: 70, opening: 105, open: 240 };

function blink(sinceMs: number): number {
  return ramp(sinceMs, 0, BLINK_MS.shut) - ramp(sinceMs, BLINK_MS.opening, BLINK_MS.open);
}

/** Two dips, the second smaller. */
function nod(sinceMs: number): number {
  const share = sinceMs / NOD_MS;
  return share > 0 && share < 1 ? NOD_RADIANS * (1 - 0.8 * share) * Math.sin(2 * Math.PI * share) ** 2 : 0;
}

function wave(nowMs: number, periodMs: number): number {
  return Math.sin((2 * Math.PI * nowMs) / periodMs);
}
