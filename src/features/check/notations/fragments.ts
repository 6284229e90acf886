// Cuts a stream of text at its line ends and brackets. So a list of boards reads the same on one line, on many,
// or pretty-printed, and no reader need know of brackets.

import { badInput, plainText } from "../../../text/index.js";

export interface Fragment {
  readonly text: string;
  readonly line: number;
}

export interface FragmentSink {
  take(fragment: Fragment): void;
  /** A list of lists has closed. */
  end(): void;
}

/** The limit for one fragment. It holds a board of ten million in the longest notation. */
const MAX_FRAGMENT_LENGTH = 200_000_000;
const MAX_HELD_LENGTH = 2 ** 16;

const CUT = /[\n[\](){}]/g;
const ONLY_PUNCTUATION = /^[\s,;]*$/;
const WORD = /\p{L}{3}/u;
// oxlint-disable-next-line no-control-regex -- a terminal's colour codes
const COLOUR_CODE = /\x1b\[[\d;]{0,40}m/g;
/** Squares drawn as [ ][Q][ ]. */
const BOXED_SQUARES = /(?:\[ ?[^[\]\n] ?\] ?){2,1000}/g;

export class Fragmenter {
  private readonly sink: FragmentSink;
  /** The last line of a chunk waits for its end, unless it is very long. */
  private held = "";
  private pending = "";
  private hasContent = false;
  private line = 1;
  private pendingLine = 1;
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
    const text = plainText(raw)
      .replace(/\r\n?/g, "\n")
      .replace(COLOUR_CODE, "")
      .replace(BOXED_SQUARES, (row) => row.replace(/\[ *\]/g, ". ").replace(/[[\]]/g, " "));
    let start = 0;
    for (CUT.lastIndex = 0; CUT.test(text); start = CUT.lastIndex) {
      const at = CUT.lastIndex - 1;
      const part = text.slice(start, at);
      this.add(part);
      if (text[at] === "\n") this.endLine(part);
      else this.meet(text[at]);
      CUT.lastIndex = at + 1;
    }
    this.add(text.slice(start));
  }

  private add(part: string): void {
    this.pending += part;
    this.hasContent ||= !ONLY_PUNCTUATION.test(part);
    if (this.pending.length <= MAX_FRAGMENT_LENGTH) return;
    throw badInput("check_line_too_long", { line: this.pendingLine });
  }

  /** Only a list goes on in the next line; and not past words or an empty line, in case it is never closed. */
  private endLine(part: string): void {
    this.line++;
    const goesOn = this.opener === "[" && !WORD.test(part) && (part.trim() !== "" || !this.hasContent);
    if (goesOn) return this.add(" ");
    this.flush();
    this.opener = "";
  }

  private meet(bracket: string): void {
    const opens = "[({".includes(bracket);
    this.flush();
    if (!opens && this.opener === "") this.sink.end();
    this.opener = opens ? bracket : "";
  }

  private flush(): void {
    const { pending: text, pendingLine: line, hasContent } = this;
    this.pending = "";
    this.hasContent = false;
    this.pendingLine = this.line;
    if (hasContent) this.sink.take({ text, line });
  }
}
