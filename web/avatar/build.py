# /// script
# requires-python = ">=3.11"
# dependencies = ["numpy>=2,<3", "pillow>=11", "pip>=24", "pygltflib>=1.16,<2", "scipy>=1.14,<2"]
# ///
"""Builds the built-in avatar: `uv run web/avatar/build.py`. See docs/avatar.md for its sources and their licences.

Lengths are in decimetres, as in MakeHuman, from between the eyes: x to the viewer's right, y up, z towards the viewer.
"""

from pathlib import Path

from body import shape_body
from clothes import make_clothes
from eyes import make_eyeball, make_lashes
from glb import write_glb
from hair import make_hair
from makehuman import fetch_makehuman
from mouth import make_mouth
from roots import make_roots
from shadows import Shadows
from skin import make_earrings, make_skin, shade_skin

OUTPUT = Path(__file__).parents[1] / "src/avatar/stage/receptionist.glb"


def main() -> None:
    body = shape_body(fetch_makehuman())
    skin, hair, clothes = make_skin(body), make_hair(body), make_clothes()
    eyeballs = {"LeftEye": make_eyeball(body, side=1), "RightEye": make_eyeball(body, side=-1)}

    surroundings = Shadows([part.mesh for part in (hair[0], *clothes, *eyeballs.values())])
    skin = shade_skin(skin, surroundings)
    shadows = surroundings.joined_by(skin.mesh)
    write_glb(
        OUTPUT,
        body,
        bending=[skin, make_roots(skin)],
        on_head=[make_mouth(body, skin), make_lashes(body), make_earrings(body), *hair],
        on_chest=[shadows.shade(part, darkest=0.2) for part in clothes],
        eyeballs={name: shadows.shade(part, darkest=0.3) for name, part in eyeballs.items()},
    )
    print(f"Wrote {OUTPUT}: {OUTPUT.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()
