import type { VNode } from "preact";
import type { Message } from "../../text/message.js";
import { say } from "../language.js";

export function Problem({ reason }: { reason: Message }): VNode {
  return (
    <p class="problem" role="alert">
      {say(reason)}
    </p>
  );
}
