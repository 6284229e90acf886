// Puts a comparison's entrants, findings and gaps into words, for the page, the terminal and Markdown alike.

import { engineNamed } from "../../engines/registry.js";
import { type Message, counted, message, printable, roughTime } from "../../text/index.js";
import { type Figure, figureOf, figureParams, looseTime } from "./figures.js";
import { type Finding, isMostlyStartUp } from "./findings.js";
import { type Comparison, type Drop, type Entrant, type Measurement, isPeer } from "./measurement.js";

/** An entrant's name in plain words. */
export function nameOf({ engine, threads }: Entrant): Message {
  const name = isPeer(engine) ? message("peer_name", { name: engine }) : message("compare_engine", { engine });
  return threads === 1 ? name : message("entrant_threads", { engine: name, threads });
}

/** How many times as fast a finding's second side is, or how many times as slow if it is clearly slower. */
export function speedOf({ ratio, lowRatio, highRatio, tie }: Finding): { way: "faster" | "slower"; figure: Figure } {
  return ratio < 1 && !tie
    ? { way: "slower", figure: figureOf(1 / ratio, 1 / highRatio, 1 / lowRatio) }
    : { way: "faster", figure: figureOf(ratio, lowRatio, highRatio) };
}

/** Whether a ratio's range is too wide to say how large the difference is. */
export function isRough({ low, high }: Figure): boolean {
  return high > 2 * low;
}

export function causeOfDoubt(finding: Finding): Message {
  return message("compare_doubt", { busy: String(finding.busyShare > 0) });
}

export function verdictOf(finding: Finding): Message {
  if (finding.noisy) return message("compare_cannot_tell", { busy: String(finding.busyShare > 0) });
  if (finding.tie) return message("compare_alike");
  const { way, figure } = speedOf(finding);
  return message("compare_verdict", { way, ...figureParams(figure) });
}

export function gainOf({ gain }: Pick<Finding, "gain">): Message {
  return message("compare_gain", { gain });
}

export function pairOf({ before, after, n }: Finding): Message {
  const against = before.engine === after.engine ? counted(1, "thread") : nameOf(before);
  return message("compare_pair", { after: nameOf(after), before: against, n });
}

/** The costs that some rows bear and others do not. */
export function costSentences(comparison: Comparison): Message[] {
  const { results, messagesMs, peers = [] } = comparison;
  const sentences: Message[] = [];
  if (messagesMs !== undefined) sentences.push(message("compare_messages", { time: looseTime(messagesMs) }));
  for (const { name, command, startUpMs } of peers) {
    const last = results.findLast(({ engine }) => engine === name);
    if (!last || startUpMs === undefined) continue;
    sentences.push(message("peer_start_up", { name, command: printable(command), time: looseTime(startUpMs) }));
    if (isMostlyStartUp(last, startUpMs)) sentences.push(message("peer_mostly_start_up"));
  }
  return sentences;
}

export function roundsOf(results: readonly Measurement[]): Message {
  const lengths = results.map(({ samplesMs }) => samplesMs.length);
  const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
  const rounds = counted(most, "round");
  return least === most ? rounds : message("compare_rounds", { least, rounds });
}

export function dropSentence(drop: Drop): Message {
  const { n, expectedSeconds: seconds, reason } = drop;
  const entrant = nameOf(drop);
  if (reason) return message("compare_dropped", { entrant, n, reason });
  if (seconds === null) return message("compare_too_large", { entrant, n, max: engineNamed(drop.engine).maxSize });
  return message("compare_too_slow", { entrant, n, time: secondsOf(seconds) });
}

/** An expected time, in fractions of a second too, as a budget may be that short. */
export function secondsOf(seconds: number): Message {
  return seconds < 10 ? message("about", { amount: `${Number(seconds.toPrecision(2))} s` }) : roughTime(seconds);
}
