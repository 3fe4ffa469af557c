import { randomUUID } from "node:crypto";
import {
  type Attributes,
  isSpanContextValid,
  ROOT_CONTEXT,
  type Span,
  type SpanContext,
  type SpanKind,
  SpanStatusCode,
  TraceFlags,
  type Tracer,
  trace,
} from "@opentelemetry/api";
import { describeError } from "./log.ts";

export interface SpanOptions {
  kind?: SpanKind;
  attributes?: Attributes;
  /** A `traceparent` that caused this span without being its parent. */
  link?: string | undefined;
}

/**
 * A span, handed down as an argument. Ambient context would lose the caller wherever turns are written in batches,
 * and slows every promise on Node 20. Put no personal data in names, attributes or events.
 */
export class Trace {
  readonly span: Span;
  readonly #tracer: Tracer;

  /** `parent` may be a `traceparent` header; without a valid one, a new trace begins. */
  constructor(tracer: Tracer, name: string, parent?: Span | string, { link, ...options }: SpanOptions = {}) {
    const above = typeof parent === "object" ? parent.spanContext() : parseTraceparent(parent);
    const linked = parseTraceparent(link);
    const span = tracer.startSpan(
      name,
      linked ? { ...options, links: [{ context: linked }] } : options,
      above ? trace.setSpanContext(ROOT_CONTEXT, above) : ROOT_CONTEXT,
    );
    // With no exporter there are no spans, but replies and logs still need a trace id.
    this.span = isSpanContextValid(span.spanContext()) ? span : trace.wrapSpanContext(freshContext());
    this.#tracer = tracer;
  }

  /** For code that runs outside any service, such as `skillbus route` and tests. */
  static untraced(): Trace {
    return new Trace(trace.getTracer("skillbus"), "untraced");
  }

  get id(): string {
    return this.span.spanContext().traceId;
  }

  get traceparent(): string {
    const { traceId, spanId, traceFlags } = this.span.spanContext();
    return `00-${traceId}-${spanId}-0${traceFlags & TraceFlags.SAMPLED}`;
  }

  child(name: string, options?: SpanOptions): Trace {
    return new Trace(this.#tracer, name, this.span, options);
  }

  async within<T>(name: string, work: (trace: Trace) => T | Promise<T>, options?: SpanOptions): Promise<T> {
    const child = this.child(name, options);
    try {
      return await work(child);
    } catch (error) {
      child.fail("exception", describeError(error));
      throw error;
    } finally {
      child.end();
    }
  }

  fail(code: string, message: string = code): void {
    this.span.setAttribute("error.type", code).setStatus({ code: SpanStatusCode.ERROR, message });
  }

  end(): void {
    this.span.end();
  }
}

function parseTraceparent(header: string | undefined): SpanContext | undefined {
  const [, traceId, spanId, flags] = header?.match(/^[\da-f]{2}-([\da-f]{32})-([\da-f]{16})-([\da-f]{2})/) ?? [];
  if (!traceId || !spanId || !flags) return undefined;
  const context = { traceId, spanId, traceFlags: Number.parseInt(flags, 16), isRemote: true };
  return isSpanContextValid(context) ? context : undefined;
}

function freshContext(): SpanContext {
  const traceId = randomUUID().replaceAll("-", "");
  return { traceId, spanId: traceId.slice(16), traceFlags: TraceFlags.SAMPLED };
}
