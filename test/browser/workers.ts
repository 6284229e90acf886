import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { TilePlan } from "../../dist/engines/split/plain/tile-plan.js";
import { standInReply } from "../support/stand-in-engine.js";

/** Runs `code` in each worker of a page or a context, before the worker's own. */
export const inWorkers = (where, code) =>
  where.route("**/assets/worker-*.js", (route) => {
    const own = readFileSync(`dist/site/assets/${basename(route.request().url())}`, "utf8");
    return route.fulfill({ contentType: "text/javascript", body: code + own });
  });

/** Sends each count of this size or more to the test, and the test's reply to the page. */
const relay = (n) => `
  addEventListener("message", async (event) => {
    const [name, task] = event.data.argumentList ?? [];
    if (name?.value !== "count" || task.value.n < ${n}) return;
    event.stopImmediatePropagation();
    const reply = await (await fetch("stand-in", { method: "POST", body: JSON.stringify(event.data) })).json();
    reply.value.value.sum = BigInt(reply.value.value.sum);
    postMessage(reply);
  });`;

/** Has the stand-in engine count this size and those above, up to a share. Returns a function that moves the gate. */
export async function standIn(context, n, share) {
  await inWorkers(context, relay(n));
  await context.route("**/stand-in", async (route) => {
    const reply = await standInReply(route.request().postDataJSON(), () => share);
    await route.fulfill({ body: JSON.stringify(reply, (_, it) => (typeof it === "bigint" ? String(it) : it)) });
  });
  return (next) => void (share = next);
}

/** The real engine counts, but gets no range that starts beyond this share of the count. */
export function holdAt(page, n, share, code = "") {
  const plan = new TilePlan(n);
  const last = [...Array(plan.units).keys()].findLast((unit) => plan.shareBefore(unit) <= share);
  return inWorkers(
    page,
    `addEventListener("message", (event) => {
       if (event.data.argumentList?.[1]?.value.range?.from > ${last}) event.stopImmediatePropagation();
     }); ${code}`,
  );
}

/** Code for a worker that runs `change` on the `reply` to each range of a count. */
export const changingReplies = (change) => `{
  const post = postMessage.bind(self);
  self.postMessage = (reply, ...rest) => {
    if (typeof reply.value?.value?.sum === "bigint") { ${change} }
    post(reply, ...rest);
  };
}`;
