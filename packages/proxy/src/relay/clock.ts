import type { HostChannel } from "./elicitations.ts";

/** Where the policy sets no limit, a request is given up after this long without a notice of progress. */
const SILENT_SECONDS = 3600;

class TimedOut extends Error {}

/** Makes a request that fails after `seconds`. The clock stops while the server waits for the host. */
export async function withClock<Result>(
  channel: HostChannel,
  seconds: number | undefined,
  request: (timed: HostChannel) => Result | Promise<Result>,
): Promise<Result> {
  const { host, signal, onProgress } = channel;
  const controller = new AbortController();
  let waits = 0;
  const timer = setTimeout(
    () =>
      waits === 0 &&
      controller.abort(new TimedOut(`The server did not answer within ${seconds ?? SILENT_SECONDS} seconds.`)),
    (seconds ?? SILENT_SECONDS) * 1000,
  );
  let isRunning = true;
  const resume = (): void => {
    if (--waits === 0 && isRunning) timer.refresh();
  };
  const onWait = (answered: Promise<unknown>): void => {
    waits++;
    answered.then(resume, resume);
  };
  const cancel = (): void => controller.abort(signal.reason);
  if (signal.aborted) cancel();
  signal.addEventListener("abort", cancel);
  try {
    return await request({
      ...channel,
      signal: controller.signal,
      host: host && { ...host, onWait },
      onProgress: onProgress && ((progress) => (seconds ?? timer.refresh(), onProgress(progress))),
    });
  } catch (error) {
    throw controller.signal.reason instanceof TimedOut ? controller.signal.reason : error;
  } finally {
    isRunning = false;
    clearTimeout(timer);
    signal.removeEventListener("abort", cancel);
  }
}
