import type { VNode } from "preact";
import type { Progress } from "../../runtime/index.js";
import { say } from "../../text/message.js";
import { roughTime } from "../../text/words.js";

interface ProgressLineProps {
  readonly label: string;
  /** Undefined where nothing tells how far the job is. */
  readonly done?: number;
  readonly note: string;
  onCancel(): void;
}

export function ProgressLine({ label, done, note, onCancel }: ProgressLineProps): VNode {
  return (
    <div class="progress-line">
      <progress aria-label={label} value={done} />
      <p class="muted">{note}</p>
      <button type="button" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}

export function withTimeLeft(progress?: Progress): Pick<ProgressLineProps, "done" | "note"> {
  if (!progress) return { done: 0, note: "Starting…" };
  return {
    done: progress.done,
    note: `${Math.floor(progress.done * 100)}%, ${say(roughTime(progress.secondsLeft))} left`,
  };
}
