import { type AdminClient, AdminError } from "@skillbus/operations/client";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLive } from "./live.ts";
import { AuditPage } from "./pages/audit.tsx";
import { CorrectionsPage } from "./pages/corrections.tsx";
import { InboxPage } from "./pages/inbox.tsx";
import { ManagePage } from "./pages/manage.tsx";
import { PlaygroundPage } from "./pages/playground.tsx";
import { SkillPage } from "./pages/skill.tsx";
import { SkillsPage } from "./pages/skills.tsx";
import { TurnPage } from "./pages/turn.tsx";
import { TurnsPage } from "./pages/turns.tsx";
import { Brand, Icon } from "./parts/icon.tsx";
import { Alert } from "./parts/layout.tsx";
import { go, link, type Place, usePlace } from "./place.ts";
import { SessionContext } from "./session.ts";
import { useStored } from "./stored.ts";

const ANNOUNCE_MS = 5000;

const pages = [
  {
    page: "skills",
    title: "Skills",
    show: ({ id, query }: Place) => (id ? <SkillPage name={id} query={query} /> : <SkillsPage query={query} />),
  },
  {
    page: "turns",
    title: "Turns",
    show: ({ id, query }: Place) => (id ? <TurnPage id={id} /> : <TurnsPage query={query} />),
  },
  { page: "inbox", title: "Inbox", show: ({ id, query }: Place) => <InboxPage id={id} query={query} /> },
  { page: "corrections", title: "Corrections", show: () => <CorrectionsPage /> },
  { page: "playground", title: "Playground", show: () => <PlaygroundPage /> },
  { page: "manage", title: "Manage", show: () => <ManagePage /> },
  { page: "audit", title: "Audit log", show: ({ query }: Place) => <AuditPage query={query} /> },
] as const;

export function Shell({ client, signOut }: { client: AdminClient; signOut(): void }) {
  const place = usePlace();
  const { data: overview, error } = useLive(client.overview);
  const [announcement, announce] = useState("");
  const main = useRef<HTMLElement>(null);
  const current = pages.find(({ page }) => page === place.page) ?? pages[0];
  const waiting: Record<string, number | undefined> = {
    inbox: overview?.openCases,
    skills: overview?.openBreakers.length,
  };

  useEffect(() => {
    if (error instanceof AdminError && error.status === 401) signOut();
  }, [error]);
  useEffect(() => {
    document.title = `${current.title} · skillbus`;
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [current, place.id]);
  useEffect(() => {
    const timer = setTimeout(announce, ANNOUNCE_MS, "");
    return () => clearTimeout(timer);
  }, [announcement]);
  useEffect(() => {
    addEventListener("keydown", followShortcut);
    return () => removeEventListener("keydown", followShortcut);
  }, []);

  return (
    <div class="shell">
      <aside>
        <Brand />
        <nav aria-label="Pages">
          {pages.map(({ page, title }, index) => (
            <a
              key={page}
              href={link(page)}
              aria-current={page === current.page ? "page" : undefined}
              aria-keyshortcuts={String(index + 1)}
            >
              <Icon name={page} />
              {title}
              {waiting[page] ? (
                <span class="count">{waiting[page]}</span>
              ) : (
                <span class="shortcut" aria-hidden="true">
                  {index + 1}
                </span>
              )}
            </a>
          ))}
        </nav>
        <footer>
          <span class={`dot ${error ? "bad" : "good"}`}>{error ? "Offline" : "Live"}</span>
          <ThemeSwitch />
          <button type="button" class="quiet" aria-label="Sign out" title="Sign out" onClick={signOut}>
            <Icon name="leave" />
          </button>
        </footer>
      </aside>
      <main ref={main} tabIndex={-1}>
        {overview ? (
          <SessionContext.Provider value={{ ...overview, client, announce }}>
            {current.show(place)}
          </SessionContext.Provider>
        ) : (
          <Alert error={error} />
        )}
      </main>
      <output class="toast">{announcement}</output>
    </div>
  );
}

function ThemeSwitch() {
  const [chosen, choose] = useStored("theme", "", localStorage);
  useEffect(() => {
    document.documentElement.style.colorScheme = chosen;
  }, [chosen]);
  function flip() {
    const dark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    choose(dark ? "light" : "dark");
  }
  return (
    <button type="button" class="quiet" aria-label="Switch theme" title="Switch theme" onClick={flip}>
      <Icon name="theme" />
    </button>
  );
}

/** A digit opens a page, a slash goes to the page's first field, and Escape leaves it. */
function followShortcut(event: KeyboardEvent): void {
  const field = (event.target as Element).closest<HTMLElement>("input, textarea, select");
  if (event.key === "Escape") field?.blur();
  if (field || event.ctrlKey || event.metaKey || event.altKey) return;
  const page = pages[Number(event.key) - 1]?.page;
  if (page) go(page);
  if (event.key !== "/") return;
  event.preventDefault();
  document.querySelector<HTMLElement>("main input, main textarea")?.focus();
}
