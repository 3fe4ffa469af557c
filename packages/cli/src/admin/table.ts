type Cell = string | number | null | undefined;

/** Aligned columns under their names, or `empty` where there are no rows. Put free text last. */
export function table<Row>(rows: Row[], columns: Record<string, (row: Row) => Cell>, empty: string): string {
  if (rows.length === 0) return empty;
  const cells = rows.map((row) => Object.values(columns).map((cell) => String(cell(row) ?? "").replace(/\s+/g, " ")));
  const lines = [Object.keys(columns).map((name) => name.toUpperCase()), ...cells];
  const widths = Object.keys(columns).map((_, column) => Math.max(...lines.map((line) => line[column]?.length ?? 0)));
  const aligned = lines.map((line) => line.map((cell, column) => cell.padEnd(widths[column] ?? 0)));
  return aligned.map((line) => line.join("  ").trimEnd()).join("\n");
}

/** In this machine's time zone. Swedish writes times in the order of ISO 8601. */
export const localTime = (time: string | number) => new Date(time).toLocaleString("sv");
