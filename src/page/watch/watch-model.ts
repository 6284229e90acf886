// The state of the search that is being watched, which it keeps in the address.

import { type Signal, signal } from "@preact/signals";
import {
  type AnyStep,
  Player,
  type Scene,
  type Search,
  type Speed,
  StateTree,
  type Step,
  type TreeNode,
} from "../../features/trace/index.js";
import type { Message } from "../../text/index.js";
import { type Address, STEP_NAMES } from "../address.js";
import { attempt } from "../attempt.js";
import type { Pointed } from "./pointing.js";
import { type AnySearch, badStepLink, hasPossibleCounters, stepIn, valuesOf } from "./step-link.js";

interface WatchState {
  readonly step: AnyStep;
  readonly scene: Scene;
  /** For a tree search. */
  readonly tree?: TreeNode;
  readonly stepsSeen: number;
  /** The slider's position. It is ahead of `step` while the search catches up with it. */
  readonly position: number;
  readonly isMoving: boolean;
  /** Whether the last step has been seen. */
  readonly isFinished: boolean;
}

/** The time in each frame for counting the nodes of the tree's folded branches. */
const MEASURE_MS = 2;
/** Unfolding may add so many nodes: the whole tree of n = 8 at rest, and that of n = 6 while it is drawn in each frame. */
const MAX_UNFOLDED_NODES = { resting: 2100, moving: 160 };
/** The search may take this much of a frame in which it is also drawn. */
const SHARED_FRAME_MS = 3;
/** While the search moves, the address follows this often. */
const SAVE_SECONDS = 1;
/** With reduced motion, a moving search is drawn no oftener than this. */
const REDUCED_MOTION_SECONDS = 0.5;

/** One search. It has no clock: the view calls `tick` in each frame while it `isBusy`. */
export class WatchModel {
  readonly state: Signal<WatchState>;
  readonly isBusy: Signal<boolean> = signal(false);
  readonly problem: Signal<Message | undefined> = signal();
  /** The square or the cell of an array that the user points at. */
  readonly pointed: Signal<Pointed | undefined> = signal();
  readonly search: AnySearch;
  private readonly player: Player;
  private readonly tree?: StateTree;
  private readonly save: (values: Address["values"]) => void;
  private savedKey = keyOf({});
  private sinceSave = 0;
  private sinceShow = 0;
  private isDrawPending = false;
  private unfoldedDepth = 0;

  constructor(search: AnySearch, save: (values: Address["values"]) => void) {
    this.search = search;
    this.player = new Player(search as Search);
    this.tree = search.kind === "tree" ? new StateTree(search.rule) : undefined;
    this.save = save;
    this.state = signal(this.snapshot());
  }

  /** Goes to the address's step, unless this model wrote it. */
  follow(values: Address["values"], speed: Speed): void {
    const { player } = this;
    player.speed = speed;
    if (keyOf(values) === this.savedKey) return;
    this.savedKey = keyOf(values);
    const { value: step, problem } = attempt(() => stepIn(this.search, values));
    this.act(() => {
      player.reset();
      if (typeof step === "object") player.jump(step);
      else if (step) player.seek(step);
    });
    this.problem.value = problem;
  }

  unfold(depth: number): void {
    if (depth === this.unfoldedDepth) return;
    this.unfoldedDepth = depth;
    this.state.value = this.snapshot();
    this.tick(0);
  }

  act(action: (player: Player) => void): void {
    this.problem.value = undefined;
    this.pointed.value = undefined;
    action(this.player);
    this.tick(0);
  }

  tick(seconds: number, isMotionReduced = false): void {
    const { player } = this;
    // A slow tick is drawn in the next frame, and the search skips that frame.
    const isDrawFrame = this.isDrawPending && seconds > 0;
    const searchMs = isDrawFrame ? 0 : player.tick(seconds);
    this.isDrawPending = searchMs > SHARED_FRAME_MS;
    if (this.tree && !hasPossibleCounters(player.step as Step)) {
      player.reset();
      this.problem.value = badStepLink(this.search.n).reason;
    }
    this.sinceShow += seconds;
    this.sinceSave += seconds;
    const isDue = !isMotionReduced || !player.isMoving || this.sinceShow >= REDUCED_MOTION_SECONDS;
    if (isDue && !this.isDrawPending) this.show();
    if (!player.isMoving || (player.sought === undefined && this.sinceSave >= SAVE_SECONDS)) this.saveStep();
    this.isBusy.value = player.isMoving || this.isDrawPending || this.tree?.isMeasured === false;
  }

  private show(): void {
    const { player } = this;
    const { step, stepsSeen, isMoving } = this.state.peek();
    const isShown = step === player.step && stepsSeen === player.stepsSeen && isMoving === player.isMoving;
    if (isShown && this.tree?.isMeasured !== false) return;
    this.sinceShow = 0;
    this.state.value = this.snapshot();
  }

  private saveStep(): void {
    const values = valuesOf(this.search, this.player.step);
    this.sinceSave = 0;
    if (keyOf(values) === this.savedKey) return;
    this.savedKey = keyOf(values);
    this.save(values);
  }

  private snapshot(): WatchState {
    const { search, step, furthest, stepsSeen, sought, isMoving } = this.player;
    const maxNodes = MAX_UNFOLDED_NODES[isMoving ? "moving" : "resting"];
    const extent = { furthest: furthest as Step, depth: this.unfoldedDepth, maxNodes };
    const [scene, tree] = [search.sceneOf(step), this.tree?.at(step as Step, MEASURE_MS, extent)];
    return {
      step,
      scene,
      tree,
      stepsSeen,
      position: sought ?? search.indexOf(step),
      isMoving,
      isFinished: search.isLast(furthest),
    };
  }
}

function keyOf(values: Address["values"]): string {
  return JSON.stringify(STEP_NAMES.map((name) => values[name]));
}
