import { expect, test } from "vitest";
import { EngineChoice } from "../../src/page/solutions/engine-choice.js";
import { say } from "../../src/text/message.js";
import { newRuntime } from "../support/hosts.js";

/** A machine whose samples take the times given. */
function choiceOn({ cpu, gpu, isSoftware = false }) {
  const runtime = newRuntime();
  runtime.counting.run = async () => ({ seconds: cpu });
  runtime.gpu.run = async (name) => (name === "adapter" ? { name: "Acme", isSoftware } : { seconds: gpu() });
  return new EngineChoice(runtime);
}
const engineOf = (choice, changes) =>
  choice.engineFor({ n: 22, engine: "split", mayUseGpu: true, ...changes }, new AbortController().signal);
const broken = () => {
  throw new Error("lost");
};

test("the GPU is taken only if it is hardware, allowed, working and quicker", async () => {
  const quick = choiceOn({ cpu: 1, gpu: () => 0.01 });
  expect([await engineOf(quick), say(quick.note.value)]).toEqual(["split-gpu", "On the GPU: Acme."]);
  expect(await engineOf(quick, { mayUseGpu: false })).toBe("split");
  expect(await engineOf(quick, { n: 20 })).toBe("split");
  for (const machine of [{ gpu: () => 100 }, { gpu: () => 0.01, isSoftware: true }, { gpu: broken }]) {
    expect(await engineOf(choiceOn({ cpu: 1, ...machine }))).toBe("split");
  }
});
