const UNITS = ["B", "kB", "MB", "GB", "TB", "PB"];

export function describeBytes(bytes: number): string {
  const power = bytes < 1000 ? 0 : Math.floor(Math.log10(bytes) / 3);
  return `${Number((bytes / 1000 ** power).toFixed(1))} ${UNITS[power]}`;
}
