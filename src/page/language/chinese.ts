import { Phrasebook } from "./phrasebook.js";
import board from "./zh/board.txt?raw";
import check from "./zh/check.txt?raw";
import common from "./zh/common.txt?raw";
import compare from "./zh/compare.txt?raw";
import solutions from "./zh/solutions.txt?raw";
import watch from "./zh/watch.txt?raw";

/** Simplified Chinese, written by a language model. */
export const chinese: Phrasebook = new Phrasebook([common, solutions, watch, board, check, compare].join("\n"));
