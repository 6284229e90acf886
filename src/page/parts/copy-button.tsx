import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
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
    const timer = feedback && setTimeout(() => setFeedback(undefined), FEEDBACK_MS);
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
  const outcome = feedback?.isCopied ? m.copied() : m.copy_refused();
  return (
    <button type="button" class="quiet" onClick={copy}>
      <span aria-live="polite">{feedback?.text === text ? outcome : label}</span>
      <span class="visually-hidden"> {what}</span>
    </button>
  );
}
