<script lang="ts">
  import { pagePath, type Game } from '@plouf/shared';
  import { BLANK } from '../board/drawing.ts';
  import Picture from '../board/Picture.svelte';
  import Loading from '../panels/common/Loading.svelte';
  import RulesList from '../panels/common/RulesList.svelte';
  import Title from '../panels/common/Title.svelte';
  import DailyResult from '../panels/tournament/daily/DailyResult.svelte';
  import { follow } from '../panels/tournament/follow.ts';
  import { services } from '../state/app.ts';
  import { lifetime } from '../state/browser/lifetime.ts';
  import { finishersOf, readOwnGame } from '../state/tournament/daily.ts';
  import { t } from '../text/language.svelte.ts';
  import { tournamentText } from '../text/tournament.ts';

  const AIMING = { ...BLANK, aimed: [{ x: 4, y: 4 }] };

  const followed = follow(() => null);
  const signal = lifetime();
  const { tournament, me } = $derived(followed);
  const { daily, kind, play } = $derived(tournamentText());
  const room = $derived(followed.room);
  const finishers = $derived(finishersOf(tournament?.spread ?? {}));
  let game = $state.raw<Game | null>(null);

  $effect(() => {
    game = null;
    if (room) void readOwnGame(services, room, signal).then((read) => (game = read));
  });
  // The home page asks the server about today's board only for those who play it.
  $effect(() => {
    if (room) services.storage.save('daily', 'played');
  });
</script>

<Title text={kind.daily} />
{#if !tournament || (room && !game && !followed.seeking)}
  <Loading />
{:else}
  <div class="page">
    <div>
      <h1>{kind.daily}</h1>
      <p class="note">{formatDay(tournament.day ?? '')}</p>
    </div>
    {#if game?.phase === 'ended'}
      <DailyResult {tournament} {game} />
    {:else}
      <div class="card columns">
        <div class="picture"><Picture size={tournament.rules} drawing={AIMING} /></div>
        <div class="stack">
          <p><strong>{daily.pitch}</strong> {finishers > 0 ? daily.sunkBy(finishers) : ''}</p>
          <button class="button main" data-landing onclick={() => (room ? followed.seek() : followed.join())}>
            {room ? play.resume : daily.play}
          </button>
          <RulesList rules={tournament.rules} mode="solo" />
        </div>
      </div>
    {/if}
    <dl>
      <div class="card">
        <dt>{daily.streak}</dt>
        <dd>{daily.days(me.streak ?? 0)}</dd>
      </div>
      <div class="card">
        <dt>{daily.next}</dt>
        <dd>{formatCountdown(followed.msUntil(tournament.nextAt ?? 0))}</dd>
      </div>
    </dl>
    {#if room && game?.phase === 'ended'}
      <div class="row">
        <a class="button" href={pagePath('room', room)}>{daily.myGame}</a>
        <a class="button" href="./">{t().frame.backHome}</a>
      </div>
    {/if}
  </div>
{/if}

<style>
  .page {
    gap: var(--space-4);
    max-width: 46rem;
  }
  .picture {
    min-height: 9rem;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-4);
    text-align: center;
  }
  dl div {
    display: grid;
    align-content: space-between;
    padding: var(--space-3) var(--space-2);
  }
  dt {
    color: var(--soft);
    font-size: 0.875rem;
  }
  dd {
    font: 600 clamp(1.1rem, 5vw, 1.5rem) var(--serif);
  }
  .row a {
    flex: 1 1 auto;
  }
</style>
