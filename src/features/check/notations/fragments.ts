// Cuts a stream of text at its line ends and brackets. So a list of boards reads the same on one line, on many,
// or pretty-printed, and no reader need know of brackets.

import { badInput, plainText } from "../../../text/index.js";

export interface Fragment {
  readonly text: string;
  readonly line: number;
  /** A piece of the text, and where in it the fragment's line starts. */
  readonly source: string;
  readonly start: number;
}

export interface FragmentSink {
  take(fragment: Fragment): void;
  /** A list of lists has closed. */
  end(): void;
  /** Is told of a list that its printer cut short, in place of its fragment. */
  meetCutList(line: number): void;
}

/** The limit for one fragment. It holds a board of ten million in the longest notation. */
const MAX_FRAGMENT_LENGTH = 200_000_000;
const MAX_HELD_LENGTH = 2 ** 16;

const MAX_LINE_LENGTH = 2 ** 12;

const CUT = /[\n[\](){}]/g;
const ONLY_PUNCTUATION = /^[\s,;]*$/;
const WORD = /\p{L}{3}/u;
/** As Prolog and NumPy shorten a long list: [2, 4, 6|...]. */
const ELLIPSIS = /\d ?[,|] ?\.\.\. ?$|\d,? \.\.\.,? {1,9}\d/;
// oxlint-disable-next-line no-control-regex -- a terminal's colour codes
const COLOUR_CODE = /\x1b\[[\d;]{0,40}m/g;
/** Squares drawn as [ ][Q][ ]. */
const BOXED_SQUARES = /(?:\[ ?[^[\]\n] ?\] ?){2,1000}/g;

/** The start of a fragment's whole line, with its brackets. */
export function lineOf({ source, start }: Fragment): string {
  const line = source.slice(start, start + MAX_LINE_LENGTH);
  const end = line.indexOf("\n");
  return end < 0 ? line : line.slice(0, end);
}

/** Equal for lines that differ only in their numbers. */
export function shapeOf(line: string): string {
  return line.replace(/\s*\d+/g, "0");
}

export class Fragmenter {
  private readonly sink: FragmentSink;
  /** The last line of a chunk waits for its end, unless it is very long. */
  private held = "";
  private pending = "";
  private hasContent = false;
  private line = 1;
  private pendingLine = 1;
  private source = "";
  private lineStart = 0;
  private pendingSource = "";
  private pendingStart = 0;
  /** The last bracket, if it opened. */
  private opener = "";

  constructor(sink: FragmentSink) {
    this.sink = sink;
  }

  write(chunk: string): void {
    const text = this.held + chunk;
    const lineEnd = text.lastIndexOf("\n") + 1;
    const end = text.length - lineEnd < MAX_HELD_LENGTH ? lineEnd : text.length - 1;
    this.held = text.slice(end);
    this.scan(text.slice(0, end));
  }

  close(): void {
    this.scan(this.held);
    this.flush();
    this.sink.end();
  }

  private scan(raw: string): void {
    if (raw.includes("\0")) throw badInput("check_not_text");
    let text = plainText(raw);
    // Looking for one character is many times as quick as for a pattern.
    if (text.includes("\r")) text = text.replace(/\r\n?/g, "\n");
    if (text.includes("\x1b")) text = text.replace(COLOUR_CODE, "");
    if (text.includes("["))
      text = text.replace(BOXED_SQUARES, (row) => row.replace(/\[ *\]/g, ". ").replace(/[[\]]/g, " "));
    this.source = text;
    let start = (this.lineStart = 0);
    for (CUT.lastIndex = 0; CUT.test(text); start = CUT.lastIndex) {
      const at = CUT.lastIndex - 1;
      const part = text.slice(start, at);
      this.add(part);
      if (text[at] === "\n") this.endLine(part, at);
      else this.meet(text[at]);
      CUT.lastIndex = at + 1;
    }
    this.add(text.slice(start));
  }

  private add(part: string): void {
    this.pending += part;
    if (!this.hasContent && part !== "" && !ONLY_PUNCTUATION.test(part)) {
      this.hasContent = true;
      this.pendingSource = this.source;
      this.pendingStart = this.lineStart;
    }
    if (this.pending.length <= MAX_FRAGMENT_LENGTH) return;
    throw badInput("check_line_too_long", { line: this.pendingLine });
  }

  /** Only a list goes on in the next line; and not past words or an empty line, in case it is never closed. */
  private endLine(part: string, at: number): void {
    this.line++;
    this.lineStart = at + 1;
    const goesOn = this.opener === "[" && !WORD.test(part) && (part.trim() !== "" || !this.hasContent);
    if (goesOn) return this.add(" ");
    this.flush();
    this.opener = "";
  }

  private meet(bracket: string): void {
    const opens = "[({".includes(bracket);
    if (!opens && this.pending.includes("...") && ELLIPSIS.test(this.pending)) {
      this.sink.meetCutList(this.pendingLine);
      this.hasContent = false;
    }
    this.flush();
    if (!opens && this.opener === "") this.sink.end();
    this.opener = opens ? bracket : "";
  }

  private flush(): void {
    const { pending: text, pendingLine: line, hasContent } = this;
    this.pending = "";
    this.hasContent = false;
    this.pendingLine = this.line;
    if (hasContent) this.sink.take({ text, line, source: this.pendingSource, start: this.pendingStart });
  }
}
