// Shows the two programs that are timed, side by side. scripts/searches.js cuts them from the source.

import sources from "#searches/sources";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Search, searchName } from "../../features/compare/index.js";
import { m, paragraph, say } from "../language.js";
import { Segments } from "../parts/controls.js";
import { colourOf } from "./series.js";

const SIDES = [
  { side: "ts", other: "wasm", language: "TypeScript" },
  { side: "wasm", other: "ts", language: "WASM" },
] as const;

export function CodePair({ first = "arrays" }: { first?: Search }): VNode {
  const [search, setSearch] = useState(first);
  const options = { arrays: say(searchName("arrays")), bits: say(searchName("bits")) };
  return (
    <>
      <div class="offer">
        <Segments
          label={m.compare_which_search()}
          options={options}
          value={search}
          onChoose={(it: Search) => setSearch(it)}
        />
        <p class="code-why small">{paragraph(m.code_why({ search }), m.code_differ())}</p>
      </div>
      <div class="code-pair">
        {SIDES.map(({ side, other, language }) => (
          <figure key={side} style={{ "--side-colour": colourOf({ engine: `${search}-${side}`, threads: 1 }) }}>
            <figcaption>
              <strong>{language}</strong> <span class="muted small">{m.code_runs({ side })}</span>
            </figcaption>
            <Listing label={language} source={sources[`${search}-${side}`]} other={sources[`${search}-${other}`]} />
          </figure>
        ))}
      </div>
    </>
  );
}

/** It scrolls on a phone, so it takes the keyboard's focus. */
function Listing({ label, source, other }: { label: string; source: string; other: string }): VNode {
  const shared = new Set(other.split("\n"));
  return (
    <pre lang="en" translate={false} role="group" aria-label={label} tabIndex={0}>
      {source.split("\n").map((line, index) => (
        <code key={index} class={shared.has(line) ? undefined : "differs"}>
          {`${line}\n`}
        </code>
      ))}
    </pre>
  );
}
