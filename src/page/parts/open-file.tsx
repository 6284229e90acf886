import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./controls.js";

/** A button that chooses a file. While it is shown, a file may also be dropped anywhere on the page. */
export function OpenFile({ label, onFile }: { label: string; onFile: (file: File) => void }): VNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) onFile(file);
    };
    addEventListener("dragover", onDrag);
    addEventListener("drop", onDrag);
    return () => {
      removeEventListener("dragover", onDrag);
      removeEventListener("drop", onDrag);
    };
  }, [onFile]);

  const onChange = (): void => {
    const [file] = input.current!.files ?? [];
    // The same file can then be chosen again, after it is mended.
    input.current!.value = "";
    if (file) onFile(file);
  };
  return (
    <>
      <Button label={label} onClick={() => input.current!.click()} />
      <input ref={input} type="file" hidden onChange={onChange} />
    </>
  );
}
