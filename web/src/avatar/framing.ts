/** Which part of the figure a container shows. Both faces use it, so that one can replace the other in place. */

import { ramp } from "./easing";

/** In millimetres on the figure, with the origin between the eyes and y downwards. Centred on x = 0. */
export interface Frame {
  topMm: number;
  widthMm: number;
  heightMm: number;
}

const HEADROOM_MM = -150;
/** Both figures end here, so no frame may reach lower. */
const WAIST_MM = 330;
const NARROWEST_MM = 290;
/** A small container shows head and collar, so that the lips stay readable; a large one shows the bust. */
const HEIGHT_MM = { small: 350, large: 430 };
const HEIGHT_PX = { small: 200, large: 700 };

export function frameFor(widthPx: number, heightPx: number): Frame {
  const aspect = widthPx / heightPx;
  const largeness = ramp(heightPx, HEIGHT_PX.small, HEIGHT_PX.large);
  const wantedMm = HEIGHT_MM.small + largeness * (HEIGHT_MM.large - HEIGHT_MM.small);
  const heightMm = Math.max(NARROWEST_MM / aspect, wantedMm);
  return { topMm: Math.min(HEADROOM_MM, WAIST_MM - heightMm), widthMm: heightMm * aspect, heightMm };
}
