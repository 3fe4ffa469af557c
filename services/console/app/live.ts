import { useEffect, useState } from "preact/hooks";

const POLL_MS = 2000;
const changes = new EventTarget();

export interface Live<Data> {
  data?: Data | undefined;
  error?: Error | undefined;
}

/** Makes every view read again now, as after an act. */
export function refreshAll(): void {
  changes.dispatchEvent(new Event("change"));
}

/** Keeps an answer fresh while the tab is in view. Polling needs no state, so any gateway can answer. */
export function useLive<Data>(load: () => Promise<Data>, ...inputs: unknown[]): Live<Data> {
  const asked = JSON.stringify(inputs);
  const [state, setState] = useState<Live<Data> & { asked?: string }>({});
  useEffect(() => {
    let latest = 0;
    let timer: number | undefined;
    async function poll() {
      clearTimeout(timer);
      const mine = ++latest;
      const result: Live<Data> = await load().then(
        (data) => ({ data }),
        (error) => ({ error }),
      );
      if (mine !== latest) return;
      // The last answer stays on the page through an outage, but never under another question.
      setState((old) => ({ data: old.asked === asked ? old.data : undefined, ...result, asked }));
      if (!document.hidden) timer = window.setTimeout(poll, POLL_MS);
    }
    void poll();
    const leaving = new AbortController();
    changes.addEventListener("change", poll, leaving);
    document.addEventListener("visibilitychange", poll, leaving);
    return () => {
      latest++;
      clearTimeout(timer);
      leaving.abort();
    };
  }, [asked]);
  return state.asked === asked ? state : {};
}
