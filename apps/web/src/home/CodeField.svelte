<script lang="ts">
  import { readCode } from '@tumbletile/protocol';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import Field from '@tumbletile/ui/Field.svelte';
  import { t } from '../messages/index.ts';

  let typed = $state('');
  let problem: string | null = $state(null);

  function join(event: SubmitEvent): void {
    event.preventDefault();
    const code = readCode(typed);
    if (code) router.go(`r/${code}`);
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
