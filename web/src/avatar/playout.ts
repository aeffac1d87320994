/** The browser's side of lip-sync: how far the track has played, and how loud it is. */

import { clamp } from "./easing";
import meterUrl from "./meter.worklet.js?url&no-inline";

/** Milliseconds of the track played by the time `nowMs`, from an arbitrary start; undefined while nothing plays. */
export type PlayoutClock = (nowMs: number) => number | undefined;

const RTP_TICKS_PER_MS = 48; // Opus's RTP clock, whatever the sample rate.
const LONGEST_COAST_MS = 40;
const STOPPED_AFTER_MS = 120;
/** Measured in Chromium: a media element sounds this long before a new tap would play the same track. */
const TAP_DELAY_MS = 25;
/** Each stall of the device adds to a tap's delay for good, so an old tap is replaced in the next pause. */
const RENEWAL = { afterS: 2, pauseS: 0.1, quietLevel: 0.01 };

/** Follows the RTP time of the audio that last left the jitter buffer, so it stretches and skips as the audio does. */
export function rtpClock(receiver: Pick<RTCRtpReceiver, "getSynchronizationSources">): PlayoutClock {
  let latest: { ticks: number; seenAtMs: number } | undefined;
  let playedMs = 0;
  return (nowMs) => {
    const [source] = receiver.getSynchronizationSources();
    if (!source) return undefined;
    if (source.rtpTimestamp !== latest?.ticks) {
      // "| 0" carries the difference over the 32-bit wrap.
      if (latest) playedMs += ((source.rtpTimestamp - latest.ticks) | 0) / RTP_TICKS_PER_MS;
      latest = { ticks: source.rtpTimestamp, seenAtMs: nowMs };
    }
    if (nowMs - latest.seenAtMs > STOPPED_AFTER_MS) return undefined;
    return playedMs + clamp(performance.timeOrigin + nowMs - source.timestamp, 0, LONGEST_COAST_MS);
  };
}

/** Reports each block's loudness, with the `performance.now()` at which it sounds, until `signal` aborts. */
export async function tapLoudness(
  track: MediaStreamTrack,
  audio: AudioContext,
  signal: AbortSignal,
  onBlock: (soundsAtMs: number, level: number) => void,
): Promise<void> {
  await audio.audioWorklet.addModule(meterUrl);
  if (signal.aborted) return;
  const meter = new AudioWorkletNode(audio, "loudness-meter", { numberOfOutputs: 0 });
  let tap = openTap(track, audio, meter);
  let loudAtS = 0;
  meter.port.onmessage = ({ data: [timeS, level] }: MessageEvent<[number, number]>) => {
    const { contextTime = 0, performanceTime } = audio.getOutputTimestamp();
    if (performanceTime) onBlock(performanceTime + (timeS - contextTime) * 1000 - TAP_DELAY_MS, level);
    if (level > RENEWAL.quietLevel) loudAtS = timeS;
    if (timeS - tap.openedAtS < RENEWAL.afterS || timeS - loudAtS < RENEWAL.pauseS) return;
    tap.close();
    tap = openTap(track, audio, meter);
  };
  signal.addEventListener("abort", () => {
    tap.close();
    meter.port.onmessage = null;
    meter.port.postMessage("stop");
  });
}

function openTap(track: MediaStreamTrack, audio: AudioContext, meter: AudioNode) {
  const copy = track.clone(); // A source is fed for as long as its track lives, connected or not.
  const source = audio.createMediaStreamSource(new MediaStream([copy]));
  source.connect(meter);
  return {
    openedAtS: audio.currentTime,
    close() {
      source.disconnect();
      copy.stop();
    },
  };
}
