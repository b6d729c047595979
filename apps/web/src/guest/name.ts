import { recall, remember } from '../device/storage.ts';

const MOODS = 'Brave Bright Cosy Dapper Jolly Keen Lucky Merry Nimble Plucky Sunny Witty';
const ANIMALS = 'Badger Finch Fox Gecko Hare Heron Koala Lynx Otter Panda Puffin Robin Wren Yak';

function anyOf(words: string): string {
  const choices = words.split(' ');
  return choices[Math.floor(Math.random() * choices.length)] ?? '';
}

export function friendlyName(): string {
  return `${anyOf(MOODS)} ${anyOf(ANIMALS)}`;
}

/** The name last played under, or a friendly one. */
export function myName(): string {
  const name = recall('name', '') || friendlyName();
  rememberName(name);
  return name;
}

export function rememberName(name: string): void {
  remember('name', name);
}
