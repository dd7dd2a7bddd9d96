import { cpus, loadavg } from "node:os";
import { Command } from "commander";
import { measureAudit } from "./audit.ts";
import { measureChangeSets } from "./change-sets.ts";
import { measureConversations } from "./conversation/command.ts";
import { CONTESTANTS } from "./conversation/contestants.ts";
import { JOBS } from "./conversation/jobs.ts";
import { measureGateway } from "./gateway/measure.ts";
import { measureGrowth } from "./growth/measure.ts";
import { measureReplicas } from "./replicas/command.ts";
import { measureScripts } from "./scripts.ts";
import { HUBWARD, peer } from "./server/contender.ts";
import { measureJournal } from "./server/journal.ts";
import { measureLoad } from "./server/load.ts";
import { measureDelay, measureMemory, measureStart } from "./server/process.ts";
import { table } from "./server/report.ts";
import { openStage } from "./server/stage.ts";
import { measureJobs } from "./server/work.ts";

const MEASURES = {
  jobs: measureJobs,
  start: measureStart,
  delay: measureDelay,
  http: measureLoad,
  memory: measureMemory,
};

const program = new Command("pnpm bench").description("Measures the built command. It needs Linux.");

const server = program
  .command("server", { isDefault: true })
  .description("the server, beside a peer")
  .option("--peer <COMMAND>", "starts a server with the official one's tools and variables, on stdio")
  .option("--peer-http <COMMAND>", "starts the same server over HTTP, on $PORT");
server.addOption(server.createOption("--only <MEASURE...>", "leave out the others").choices(Object.keys(MEASURES)));
server.action(async (options: { peer?: string; peerHttp?: string; only?: string[] }) => {
  const contenders = options.peer ? [HUBWARD, peer(options.peer, options.peerHttp)] : [HUBWARD];
  process.stdout.write(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
  const stage = await openStage();
  try {
    for (const [name, measure] of Object.entries(MEASURES)) {
      if (options.only && !options.only.includes(name)) continue;
      const rows = await measure(contenders, stage);
      process.stdout.write(`\n${table(contenders, rows)}\nLoad average: ${loadavg()[0]}\n`);
    }
  } finally {
    await stage.close();
  }
});

program
  .command("conversation")
  .description("the tokens, turns and questions of twenty jobs, beside gh and a peer")
  .addArgument(program.createArgument("[JOB...]", "only these").choices(Object.keys(JOBS)))
  .option("--peer <COMMAND>", "starts the official server on stdio")
  .addOption(program.createOption("--only <CONTESTANT...>", "leave out the others").choices(CONTESTANTS))
  .option("--transcripts", "print each conversation")
  .action(measureConversations);

program
  .command("journal")
  .description("reads and writes under default settings, on the server and through the proxy")
  .option("--against <BUNDLE>", "the hubward.js of another build, to measure in turn")
  .action(async ({ against }: { against?: string }) => {
    const stage = await openStage();
    process.stdout.write(`${await measureJournal(stage, against).finally(stage.close)}\n`);
  });

program
  .command("growth")
  .description("each job at two sizes; fails if ten times the size costs over twelve times as much")
  .argument("[WORD...]", "only the jobs whose names have one of these")
  .action(async (words: string[]) => {
    if (!(await measureGrowth(words))) process.exitCode = 1;
  });

program
  .command("change-sets")
  .description("previewing and applying sets of three sizes")
  .action(async () => void process.stdout.write(`${await measureChangeSets()}\n`));

program
  .command("scripts")
  .description("the time and memory of scripts, also of those that run away")
  .action(async () => void process.stdout.write(`${await measureScripts()}\n`));

program
  .command("replicas")
  .description("kills one of two replicas on PostgreSQL again and again; fails if anything is lost or written twice")
  .option("--agents <N>", "how many work at once", "20")
  .option("--kills <N>", "how often one is killed", "60")
  .action(measureReplicas);

program
  .command("audit")
  .description("filtered pages of a long audit log; under .ci/with-postgres, in PostgreSQL too")
  .option("--lines <N>", "the length of the log", "1000000")
  .addOption(program.createOption("--postgres <URL>", "an empty database").env("HUBWARD_TEST_POSTGRES"))
  .action(
    async (options: { lines: string; postgres?: string }) => void process.stdout.write(await measureAudit(options)),
  );

program
  .command("gateway")
  .description("a gateway's memory with 500 callers and three servers; fails at 1 GB, or if a call does")
  .action(async () => {
    if (!(await measureGateway())) process.exitCode = 1;
  });

const SCRIPTS = {
  grep: "searching trees of 50 and 500 MB, beside git",
  logs: "searching a log of 200 MB",
  proxy: "what the proxy adds to a call",
};
for (const [name, description] of Object.entries(SCRIPTS)) {
  program
    .command(name)
    .description(description)
    .action(async () => {
      await import(`./${name}.ts`);
    });
}

await program.parseAsync();
