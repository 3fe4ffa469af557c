import { useEffect, useState } from "preact/hooks";

/** State that outlasts a reload. By default it ends with the tab. */
export function useStored<Value>(
  name: string,
  initial: Value,
  storage = sessionStorage,
): [Value, (value: Value) => void] {
  const key = `skillbus.${name}`;
  const [value, setValue] = useState<Value>(() => JSON.parse(storage.getItem(key) ?? "null") ?? initial);
  useEffect(() => storage.setItem(key, JSON.stringify(value)), [value]);
  return [value, setValue];
}
