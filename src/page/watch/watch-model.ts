import { type Signal, signal } from "@preact/signals";
import { Player, type Speed, StateTree, type Step, type TreeNode, indexOf } from "../../features/trace/index.js";
import type { Message } from "../../text/message.js";
import { type Address, STEP_NAMES } from "../address.js";
import { read } from "../reading.js";
import { brokenLink, hasPossibleCounters, stepIn, valuesOf } from "./step-link.js";

export interface WatchState {
  readonly step: Step;
  readonly tree: TreeNode;
  readonly stepsSeen: number;
  /** Where the scrubber stands: ahead of the step while that is sought. */
  readonly position: number;
  readonly isMoving: boolean;
}

const MEASURE_MS = 2;
/** The search may take this much of a frame in which it is also drawn. */
const SHARED_FRAME_MS = 3;
/** While the search moves, the address follows this often. */
const SAVE_SECONDS = 1;
/** With reduced motion, a moving search is drawn no oftener than this. */
const STILL_SECONDS = 0.5;

/** One size's search. It has no clock: the view calls `tick` in each frame while it `isBusy`. */
export class WatchModel {
  readonly state: Signal<WatchState>;
  readonly isBusy: Signal<boolean> = signal(false);
  readonly problem: Signal<Message | undefined> = signal();
  private readonly player: Player;
  private readonly tree = new StateTree();
  private readonly save: (values: Address["values"]) => void;
  private savedKey = keyOf({});
  private sinceSave = 0;
  private sinceShow = 0;
  private owesDrawing = false;

  constructor(n: number, save: (values: Address["values"]) => void) {
    this.player = new Player(n);
    this.save = save;
    this.state = signal(this.snapshot());
  }

  /** Goes to the address's step, unless this model wrote it. */
  follow(values: Address["values"], speed: Speed): void {
    const { player } = this;
    player.speed = speed;
    if (keyOf(values) === this.savedKey) return;
    this.savedKey = keyOf(values);
    const { value: step, problem } = read(() => stepIn(player.step.n, values));
    this.act(() => {
      player.reset();
      if (typeof step === "object") player.jump(step);
      else if (step) player.seek(step);
    });
    this.problem.value = problem;
  }

  act(action: (player: Player) => void): void {
    this.problem.value = undefined;
    action(this.player);
    this.tick(0);
  }

  tick(seconds: number, isStill = false): void {
    const { player } = this;
    // After a longer tick the drawing is left to the next frame, in which the search rests.
    this.owesDrawing = !(this.owesDrawing && seconds > 0) && player.tick(seconds) > SHARED_FRAME_MS;
    if (!hasPossibleCounters(player.step)) {
      player.reset();
      this.problem.value = brokenLink(player.step.n).reason;
    }
    this.sinceShow += seconds;
    this.sinceSave += seconds;
    const isDue = !isStill || !player.isMoving || this.sinceShow >= STILL_SECONDS;
    if (isDue && !this.owesDrawing) this.show();
    if (!player.isMoving || (player.sought === undefined && this.sinceSave >= SAVE_SECONDS)) this.saveStep();
    this.isBusy.value = player.isMoving || this.owesDrawing || !this.tree.isMeasured;
  }

  private show(): void {
    const { step, isMoving } = this.state.peek();
    if (step === this.player.step && isMoving === this.player.isMoving && this.tree.isMeasured) return;
    this.sinceShow = 0;
    this.state.value = this.snapshot();
  }

  private saveStep(): void {
    const values = valuesOf(this.player.step);
    this.sinceSave = 0;
    if (keyOf(values) === this.savedKey) return;
    this.savedKey = keyOf(values);
    this.save(values);
  }

  private snapshot(): WatchState {
    const { step, stepsSeen, sought, isMoving } = this.player;
    return { step, tree: this.tree.at(step, MEASURE_MS), stepsSeen, position: sought ?? indexOf(step), isMoving };
  }
}

function keyOf(values: Address["values"]): string {
  return JSON.stringify(STEP_NAMES.map((name) => values[name]));
}
