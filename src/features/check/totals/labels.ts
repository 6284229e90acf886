// Finds, in one line of words, the size that it names and the numbers that it calls totals.

export interface Labelled {
  readonly size?: number;
  readonly totals: readonly { readonly said: bigint; readonly isOfClasses: boolean }[];
}

const SOLUTIONS =
  "solutions|solution\\(s\\)|solns|ways|placements|arrangements|configurations|answers|lösungen|soluciones|soluções|soluzioni|oplossingen|rozwiąza\\p{L}*|решени[йя]|解|方案|摆法|放法|通り";
const NAMES_SOLUTIONS = new RegExp(`${SOLUTIONS}|solution.?count`, "iu");
/** After a number: "distinct solutions", "种解法". */
const COUNTS_SOLUTIONS = new RegExp(
  `^\\s*(?:[a-z]+\\s+){0,2}(?:${SOLUTIONS})|^\\s*[个种種组]?(?:不同的?)?(?:${SOLUTIONS})`,
  "iu",
);
/** A label with no word for solutions may have nothing but these. */
const BARE_TOTAL =
  /\b(?:total|count|answer|found|unique|distinct|fundamental|anzahl|gesamt)\b|всего|总数|总计|合计|共/iu;
const FILLER = /\b(?:the|of|is|are|for|n|queens?|board|size|number|all|with|on|a|final)\b/gi;
/** What else programs count, and what makes a count a partial one. */
export const OTHER_THINGS =
  /nodes?|time|steps?|calls?|iterations?|tries|attempts?|backtrack(?!ing)|compar|moves?|check|test|visit|explor|placed|generation|conflict|memory|so far|partial|first|\bper\b|\bmax|limit|reject|invalid|candidate|how many|show|print|\bms\b|\bsec|elapsed|speed|时|节点|次|第|врем/iu;
export const CLASSES = /unique|distinct|fundamental|class|symmetr|本质|独立/i;
const UNIT = /^\s*(?:[mµn]?s\b|sec|milli|micro|%|[kmg]i?b\b|秒|毫秒|of\b|\/\s*\d)/iu;

const SIZE_MENTIONS = [
  /\b(\d+) ?[x×*] ?\1\b/gi,
  /\b(\d+)[ -]?(?:queens|damen|reinas|reines|个?皇后|ферзе)/giu,
  /\b(?:n|size|order|dimension|queens)"?\s?(?:=|:|\?|is|of)?\s{0,9}"?(\d+)\b(?![.,]\d)/gi,
  /\b(?:for|with) (\d+)(?= ?[:=]| is\b)/gi,
  /\b[a-z_]{1,20}\((\d+)\)(?= ?[:=-])/gi,
];
/** A prompt with its answer: "Enter n (4-12): 8". */
const PROMPT = /(?:\b(?:n|size|queens|board|dimension)\b|皇后|大小|размер).{0,40}[:?>=]\s{0,9}(\d+)\s*$/iu;
const NUMBER = /(?<![\w.-])\d{1,3}(?:(?:,\d{3})+|(?:[ '_]\d{3})+)(?!\d|[.,]\d)|(?<![\w.])\d+(?:\.\d+)?/g;

export function labelsIn(line: string): Labelled {
  let size: number | undefined;
  let rest = line;
  for (const mention of SIZE_MENTIONS) {
    rest = rest.replace(mention, (whole: string, n: string, at: number, text: string) => {
      // In "Solutions for 8 queens: 92", the last number is no size.
      if (
        (size !== undefined && Number(n) !== size) ||
        (/^queens/i.test(whole) && NAMES_SOLUTIONS.test(text.slice(0, at)))
      )
        return whole;
      size = Number(n);
      return " n ";
    });
  }
  const numbers = [...rest.matchAll(NUMBER)];
  const totals = numbers.flatMap(({ 0: digits, index }, order) => {
    const previous = numbers[order - 1];
    const before = rest.slice(previous ? previous.index + previous[0].length : 0, index);
    const after = rest.slice(index + digits.length, numbers[order + 1]?.index);
    const label = labelOf(before, after, order + 1 < numbers.length);
    const said = /\.|^0\d/.test(digits) || isBoardOfDigits(digits) ? undefined : BigInt(digits.replace(/\D/g, ""));
    const isSingular = said === 1n && size === 1 && /^\s*solution\b/i.test(after);
    return said !== undefined && (label !== undefined || isSingular)
      ? [{ said, isOfClasses: CLASSES.test(label ?? "") }]
      : [];
  });
  if (totals.length > 0) return { size, totals };
  return {
    totals,
    size: OTHER_THINGS.test(line.replace(/how many/i, ""))
      ? undefined
      : (size ?? (Number(PROMPT.exec(line)?.[1]) || undefined)),
  };
}

export function namesTotal(label: string): boolean {
  if (OTHER_THINGS.test(label)) return false;
  const isBare = !/\p{L}/u.test(label.replace(new RegExp(BARE_TOTAL, "giu"), "").replace(FILLER, ""));
  return NAMES_SOLUTIONS.test(label) || (BARE_TOTAL.test(label) && isBare);
}

/** The words that make a number a total, on either side of it. */
function labelOf(before: string, after: string, isFollowed: boolean): string | undefined {
  const clause = before.replace(/^.*(?:[,;|]|\.\s|\s{3}(?=\S))/, "");
  const noun = COUNTS_SOLUTIONS.exec(after)?.[0];
  if (noun !== undefined)
    return OTHER_THINGS.test(clause + after.replace(/\s(?:in|after|using|with)\s.*|[,;(.].*/, "")) ? undefined : noun;
  if (/^\s*(?:unique|distinct|fundamental)\b/i.test(after)) return after;
  const isInList = isFollowed && /^[\s,;]*$/.test(after);
  const isOfOther = UNIT.test(after) || (!NAMES_SOLUTIONS.test(clause) && /^ ?(?!in\b|for\b|n\b)\p{L}/u.test(after));
  return namesTotal(clause) && !/[[(#]\s*$/.test(clause) && !isInList && !isOfOther ? clause : undefined;
}

/** "Answer: 2413". No number of solutions has each digit once. */
function isBoardOfDigits(digits: string): boolean {
  const sorted = [...digits].toSorted().join("");
  return digits.length > 3 && ("0123456789".startsWith(sorted) || "123456789".startsWith(sorted));
}
