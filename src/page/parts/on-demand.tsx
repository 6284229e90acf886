import type { FunctionComponent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { m } from "../language.js";
import { Notice } from "./notice.js";

interface OnDemandProps<Props> {
  readonly load: () => Promise<FunctionComponent<Props>>;
  readonly props: Props;
}

/** A component whose code is fetched when it is first shown. */
export function OnDemand<Props extends object>({ load, props }: OnDemandProps<Props>): VNode | null {
  const [state, setState] = useState<{ Loaded?: FunctionComponent<Props>; failed?: boolean }>({});
  useEffect(() => {
    load().then(
      (Loaded) => setState({ Loaded }),
      () => setState({ failed: true }),
    );
  }, [load]);

  if (state.Loaded) return <state.Loaded {...props} />;
  return state.failed ? <Notice role="alert" text={m.view_not_fetched()} /> : null;
}
