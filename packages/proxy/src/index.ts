export { createProxy, type PolicyProxy, type ProxyCaller, type ProxyOptions } from "./proxy.ts";
export { type Records, recordsIn } from "./records/index.ts";
