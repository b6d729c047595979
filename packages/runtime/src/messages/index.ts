import { defineMessages } from '@tumbletile/messages';
import { defineRefusals } from '@tumbletile/protocol';
import english from './en.json' with { type: 'json' };

const t = defineMessages(english);
export const refuse = defineRefusals(t);
