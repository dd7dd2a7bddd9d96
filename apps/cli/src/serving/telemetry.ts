import { defaultTextMapGetter, ROOT_CONTEXT, SpanKind, SpanStatusCode } from "@opentelemetry/api";
import { W3CTraceContextPropagator } from "@opentelemetry/core";
import { OTLPMetricExporter } from "@opentelemetry/exporter-metrics-otlp-http";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { detectResources, envDetector, resourceFromAttributes } from "@opentelemetry/resources";
import { MeterProvider, PeriodicExportingMetricReader } from "@opentelemetry/sdk-metrics";
import { BasicTracerProvider, BatchSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { version } from "../version.ts";
import { DURATION_BUCKETS, isFailure } from "./outcome.ts";
import type { Observer } from "./serving.ts";

/** A span and a duration for each tool call, named as OpenTelemetry's conventions for MCP have it. */
export function startTelemetry(): { observe: Observer; close(): Promise<unknown> } {
  const resource = resourceFromAttributes({ "service.name": "hubward", "service.version": version }).merge(
    detectResources({ detectors: [envDetector] }),
  );
  const traces = new BasicTracerProvider({
    resource,
    spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())],
  });
  const metrics = new MeterProvider({
    resource,
    readers: [new PeriodicExportingMetricReader({ exporter: new OTLPMetricExporter() })],
  });
  const tracer = traces.getTracer("hubward");
  const durations = metrics.getMeter("hubward").createHistogram("mcp.server.operation.duration", {
    unit: "s",
    advice: { explicitBucketBoundaries: DURATION_BUCKETS },
  });
  const propagator = new W3CTraceContextPropagator();

  return {
    observe({ tool, outcome, startedAt, milliseconds, meta }) {
      const failed = isFailure(outcome);
      const attributes = {
        "mcp.method.name": "tools/call",
        "gen_ai.tool.name": tool,
        ...(failed && { "error.type": outcome }),
      };
      const parent = propagator.extract(ROOT_CONTEXT, meta, defaultTextMapGetter);
      const span = tracer.startSpan(
        `tools/call ${tool}`,
        { kind: SpanKind.SERVER, startTime: startedAt, attributes },
        parent,
      );
      if (failed) span.setStatus({ code: SpanStatusCode.ERROR });
      span.end(startedAt + milliseconds);
      durations.record(milliseconds / 1000, attributes);
    },
    close: () => Promise.allSettled([traces.shutdown(), metrics.shutdown()]),
  };
}
