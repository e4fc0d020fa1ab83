<script lang="ts">
  import { t } from '../../text/language.svelte.ts';
  import { tournamentText } from '../../text/tournament.ts';
  import TileNote from './TileNote.svelte';
  import { follow } from '../tournament/follow.ts';

  /** On the home page's card: today's score and the streak. */
  const followed = follow(() => null);

  const { daily } = $derived(tournamentText());
  const { shots, streak } = $derived(followed.me);
  const facts = $derived([shots && daily.sunk(shots), streak && daily.inARow(streak)]);
</script>

<TileNote text={facts.filter(Boolean).join(' · ') || t().home.today.daily.pitch} done={Boolean(shots)} />
