import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Board } from "../../board/index.js";
import { boardSvg } from "../../formats/picture.js";
import { m } from "../language.js";
import { Button } from "./controls.js";
import { saveFile } from "./save-file.js";

/** `name` is the file's, without its extension. */
export function SavePicture({ board, name }: { board: Board; name: string }): VNode {
  const [failed, setFailed] = useState(false);
  const svg = (): Blob => new Blob([boardSvg(board)], { type: "image/svg+xml" });
  const savePng = (): Promise<void> =>
    pngOf(svg()).then(
      (png) => saveFile(`${name}.png`, png),
      () => setFailed(true),
    );
  return (
    <>
      <Button class="quiet" label="SVG" aria-label={m.save_svg()} onClick={() => saveFile(`${name}.svg`, svg())} />
      <Button
        class="quiet"
        label={failed ? m.no_png() : "PNG"}
        aria-label={failed ? undefined : m.save_png()}
        onClick={savePng}
      />
    </>
  );
}

async function pngOf(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")!.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}
