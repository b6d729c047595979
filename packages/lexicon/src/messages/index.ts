import { defineMessages } from '@tumbletile/messages';
import english from './en.json' with { type: 'json' };

export const t = defineMessages(english);
