import { DIRECT } from './contract.ts';
import { kept } from './kept-files.ts';
import { BASE } from './scope.ts';

/** A server that is silent for this long counts as gone. */
const PATIENCE_MS = 3000;

/** Whether the server answers this address with the app's page. */
export function isPage({ href, pathname, searchParams }: URL): boolean {
  const path = pathname.slice(new URL(BASE).pathname.length);
  return (
    href.startsWith(BASE) &&
    !searchParams.has(DIRECT) &&
    (path === 'index.html' || !/^(api\/|healthz|readyz|metrics)|\./.test(path))
  );
}

/** Most proxies answer for a server that is gone with a 502, and some with a bare 404. */
function isFromProxy({ status, headers }: Response): boolean {
  return status >= 500 || (status === 404 && !headers.get('content-type')?.includes('html'));
}

async function fromServer(request: Request): Promise<Response> {
  const response = await fetch(request);
  if (response.status !== 401) return response;
  // Some browsers ask for a proxy's password only when no service worker has handled the page.
  const address = new URL(request.url);
  address.searchParams.set(DIRECT, '');
  return Response.redirect(address);
}

/** The server's page whenever it answers, so that a new version arrives as it does without this. */
export async function pageFor(request: Request): Promise<Response> {
  const served = fromServer(request);
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([served, silence]).catch(() => undefined);
  if (response && !isFromProxy(response)) return response;
  return (await kept(BASE)) ?? served;
}
