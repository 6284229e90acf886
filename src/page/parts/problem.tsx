import type { VNode } from "preact";

export function Problem({ sentence }: { sentence: string }): VNode {
  return (
    <p class="problem" role="alert">
      {sentence}
    </p>
  );
}
