const form = document.querySelector("form");
const reply = document.querySelector("#reply");

form.addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  reply.textContent = "Sending…";
  // 1. Promise the agent an answer.
});

form.addEventListener("htmx:finally:request", (event) => {
  const { ctx } = event.detail;
  if (!ctx.response) reply.textContent = "No connection.";
  const success = ctx.response?.status < 400;
  const message = reply.textContent;
  // 2. Give it.
});
