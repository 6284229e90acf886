// @module-tag slow
// Holds the published types, the functions and docs/library.md to each other.

import { readFileSync } from "node:fs";
import { relative } from "node:path";
import ts from "typescript-5.9";
import { expect, test } from "vitest";
import * as queens from "../../dist/library/index.js";
import { ENGINES } from "../../src/features/count/index.js";
import { FORMATS } from "../../src/formats/registry.js";
import { STRATEGIES } from "../../src/features/trace/index.js";

const FUNCTIONS = { ...queens };
const ENTRY = "dist/library/index.d.ts";
const program = ts.createProgram([ENTRY], { module: ts.ModuleKind.NodeNext, lib: ["lib.es5.d.ts"], types: [] });
const checker = program.getTypeChecker();
const published = program.getSourceFiles().filter((file) => !program.isSourceFileDefaultLibrary(file));
const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(ENTRY)));
const nodes = published.flatMap(nodesIn);
const DOC = readFileSync("docs/library.md", "utf8");

function nodesIn(node) {
  return [
    node,
    ...node
      .getChildren()
      .filter((child) => !ts.isJSDoc(child))
      .flatMap(nodesIn),
  ];
}

const isDeclaration = (node) =>
  [ts.isFunctionDeclaration, ts.isClassDeclaration, ts.isInterfaceDeclaration, ts.isTypeAliasDeclaration].some((is) =>
    is(node),
  );
const namesOf = (things) => things.map(({ name }) => name.text ?? name).toSorted();
const quotedIn = (text) => Array.from(text.matchAll(/`([\w-]+)`/g), ([, name]) => name);

function choicesOf(name) {
  const { type } = nodes.find((node) => ts.isTypeAliasDeclaration(node) && node.name.text === name);
  return type.types.map(({ literal }) => literal.text).toSorted();
}

test("the types show nothing of the insides, and export all that they declare", () => {
  const paths = published.map(({ fileName }) => relative("dist", fileName).replaceAll("\\", "/"));
  expect(paths.filter((path) => !path.startsWith("library/"))).toEqual(["text/queens-error.d.ts"]);
  expect(namesOf(nodes.filter(isDeclaration))).toEqual(namesOf(exported));
});

test("every function, type, option and field has a doc comment", () => {
  const named = nodes.filter(
    (node) => isDeclaration(node) || ts.isPropertySignature(node) || ts.isPropertyDeclaration(node),
  );
  expect(named.length).toBeGreaterThan(100);
  expect(namesOf(named.filter((node) => ts.getJSDocCommentsAndTags(node).length === 0))).toEqual([]);
});

test("the types name every engine, format and strategy, and the docs every error code", () => {
  expect(["EngineName", "FormatName", "StrategyName"].map(choicesOf)).toEqual(
    [ENGINES, FORMATS, STRATEGIES].map(namesOf),
  );
  expect(quotedIn(/whose `code` is ([^.]*)/.exec(DOC)[1]).toSorted()).toEqual(choicesOf("ErrorCode"));
});

/** Each row of the two tables, with the options that the sentence above the first gives to all of its rows. */
const DOCUMENTED = Array.from(DOC.matchAll(/^\| `(\w+)\((.*?)\)` *\|(.*?)\|/gm), (row) => {
  const [, name, parameters, options] = row;
  const isSynchronous = row.index > DOC.indexOf("These functions are synchronous");
  const shared = ["solve", "hint"].includes(name) ? ["signal"] : ["signal", "threads", "onProgress"];
  const arity = parameters.match(/\w+/g)?.length ?? 0;
  return { name, arity, options: [...quotedIn(options), ...(isSynchronous ? [] : shared)].toSorted() };
});

test("the docs list every function", () => {
  const functions = namesOf(nodes.filter(ts.isFunctionDeclaration));
  expect(namesOf(DOCUMENTED)).toEqual(functions);
  expect(Object.keys(queens).toSorted()).toEqual(["QueensError", ...functions]);
});

test.each(DOCUMENTED)("$name takes the options that its type and the docs list", async ({ name, arity, options }) => {
  const { parameters } = nodes.find((node) => ts.isFunctionDeclaration(node) && node.name.text === name);
  const typed = parameters[arity] && checker.getTypeFromTypeNode(parameters[arity].type).getProperties();
  expect(namesOf(typed ?? [])).toEqual(options);
  if (!typed) return;
  // The refusal of an unknown option lists those that the call takes.
  const call = async () => (await FUNCTIONS[name](...Array(arity).fill(5), { unknown: 1 })).next();
  const { message } = await call().catch((error) => error);
  expect(/: use (.*)\.$/.exec(message)[1].split(", ").toSorted()).toEqual(options);
});
