// The buttons that save a picture as SVG or PNG.

import type { VNode } from "preact";
import { m } from "../language.js";
import { announce } from "./announce.js";
import { Button } from "./controls.js";
import { saveFile } from "./files.js";

interface SavePictureProps {
  /** The file's, without its extension. */
  readonly name: string;
  /** What is saved, for a screen reader, where a view has several pictures. */
  readonly what?: string;
  draw(): string;
}

export function SavePicture({ name, what, draw }: SavePictureProps): VNode {
  const named = (label: string): string => (what ? `${label} (${what})` : label);
  const svg = (): Blob => svgBlob(draw());
  const savePng = (): Promise<void> =>
    pngOf(svg()).then(
      (png) => saveFile(`${name}.png`, png),
      () => announce(m.no_png()),
    );
  return (
    <>
      <Button class="quiet" label={m.save_png()} aria-label={named(m.save_png())} onClick={savePng} />
      <Button
        class="quiet"
        label={m.save_svg()}
        aria-label={named(m.save_svg())}
        onClick={() => saveFile(`${name}.svg`, svg())}
      />
    </>
  );
}

export function svgBlob(text: string): Blob {
  return new Blob([text], { type: "image/svg+xml" });
}

export async function pngOf(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")!.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}
