import type { Client } from "@modelcontextprotocol/client";
import type { Params } from "@skillbus/protocol";
import type { Environment } from "@skillbus/runtime";
import type { z } from "zod";
import type { Context } from "../define/context.ts";
import { Mistake, type Path } from "../load/problem.ts";
import type { McpSettings } from "../load/tool-schema.ts";
import { Failure } from "./failure.ts";
import { parseResult } from "./result.ts";
import { allWithSecrets, withSecrets } from "./secrets.ts";

type Server = Omit<z.output<typeof McpSettings>, "tool">;

/** One connection to each MCP server, made at the first call and shared by its tools across reloads. */
export class McpServers {
  readonly #clients = new Map<string, Promise<Client>>();

  tool(name: string, settings: z.output<typeof McpSettings>, timeout: number, env: Environment, at: Path) {
    const server: Server = {
      url: settings.url && withSecrets(settings.url, env, [...at, "url"]),
      command: settings.command && withSecrets(settings.command, env, [...at, "command"]),
      args: settings.args.map((arg) => withSecrets(arg, env, [...at, "args"])),
      headers: allWithSecrets(settings.headers, env, [...at, "headers"]),
      env: allWithSecrets(settings.env, env, [...at, "env"]),
    };
    if (server.url !== undefined && !URL.canParse(server.url))
      throw new Mistake([...at, "url"], "must be an http:// or https:// address.");
    const id = JSON.stringify(server);

    return async (args: unknown, { key, traceparent, signal }: Context): Promise<unknown> => {
      const connection = this.#clients.get(id) ?? this.#connect(id, server);
      const client = await connection.catch((cause) => {
        throw new Failure("tool_unavailable", "cannot reach the MCP server", { transient: true, cause });
      });
      const request = {
        name: settings.tool ?? name,
        arguments: args as Params,
        _meta: { "idempotency-key": key, traceparent },
      };
      const { isError, structuredContent, content } = await client
        .callTool(request, { signal, timeout })
        .catch((error) => {
          // The server may have restarted and forgotten us. Calls still in flight keep the old connection until they end.
          this.#forget(id, connection);
          setTimeout(() => client.close().catch(() => {}), timeout).unref();
          throw error;
        });
      if (isError)
        throw new Failure("tool_rejected", "the MCP tool reported an error", { mayHaveActed: true, fault: false });
      return (
        structuredContent ?? parseResult(content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n"))
      );
    };
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#clients.values()].map(async (client) => (await client).close()));
  }

  #connect(id: string, server: Server): Promise<Client> {
    const forget = () => this.#forget(id, connection);
    const connection = connect(server, forget);
    connection.catch(forget);
    this.#clients.set(id, connection);
    return connection;
  }

  #forget(id: string, connection: Promise<Client>): void {
    if (this.#clients.get(id) === connection) this.#clients.delete(id);
  }
}

async function connect({ url, headers, command = "", args, env }: Server, onClose: () => void): Promise<Client> {
  const sdk = await import("@modelcontextprotocol/client");
  const { StdioClientTransport } = await import("@modelcontextprotocol/client/stdio");
  const client = new sdk.Client({ name: "skillbus", version: "1.0.0" }, { versionNegotiation: { mode: "auto" } });
  await client.connect(
    url
      ? new sdk.StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } })
      : new StdioClientTransport({ command, args, env }),
  );
  client.onclose = onClose;
  return client;
}
