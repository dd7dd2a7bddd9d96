export { SessionBadge } from "./badge.tsx";
export { SignedIn } from "./gate.tsx";
export { KeyForm } from "./key-form.tsx";
export { useSession } from "./state.ts";
