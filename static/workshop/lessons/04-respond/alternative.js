document.forms[0].onsubmit = (e) => {
  e.preventDefault();
  const body = new FormData(e.target);
  const done = fetch("api/messages", { method: "POST", body })
    .then((response) => response.json())
    .then(({ success, message: text }) => {
      document.getElementById("reply").textContent = text;
      return { content: [{ type: "text", text }], isError: !success };
    });
  if (!e.agentInvoked) return;
  e.respondWith(done);
};
