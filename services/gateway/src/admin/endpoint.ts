import type { Operations } from "@skillbus/operations";
import { z } from "zod";
import type { Turns } from "../turns.ts";

export interface Admin extends Operations {
  turns: Turns;
}

type Method = "GET" | "PUT" | "POST" | "DELETE";

interface Inputs<Path, Input> {
  path?: z.ZodObject & z.ZodType<Path>;
  /** The query of a GET, or else the JSON body. */
  input?: z.ZodObject & z.ZodType<Input>;
}

/** One row serves both the router and the OpenAPI description, so the two cannot drift apart. */
export interface Endpoint<Path = unknown, Input = unknown> extends Inputs<Path, Input> {
  method: Method;
  /** With `{name}` for each path parameter. */
  route: string;
  summary: string;
  /** A `Response` is sent as it is, and anything else as JSON. */
  answer(admin: Admin, request: { path: Path; input: Input; actor: string }): Promise<unknown>;
}

export function endpoint<Path, Input>(
  address: `${Method} /${string}`,
  summary: string,
  inputs: Inputs<Path, Input>,
  answer: Endpoint<Path, Input>["answer"],
): Endpoint {
  const [method, route] = address.split(" ") as [Method, string];
  return { method, route: `/v1/admin${route}`, summary, ...inputs, answer };
}

/** The endpoints as OpenAPI 3.1 paths. */
export function describeEndpoints(endpoints: Endpoint[]): Record<string, Record<string, object>> {
  const schemaOf = (schema: z.ZodType) => z.toJSONSchema(schema, { io: "input" });
  const parametersIn = (place: string, schema?: z.ZodObject) => {
    const { properties = {}, required = [] } = schema ? schemaOf(schema) : {};
    return Object.entries(properties).map(([name, schema]) => ({
      name,
      in: place,
      required: required.includes(name),
      schema,
    }));
  };

  const paths: Record<string, Record<string, object>> = {};
  for (const { method, route, summary, path, input } of endpoints) {
    const body = method === "GET" ? undefined : input;
    const operation = {
      summary,
      tags: ["admin"],
      security: [{ adminKey: [] }],
      parameters: [...parametersIn("path", path), ...parametersIn("query", body ? undefined : input)],
      ...(body && {
        requestBody: {
          required: !body.safeParse({}).success,
          content: { "application/json": { schema: schemaOf(body) } },
        },
      }),
      responses: {
        200: { description: "Done." },
        default: { description: "Turned down, and nothing changed.", content: { "application/problem+json": {} } },
      },
    };
    paths[route] = { ...paths[route], [method.toLowerCase()]: operation };
  }
  return paths;
}
