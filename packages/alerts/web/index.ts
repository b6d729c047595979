import type { WebFeature } from '@tumbletile/ui/feature.ts';

export default {
  whileWaiting: () => import('./AlertOffer.svelte'),
  setting: () => import('./AlertSetting.svelte'),
} satisfies WebFeature;
