<script lang="ts" generics="Props extends Record<string, unknown>">
  import { onMount, type Component } from 'svelte';
  import { t } from '../../text/language.svelte.ts';
  import Loading from './Loading.svelte';

  /** A component that is downloaded when first needed. An `inline` one is a detail of its page. */
  type Own = { load: () => Promise<{ default: Component<Props> }>; props: Props; inline?: boolean };
  const { load, props, inline = false }: Own = $props();

  let Loaded = $state.raw<Component<Props>>();
  let failed = $state(false);
  onMount(() => {
    load().then(
      (module) => (Loaded = module.default),
      () => (failed = true),
    );
  });
</script>

{#if Loaded}
  <Loaded {...props} />
{:else if failed}
  <div class={{ page: !inline }}>
    <button class="button small" onclick={() => location.reload()}>
      {t().frame.loadFailed}
      {t().frame.reload}
    </button>
  </div>
{:else if !inline}
  <Loading />
{/if}
