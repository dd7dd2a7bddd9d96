export { SessionBadge } from "./badge.tsx";
export { SignedIn } from "./gate.tsx";
export { useSession } from "./state.ts";
