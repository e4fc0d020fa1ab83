<script lang="ts">
  import { identity, notices } from '../../state/app.ts';
  import { saveFile } from '../../state/browser/save-file.ts';
  import { separatorFor } from '../../state/browser/separator.ts';
  import { asPlayer } from '../../state/session/api.ts';
  import { language } from '../../text/language.svelte.ts';
  import { tournamentText } from '../../text/tournament.ts';

  /** Downloads the results under `path`, with the page's words and the separator of the browser's region. */
  const { path, name, label }: { path: string; name: string; label: string } = $props();

  async function download(): Promise<void> {
    const query = `lang=${language()}&separator=${separatorFor(navigator.language)}`;
    const content = await fetch(`${path}/results.csv?${query}`, asPlayer(identity.token))
      .then((response) => (response.ok ? response.blob() : null))
      .catch(() => null);
    if (content) saveFile(`${name}.csv`, content);
    else notices.warn(tournamentText().host.notDownloaded);
  }
</script>

<button class="button" onclick={download}>{label}</button>
