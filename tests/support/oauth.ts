/** The example of RFC 7636, appendix B. */
export const VERIFIER = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk";
const CHALLENGE = "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM";

/** The query of a sound authorization request. A value of "" takes a parameter out. */
export function authorizationQuery(parameters) {
  const usual = { response_type: "code", code_challenge: CHALLENGE, code_challenge_method: "S256", state: "a b&c" };
  return String(new URLSearchParams({ ...usual, ...parameters }));
}

/** What the official clients need to do OAuth: somewhere to keep things, in `kept`. Nothing listens at the redirect. */
export function oauthProvider(name, metadata = {}) {
  const redirectUrl = "http://127.0.0.1/callback";
  const kept = {};
  const keep = (key) => (value) => {
    kept[key] = value;
  };
  return {
    kept,
    redirectUrl,
    clientMetadata: { client_name: name, redirect_uris: [redirectUrl], ...metadata },
    clientInformation: () => kept.client,
    saveClientInformation: keep("client"),
    tokens: () => kept.tokens,
    saveTokens: keep("tokens"),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: keep("verifier"),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: keep("discovery"),
    redirectToAuthorization: keep("authorizationUrl"),
    invalidateCredentials: () => keep("tokens")(undefined),
  };
}
