import { useEffect, useState } from "preact/hooks";

export type Query = Record<string, string | undefined>;

/** Where the operator is. It lives in the fragment, so every view can be linked to. */
export interface Place {
  page: string;
  /** A skill's name, or the id of a turn or case. */
  id: string | undefined;
  query: Query;
}

export function link(path: string, query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length > 0 ? `#/${path}?${new URLSearchParams(given)}` : `#/${path}`;
}

export function go(path: string, query?: Query): void {
  location.hash = link(path, query);
}

function readPlace(): Place {
  const [path = "", search] = location.hash.split("?");
  const [, page, id] = path.split("/");
  return { page: page || "skills", id, query: Object.fromEntries(new URLSearchParams(search)) };
}

export function usePlace(): Place {
  const [place, setPlace] = useState(readPlace);
  useEffect(() => {
    const follow = () => setPlace(readPlace());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return place;
}
