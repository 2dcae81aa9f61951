import { contactChecks } from "../../contact-checks.js";

const PASS_ON = "Resolve the promise with both `success` and `message`.";

/** @type {import("../../checks.js").Checks} */
export default {
  ...contactChecks({
    answer:
      "Call `ctx.sourceEvent.respondWith(promise)` in `htmx:config:request`, and resolve it with `{ success, message }` in `htmx:finally:request`.",
    once: "htmx sends the request. Send none of your own.",
    refusal: PASS_ON,
    person:
      "A person's request has no promise to resolve. Test `agentInvoked` first, and resolve with `?.()`.",
  }),

  async "With no network, the agent hears of a failure"(page) {
    page.setOffline();
    const { text, failed } = await page.call(
      "submitContactForm",
      { name: "Ada", message: "Is anybody there?" },
      "Resolve in `htmx:finally:request`, which always fires. `ctx.response` may be undefined.",
    );
    page.expect(failed, `Nothing was sent, but the agent got ${text}. ${PASS_ON}`);
  },
};
