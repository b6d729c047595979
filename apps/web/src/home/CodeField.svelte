<script lang="ts">
  import { readCode } from '@tumbletile/protocol';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import Field from '@tumbletile/ui/Field.svelte';
  import { t } from '../messages/index.ts';

  let typed = $state('');
  let problem: string | null = $state(null);

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const code = readCode(typed);
    const page = code ? `r/${code}` : (await import('./destination.ts')).destinationOf(typed);
    if (page) router.go(page);
    else problem = t('web.home.bad-code');
  }
</script>

<form onsubmit={join}>
  <Field
    label={t('web.home.code')}
    placeholder="K7M2PX"
    autocapitalize="characters"
    spellcheck="false"
    dir="ltr"
    enterkeyhint="go"
    bind:value={typed}
    {problem}
    oninput={() => (problem = null)}
  >
    <Button type="submit">{t('web.home.join')}</Button>
  </Field>
</form>
