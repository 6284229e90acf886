// The button that opens the download panel, whose code is fetched only then.

import type { VNode } from "preact";
import type { Puzzle } from "../../board/index.js";
import type { AppModel } from "../app-model.js";
import { m } from "../language.js";
import { Disclosure } from "../parts/disclosure.js";
import { OnDemand } from "../parts/on-demand.js";

const load = async () => (await import("./download-card.js")).DownloadCard;

export function DownloadDisclosure({
  isOffered,
  label = m.download_open(),
  ...props
}: {
  app: AppModel;
  puzzle: Puzzle;
  /** Whether the solutions are listed in order. If not, the file holds examples. */
  isListed: boolean;
  isOffered: boolean;
  label?: string;
}): VNode {
  return (
    <Disclosure class="opens-download" label={label} isOffered={isOffered}>
      <OnDemand load={load} props={props} />
    </Disclosure>
  );
}
