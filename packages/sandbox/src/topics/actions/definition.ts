import { LRUCache } from "lru-cache";
import { parseDocument } from "yaml";
import * as z from "zod";

const Input = z.object({
  required: z.boolean().optional(),
  default: z.unknown().optional(),
  options: z.array(z.coerce.string()).optional(),
});

const Triggers = z.union([
  z.string().transform((event) => ({ [event]: null })),
  z.array(z.string()).transform((events) => Object.fromEntries(events.map((event) => [event, null]))),
  z.record(z.string(), z.unknown()),
]);

const WorkflowFile = z.object({
  name: z.string().optional(),
  on: Triggers,
  jobs: z.record(z.string(), z.object({ name: z.string().optional() })),
});

const DispatchTrigger = z.object({ inputs: z.record(z.string(), Input.nullable()) });

/** The little that the sandbox reads from a workflow's file. It runs none of it. */
export interface Definition {
  name: string | undefined;
  jobs: string[];
  /** Absent unless it can be started by hand. */
  inputs: Record<string, z.infer<typeof Input> | null> | undefined;
}

/** Workflows are read again at every request for one, and at every reset. */
const parsed = new LRUCache<string, { definition: Definition | undefined }>({
  max: 100,
  memoMethod: (text) => ({ definition: parse(text) }),
});

export function parseDefinition(text: string): Definition | undefined {
  return parsed.memo(text).definition;
}

function parse(text: string): Definition | undefined {
  const document = parseDocument(text);
  const file = document.errors.length > 0 ? undefined : WorkflowFile.safeParse(document.toJS()).data;
  if (!file) return undefined;
  const trigger: unknown = file.on.workflow_dispatch;
  return {
    name: file.name,
    jobs: Object.entries(file.jobs).map(([key, { name }]) => name ?? key),
    inputs: trigger === undefined ? undefined : (DispatchTrigger.safeParse(trigger).data?.inputs ?? {}),
  };
}
