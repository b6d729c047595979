import type { Player } from './player.ts';

/** Stands between a player and the server, to hold back what they send or to cut them off. */
export async function interceptSocket({ page }: Player) {
  const link = {
    held: null as (() => void)[] | null,
    heard: [] as string[],
    cut: () => Promise.reject<undefined>(new Error('There is no link to cut.')),
  };
  await page.routeWebSocket(/socket\.io/, (client) => {
    const server = client.connectToServer();
    link.cut = async () => void (await Promise.all([client.close(), server.close()]));
    client.onMessage((message) =>
      link.held ? link.held.push(() => server.send(message)) : server.send(message),
    );
    server.onMessage((message) => {
      link.heard.push(String(message));
      client.send(message);
    });
  });
  return link;
}
