import { contactChecks } from "../../contact-checks.js";

export default contactChecks({
  answer: "Pass the promise from `send()` to `event.respondWith`, with no `await` before it.",
  once: "Call `send()` once, and keep its promise in a variable.",
  refusal: "Give the agent the whole result of `send()`, which says whether it worked.",
  person: "Call `send()` for everyone, and `respondWith` only if `event.agentInvoked`.",
});
