// The syntax that JSON, MiniZinc's .dzn and CSPLib's .param have in common: names, each with a number or a list.

import { type Message, message, quote } from "../../text/index.js";
import { badLine } from "./bad-line.js";

/** A list's numbers are kept flat, as a large file has millions. */
export interface Definition {
  readonly line: number;
  readonly isList: boolean;
  readonly numbers: number[];
  /** The line of each number. */
  readonly lines: number[];
  /** The first thing in the value that is not a number in a pair, with its line. */
  flaw?: readonly [line: number, cause: Message];
}

const MAX_DEPTH = 16;
const CLOSERS: Record<string, string | undefined> = { "[": "]", "(": ")", "{": "}" };
const FILLER = /\s+|[$%#].*|\/\/.*|\/\*[^]*?\*\/|language\s+essence.*/iy;
const COLON = /\s*:/y;
const TOKEN = /[-+]?\d[\w.]*|[a-z_]\w*|"[^"\n]*"|'[^'\n]*'|[^]/iuy;

class Tokens {
  /** Empty at the end. */
  token = "";
  line = 1;
  private readonly text: string;
  private at = 0;

  constructor(text: string) {
    this.text = text;
    this.next();
  }

  next(): string {
    const { token, text } = this;
    for (let filler = this.match(FILLER); filler; filler = this.match(FILLER)) {
      for (let at = filler.indexOf("\n"); at >= 0 && this.at < text.length; at = filler.indexOf("\n", at + 1))
        this.line++;
    }
    this.token = this.match(TOKEN);
    if (this.token === "/" && text[this.at] === "*") throw badLine(this.line, message("file_open_comment"));
    return token;
  }

  skip(...tokens: string[]): boolean {
    return tokens.includes(this.token.toLowerCase()) && this.next() !== "";
  }

  isHeading(): boolean {
    COLON.lastIndex = this.at;
    return COLON.test(this.text);
  }

  private match(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    return pattern.test(this.text) ? this.text.slice(this.at, (this.at = pattern.lastIndex)) : "";
  }
}

/** By name, in lower case. `isJson` if braces enclose them all. */
export function readDefinitions(text: string): { definitions: Map<string, Definition>; isJson: boolean } {
  const tokens = new Tokens(text);
  const definitions = new Map<string, Definition>();
  const isJson = tokens.skip("{");
  const isAtEnd = (): boolean => (isJson ? tokens.skip("}") : tokens.token === "");
  while (!isAtEnd()) {
    tokens.skip("letting");
    const { line, token } = tokens;
    const written = /^(?:"([^"]*)"|'([^']*)'|([a-z_$]\w*))$/i.exec(token)?.slice(1).join("").toLowerCase();
    // A puzzle object's field has the long name.
    const name = written === "diagonals" ? "diags" : written;
    if (name === undefined) throw unexpected(tokens, message(isJson ? "wanted_name_or_end" : "wanted_name"));
    tokens.next();
    if (!tokens.skip("=", ":", "be"))
      throw unexpected(tokens, message("wanted_sign", { sign: isJson ? ":" : "=", name: quote(name) }));
    if (definitions.has(name)) throw badLine(line, message("file_twice", { name: quote(name) }));
    const definition: Definition = {
      line,
      isList: CLOSERS[tokens.token] !== undefined || isArray2d(tokens),
      numbers: [],
      lines: [],
    };
    definitions.set(name, definition);
    const { token: value } = tokens;
    if (isArray2d(tokens)) readArray2d(tokens, definition);
    else readValue(tokens, definition, 0);
    if (!isJson && /^[1-9]\d{0,2}\.000$/.test(value))
      definition.flaw ??= [line, message("file_grouped_point", { text: quote(value) })];
    tokens.skip(",", ";");
  }
  if (tokens.token !== "") throw unexpected(tokens, message("wanted_end"));
  return { definitions, isJson };
}

function isArray2d({ token }: Tokens): boolean {
  return token.toLowerCase() === "array2d";
}

/** MiniZinc's array2d(1..2, 1..2, [1, 1, 3, 4]): two ranges, and then the table's numbers in one list. */
function readArray2d(tokens: Tokens, into: Definition): void {
  const { line } = tokens;
  let width = 2;
  for (tokens.next(); tokens.token !== "["; tokens.next()) {
    if (tokens.token === "") throw unexpected(tokens, message("wanted_value"));
    const [, from, to] = /^(\d+)\.\.(\d+)$/.exec(tokens.token) ?? [];
    if (/\w/.test(tokens.token)) width = from ? Number(to) - Number(from) + 1 : 2;
  }
  readValue(tokens, into, 0, true);
  if (!tokens.skip(")")) throw badLine(line, message("file_open_list", { bracket: "(" }));
  if (width !== 2) into.flaw = [line, message("file_odd_pair", { count: width })];
}

function readValue(tokens: Tokens, into: Definition, depth: number, isFlat = false): void {
  const { token, line } = tokens;
  const closer = CLOSERS[token];
  if (!closer) {
    if (!/^[-+"'\w]/.test(token)) throw unexpected(tokens, message("wanted_value"));
    const isNumber = /^(["']?)[-+]?\d+(\.0+)?\1$/.test(tokens.next());
    if (!isNumber) into.flaw ??= [line, message("file_fraction", { text: quote(token.replaceAll('"', "")) })];
    into.numbers.push(Number(token.replace(/["']/g, "")));
    into.lines.push(line);
    return;
  }
  if (depth === MAX_DEPTH) throw badLine(line, message("file_too_deep", { depth: MAX_DEPTH }));
  tokens.next();
  let [loose, isTable] = [0, false];
  const endGroup = (): void => {
    const count = isFlat ? loose % 2 : loose;
    if (count !== 0 && count !== 2) into.flaw ??= [into.lines.at(-1)!, message("file_odd_pair", { count })];
    loose = 0;
  };
  while (!tokens.skip(closer)) {
    // MiniZinc writes a table as [| 1, 2 | 3, 4 |], where a row or a column may have a heading before a colon.
    if (tokens.skip("|")) {
      endGroup();
      isTable = true;
    } else if (isTable && tokens.isHeading()) {
      tokens.next();
      tokens.next();
    } else if (tokens.token === "") throw badLine(line, message("file_open_list", { bracket: token }));
    else {
      if (!CLOSERS[tokens.token]) loose++;
      readValue(tokens, into, depth + 1);
      tokens.skip(",", ":");
    }
  }
  endGroup();
}

function unexpected({ token, line }: Tokens, wanted: Message): Error {
  return badLine(
    line,
    token === "" ? message("file_ends", { wanted }) : message("file_unexpected", { found: quote(token), wanted }),
  );
}
