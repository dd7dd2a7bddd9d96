export { type ClaimNames, isPerson, type Person, personFrom } from "./person.ts";
