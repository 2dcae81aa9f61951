document.addEventListener("submit", (submit) => {
  if (!submit.agentInvoked) return;
  const finished = new Promise((resolve) => {
    submit.target.addEventListener("htmx:finally:request", ({ detail }) => resolve(detail.ctx), {
      once: true,
    });
  });
  submit.respondWith(
    finished.then(({ response, text = "Offline." }) => (response?.raw.ok ? text : { error: text })),
  );
});
