/** A request has failed, and the server has surely not run it. */
export class NotSent extends Error {
  override readonly name: string = "NotSent";
}
