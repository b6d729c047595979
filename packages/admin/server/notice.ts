import { cleanChat, cleanedBy } from '@tumbletile/protocol';
import { route, type Route, type Services } from '@tumbletile/server-kit';
import * as z from 'zod';
import { NOTICE_MINUTES } from '../rules/index.ts';

export function noticeRoutes({ operator, clock, logger }: Services): Route[] {
  return [
    route({
      method: 'PUT',
      path: '/api/admin/notice',
      summary: 'Shows a notice to everyone, in place of any other',
      description: 'It ends when its time is up, or when every node has restarted.',
      who: 'operator',
      body: z.object({
        text: cleanedBy(cleanChat).describe('Up to 200 characters.'),
        minutes: z.int().min(1).max(NOTICE_MINUTES.most).default(NOTICE_MINUTES.usual),
      }),
      answer: z.object({ text: z.string(), until: z.number() }),
      handle({ body: { text, minutes }, address }) {
        const notice = { text, until: clock.now() + minutes * 60_000 };
        operator.notice.post(notice);
        logger.info({ minutes, address }, 'The admin posted a notice.');
        return notice;
      },
    }),
    route({
      method: 'DELETE',
      path: '/api/admin/notice',
      summary: 'Takes the notice down',
      who: 'operator',
      handle({ address }) {
        operator.notice.post(null);
        logger.info({ address }, 'The admin took the notice down.');
      },
    }),
  ];
}
