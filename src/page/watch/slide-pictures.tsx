import type { VNode } from "preact";
import { m } from "../language.js";
import { SavePicture } from "../parts/save-picture.js";
import { SLIDE_PALETTE, marksSvg } from "./draw-marks.js";
import type { Look } from "./look.js";
import { marksOf } from "./marks.js";
import { treeSvg } from "./tree-drawing.js";
import type { WatchModel } from "./watch-model.js";

/** Saves what is shown at this step. */
export function SlidePictures({ model, strategy, look }: { model: WatchModel; strategy: string; look: Look }): VNode {
  const { scene, tree, position } = model.state.value;
  const { n } = model.search;
  const picture = (kind: string, what: string, draw: () => string): VNode => (
    <div class="fields">
      <span>{what}</span>
      <SavePicture {...{ what, draw }} name={`queens-${n}-${strategy}-step-${position}-${kind}`} />
    </div>
  );
  return (
    <>
      {picture("board", m.board_at_step(), () => marksSvg(n, marksOf(scene, n, look, SLIDE_PALETTE)))}
      {tree && picture("tree", m.tree(), () => treeSvg(tree, n))}
    </>
  );
}
