/** The mouth for a recording that the page plays itself, so that its place is known without listening. */

import type { Viseme } from "../contract";
import type { Lips } from "./lipsync";
import { Timeline } from "./timeline";

export class Recital {
  private readonly timeline = new Timeline();

  constructor(
    visemes: readonly Viseme[],
    private readonly heardMs: () => number,
  ) {
    this.timeline.add(0, visemes);
  }

  lips(): Lips {
    const atMs = this.heardMs();
    return { viseme: this.timeline.visemeAt(atMs), mouth: this.timeline.mouthAt(atMs) };
  }
}
