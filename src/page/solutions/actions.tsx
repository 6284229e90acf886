// The row of actions in Solutions: Download, and the menu of rarer ones with the panels that it opens.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { AppModel } from "../app-model.js";
import { m } from "../language.js";
import { Button } from "../parts/controls.js";
import { CopyButton } from "../parts/copy-button.js";
import { Panel } from "../parts/disclosure.js";
import { Menu } from "../parts/menu.js";

interface ActionsProps {
  readonly app: AppModel;
  /** The controls that stand before the menu. */
  readonly children: ComponentChildren;
  /** The menu's items that take the solution along. */
  readonly keepsakes: ComponentChildren;
  /** The menu's item that chooses how many solutions are shown. */
  readonly paging?: ComponentChildren;
  /** The content of the panel on counting, where the page can count. */
  readonly counting?: ComponentChildren;
}

export function Actions({ app, children, keepsakes, paging, counting }: ActionsProps): VNode {
  const [panel, setPanel] = useState<"counting" | "about">();
  const close = (): void => setPanel(undefined);
  return (
    <div class="disclosures actions">
      {children}
      <Menu>
        {keepsakes}
        <CopyButton text={app.router.linkTo()} label={m.copy_link()} what={m.copy_what_board()} />
        <hr />
        {paging}
        {counting && <Button label={m.count_settings()} onClick={() => setPanel("counting")} />}
        <Button label={m.about()} onClick={() => setPanel("about")} />
      </Menu>
      {panel === "counting" && (
        <Panel label={m.count_settings()} isHeaded onClose={close}>
          {counting}
        </Panel>
      )}
      {panel === "about" && (
        <Panel label={m.about()} isHeaded onClose={close}>
          <p>{m.about_order()}</p>
          <p>{m.about_published()}</p>
          <p>{m.privacy()}</p>
        </Panel>
      )}
    </div>
  );
}
