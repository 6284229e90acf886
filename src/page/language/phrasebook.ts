// Translates finished English sentences, so that the workers and the modules shared with the command line know
// nothing of languages. A phrasebook has a line `English == translation` for each phrase, without its full stop:
//
//   # solution(s) == {0} 个解        # is a number, ~ a word, and * any text, which is translated in turn
//
// What no phrase matches is cut at its punctuation and tried again; what is still unknown stays English.

interface Pattern {
  /** Its longest fixed part, for a quick first test. */
  readonly clue: string;
  readonly matcher: RegExp;
  readonly translation: string;
}

const BLANKS: Record<string, string> = {
  "#": "(-?\\d(?:[\\d,.]*\\d)?)",
  "~": "([^\\s,:]+)",
  "*": "(.+?)",
  "(s)": "s?",
};
const BLANK = /([#~*]|\(s\))/;
const JOINTS = [
  [": ", "："],
  ["; ", "；"],
  [" · ", " · "],
  [", ", "，"],
] as const;
/** Users' text stands in quotation marks, and is never translated. */
const QUOTED = /"[^"]*"/g;
const FIRST_STAND_IN = 0xe000;
const MAX_REMEMBERED = 5000;

export class Phrasebook {
  private readonly fixed = new Map<string, string>();
  private readonly patterns: Pattern[] = [];
  private readonly remembered = new Map<string, string>();

  constructor(book: string) {
    const lines = book.split("\n").filter((line) => line.includes(" == "));
    for (const [english, translation] of lines
      .map((line) => line.split(" == "))
      .toSorted(([a], [b]) => b.length - a.length)) {
      const parts = english.split(BLANK);
      const source = parts.map((part) => BLANKS[part] ?? part.replace(/[^\w\s]/g, "\\$&")).join("");
      const [clue] = parts.filter((part) => !BLANKS[part]).toSorted((a, b) => b.length - a.length);
      if (parts.length === 1) this.fixed.set(english, translation);
      else this.patterns.push({ clue, matcher: new RegExp(`^${source}$`), translation });
    }
  }

  translate(text: string): string {
    if (!/[a-z]{2}/i.test(text)) return text;
    if (this.remembered.size >= MAX_REMEMBERED) this.remembered.clear();
    if (!this.remembered.has(text)) {
      const quotes: string[] = [];
      const bare = text
        .replaceAll("\u00A0", " ")
        .replace(QUOTED, (quote) => String.fromCharCode(FIRST_STAND_IN + quotes.push(quote) - 1));
      const [, before, body, after] = /^([\s·]*)(.*?)(\s*)$/s.exec(bare)!;
      const translated = body
        .split(/(?<=\.)(?<!\bNo\.) (?=[^a-z\s])/)
        .map((sentence) => this.sentence(sentence))
        .join(" ")
        .replaceAll("。 ", "。");
      this.remembered.set(
        text,
        before +
          translated.replace(/[\uE000-\uE0FF]/g, (it) => quotes[it.charCodeAt(0) - FIRST_STAND_IN] ?? it) +
          after,
      );
    }
    return this.remembered.get(text)!;
  }

  private sentence(english: string): string {
    const phrase = english.replace(/\.$/, "");
    const translated = this.phrase(phrase);
    return translated === phrase ? english : translated + (phrase === english ? "" : "。");
  }

  private phrase(english: string): string {
    if (this.fixed.has(english) || !/[a-z]{2}/i.test(english)) return this.fixed.get(english) ?? english;
    for (const { clue, matcher, translation } of this.patterns) {
      const blanks = english.includes(clue) ? matcher.exec(english)?.slice(1) : undefined;
      if (blanks) return translation.replace(/\{(\d)\}/g, (_, index) => this.phrase(blanks[index]));
    }
    const [joint, translatedJoint] = JOINTS.find(([it]) => english.includes(it)) ?? [];
    if (joint === undefined) return english;
    const at = english.indexOf(joint);
    const parts = [english.slice(0, at), english.slice(at + joint.length)];
    const translated = parts.map((part) => this.phrase(part));
    return translated.every((part, index) => part === parts[index]) ? english : translated.join(translatedJoint);
  }
}
