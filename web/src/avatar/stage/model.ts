/** Loads a GLB under a content security policy that forbids `blob:`. */

import { type Group, Texture } from "three";
import { GLTFLoader, type GLTFLoaderPlugin, type GLTFParser } from "three/addons/loaders/GLTFLoader.js";

export async function loadModel(url: string): Promise<Group> {
  return (await new GLTFLoader().register(embeddedImages).loadAsync(url)).scene;
}

/** The stock loader fetches each embedded image from a `blob:` URL. This decodes its bytes directly. */
function embeddedImages(parser: GLTFParser): GLTFLoaderPlugin {
  parser.loadImageSource = async (index) => {
    const { bufferView, mimeType } = parser.json.images[index];
    const image = new Blob([await parser.getDependency("bufferView", bufferView)], { type: mimeType });
    const texture = new Texture(
      await createImageBitmap(image, { premultiplyAlpha: "none", colorSpaceConversion: "none" }),
    );
    texture.needsUpdate = true;
    return texture;
  };
  return { name: "embedded_images" };
}
