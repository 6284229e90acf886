// The page's buttons, fields and switches.

import type { ComponentChildren, ComponentProps, VNode } from "preact";

/** One of several to choose from. Without a label, it shows its value. */
export type Option<Value> = readonly [value: Value, label?: string, isDisabled?: boolean];

interface ChoiceProps<Value, Options> {
  readonly label: string;
  readonly options: Options;
  readonly value: Value;
  onChoose(value: Value): void;
}

interface TextFieldProps {
  readonly label: string;
  readonly size: number;
  readonly inputMode?: "numeric" | "text";
  readonly value: string;
  onText(text: string): void;
}

/** With `aria-disabled` it ignores clicks but keeps the focus, which `disabled` would drop. */
export function Button({ label, onClick, ...rest }: ComponentProps<"button"> & { label: string }): VNode {
  return (
    <button type="button" {...rest} onClick={rest["aria-disabled"] ? undefined : onClick}>
      {label}
    </button>
  );
}

/** Controls that belong together, under a small heading. Put those that share a row in a `<div class="fields">`. */
export function Group({ heading, children }: { heading: string; children: ComponentChildren }): VNode {
  return (
    <section class="group stack" aria-label={heading}>
      <h2>{heading}</h2>
      {children}
    </section>
  );
}

/** A row of buttons, one of which is pressed. */
export function Segments<Value extends string>(props: ChoiceProps<Value, Record<Value, string>>): VNode {
  const { label, options, value, onChoose } = props;
  return (
    <div class="segments" role="group" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <Button key={option} label={options[option]} aria-pressed={option === value} onClick={() => onChoose(option)} />
      ))}
    </div>
  );
}

export function SelectField<Value extends string>(props: ChoiceProps<Value, readonly Option<Value>[]>): VNode {
  const { label, options, value, onChoose } = props;
  return (
    <label class="field">
      {label}
      <select value={value} onChange={(event) => onChoose(event.currentTarget.value as Value)}>
        {options.map(([option, text = option, isDisabled]) => (
          <option key={option} value={option} disabled={isDisabled}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function TextField({ label, onText, inputMode = "numeric", ...rest }: TextFieldProps): VNode {
  const onInput = (event: { currentTarget: HTMLInputElement }): void => onText(event.currentTarget.value);
  return (
    <label class="field">
      {label}
      <input type="text" autocomplete="off" inputMode={inputMode} onInput={onInput} {...rest} />
    </label>
  );
}

export function Switch({
  label,
  isOn,
  onSwitch,
}: {
  label: string;
  isOn: boolean;
  onSwitch(isOn: boolean): void;
}): VNode {
  const onChange = ({ currentTarget: box }: { currentTarget: HTMLInputElement }): void => {
    // The box follows `isOn` alone, as the change may be refused.
    box.checked = isOn;
    onSwitch(!isOn);
  };
  return (
    <label class="switch">
      <input type="checkbox" role="switch" checked={isOn} onChange={onChange} />
      {label}
    </label>
  );
}
