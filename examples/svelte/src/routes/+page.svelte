<script lang="ts">
  import 'hedge-elements';
  import 'hedge-elements/reserve.css';
  import { localDealer } from 'hedge-elements/game';

  const dealer = localDealer({ currency: 'EUR' });
  let winners: readonly number[] = $state([]);
  const numbers = $derived(winners.map((hand) => hand + 1).join(' and '));
</script>

<h1>Hedge'Em in Svelte</h1>
<hedge-fast-play-toggle></hedge-fast-play-toggle>
<hedge-game hand-count={4} {dealer} onhedge-round-end={(event) => (winners = event.detail.winners)}></hedge-game>
<p id="result">{numbers ? `Won by hand ${numbers}.` : 'No round has ended yet.'}</p>
