export { installation } from "./installation.ts";
export { oauthLogin, type OAuthOptions } from "./oauth.ts";
export { webFlow } from "./web-flow.ts";
