<script setup lang="ts">
import { computed, ref } from 'vue';

const winners = ref<readonly number[]>([]);
const numbers = computed(() => winners.value.map((hand) => hand + 1).join(' and '));
</script>

<template>
  <main>
    <h1>Hedge'Em in Vue</h1>
    <hedge-fast-play-toggle />
    <hedge-game :hand-count="4" currency="EUR" @hedge-round-end="winners = $event.detail.winners" />
    <p id="result">{{ numbers ? `Won by hand ${numbers}.` : 'No round has ended yet.' }}</p>
  </main>
</template>

<style>
main {
  display: grid;
  gap: 1rem;
  max-width: 48rem;
  margin: auto;
  font-family: system-ui, sans-serif;
}
</style>
