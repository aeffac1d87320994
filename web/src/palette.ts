/** The page's colours, from the one that a clinic chose. */
type Rgb = readonly number[];

const WHITE: Rgb = [255, 255, 255];
const BLACK: Rgb = [0, 0, 0];
const DEFAULT_COLOUR = "#17695f";
/** WCAG's 4.5, with room for the paper being darker than white. */
const CONTRAST = 5.2;

function parse(hex: string): Rgb {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}

function format(colour: Rgb): string {
  return `#${colour.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((channel, at) => Math.round(channel + ((to[at] ?? 0) - channel) * share));
}

function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = parse(hex)
    .map((channel) => channel / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As WCAG defines it, from 1 to 21. */
export function contrast(light: string, dark: string): number {
  return (luminance(light) + 0.05) / (luminance(dark) + 0.05);
}

/** `brand` is the clinic's colour, darkened only as far as text in it, or white text on it, needs. */
export function palette(colour = DEFAULT_COLOUR) {
  const chosen = parse(/^#[0-9a-f]{6}$/i.test(colour) ? colour : DEFAULT_COLOUR);
  let share = 0;
  const tint = format(mix(chosen, WHITE, 0.9));
  while (contrast(tint, format(mix(chosen, BLACK, share))) < CONTRAST) share += 0.01;
  const brand = mix(chosen, BLACK, share);
  return { brand: format(brand), deep: format(mix(brand, BLACK, 0.25)), tint, glow: format(mix(chosen, WHITE, 0.62)) };
}
