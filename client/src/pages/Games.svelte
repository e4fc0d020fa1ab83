<script lang="ts">
  import NameField from '../panels/common/NameField.svelte';
  import PrivateLink from '../panels/common/PrivateLink.svelte';
  import Title from '../panels/common/Title.svelte';
  import GameList from '../panels/home/GameList.svelte';
  import TotalsTable from '../panels/home/TotalsTable.svelte';
  import { identity, services } from '../state/app.ts';
  import { History } from '../state/session/history.svelte.ts';
  import { lifetime } from '../state/browser/lifetime.ts';
  import { t } from '../text/language.svelte.ts';
  import { listsText } from '../text/lists.ts';

  const history = new History(services, lifetime());
  void history.loadMore();
</script>

<Title text={t().frame.games} />
<div class="page">
  <h1>{t().frame.games}</h1>
  <div class="sides">
    <section class="stack" aria-label={listsText().history} aria-busy={!history.loaded}>
      {#if history.games.length > 0}
        <GameList games={history.games} />
      {:else if history.loaded}
        <div class="card stack">
          <p>{listsText().none}</p>
          <a class="button main" href="./">{t().frame.backHome}</a>
        </div>
      {/if}
      {#if history.next}<button class="button" onclick={() => history.loadMore()}>
          {listsText().more}
        </button>{/if}
    </section>
    <div class="stack">
      {#if history.totals.length > 0}<TotalsTable totals={history.totals} />{/if}
      <section class="card stack">
        <h2>{listsText().you}</h2>
        <NameField />
        <h3>{t().link.privateTitle}</h3>
        <p class="note">{t().link.privateWhy}</p>
        <PrivateLink credentials={identity} path="games" />
      </section>
    </div>
  </div>
</div>
