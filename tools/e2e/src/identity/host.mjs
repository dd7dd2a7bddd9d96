/** What a host keeps of a sign-in, with `account` at its browser. */
export function hostOf(issuer, account) {
  const kept = {};
  const redirectUrl = "http://127.0.0.1/callback";
  const provider = {
    redirectUrl,
    clientMetadata: { redirect_uris: [redirectUrl], token_endpoint_auth_method: "none" },
    redirectToAuthorization: async (url) => void (kept.answer = (await issuer.signIn(url, account)).searchParams),
  };
  for (const name of ["clientInformation", "tokens", "codeVerifier", "discoveryState"]) {
    provider[name] = () => kept[name];
    provider[`save${name[0].toUpperCase()}${name.slice(1)}`] = (value) => void (kept[name] = value);
  }
  return { provider, kept };
}
