<script lang="ts">
  import { t } from '../../text/language.svelte.ts';
</script>

<p>{t().frame.loading}</p>

<style>
  p {
    padding-top: 30vh;
    color: var(--soft);
    font-family: var(--serif);
    text-align: center;
    animation: late 0.5s step-end;
  }
  /* A wait that is over at once is better not shown. */
  @keyframes late {
    from {
      visibility: hidden;
    }
  }
</style>
