// Takes the place of the MCP SDK's `_shims` modules in the bundle: see build.mjs.

export const { process } = globalThis;
export const CORS_IS_POSSIBLE = false;

export class DefaultJsonSchemaValidator {
  getValidator(): never {
    throw new Error("The MCP SDK's validator is not bundled.");
  }
}
