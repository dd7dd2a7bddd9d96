/** What a person asked of the records cannot be done. The message is for them. */
export class Refusal extends Error {
  readonly kind: "invalid" | "unauthenticated" | "forbidden" | "not_found" | "conflict";

  constructor(kind: Refusal["kind"], message: string) {
    super(message);
    this.kind = kind;
  }
}
