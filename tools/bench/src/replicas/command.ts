import { markdown, shown } from "../table.ts";
import { type Findings, runTrial } from "./trial.ts";

const LABELS: Record<keyof Findings["counts"] | keyof Findings["faults"], string> = {
  reviews: "Reviews",
  callsCutOff: "Calls cut off by a kill",
  messagesRepeated: "Notifications sent again under the same id",
  decisionsLost: "Decisions lost",
  writesLost: "Approved writes not made",
  writesDoubled: "Writes made twice",
  writesNotApproved: "Denied writes made",
  notificationsWrong: "Reviews with a notification missing, extra or out of order",
  logsBroken: "Broken audit chains",
};

export async function measureReplicas({ agents, kills }: { agents: string; kills: string }): Promise<void> {
  const postgres = process.env.HUBWARD_TEST_POSTGRES;
  if (!postgres) throw new Error("It needs PostgreSQL. Run `.ci/with-postgres pnpm bench replicas`.");
  const { counts, faults } = await runTrial({ agents: Number(agents), kills: Number(kills), postgres });
  const found = new Map(Object.entries({ ...counts, ...faults }));
  const rows = Object.entries(LABELS).map(([name, label]) => [label, shown(found.get(name))]);
  process.stdout.write(markdown([`Two replicas on PostgreSQL, ${agents} agents, ${kills} kills`, "Count"], rows));
  if (Object.values(faults).some(Boolean)) process.exitCode = 1;
}
