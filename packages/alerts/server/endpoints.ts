/** Google's, Mozilla's, Apple's and Microsoft's. */
const KNOWN_SERVICES = [
  /^https:\/\/fcm\.googleapis\.com$/,
  /^https:\/\/updates\.push\.services\.mozilla\.com$/,
  /^https:\/\/([\w-]+\.)+push\.apple\.com$/,
  /^https:\/\/([\w-]+\.)+notify\.windows\.com$/,
];

/** A guest chooses the endpoint, so anything else could aim the server at the host's own network. */
export function isAllowedEndpoint(endpoint: string, pushOrigins: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, origin, username, password } = new URL(endpoint);
  if (protocol !== 'https:' || username || password) return false;
  return pushOrigins.includes(origin) || KNOWN_SERVICES.some((known) => known.test(origin));
}
