import type { ComponentChildren } from "preact";
import type { Live } from "../live.ts";

interface Titled {
  title: ComponentChildren;
  /** Controls that stand beside the title. */
  tools?: ComponentChildren;
  children?: ComponentChildren;
}

export function Heading({ title, tools, children }: Titled) {
  return (
    <header class="heading">
      <div>
        <h1>{title}</h1>
        <p>{children}</p>
      </div>
      <div class="row">{tools}</div>
    </header>
  );
}

export function Card({ title, tools, children }: Titled) {
  return (
    <section class="card">
      <header>
        <h2>{title}</h2>
        <div class="row">{tools}</div>
      </header>
      {children}
    </section>
  );
}

export function Alert({ error }: { error: Error | undefined }) {
  return error ? (
    <p class="alert" role="alert">
      {error.message}
    </p>
  ) : null;
}

export function Loaded<Data>({ live, children }: { live: Live<Data>; children(data: Data): ComponentChildren }) {
  return (
    <>
      <Alert error={live.error} />
      {live.data === undefined ? !live.error && <p class="empty loading">Loading…</p> : children(live.data)}
    </>
  );
}

interface TableProps<Row> {
  rows: Row[];
  keyOf(row: Row): string | number;
  /** Each column's name, its cell, and a class such as `number` or `wide-only`. */
  columns: [name: string, cell: (row: Row) => ComponentChildren, style?: string][];
  empty: string;
}

export function Table<Row>({ rows, keyOf, columns, empty }: TableProps<Row>) {
  if (rows.length === 0) return <p class="empty">{empty}</p>;
  return (
    <div class="table">
      <table>
        <thead>
          <tr>
            {columns.map(([name, , style]) => (
              <th key={name} class={style}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              {columns.map(([name, cell, style]) => (
                <td key={name} class={style}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Facts({ facts }: { facts: [name: string, value: ComponentChildren][] }) {
  return (
    <dl class="facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
