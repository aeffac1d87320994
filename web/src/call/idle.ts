import { useEffect, useState } from "preact/hooks";
import type { Call } from "./call";

/** Touches tell the agent this often that someone is there, so that it does not talk over their typing. */
const STAY_EVERY_MS = 4000;

/** Seconds until a call in which nobody speaks or touches is given up. The agent's own speech does not count. */
export function useSecondsLeft(call: Call, timeoutS: number): [secondsLeft: number, stay: () => void] {
  const [idleS, setIdleS] = useState(0);
  const { heard } = call.conversation.value;
  const { kind } = call.status.value;
  useEffect(() => void (heard?.text && setIdleS(0)), [heard?.text, heard?.turnId]);
  useEffect(() => setIdleS(0), [kind === "ended"]);

  useEffect(() => {
    const stopped = new AbortController();
    let toldAtMs = performance.now();
    function noteTouch() {
      setIdleS(0);
      if (performance.now() - toldAtMs < STAY_EVERY_MS) return;
      toldAtMs = performance.now();
      call.press("stay");
    }
    // `click`, as a dialog that closed under a finger on its way down would let the tap through.
    for (const type of ["click", "keyup", "input"]) addEventListener(type, noteTouch, { signal: stopped.signal });
    const clock = setInterval(() => {
      const isSpeaking = call.status.value.kind === "live" && call.conversation.value.activity === "speaking";
      if (!isSpeaking) setIdleS((seconds) => seconds + 1);
    }, 1000);
    return () => {
      stopped.abort();
      clearInterval(clock);
    };
  }, [call]);

  return [Math.ceil(timeoutS - idleS), () => setIdleS(0)];
}
