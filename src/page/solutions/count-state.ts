import type { CountRequest, CountResult } from "../../features/count/index.js";
import type { Progress } from "../../runtime/index.js";
import type { Message } from "../../text/message.js";

export interface PageCountRequest extends CountRequest {
  /** Lets the page take the GPU in place of the engine, where that is quicker. */
  readonly mayUseGpu?: boolean;
}

export type CountState =
  | { readonly phase: "idle" }
  /** `done` is above 0 for a count that is paused, or was cut off. */
  | {
      readonly phase: "offered";
      readonly seconds: number;
      readonly isMeasured: boolean;
      readonly done: number;
      readonly wasCancelled: boolean;
    }
  | { readonly phase: "counting"; readonly progress?: Progress; readonly isLong?: boolean }
  | { readonly phase: "elsewhere"; readonly done: number }
  | { readonly phase: "counted"; readonly result: CountResult; readonly isLong: boolean; readonly wasSaved: boolean }
  | { readonly phase: "refused" | "failed"; readonly problem: Message };
