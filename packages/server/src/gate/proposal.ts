import {
  type ChangeSet,
  hasMovedOn,
  type Intent,
  isTooLongToKeep,
  movedOn,
  mayPass,
  type Pins,
  placeOf,
  refuseOwnCredentials,
  targetKeyOf,
  withoutConfirm,
  type Write,
} from "@hubward/changes";
import { effectOf, type Preview } from "@hubward/core";
import {
  Failure,
  type JsonObject,
  qualify,
  type RepositoryName,
  repositoryOf,
  takesFiles,
} from "@hubward/core/internal";
import { GitHubError, type Schemas } from "@hubward/github";
import { accessOf, type Call } from "../call/call.ts";
import { runPlan } from "../call/dispatch.ts";
import { projectOf } from "../containment/marks.ts";
import { addSources } from "../containment/private-reads.ts";
import type { Plan } from "../operation.ts";
import { branchName, branchPins, findRef } from "../tools/commits/refs.ts";
import { requireProspects, requireScopes } from "./prospects.ts";
import { describeUndo } from "./undo.ts";

/** A write as it is put to someone. */
export interface Description {
  plan: Omit<Plan<object>, "commit">;
  preview: Preview;
  pins: Pins;
  /** About the write itself, as opposed to the text that its preview shows. */
  warnings: string[];
  /** What it commits that its arguments do not hold, in the form of `files`. */
  taken?: JsonObject[];
}

export interface Proposal extends Description {
  plan: Plan<object>;
}

export async function toIntent({ tool, args, digest, caller, host, relay, grant, journal }: Call): Promise<Intent> {
  return {
    keeper: "server",
    server: host.name,
    caller: caller.id,
    steps: [{ tool: tool.name, arguments: withoutConfirm(args) }],
    digest,
    targetKey: targetKeyOf(tool, args),
    effect: effectOf(tool, args),
    ...placeOf(tool, args),
    relayId: grant?.id ?? relay?.changeSet,
    partOf: grant?.changeSet,
    isLoggedByProxy: relay?.journal !== undefined && relay.journal === (await (await journal.open()).identify()),
  };
}

/** Plans the write and describes it, with the repository as GitHub knows it rather than as the caller spelt it. */
export async function propose(call: Call): Promise<Proposal> {
  // A planner's error may quote a private repository too, so it waits until that has been noted.
  const [planned, named] = await Promise.allSettled([
    runPlan(call),
    readRepository(call, repositoryOf(call.tool, call.args)),
  ]);
  if (planned.status === "rejected") {
    const isDenied = planned.reason instanceof GitHubError && [403, 404].includes(planned.reason.status);
    if (isDenied && !call.settings.staging) requireScopes(call);
    throw planned.reason;
  }
  if (named.status === "rejected") throw named.reason;
  const plan = planned.value;
  return { ...(await describe(call, plan, named.value ?? (await readRepository(call, plan.repository)))), plan };
}

/** For a dry run. A step whose target an earlier step makes cannot be planned, and its repository may be missing too. */
export async function describeWrite(call: Call): Promise<Description> {
  if (!call.relay?.isForReview || !call.relay.isFromArguments) return propose(call);
  const repository = await readRepository(call, repositoryOf(call.tool, call.args)).catch((error: unknown) => {
    if (error instanceof Failure && error.code === "not_found") return undefined;
    throw error;
  });
  return describe(
    call,
    { summary: call.tool.title, change: {}, ...(await readOnto(call, repository?.default_branch)) },
    repository,
  );
}

/** What a commit takes may not be there yet, while the branch that it goes on is. A set builds only on a head that it has shown. */
async function readOnto(call: Call, defaultBranch = ""): Promise<Pick<Plan<object>, "target" | "pins">> {
  const { tool, args, github } = call;
  const home = repositoryOf(tool, args);
  const isOnDefault = call.relay?.isOnDeletedBranch === true;
  if (!home || typeof args.branch !== "string" || !(isOnDefault || takesFiles(tool, args))) return {};
  const branch = isOnDefault ? defaultBranch : branchName(args.branch);
  const head = await findRef(github.reader(accessOf(call)), home, `heads/${branch}`);
  return head ? { target: { branch, head: head.sha }, pins: branchPins(branch, head.sha) } : {};
}

async function describe(
  call: Call,
  plan: Description["plan"],
  repository: Schemas["full-repository"] | undefined,
): Promise<Description> {
  if (!plan.unchanged) await requireProspects(call, plan, repository);
  const taken = await plan.readTaken?.({ isWhole: call.relay?.wantsContents === true });
  refuseOwnCredentials({ files: taken }, [call.caller.token, ...call.settings.secrets]);
  const { summary, target, related = [], change } = plan;
  const places = [target?.repository, ...related.map((thing) => thing.repository), projectOf(call)];
  addSources(call, { places: places.filter((place) => typeof place === "string"), secret: plan.secret });
  const pins = qualifyPins(plan, repository);
  const preview = {
    summary,
    effect: effectOf(call.tool, call.args),
    repository: repository?.full_name,
    public: plan.public ?? (repository && !repository.private),
    target,
    related: plan.related,
    change,
    unchanged: plan.unchanged && true,
    ...describeUndo(call, plan),
    pins,
  };
  return { plan, preview, pins, taken, warnings: [...call.warnings] };
}

export function previewForReviewer({ redactor }: Call, { preview, warnings }: Proposal): JsonObject {
  return redactor.redact({ ...preview, ...(warnings.length > 0 && { warnings }) });
}

/** `intent` with what the journal keeps of its preview. A step's is kept with its set. */
export function withPreview({ redactor }: Call, intent: Intent, { preview, warnings }: Description): Intent {
  if (intent.partOf !== undefined) return intent;
  const change = isTooLongToKeep(preview.change) ? {} : preview.change;
  return { ...intent, preview: redactor.redact({ ...preview, change, pins: {}, warnings }) };
}

/** `propose` for a write that has been previewed. */
export function proposeAsSeen(call: Call): Promise<Proposal> {
  return propose(call).catch((error: unknown) => {
    throw error instanceof Failure && hasMovedOn(error.code) ? movedOn(error.message) : error;
  });
}

/** Plans a write that someone has already seen, and withdraws it if it is no longer what they saw. */
export async function proposeAgain(call: Call, write: Write, set: ChangeSet): Promise<Proposal> {
  const proposal = await proposeAsSeen(call).catch(async (error: unknown) => {
    if (error instanceof Failure && !mayPass(error.code)) await write.withdraw(set, error.message);
    throw error;
  });
  await write.requireUnmoved(set, proposal.pins);
  return proposal;
}

async function readRepository(
  call: Call,
  name: RepositoryName | undefined,
): Promise<Schemas["full-repository"] | undefined> {
  const repository = name && (await call.github.reader(accessOf(call)).rest("GET /repos/{owner}/{repo}", name));
  if (repository?.private) addSources(call, { secret: repository.full_name });
  return repository;
}

/** A repository that was deleted and made again under its name is another one. */
function qualifyPins({ pins = {} }: Description["plan"], repository: Schemas["full-repository"] | undefined): Pins {
  const name = repository?.full_name ?? "";
  const own = Object.entries(pins).map(([resource, values]): [string, Pins[string]] => [
    qualify(name, resource),
    values,
  ]);
  return { ...Object.fromEntries(own), ...(repository && { [name]: { repository_id: repository.id } }) };
}
