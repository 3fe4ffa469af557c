import { adminClient } from "@skillbus/operations/client";
import { render } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { SignIn } from "./pages/sign-in.tsx";
import { Shell } from "./shell.tsx";
import { useStored } from "./stored.ts";

/** The key lasts as long as the tab. A sign-in link carries it in the fragment, which no server ever sees. */
function Console() {
  const [{ key, operator }, setLogin] = useStored("login", { key: "", operator: "" });
  useEffect(() => {
    function takeLink() {
      const linked = new URLSearchParams(location.hash.slice(1)).get("key");
      if (!linked) return;
      setLogin({ key: linked, operator });
      location.replace("#/skills");
    }
    takeLink();
    addEventListener("hashchange", takeLink);
    return () => removeEventListener("hashchange", takeLink);
  }, [operator]);

  const connect = (login: { key: string; operator: string }) =>
    adminClient({ url: new URL(".", location.href).href, ...login });
  const client = useMemo(() => connect({ key, operator }), [key, operator]);
  if (key) return <Shell key={key} client={client} signOut={() => setLogin({ key: "", operator })} />;
  return (
    <SignIn
      signIn={(login) =>
        connect(login)
          .overview()
          .then(() => setLogin(login))
      }
    />
  );
}

render(<Console />, document.body);
