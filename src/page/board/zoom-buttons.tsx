import type { VNode } from "preact";
import { m } from "../language.js";
import { Button } from "../parts/controls.js";

/** A factor of 0 asks for the whole board. */
export function ZoomButtons({ isWhole, zoom }: { isWhole: boolean; zoom(factor: number): void }): VNode {
  return (
    <>
      <Button class="quiet" label={m.zoom_in()} onClick={() => zoom(2)} />
      <Button class="quiet" label={m.zoom_out()} aria-disabled={isWhole} onClick={() => zoom(0.5)} />
      <Button class="quiet" label={m.zoom_whole()} aria-disabled={isWhole} onClick={() => zoom(0)} />
    </>
  );
}
