export { createProxy, type PolicyProxy, type ProxyOptions } from "./proxy.ts";
export type { ProxyCaller } from "./relay/downstreams.ts";
export { ChildPool, type PoolOptions } from "./relay/pool.ts";
export { type Records, recordsIn } from "./records/index.ts";
export { createGateway, type GatewayOptions, type GatewayServer } from "./gateway/gateway.ts";
