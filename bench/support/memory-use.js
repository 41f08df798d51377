/** Collects the page's garbage, then measures what it still holds. Heap sizes are in bytes. */
export async function memoryUse(page) {
  const session = await page.createCDPSession();
  // An object that both script and DOM refer to takes more than one collection to free.
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { script: usedSize, dom: embedderHeapUsedSize, nodes, listeners: jsEventListeners };
}
