import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Call } from "./call";

/** Touches tell the agent this often that someone is there, so that it does not talk over their typing. */
const STAY_EVERY_MS = 4000;

/** Seconds until an idle call is given up. They stand still while the agent speaks or a person has it. */
export function useSecondsLeft(call: Call, timeoutS: number): [secondsLeft: number, stay: () => void] {
  const idleS = useMemo(() => signal(0), [call, call.status.value.kind === "ended"]);
  function stay() {
    idleS.value = 0;
  }

  const { heard } = call.conversation.value;
  useEffect(() => void (heard?.text && stay()), [heard?.text, heard?.turnId]);

  useEffect(() => {
    const stopped = new AbortController();
    let toldAtMs = performance.now();
    function noteTouch() {
      stay();
      if (performance.now() - toldAtMs < STAY_EVERY_MS) return;
      toldAtMs = performance.now();
      call.press("stay");
    }
    // `click`, as a dialog that closed under a finger on its way down would let the tap through.
    for (const type of ["click", "keyup", "input"]) addEventListener(type, noteTouch, { signal: stopped.signal });
    const clock = setInterval(() => {
      const isSpeaking = call.status.value.kind === "live" && call.conversation.value.activity === "speaking";
      if (call.isTakenOver.value) stay();
      else if (!isSpeaking) idleS.value++;
    }, 1000);
    return () => {
      stopped.abort();
      clearInterval(clock);
    };
  }, [idleS]);

  return [Math.ceil(timeoutS - idleS.value), stay];
}
