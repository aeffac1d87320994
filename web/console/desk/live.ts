/** The stream of a page's regions. Each connection begins with all of them, so a break leaves no gap. */

const SILENCE_MS = 5000;
const RETRY_MS = 1000;
const DATA = "data: ";

export type Regions = Record<string, string>;
export type LineState = "live" | "lost" | "logged_out";

export interface Follower {
  onRegions(regions: Regions): void;
  /** With every pulse, and after every failed attempt. */
  onState(state: LineState): void;
}

export async function follow(path: string, follower: Follower): Promise<never> {
  while (true) {
    const state = await read(path, follower).catch((): LineState => "lost");
    // A stream that ends cleanly is asked why at once.
    if (state === "live") continue;
    follower.onState(state);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** By `fetch`, because an `EventSource` tells neither a refusal's status nor of a line that has died in silence. */
async function read(path: string, follower: Follower): Promise<LineState> {
  const line = new AbortController();
  let watchdog = setTimeout(() => line.abort(), SILENCE_MS);
  const reply = await fetch(path, { signal: line.signal, headers: { "x-vivoxx-poll": "1" } });
  if (!reply.ok || !reply.body) return [401, 403, 404].includes(reply.status) ? "logged_out" : "lost";
  const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
  let state: LineState = "lost";
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => line.abort(), SILENCE_MS);
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const data of lines.filter((text) => text.startsWith(DATA))) {
      state = "live";
      follower.onRegions(JSON.parse(data.slice(DATA.length)));
      follower.onState(state);
    }
  }
  return state;
}
