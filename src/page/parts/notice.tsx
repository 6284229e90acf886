// The notices and errors that the views show.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Message } from "../../text/index.js";
import { say } from "../language.js";

/** A paragraph that a screen reader announces. An alert also scrolls into view, as it may be below a phone's fold. */
export function Notice({
  text,
  ...rest
}: {
  text: string;
  id?: string;
  class?: string;
  role?: "status" | "alert";
}): VNode {
  const paragraph = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (rest.role === "alert") paragraph.current!.scrollIntoView({ block: "nearest" });
  }, [text, rest.role]);
  return (
    <p ref={paragraph} class="notice" role="status" {...rest}>
      {text}
    </p>
  );
}

export function Problem({ reason }: { reason: Message }): VNode {
  return <Notice class="problem" role="alert" text={say(reason)} />;
}
