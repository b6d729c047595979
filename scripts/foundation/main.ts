// `npm run lint:foundation [-- PATH…]`: the foundation and the apps' shells name no feature.
import { fileURLToPath } from 'node:url';
import { findMentions } from './mentions.ts';

const paths = process.argv.slice(2);
const mentions = findMentions(fileURLToPath(new URL('../..', import.meta.url))).filter(
  (mention) => paths.length === 0 || paths.some((path) => mention.startsWith(path)),
);

for (const mention of mentions) console.error(mention);
if (mentions.length > 0) {
  console.error("Move each into its feature's folder, and reach it through the app's features.ts.");
  process.exitCode = 1;
}
