// A button that copies a text, and shows the text if the browser refuses.

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { m } from "../language.js";

const FEEDBACK_MS = 2000;

interface CopyButtonProps {
  readonly text: string;
  readonly label?: string;
  /** Completes the button's name for a screen reader: "solution 3". */
  readonly what: string;
}

export function CopyButton({ text, label = m.copy(), what }: CopyButtonProps): VNode {
  const [feedback, setFeedback] = useState<{ text: string; isCopied: boolean }>();
  useEffect(() => {
    const timer = feedback?.isCopied ? setTimeout(() => setFeedback(undefined), FEEDBACK_MS) : undefined;
    return () => clearTimeout(timer);
  }, [feedback]);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setFeedback({ text, isCopied: true });
    } catch {
      setFeedback({ text, isCopied: false });
    }
  };
  return (
    <>
      <button type="button" class="quiet" data-keeps-menu onClick={copy}>
        <span aria-live="polite">{feedback?.isCopied && feedback.text === text ? m.copied() : label}</span>
        <span class="visually-hidden"> {what}</span>
      </button>
      {feedback?.isCopied === false && <SelectedText text={feedback.text} onLeave={() => setFeedback(undefined)} />}
    </>
  );
}

/** What the clipboard refused, ready for the user's own Copy. */
function SelectedText({ text, onLeave }: { text: string; onLeave(): void }): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    box.current!.focus();
    box.current!.select();
  }, []);
  return (
    <label class="field selected-text">
      {m.copy_refused()}
      <textarea
        ref={box}
        readOnly
        value={text}
        onKeyDown={(event) => event.key === "Escape" && onLeave()}
        onBlur={onLeave}
      />
    </label>
  );
}
