export interface ServerAddress {
  /** With any base path, but no password and no slash at the end. */
  root: string;
  proxyHeaders?: { authorization: string };
}

/** `fetch` refuses `https://user:password@host`, so the proxy's password moves to a header. */
export function readServerAddress(server: string): ServerAddress {
  const [, scheme = '', login, rest = ''] = /^(https?:\/\/)(?:([^/]*)@)?(.*)$/is.exec(server) ?? [];
  const root = (login ? scheme + rest : server).replace(/\/+$/, '');
  if (!login) return { root };
  const bytes = login.replace(/%([\da-f]{2})|[^%]+/gi, (text, hex?: string) =>
    String.fromCharCode(...(hex ? [parseInt(hex, 16)] : new TextEncoder().encode(text))),
  );
  return { root, proxyHeaders: { authorization: `Basic ${btoa(bytes)}` } };
}
