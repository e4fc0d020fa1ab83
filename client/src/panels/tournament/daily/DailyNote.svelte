<script lang="ts">
  import { formatSpan, tournamentText } from '../../../text/tournament.ts';
  import { follow } from '../follow.ts';

  /** On the home page's card: today's score, the streak, and the time to the next board. */
  const followed = follow(() => null);

  const { daily } = $derived(tournamentText());
  const { shots, streak } = $derived(followed.me);
  const facts = $derived([
    shots && daily.sunk(shots),
    streak && daily.inARow(streak),
    shots && `${daily.next} ${formatSpan(followed.msUntil(followed.tournament?.nextAt ?? 0))}`,
  ]);
</script>

<span>{facts.filter(Boolean).join(' · ')}</span>

<style>
  span {
    color: var(--teal);
    font-size: 0.875rem;
    font-weight: 600;
  }
</style>
