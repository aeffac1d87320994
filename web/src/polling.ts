import { useEffect, useState } from "preact/hooks";
import { Failure } from "./failure";

export interface Polled<Value> {
  /** The latest that arrived, which outlives a failure. */
  value?: Value;
  failure?: Failure;
}

/** Asks now and then every `intervalS`, and at once when a phone is unlocked or the network returns. */
export function usePolled<Value>(ask: () => Promise<Value>, intervalS: number): Polled<Value> {
  const [polled, setPolled] = useState<Polled<Value>>({});
  useEffect(() => {
    const stopped = new AbortController();
    let timer: number | undefined;
    let latest = 0;
    async function poll() {
      const mine = ++latest;
      clearTimeout(timer);
      const answer = await ask().then(
        (value): Polled<Value> => ({ value, failure: undefined }),
        (error): Polled<Value> => ({ failure: Failure.of(error) }),
      );
      if (mine !== latest || stopped.signal.aborted) return;
      setPolled((before) => ({ ...before, ...answer }));
      timer = window.setTimeout(poll, 1000 * (answer.failure?.mayPass ? answer.failure.retryAfterS : intervalS));
    }
    poll();
    addEventListener("online", poll, { signal: stopped.signal });
    document.addEventListener("visibilitychange", poll, { signal: stopped.signal });
    return () => {
      stopped.abort();
      clearTimeout(timer);
    };
  }, [ask, intervalS]);
  return polled;
}
