import { cleanName, isRefusal } from '@tumbletile/protocol';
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

/** What is wrong with a name that is being typed. An empty field is not wrong yet. */
export function problemWithName(typed: string): string | null {
  const name = cleanName(typed);
  return typed && isRefusal(name) ? name.message : null;
}

export function rememberName(name: string): void {
  remember('name', name);
}
