import { signal } from "@preact/signals";
import { expect, onTestFinished, test, vi } from "vitest";
import { CompareModel } from "../../src/page/compare/compare-model.js";
import { DownloadModel } from "../../src/page/download/download-model.js";
import { newRuntime } from "../support/hosts.js";

const REQUEST = { from: 8, to: 8, engines: ["bits-ts"], threads: 1, budgetSeconds: 1 };

/** Each kind of other work, with a switch that starts and ends it. */
const WORK = {
  count: ({ counts }, isOn) => (counts[1][1].state.value = { phase: isOn ? "counting" : "idle" }),
  download: ({ download }, isOn) => (download.state.value = { phase: isOn ? "writing" : "idle" }),
  tab: ({ held }, isOn) => (isOn ? held.push({ name: "queens-count 20" }) : held.pop()),
};

/** A model whose timings are made up by `msOf`, which is told how many have been asked for. */
function setUp(msOf) {
  const app = {
    runtime: newRuntime(),
    router: { address: signal({ view: "compare" }) },
    counts: ["solutions", "board"].map((view) => [view, { state: signal({ phase: "idle" }) }]),
    download: new DownloadModel(),
    held: [],
    timings: 0,
  };
  vi.stubGlobal("navigator", { locks: { query: async () => ({ held: app.held }) } });
  onTestFinished(() => void vi.unstubAllGlobals());
  app.runtime.interactive.run = async (name, _, { signal: abort }) => {
    await new Promise(setImmediate);
    abort.throwIfAborted();
    return name === "time" ? { count: 92n, ms: msOf(++app.timings) } : { ms: 1, lostMs: 0 };
  };
  const model = new CompareModel(app);
  const reaches = (state) => vi.waitFor(() => expect(model.state.value).toMatchObject(state), { timeout: 30_000 });
  return { app, model, reaches };
}

test.each(Object.keys(WORK))("nothing is timed while other work runs: %s", async (work) => {
  const { app, model, reaches } = setUp(() => 1);
  WORK[work](app, true);
  model.start(REQUEST);
  await reaches({ phase: "waiting", waitsFor: work });
  expect(app.timings).toBe(0);
  model.cancel();
});

test.each(Object.keys(WORK))("work that starts during a run makes it wait, and begin again: %s", async (work) => {
  let ms = 99;
  const { app, model, reaches } = setUp((timings) => {
    if (timings === 3) WORK[work](app, true);
    return ms;
  });
  model.start(REQUEST);
  await reaches({ phase: "waiting", waitsFor: work });
  expect(app.timings).toBe(3);
  ms = 1;
  WORK[work](app, false);
  await reaches({ phase: "finished" });
  expect(model.state.value.progress.comparison.results[0].samplesMs).toEqual(Array(7).fill(1));
});

test("leaving the view stops a run", async () => {
  const { app, model, reaches } = setUp((timings) => {
    if (timings === 3) app.router.address.value = { view: "solutions" };
    return 1;
  });
  model.start(REQUEST);
  await reaches({ phase: "cancelled" });
  expect(app.timings).toBe(3);
});
