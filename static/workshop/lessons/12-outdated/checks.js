/** @type {import("../../checks.js").Checks} */
export default {
  async "The form is a tool named `subscribe`"(page) {
    await page.tool("subscribe", "Spell the attributes `toolname` and `tooldescription`.");
  },

  async "It subscribes, and answers the agent"(page) {
    const email = "ada@example.com";
    const advice = "If `event.agentInvoked`, pass the result to `event.respondWith`.";
    const { text } = await page.call("subscribe", { email }, advice);
    page.expect(page.text("#subscribers") === email, "Call the page's `subscribe` once.");
    page.expect(text.includes(email), `The agent got ${text}. ${advice}`);
  },

  async "A person can still subscribe"(page) {
    await page.submit({ email: "sam@example.com" });
    page.expect(
      page.text("#subscribers").includes("sam@") && !page.errors.length,
      "Subscribe everyone, and call `respondWith` only if `event.agentInvoked`.",
    );
  },

  async "`getOffer` returns the offer"(page) {
    const advice = "Use `document.modelContext.registerTool`, and return the offer from `execute`.";
    await page.tool("getOffer", advice);
    const { text } = await page.call("getOffer", {}, advice);
    page.expect(text.includes("Two loaves"), `The agent got ${text}. ${advice}`);
  },

  async "“End the offer” removes it"(page) {
    await page.click("#end");
    await page.toolsBecome(
      ["subscribe"],
      "Pass `{ signal: controller.signal }` to `registerTool` as a second argument, and call `controller.abort()` on the click.",
    );
  },
};
