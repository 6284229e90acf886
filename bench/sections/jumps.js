import { COUNTS } from "../../test/support/published.js";
import { queens, runProcess, timeCount } from "../tools/processes.js";
import { row, time, times } from "../tools/report.js";
import { medians } from "../tools/rounds.js";
import { sized } from "../tools/scale.js";

export const title = "the slowest of five jumps against the count; one thread, whole process";

const SIZES = sized([16, 17, 18], [12]);
/** Hundredths of the way through the order. The middle is furthest from both ends. */
const PLACES = sized([2n, 17n, 33n, 50n, 71n], [33n]);

export async function run() {
  for (const n of SIZES) {
    const { count } = await medians(3, { count: () => timeCount(queens("count", n, "--threads", 1), n) });
    const trips = [];
    for (const place of PLACES) trips.push(await thereAndBack(n, (COUNTS[n] * place) / 100n));
    for (const [way, target] of [["jump", { max: 30 }], ["numbering"]]) {
      const slowest = Math.max(...trips.map((trip) => trip[way]));
      row(`n = ${n}, ${way}`, slowest / count, times, { ...target, note: `${time(slowest)} against ${time(count)}` });
    }
  }
}

async function thereAndBack(n, number) {
  const there = await runProcess(queens("list", n, "--from", number, "--limit", 1, "-f", "columns", "--threads", 1));
  const back = await runProcess(queens("number", there.output, "--threads", 1));
  if (BigInt(back.output) !== number) throw new Error(`Solution ${number} of n = ${n} came back as ${back.output}`);
  return { jump: there.seconds, numbering: back.seconds };
}
