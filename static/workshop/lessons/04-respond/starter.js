const form = document.querySelector("form");
const reply = document.querySelector("#reply");

async function send() {
  const response = await fetch("api/messages", {
    method: "POST",
    body: new URLSearchParams(new FormData(form)),
  });
  const result = await response.json();
  reply.textContent = result.message;
  return result;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  send();
});
