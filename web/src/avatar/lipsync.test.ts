import { describe, expect, test } from "vitest";
import type { MouthCues } from "../contract";
import { LipSync } from "./lipsync";
import { rtpClock } from "./playout";

const LONG_AA = { name: "aa", startMs: 5000, durationMs: 3000 } as const;
const cues = (epoch: number): MouthCues => ({ type: "visemes", epoch, startMs: 5000, levels: [], visemes: [LONG_AA] });

function speakingSince0(): LipSync {
  const lipSync = new LipSync();
  lipSync.clock = (nowMs) => nowMs + 777;
  lipSync.cue(cues(0), 0);
  return lipSync;
}

describe("the mouth", () => {
  test("waits for the sound instead of moving as the cues arrive", () => {
    const lipSync = speakingSince0();
    expect([0, 200].map((nowMs) => lipSync.lipsAt(nowMs).viseme)).toEqual(["sil", "aa"]);
  });

  test("keeps cues that arrive before their track", () => {
    const lipSync = new LipSync();
    lipSync.cue(cues(0), 0);
    expect(lipSync.lipsAt(300).viseme).toBe("sil");
    lipSync.clock = (nowMs) => nowMs - 400;
    expect(lipSync.lipsAt(500).viseme).toBe("aa");
  });

  test.each([5200, 5950, 7000])("rests within 150 ms of an interruption at track time %i", (atMs) => {
    const lipSync = speakingSince0();
    lipSync.cue({ type: "rest", epoch: 1, atMs }, 1000);
    expect(lipSync.lipsAt(1000).mouth.get("aa")).toBeGreaterThan(0);
    expect(lipSync.lipsAt(1130)).toEqual({ viseme: "sil", mouth: new Map() });
  });

  test("ignores stale cues after an interruption, and takes new ones", () => {
    const lipSync = speakingSince0();
    lipSync.cue({ type: "rest", epoch: 1, atMs: 6000 }, 1000);
    lipSync.cue(cues(0), 1010);
    expect(lipSync.lipsAt(1500).viseme).toBe("sil");
    lipSync.cue(cues(1), 1600);
    expect(lipSync.lipsAt(1700).viseme).toBe("aa");
  });

  test("rests when the audio stops", () => {
    const lipSync = speakingSince0();
    lipSync.clock = () => undefined;
    expect(lipSync.lipsAt(1000).mouth.size).toBe(0);
  });
});

describe("the playout clock", () => {
  function receiving() {
    const sources: RTCRtpSynchronizationSource[] = [];
    const play = (rtpTimestamp: number, nowMs: number) => {
      sources[0] = { source: 1, rtpTimestamp, timestamp: performance.timeOrigin + nowMs };
    };
    return { clock: rtpClock({ getSynchronizationSources: () => sources }), play };
  }

  test("runs on between packets, and over the wrap of RTP time", () => {
    const { clock, play } = receiving();
    play(2 ** 32 - 480, 100);
    expect(clock(107)).toBeCloseTo(7);
    play(480, 120);
    expect(clock(125)).toBeCloseTo(25);
  });

  test("has no time before the first packet, or once packets stop", () => {
    const { clock, play } = receiving();
    expect(clock(0)).toBeUndefined();
    play(0, 100);
    expect([100, 200, 300].map(clock)).toEqual([expect.closeTo(0), 40, undefined]);
  });
});
