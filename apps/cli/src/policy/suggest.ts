import { suggestPolicy } from "@hubward/proxy/authoring";
import { toFilter } from "../audit/filter.ts";
import { LOG_FILTERS } from "../options/audit-tables.ts";
import { AUTHORING, POLICY, STORE } from "../options/proxy-tables.ts";
import { existingRecords } from "../records/open.ts";
import type { Invocation } from "../subcommands.ts";
import { print, warn } from "../terminal.ts";

export async function suggest({ operands: [, file], options, lifetime }: Invocation): Promise<void> {
  if (file !== undefined) throw new Error(`\`suggest\` prints a policy. To save it, end the command with > ${file}`);
  // These narrow other actions, and passing them over would give a wider policy than was asked for.
  const { serverId, repositories } = options({ serverId: POLICY.serverId, repositories: AUTHORING.repositories });
  if (repositories) throw new Error("`suggest` takes the log's filters. For one repository, give --repository.");
  const filter = toFilter({ server: serverId, ...options(LOG_FILTERS) });
  const { activity } = await existingRecords(options(STORE).store, lifetime);
  const { text, warnings } = await suggestPolicy(activity, filter);
  print(text);
  for (const warning of warnings) warn(warning);
}
