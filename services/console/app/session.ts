import type { AdminClient } from "@skillbus/operations/client";
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { refreshAll } from "./live.ts";

export type Answer<Name extends keyof AdminClient> = Awaited<ReturnType<AdminClient[Name]>>;

export interface Session extends Answer<"overview"> {
  client: AdminClient;
  announce(text: string): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("Pages belong inside the shell.");
  return session;
}

/** Runs one act at a time. What the act returns is announced, and why it failed is kept for the page to show. */
export function useAct() {
  const { announce } = useSession();
  const [{ busy, error }, setState] = useState<{ busy?: boolean; error?: Error }>({});
  async function run(act: () => Promise<string | undefined>): Promise<void> {
    if (busy) return;
    setState({ busy: true });
    try {
      const done = await act();
      if (done) announce(done);
      setState({});
    } catch (error) {
      setState({ error: error as Error });
    }
    refreshAll();
  }
  return { run, busy: Boolean(busy), error };
}
