import { NO_COMPILER } from "../tools/natives.js";
import { queens, timeCount } from "../tools/processes.js";
import { row, skip, time, times } from "../tools/report.js";
import { medians } from "../tools/rounds.js";
import { sized } from "../tools/scale.js";

export const title = "one thread, whole process, against native programs";

const SIZES = [
  { n: 18, rounds: 5, min: 7 },
  { n: 19, rounds: 5, min: 7 },
  { n: 20, rounds: 1, min: 8 },
];

export async function run({ natives, peer }) {
  for (const { n, rounds, min } of sized(SIZES, [{ n: 12 }])) {
    const peerLine = peer?.includes("{n}") ? peer.replaceAll("{n}", n) : `${peer} ${n}`;
    const seconds = await medians(rounds, {
      queens: () => timeCount(queens("count", n, "--threads", 1), n),
      peer: peer && (() => timeCount(["sh", "-c", peerLine], n)),
      yardstick: natives.program("count") && (() => natives.timeCount(n)),
    });
    row(`queens count ${n}`, seconds.queens, time);
    const against = (name, native, target) =>
      row(`n = ${n}, speed against ${name}`, native / seconds.queens, times, { ...target, note: time(native) });
    if (seconds.yardstick) against("count.c", seconds.yardstick, { min });
    else skip(`n = ${n}, speed against count.c`, NO_COMPILER);
    if (peer) against("the peer", seconds.peer);
  }
}
