import { copyToPostgres } from '../copy.ts';

// A process for a test to give a small heap.
const [folder = '', url = ''] = process.argv.slice(2);
console.log(JSON.stringify(await copyToPostgres(folder, url, [])));
