/** Colours the built-in figure, and gives its skin, hair and eyes what a standard material lacks. */

import { Mesh, type MeshStandardMaterial, type Object3D } from "three";
import type { Palette } from "../palette";

/** Light passes through skin, and reddens the edge of each shadow. Where baked shadow is deep, nothing shines. */
const SKIN = /* glsl */ `
  for (int i = 0; i < 2; i++) {
    float facing = dot(normal, directionalLights[i].direction);
    float bleed = max((facing + 0.5) / 1.5, 0.0) - max(facing, 0.0);
    outgoingLight += diffuseColor.rgb * directionalLights[i].color * vec3(0.3, 0.15, 0.11) * bleed;
  }
  outgoingLight -= totalSpecular * (1.0 - (0.35 + 0.6 * diffuse.r) * smoothstep(0.02, 0.35, vColor.r));`;

/** Kajiya-Kay: a white band and a wider coloured one across the strands, each strand shifting them a little. */
const HAIR = /* glsl */ `
  float strand = sampledDiffuseColor.r;
  vec3 halfway = normalize(directionalLights[0].direction + geometryViewDir);
  float along = dot(normalize(normalize(vStrand) + normal * (strand - 0.68) * 0.7), halfway);
  float sheen = max(1.0 - along * along, 0.0);
  vec3 shine = pow(sheen, 40.0) * strand * strand * vec3(0.085, 0.07, 0.06) + pow(sheen, 8.0) * diffuseColor.rgb * 0.55;
  outgoingLight += shine * smoothstep(0.0, 0.8, dot(normal, directionalLights[0].direction)) - totalSpecular;`;

/** The reflection of a soft box, in place of three pinpoints. */
const EYE = /* glsl */ `
  float catchlight = smoothstep(0.994, 0.9975, dot(normal, normalize(geometryViewDir + vec3(-0.36, 0.3, 0.85))));
  outgoingLight += 1.2 * catchlight * vColor.g - totalSpecular;`;

const MATTE = "outgoingLight -= 0.8 * totalSpecular;";

/** By the material names that web/avatar gives. */
const FINISHES: Record<string, { colour?: keyof Palette; shading?: string }> = {
  skin: { colour: "skin", shading: SKIN },
  roots: { colour: "hair", shading: MATTE },
  hair: { colour: "hair", shading: HAIR },
  locks: { colour: "hair", shading: HAIR },
  jacket: { colour: "clothes" },
  eye: { shading: EYE },
  mouth: { shading: MATTE },
  lashes: { shading: MATTE },
};

export function dress(model: Object3D, palette: Palette): void {
  model.traverse((node) => {
    if (!(node instanceof Mesh)) return;
    const material: MeshStandardMaterial = node.material;
    const { colour, shading } = FINISHES[material.name] ?? {};
    if (colour) material.color.set(palette[colour]);
    if (shading) shade(material, shading);
    if (material.map) material.map.anisotropy = 4;
    material.forceSinglePass = true;
    node.renderOrder = material.name === "locks" ? 1 : 0; // Over the roots, however the head is turned.
  });
}

function shade(material: MeshStandardMaterial, shading: string): void {
  material.customProgramCacheKey = () => shading;
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace("#include <opaque_fragment>", `${shading}\n$&`);
    if (shading !== HAIR) return;
    shader.fragmentShader = `varying vec3 vStrand;\n${shader.fragmentShader}`;
    shader.vertexShader = `attribute vec3 _strand;\nvarying vec3 vStrand;\n${shader.vertexShader}`.replace(
      "#include <begin_vertex>",
      "$&\nvStrand = normalMatrix * _strand;",
    );
  };
}
