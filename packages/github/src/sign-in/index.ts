export { installation, type InstallationOptions } from "./installation.ts";
export { oauthLogin, type OAuthOptions } from "./oauth.ts";
