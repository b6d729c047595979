import type { Player } from './player.ts';

/** Stands between a player and the server, to hold back what they send or to cut them off. */
export async function wiretap({ page }: Player) {
  const tap = {
    held: null as (() => void)[] | null,
    heard: [] as string[],
    cut: () => Promise.reject<undefined>(new Error('There is no link to cut.')),
  };
  await page.routeWebSocket(/socket\.io/, (near) => {
    const far = near.connectToServer();
    tap.cut = async () => void (await Promise.all([near.close(), far.close()]));
    near.onMessage((message) =>
      tap.held ? tap.held.push(() => far.send(message)) : far.send(message),
    );
    far.onMessage((message) => {
      tap.heard.push(String(message));
      near.send(message);
    });
  });
  return tap;
}
