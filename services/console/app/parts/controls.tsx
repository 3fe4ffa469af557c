import type { ComponentChildren } from "preact";

interface ChoicesProps<Value> {
  label: string;
  values: readonly Value[];
  chosen: Value;
  choose(value: Value): void;
  name?(value: Value): string;
}

export function Choices<Value extends string>({ label, values, chosen, choose, name = String }: ChoicesProps<Value>) {
  return (
    <fieldset class="choices" aria-label={label}>
      {values.map((value) => (
        <button key={value} type="button" aria-pressed={value === chosen} onClick={() => choose(value)}>
          {name(value)}
        </button>
      ))}
    </fieldset>
  );
}

interface FormProps {
  class?: string;
  /** Gets the fields that are filled in, and the name and value of the button that was pressed. */
  submit(fields: Record<string, string | undefined>, form: HTMLFormElement): void;
  children: ComponentChildren;
}

export function Form({ submit, ...rest }: FormProps) {
  return (
    <form
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        const fields = [...new FormData(event.currentTarget, event.submitter)].filter(([, value]) => value !== "");
        submit(Object.fromEntries(fields.map(([name, value]) => [name, String(value)])), event.currentTarget);
      }}
    />
  );
}

interface SelectProps {
  name: string;
  label: string;
  values: readonly string[];
  chosen?: string | undefined;
  required?: boolean;
  /** Submits its form as soon as it changes. */
  eager?: boolean;
}

/** The label doubles as the option for no choice. */
export function Select({ label, values, chosen, eager, ...rest }: SelectProps) {
  return (
    <select {...rest} aria-label={label} onChange={(event) => eager && event.currentTarget.form?.requestSubmit()}>
      <option value="">{label}</option>
      {values.map((value) => (
        <option key={value} selected={value === chosen || undefined}>
          {value}
        </option>
      ))}
    </select>
  );
}
