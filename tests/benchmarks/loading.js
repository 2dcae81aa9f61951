// Runs before any page's own scripts, and notes when each of its tools is registered.

(() => {
  const { modelContext } = document;
  if (!modelContext) return;
  let script = 0;
  let resolved = 0;
  let answer;
  const listedAt = new Map();

  const registerTool = modelContext.registerTool.bind(modelContext);
  modelContext.registerTool = async (tool, options) => {
    const called = performance.now();
    await registerTool(tool, options);
    script = called;
    resolved = performance.now();
    if (tool.name === window.firstCall?.[0]) answer = callNow(...window.firstCall);
  };

  // No script registers a form tool, so the browser's announcement is the first sign of it.
  modelContext.addEventListener("toolchange", () => {
    for (const form of document.querySelectorAll("form[toolname]")) {
      if (!listedAt.has(form)) listedAt.set(form, performance.now());
    }
  });

  async function callNow(name, input) {
    const tool = (await modelContext.getTools()).find((each) => each.name === name);
    const output = await modelContext.executeTool(tool, input).catch(String);
    return { output, at: performance.now() };
  }

  // Loading is over when there are tools, and a second has passed with no new tool or download.
  window.whenLoaded = async (ignored) => {
    const progress = () => [script, listedAt.size, performance.getEntriesByType("resource").length];
    let before;
    while (!(script || listedAt.size) || before !== String(progress())) {
      if (performance.now() > 60_000) throw new Error(`${location} has no tools, or never rests.`);
      before = String(progress());
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
    const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    return {
      bodies: files
        .filter(({ name }) => !name.match(ignored))
        .reduce((sum, file) => sum + file.encodedBodySize, 0),
      script,
      resolved,
      form: Math.max(0, ...listedAt.values()),
      paint: performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0,
      ...(answer && { answer: await answer }),
    };
  };
})();
