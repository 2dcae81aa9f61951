// Times calls inside the page, so that the way to and from the test's process is not counted.

window.timeCalls = async (name, inputs, rest, ignored) => {
  const tool = (await document.modelContext.getTools()).find((each) => each.name === name);
  const call = name
    ? (input) => document.modelContext.executeTool(tool, input)
    : async () => (await fetch("/bare")).text();
  const nextFrame = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go)));

  // The bridge's own answer. executeTool's comes by way of the browser's process, and often has
  // to wait while the page is drawn.
  let ended;
  document.addEventListener("webmcp:call", ({ detail }) => {
    ended = detail.ended;
  });

  const times = [];
  const ready = [];
  const addresses = new Set();
  performance.clearResourceTimings();
  for (const input of inputs) {
    if (rest) await nextFrame().then(nextFrame);
    const start = performance.now();
    const output = await call(input);
    times.push(performance.now() - start);
    addresses.add(location.href);
    if (ended) ready.push((await ended) - start);
    if (!/"success\\?":true/.test(output)) throw new Error(`${name} answered ${output}`);
  }
  await nextFrame();
  // After each change of address, Chrome takes the page's icon from its cache again.
  const sent = performance
    .getEntriesByType("resource")
    .filter((each) => each.transferSize && !each.name.match(ignored));
  const kind = document.querySelector(`form[toolname="${name}"]`) ? "form" : "script";
  return { times, ready, requests: sent.length, kind, moves: addresses.size > 1 };
};
