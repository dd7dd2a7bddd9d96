import type { Exchange } from "@hubward/sandbox";
import { checkGraphql } from "./graphql.ts";
import { checkRest } from "./rest.ts";

/**
 * The ways in which a request, or the sandbox's reply to it, breaks GitHub's published descriptions. A reply that a
 * fault forged is not checked, but its request is.
 */
export function checkExchange(exchange: Exchange): string[] {
  const { request, route, forged } = exchange;
  const response = forged ? undefined : exchange.response;
  const { pathname } = request.url;
  const violations = (): string[] => {
    if (response?.status === 500) return [`the sandbox failed: ${response.body.toString()}`];
    if (pathname === "/api/graphql") return checkGraphql(request, response);
    if (pathname.startsWith("/api/v3")) return checkRest(request, response, route !== undefined);
    // Downloads are in no description.
    return route === undefined ? ["this is no address of the API, nor a download that the sandbox serves"] : [];
  };
  return violations().map((violation) => `${request.method} ${pathname}: ${violation}`);
}
