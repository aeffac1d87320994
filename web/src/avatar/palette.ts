import type { AvatarSettings } from "../contract";

export type Palette = Record<"skin" | "hair" | "clothes", string>;

/** The tenant's colours, and the built-in ones where it chose none. */
export function paletteOf({ skin, hair, clothes }: Partial<AvatarSettings> = {}): Palette {
  return { skin: skin ?? "#e0b096", hair: hair ?? "#4a3226", clothes: clothes ?? "#2f4a6b" };
}
