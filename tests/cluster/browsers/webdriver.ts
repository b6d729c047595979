import type { DrivenBrowser } from './driven-browser.ts';

/** A new session of the WebDriver server at this address. */
export async function startSession(server: string, capabilities: object): Promise<DrivenBrowser> {
  const headers = { 'content-type': 'application/json' };
  async function call<Value>(method: string, path: string, body?: object): Promise<Value> {
    const response = await fetch(server + path, { method, headers, body: JSON.stringify(body) });
    const { value } = (await response.json()) as { value: Value };
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }

  const { sessionId } = await call<{ sessionId: string }>('POST', '/session', {
    capabilities: { alwaysMatch: capabilities },
  });
  const session = `/session/${sessionId}`;
  return {
    open: (url) => call('POST', `${session}/url`, { url }),
    evaluate: (expression) =>
      call('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click(x, y) {
      const clicks = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      const actions = [{ type: 'pointerMove', x, y, duration: 0 }, ...clicks];
      const mouse = { type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions };
      return call('POST', `${session}/actions`, { actions: [mouse] });
    },
    screenshot: async () =>
      Buffer.from(await call<string>('GET', `${session}/screenshot`), 'base64'),
    close: () => call('DELETE', session),
  };
}
