import type { VNode } from "preact";
import { grouped } from "../../text/index.js";

/** A large number, with its unit beside it. */
export function Figure({ value, unit, isFault }: { value: bigint | number; unit: string; isFault?: boolean }): VNode {
  return (
    <p class={isFault ? "answer is-fault" : "answer"}>
      <strong>{grouped(value)}</strong> {unit}
    </p>
  );
}
