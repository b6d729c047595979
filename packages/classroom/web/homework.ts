import type { Lazy, WebFeature } from '@tumbletile/ui/feature.ts';
import type { Component } from 'svelte';
import { t } from '../messages/index.ts';
import { KEY_GROUPS } from '../rules/homework/key.ts';
import HomeworkCards from './pupil/HomeworkCards.svelte';

const teacherPage: Lazy<Component<never>> = () => import('./term/ClassesPage.svelte');
const pupilPage: Lazy<Component<never>> = () => import('./pupil/HomeworkPage.svelte');

export default {
  pages: {
    classes: teacherPage,
    'classes/:id': teacherPage,
    'classes/:id/:part': teacherPage,
    homework: pupilPage,
    'homework/:id': pupilPage,
    'homework/:id/:assignment': pupilPage,
  },
  homeCard: { place: 'above', Card: HomeworkCards },
  deals: {
    homework: () => ({
      title: t('homework.title'),
      personal: true,
      sharedPage: 'homework',
      Result: () => import('./pupil/RoundResult.svelte'),
      resultLeads: true,
      resultAlone: true,
    }),
  },
  guestForRoom: () => import('./pupil/pupil-for-room.ts'),
  pageForKey: { groups: KEY_GROUPS, page: (key) => `homework#${key}` },
} satisfies WebFeature;
