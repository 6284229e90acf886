import type { VNode } from "preact";
import { m } from "../language.js";
import { Button } from "../parts/controls.js";
import type { DownloadModel } from "./download-model.js";

export function DownloadToggle({ model: { isOpen } }: { model: DownloadModel }): VNode {
  return (
    <Button label={m.download_open()} aria-expanded={isOpen.value} onClick={() => (isOpen.value = !isOpen.value)} />
  );
}
