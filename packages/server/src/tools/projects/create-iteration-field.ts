import { Failure } from "@hubward/core/internal";
import { CreateIterationFieldDocument } from "../../generated/graphql.ts";
import type { Handler } from "../../operation.ts";
import { nodesOf } from "../shared/lists.ts";
import { returned } from "../shared/returned.ts";
import { projectToChange } from "./project.ts";

const DAY_MS = 86_400_000;

export const createIterationField: Handler<"projects_write">["create_iteration_field"] = async (input, { github }) => {
  const { field_name: name, start_date, iteration_duration: duration } = input;
  const project = await projectToChange(input, github);
  if (nodesOf(project.fields).some((field) => field.name.toLowerCase() === name.toLowerCase())) {
    throw new Failure("conflict", `There is already a field called ${JSON.stringify(name)} in ${project.name}.`, {
      hint: "Use that field, or choose another name.",
    });
  }
  // Spelt out rather than left to GitHub, so that the preview shows them.
  const iterations =
    input.iterations ??
    [0, 1, 2].map((i) => ({ title: `${name} ${i + 1}`, start_date: addDays(start_date, i * duration), duration }));
  const configuration = {
    startDate: start_date,
    duration,
    iterations: iterations.map(({ start_date: startDate, ...iteration }) => ({ ...iteration, startDate })),
  };
  return {
    summary: `Add an iteration field to ${project.name}`,
    target: project.target,
    change: { after: { name, start_date, duration, iterations } },
    async commit(writer) {
      const reply = await writer.graphql(CreateIterationFieldDocument, { projectId: project.id, name, configuration });
      const made = reply.createProjectV2Field?.projectV2Field;
      const field = returned(made && "configuration" in made ? made : undefined);
      const completed = field.configuration.completedIterations.map((iteration) => ({ ...iteration, completed: true }));
      return { ...field, configuration: { iterations: [...completed, ...field.configuration.iterations] } };
    },
  };
};

function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}
