/** The outlines of the portrait's moving features, as SVG paths in millimetres. Eye and brow are the viewer's right. */

import { type Gestures, type Mouth, smileBeside, type VisemeName } from "../pose";

/** `width` is half the mouth's; `lift` and `drop` part the lips; `tongue` raises it; `fullness` scales the lips. */
const AT_REST = { width: 23, lift: 0, drop: 0, jaw: 0, tongue: 0, fullness: 1 };
export type MouthShape = typeof AT_REST & { curl: number };

const SHAPES: Record<VisemeName, Partial<typeof AT_REST>> = {
  sil: {},
  PP: { width: 21.5, fullness: 0.6 },
  FF: { width: 22, lift: 3, drop: 0.4, jaw: 1, fullness: 0.75 },
  TH: { width: 22, lift: 2, drop: 5, jaw: 4, tongue: 8 },
  DD: { lift: 2.2, drop: 4.5, jaw: 2.5, tongue: 4 },
  kk: { lift: 2, drop: 6.5, jaw: 4.5, tongue: 1 },
  CH: { width: 17.5, lift: 3.2, drop: 4.5, jaw: 1, fullness: 1.15 },
  SS: { width: 24, lift: 2.2, drop: 3.6, jaw: 0.3, fullness: 0.9 },
  nn: { width: 22.5, lift: 1.6, drop: 4, jaw: 2.5, tongue: 5 },
  RR: { width: 17, lift: 2, drop: 4, jaw: 3, tongue: 2, fullness: 1.1 },
  aa: { width: 22, lift: 2.8, drop: 12, jaw: 9.5, fullness: 0.9 },
  E: { width: 24.5, lift: 2.4, drop: 7.5, jaw: 5.5, fullness: 0.9 },
  I: { width: 25.5, lift: 2.2, drop: 4.8, jaw: 2.8, fullness: 0.85 },
  O: { width: 15, lift: 2.8, drop: 10, jaw: 8.5, fullness: 1.05 },
  U: { width: 12, lift: 1.2, drop: 4.4, jaw: 5, fullness: 1.2 },
};
const LIP_LINE_Y = 59;

export function shapeMouth(mouth: Mouth, { smile, concern }: Gestures): MouthShape {
  const spread = smileBeside(mouth, smile);
  const shape = { ...AT_REST, curl: 0 };
  for (const [name, weight] of mouth) {
    for (const key of Object.keys(AT_REST) as (keyof typeof AT_REST)[]) {
      shape[key] += weight * ((SHAPES[name][key] ?? AT_REST[key]) - AT_REST[key]);
    }
  }
  shape.curl = (2.6 + 4.2 * spread - 2.6 * concern) * (shape.width / AT_REST.width) ** 2 - 0.25 * shape.drop;
  shape.width += 3 * spread;
  return shape;
}

export function mouthPaths({ width, lift, drop, curl, fullness }: MouthShape) {
  const cornerY = LIP_LINE_Y - curl;
  const [topY, bottomY] = [LIP_LINE_Y - lift, LIP_LINE_Y + drop];
  // A cubic's middle lies three quarters of the way from its ends to its handles.
  const arc = (middleY: number, toX: number, bulge: number) => {
    const handleY = cornerY + (middleY - cornerY) / 0.75;
    return path`C${-toX * bulge} ${handleY} ${toX * bulge} ${handleY} ${toX} ${cornerY}`;
  };
  const start = path`M${-width} ${cornerY}`;
  const bowY = topY - 5.8 * fullness;
  const bow = path`Q${-width * 0.55} ${bowY + 1} -5 ${bowY}Q-2.5 ${bowY} 0 ${bowY + 1.3}Q2.5 ${bowY} 5 ${bowY}`;
  return {
    opening: `${start}${arc(topY, width, 0.45)}${arc(bottomY, -width, 0.5)}Z`,
    upperLip: `${start}${bow}${path`Q${width * 0.55} ${bowY + 1} ${width} ${cornerY}`}${arc(topY, -width, 0.45)}Z`,
    lowerLip: `${start}${arc(bottomY, width, 0.5)}${arc(bottomY + 8.8 * fullness, -width, 0.6)}Z`,
  };
}

export function outlinePath(jaw: number): string {
  const chinY = 98 + 0.6 * jaw;
  return path`M-64-20C-66 20-62 48-49 ${chinY - 30}C-37 ${chinY - 12}-18 ${chinY} 0 ${chinY}S37 ${chinY - 12} 49 ${chinY - 30}C62 48 66 20 64-20 62-110-62-110-64-20Z`;
}

export function eyePaths({ blink, smile, interest }: Gestures) {
  const lowerY = 6.2 - 2.2 * smile;
  const openY = -8.6 - interest;
  const upperY = openY + blink * (lowerY - openY);
  const lid = path`M16 1.6C21 ${upperY} 35 ${upperY - 0.6} 42 -0.4`;
  return {
    eye: lid + path`C37 ${lowerY} 24 ${lowerY} 16 1.6Z`,
    lashes: lid + path`L45 ${-2.8 + 2 * blink}C35 ${upperY - 2.8} 21 ${upperY - 1.8} 16 1.6Z`,
  };
}

export function browPath({ concern, interest }: Gestures): string {
  const innerY = -18.8 - 3.8 * concern - 2 * interest;
  const archY = -23.5 + 1.5 * concern - 3 * interest;
  const tailY = -16 - 1.5 * interest;
  return path`M12.5 ${innerY}C24 ${archY + 2} 38 ${archY - 1} 50 ${tailY}C39 ${archY - 5} 24 ${archY - 2} 13.5 ${innerY - 3.2}Z`;
}

/** Rounds to a tenth of a millimetre, so that a feature that has hardly moved is not painted again. */
export function path(parts: TemplateStringsArray, ...numbers: number[]): string {
  return String.raw(parts, ...numbers.map((value) => value.toFixed(1)));
}
