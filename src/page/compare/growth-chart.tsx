// Draws each entrant's median time over n, on a log scale.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import {
  type Entrant,
  type Measurement,
  entrantsIn,
  isSameEntrant,
  nameOf,
  sizesIn,
} from "../../features/compare/index.js";
import { exactTime } from "../../text/index.js";
import { m, say } from "../language.js";
import { onAppearanceChange } from "../parts/use-canvas.js";
import { colourOf } from "./series.js";
import "uplot/dist/uPlot.min.css";

import UPlot from "uplot";

const HEIGHT = 320;

export function GrowthChart({ results }: { results: readonly Measurement[] }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const plot = useRef<UPlot>(null);
  const entrants = entrantsIn(results);

  useEffect(() => {
    const element = box.current!;
    const chart = new UPlot(optionsFor(entrants, element), dataOf(results), element);
    plot.current = chart;
    const stop = onAppearanceChange(element, () => {
      chart.setSize({ width: element.clientWidth, height: HEIGHT });
      chart.redraw();
    });
    return () => {
      stop();
      chart.destroy();
    };
  }, [entrants.map((entrant) => say(nameOf(entrant))).join()]);
  useEffect(() => plot.current?.setData(dataOf(results)), [results]);

  return (
    <section class="growth" aria-labelledby="growth-heading">
      <header>
        <h4 id="growth-heading">{m.growth_heading()}</h4>
        <p class="muted small">{m.growth()}</p>
      </header>
      <div ref={box} />
    </section>
  );
}

function dataOf(results: readonly Measurement[]): UPlot.AlignedData {
  const sizes = sizesIn(results);
  const timesOf = (entrant: Entrant): (number | null)[] =>
    sizes.map((n) => results.find((result) => result.n === n && isSameEntrant(result, entrant))?.medianMs ?? null);
  return [sizes, ...entrantsIn(results).map(timesOf)];
}

function optionsFor(entrants: readonly Entrant[], element: HTMLElement): UPlot.Options {
  const themed = (name: string) => (): string => getComputedStyle(element).getPropertyValue(name);
  const axis = { stroke: themed("--muted"), grid: { stroke: themed("--line"), width: 1 }, ticks: { show: false } };
  const powersOfTen = (_: UPlot, splits: number[]): (number | null)[] =>
    splits.map((ms) => (Math.abs(Math.log10(ms) - Math.round(Math.log10(ms))) < 1e-9 ? ms : null));
  return {
    width: element.clientWidth,
    height: HEIGHT,
    // The table above has the figures, with their ranges.
    cursor: { show: false },
    legend: { live: false },
    scales: { x: { time: false, range: (_, min, max) => [min - 0.3, max + 0.3] }, y: { distr: 3 } },
    axes: [
      { ...axis, incrs: [1, 2, 4], size: 30 },
      {
        ...axis,
        size: 70,
        filter: powersOfTen,
        grid: { ...axis.grid, filter: powersOfTen },
        values: (_, splits) => splits.map((ms) => ms && exactTime(ms)),
      },
    ],
    series: [
      {},
      ...entrants.map((entrant) => ({
        label: say(nameOf(entrant)),
        stroke: colourOf(entrant),
        width: 2,
        points: { show: true, fill: colourOf(entrant) },
      })),
    ],
  };
}
