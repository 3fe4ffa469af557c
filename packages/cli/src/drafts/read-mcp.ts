import { Client, StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { UsageError } from "@skillbus/runtime";
import manifest from "../../../../package.json" with { type: "json" };
import { ForeignTool, type Source } from "./foreign-tool.ts";

/** A draft names its secrets and never holds them. */
const placeholder = (name: string) => `\${${name}}`;

export const bearerHeader = (token: string) => ({ Authorization: `Bearer ${token}` });

function readVariable(name: string): string {
  const value = process.env[name]?.trim();
  if (!value) throw new UsageError(`${name} is not set.`);
  return value;
}

export async function readMcpUrl(address: string, variable: string, tokenEnv: string | undefined): Promise<Source> {
  if (!URL.canParse(address)) throw new UsageError("The MCP server's URL is malformed.");
  const url = new URL(address);
  if (url.username) throw new UsageError("Leave the password out of the URL, and name a token with --token-env.");
  const requestInit = tokenEnv ? { headers: bearerHeader(readVariable(tokenEnv)) } : {};
  const tools = await listTools(new StreamableHTTPClientTransport(url, { requestInit }), url.origin);
  const headers = tokenEnv ? bearerHeader(placeholder(tokenEnv)) : undefined;
  // Hosted servers often carry a key in the query.
  const mayHoldKey = url.search !== "";
  return {
    tools,
    variables: mayHoldKey ? [variable] : [],
    settingsFor: ({ name }) => ({ mcp: { url: mayHoldKey ? placeholder(variable) : url.href, headers, tool: name } }),
  };
}

export async function readMcpCommand([command = "", ...args]: string[], passed: string[]): Promise<Source> {
  const envOf = (value: (name: string) => string) => Object.fromEntries(passed.map((name) => [name, value(name)]));
  const tools = await listTools(new StdioClientTransport({ command, args, env: envOf(readVariable) }), command);
  const env = passed.length > 0 ? envOf(placeholder) : undefined;
  return { tools, variables: passed, settingsFor: ({ name }) => ({ mcp: { command, args, env, tool: name } }) };
}

async function listTools(transport: Transport, server: string): Promise<ForeignTool[]> {
  const client = new Client({ name: "skillbus", version: manifest.version }, { versionNegotiation: { mode: "auto" } });
  try {
    await client.connect(transport);
    return (await client.listTools()).tools.map((tool) => ForeignTool.parse(tool));
  } catch (error) {
    throw new UsageError(`${server}: cannot list the MCP server's tools: ${(error as Error).message}`);
  } finally {
    await client.close();
  }
}
