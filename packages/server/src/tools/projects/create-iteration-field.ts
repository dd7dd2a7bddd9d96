import type { ProjectsWriteCreateIterationFieldOutput } from "@hubward/core";
import { Failure } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import {
  CreateIterationFieldDocument,
  IterationFieldByIdDocument,
  type IterationFieldFragment,
} from "../../generated/graphql.ts";
import type { Draft, Handler } from "../../operation.ts";
import { isSameText } from "../shared/changes.ts";
import { nodesOf } from "../shared/lists.ts";
import { landed } from "../shared/recovery.ts";
import { returned } from "../shared/returned.ts";
import { projectToChange } from "./project.ts";

type Field = Draft<ProjectsWriteCreateIterationFieldOutput>;

const DAY_MS = 86_400_000;

export const createIterationField: Handler<"projects_write">["create_iteration_field"] = async (input, context) => {
  const { isStaged, github, interrupted } = context;
  const { field_name: name, start_date, iteration_duration: duration } = input;
  const project = await projectToChange(input, github, isStaged);
  // Spelt out rather than left to GitHub, so that the preview shows them.
  const iterations =
    input.iterations ??
    [0, 1, 2].map((i) => ({ title: `${name} ${i + 1}`, start_date: addDays(start_date, i * duration), duration }));
  const namesake = nodesOf(project.fields).find((field) => field.name.toLowerCase() === name.toLowerCase());
  if (namesake) {
    const created = interrupted && (await readIfAlike(namesake.id, iterations, github));
    if (created) return landed(created);
    throw new Failure("conflict", `There is already a field called ${JSON.stringify(name)} in ${project.name}.`, {
      hint: "Use that field, or choose another name.",
    });
  }
  const configuration = {
    startDate: start_date,
    duration,
    iterations: iterations.map(({ start_date: startDate, ...iteration }) => ({ ...iteration, startDate })),
  };
  return {
    summary: `Add an iteration field to ${project.name}`,
    public: project.public,
    target: project.target,
    change: { after: { name, start_date, duration, iterations } },
    async commit(writer) {
      const reply = await writer.graphql(CreateIterationFieldDocument, { projectId: project.id, name, configuration });
      const made = reply.createProjectV2Field?.projectV2Field;
      return toField(returned(made && "configuration" in made ? made : undefined));
    },
  };
};

/** The name was free when an interrupted attempt began. A field has no creator, so its iterations must tell. */
async function readIfAlike(
  id: string,
  wanted: { title: string; start_date: string }[],
  github: Reader,
): Promise<Field | undefined> {
  const { node } = await github.graphql(IterationFieldByIdDocument, { id });
  if (!node || !("configuration" in node)) return undefined;
  const present = [...node.configuration.completedIterations, ...node.configuration.iterations];
  const isAlike = wanted.every(({ title, start_date }) =>
    present.some((iteration) => isSameText(iteration.title, title) && iteration.start_date === start_date),
  );
  return isAlike ? toField(node) : undefined;
}

function toField(field: IterationFieldFragment): Field {
  const completed = field.configuration.completedIterations.map((iteration) => ({ ...iteration, completed: true }));
  return { ...field, configuration: { iterations: [...completed, ...field.configuration.iterations] } };
}

function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}
