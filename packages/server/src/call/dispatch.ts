import { kindOf } from "@hubward/github/internal";
import { containPlan, requireTrusted } from "../containment/refusals.ts";
import { reads, writes } from "../generated/handlers.ts";
import type { ReadResult, Context, Interrupted, Place, Plan } from "../operation.ts";
import { refuseWriteBack } from "../result/write-back.ts";
import { accessOf, type Call } from "./call.ts";

const DEFAULT_PAGE_SIZE = 30;

/** A call's read, with its arguments and context given. */
export interface BoundRead {
  run: () => Promise<ReadResult<object>>;
  readVersion?: () => Promise<unknown>;
  pageSize?: number;
}

export function bindRead(call: Call, place: Place): BoundRead {
  const read = call.operation ?? call.tool.read ?? operationIn(reads, call);
  const { version, pageSize } = read.long ?? {};
  return {
    run: () => dispatch(read, call, { place }),
    readVersion: version && (() => dispatch(version, call, { place })),
    pageSize: pageSize && dispatch(pageSize, call, { place }),
  };
}

export async function runPlan(call: Call, interrupted?: Interrupted): Promise<Plan<object>> {
  const plan = await dispatch(call.tool.plan ?? operationIn(writes, call), call, { interrupted });
  await containPlan(call, plan);
  refuseWriteBack(plan.change, call.redactor);
  return plan;
}

function operationIn<Operation>(operations: Record<string, Operation>, { tool, args }: Call): Operation {
  const name = tool.methods ? `${tool.name} ${String(args.method)}` : tool.name;
  const operation = operations[name];
  if (!operation) throw new Error(`${name} has no handler.`);
  return operation;
}

function dispatch<Result>(
  operation: (input: never, context: Context) => Result,
  call: Call,
  { place, interrupted }: { place?: Place; interrupted?: Interrupted },
): Result {
  const { args, github, host, settings, offer, listedTools, redactor, warn } = call;
  const context: Context = {
    github: github.reader(accessOf(call)),
    host,
    tokenKind: kindOf(call.caller.token),
    isStaged: settings.staging,
    page: { ...place, size: Number(args.perPage ?? DEFAULT_PAGE_SIZE) },
    maxResultBytes: settings.maxResultBytes,
    contentWindowSize: settings.contentWindowSize,
    offers: (name) => offer.tools.has(name),
    listedTools,
    openCache: call.openCache,
    readForBatch: (name, read) => call.batchReads.share(call, name, read),
    redactor,
    requireTrusted: (login) => requireTrusted(call, login),
    clock: settings.clock,
    signal: call.request.signal,
    reportProgress: (progress) => call.request.onProgress?.(progress),
    warn,
    interrupted,
  };
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- validated against the schema that the handler's type is generated from
  return operation(args as never, context);
}
