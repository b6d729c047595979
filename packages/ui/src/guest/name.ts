import { recall, remember } from '../device/storage.ts';
import { cleanName, isRefusal } from '@tumbletile/protocol';
import { t } from '../messages/index.ts';
import { actingGuest } from './managed.ts';

/** The words of a message that is a list of them, ended by a full stop. */
export function wordsOf(message: string): string[] {
  return message.replace(/\..*/, '').split(' ');
}

function anyOf(message: string): string {
  const choices = wordsOf(message);
  return choices[Math.floor(Math.random() * choices.length)] ?? '';
}

export function friendlyName(): string {
  return `${anyOf(t('ui.name.first-words'))} ${anyOf(t('ui.name.second-words'))}`;
}

/** The name last played under, or a friendly one. */
export function myName(): string {
  const name = actingGuest()?.name || recall('name', '') || friendlyName();
  rememberName(name);
  return name;
}

/** What is wrong with a name that is being typed. An empty field is not wrong yet. */
export function problemWithName(typed: string): string | null {
  const name = cleanName(typed);
  return typed && isRefusal(name) ? name.message : null;
}

export function rememberName(name: string): void {
  if (!actingGuest()) remember('name', name);
}
