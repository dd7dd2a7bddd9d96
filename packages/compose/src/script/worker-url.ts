/** Beside this file once it is compiled, and beside the command's bundle too. */
export const WORKER_URL: URL = new URL("./worker.js", import.meta.url);
