/** A thread cannot load TypeScript, so scripts run in the worker of the built command. */
export const WORKER_URL: URL = new URL("../../../../apps/cli/dist/worker.js", import.meta.url);
