import { AdminError } from "@skillbus/operations/client";
import { useState } from "preact/hooks";
import { Form } from "../parts/controls.tsx";
import { Brand } from "../parts/icon.tsx";
import { Alert } from "../parts/layout.tsx";

export function SignIn({ signIn }: { signIn(login: { key: string; operator: string }): Promise<void> }) {
  const [error, setError] = useState<Error | undefined>(undefined);
  const explain = (error: Error) =>
    setError(error instanceof AdminError && error.status === 401 ? new Error("That is not the admin key.") : error);
  return (
    <main class="sign-in">
      <Form class="card" submit={({ key = "", operator = "" }) => signIn({ key: key.trim(), operator }).catch(explain)}>
        <Brand />
        <h1>Sign in to the console</h1>
        <label>
          Your name, for the audit log
          <input name="operator" autocomplete="username" maxLength={100} />
        </label>
        <label>
          Admin key
          <input name="key" type="password" autocomplete="current-password" required />
        </label>
        <Alert error={error} />
        <button type="submit" class="primary">
          Sign in
        </button>
        <small>
          The key is the gateway's <code>SKILLBUS_ADMIN_KEY</code>. This tab keeps it until you close it.
        </small>
      </Form>
    </main>
  );
}
