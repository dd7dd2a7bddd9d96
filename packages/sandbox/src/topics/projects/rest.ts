import * as z from "zod";
import { bodyOf } from "../../rest/input.ts";
import { cursorPaged } from "../../rest/paging.ts";
import { noContent, ok } from "../../rest/reply.ts";
import { type Call, type Route, route } from "../../rest/route.ts";
import { organizationOf, signedIn } from "../../rest/targets.ts";
import { type Account, findUser } from "../../world/accounts.ts";
import { found } from "../../world/refusal.ts";
import type { Field } from "./field.ts";
import { itemPasses, projectPasses } from "./filter.ts";
import { deleteItem, type Item, setValue } from "./item.ts";
import { authorizeChange, type Project, visibleProjects } from "./project.ts";
import { renderField, renderItem, renderProject } from "./render.ts";

const Update = z.object({
  fields: z.array(z.object({ id: z.int(), value: z.union([z.string(), z.number()]).nullable() })),
});

/** A call to either family of routes. */
type ProjectCall = Omit<Call, "params"> & { params: Partial<Record<string, string>> };

export const routes: Route[] = (["/orgs/{org}/projectsV2", "/users/{username}/projectsV2"] as const).flatMap((root) => [
  route(`GET ${root}`, (call) => {
    const projects = visibleProjects(ownerOf(call), call).filter((project) => projectPasses(project, queryOf(call)));
    return cursorPaged(call, projects.toReversed(), renderProject);
  }),

  route(`GET ${root}/{project_number}`, (call) => ok(renderProject(projectOf(call), call))),

  route(`GET ${root}/{project_number}/fields`, (call) => cursorPaged(call, projectOf(call).fields, renderField)),

  route(`GET ${root}/{project_number}/fields/{field_id}`, (call) =>
    ok(renderField(withId(projectOf(call).fields, call.params.field_id), call)),
  ),

  route(`GET ${root}/{project_number}/items`, (call) => {
    const project = projectOf(call);
    const items = project.items.filter((item) => !item.archivedAt && itemPasses(item, call, queryOf(call)));
    return cursorPaged(call, items, (item) => renderItem(item, requestedFields(call, project), call));
  }),

  route(`GET ${root}/{project_number}/items/{item_id}`, (call) => {
    const item = itemOf(call);
    return ok(renderItem(item, requestedFields(call, item.project), call));
  }),

  route(`PATCH ${root}/{project_number}/items/{item_id}`, (call) => {
    const item = itemOf(call);
    authorizeChange(call, item.project.owner);
    for (const { id, value } of bodyOf(call, Update).fields)
      setValue(call, item, withId(item.project.fields, id), value);
    return ok(renderItem(item, item.project.fields, call));
  }),

  route(`DELETE ${root}/{project_number}/items/{item_id}`, (call) => {
    const item = itemOf(call);
    authorizeChange(call, item.project.owner);
    deleteItem(call, item);
    return noContent();
  }),
]);

function ownerOf(call: ProjectCall): Account {
  const { org, username = "" } = call.params;
  const { world } = signedIn(call);
  return org === undefined ? found(findUser(world, username)) : organizationOf({ ...call, params: { org } });
}

function projectOf(call: ProjectCall): Project {
  return found(
    visibleProjects(ownerOf(call), call).find(({ number }) => number === Number(call.params.project_number)),
  );
}

function itemOf(call: ProjectCall): Item {
  return withId(projectOf(call).items, call.params.item_id);
}

function withId<Found extends { id: number }>(entities: Found[], wanted: string | number | undefined): Found {
  return found(entities.find(({ id }) => id === Number(wanted)));
}

function queryOf({ url }: ProjectCall): string {
  return url.searchParams.get("q") ?? "";
}

/** `fields=1,2` or `fields[]=1&fields[]=2`. Without either, the title. */
function requestedFields({ url: { searchParams } }: ProjectCall, { fields }: Project): Field[] {
  const ids = [...searchParams.getAll("fields"), ...searchParams.getAll("fields[]")].flatMap((list) => list.split(","));
  return fields.filter(({ id, dataType }) => (ids.length > 0 ? ids.includes(String(id)) : dataType === "title"));
}
