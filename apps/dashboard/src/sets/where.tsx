import type { Overview } from "@hubward/proxy/dashboard";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { Link } from "../parts.tsx";
import { Text } from "../text.tsx";

const Running = createContext<Overview["proxies"]>([]);

/** Tells the links below it which GitHub each server works on. */
export function Hosts({ of, children }: { of: Overview["proxies"]; children: ComponentChildren }): JSX.Element {
  return <Running.Provider value={of}>{children}</Running.Provider>;
}

interface Props {
  server: string;
  repository?: string;
  /** The repository and the target together. */
  place?: string;
  /** The target's own page, if the server has named it. */
  url?: unknown;
}

/** Where a call lands, linked if its server works on a GitHub. */
export function Where({ server, repository, place = repository, url }: Props): JSX.Element {
  const running = useContext(Running);
  const host = running.find((proxy) => proxy.server === server)?.host;
  const home = host && /^[\w-]+\/[\w.-]+$/.test(repository ?? "") ? `https://${host}/${repository}` : undefined;
  const isOneOfSeveral = running.some((proxy) => proxy.server !== server);
  return (
    <>
      <b>
        <Link to={place && (url ?? home)}>
          <Text>{place || server}</Text>
        </Link>
      </b>
      {place && isOneOfSeveral && <Text>{` at ${server}`}</Text>}
    </>
  );
}
