/** @type {import("../../checks.js").Checks} */
export default {
  async "A guest can ask, and the server refuses"(page) {
    const before = page.requests.length;
    await page.click("#anyway");
    await page.until(
      () => page.requests.slice(before).some((url) => url.includes("api/orders")),
      'The server was never asked. In the click listener, `await fetch("api/orders")`.',
    );
    await page.until(
      () => /401|Sign in/.test(page.text("#answer")),
      () =>
        `The page shows “${page.text("#answer")}”. Fetch \`api/orders\`, with no slash in front, and put \`response.status\` in \`answer.textContent\`.`,
    );
  },

  async "A member gets their orders"(page) {
    await page.click("#sign-in");
    await page.tool("get_orders", "Register it after `await signedIn`.");
    const { text, failed } = await page.call("get_orders");
    page.expect(
      !failed && text.includes("Teapot"),
      `The agent got ${text}. When the server gives orders, return them.`,
    );
  },

  async "Once the session ends, the agent hears the refusal"(page) {
    await page.click("#expire");
    const advice = "Return the server's `result` as it is: it has `success: false` and a message.";
    const { text, failed } = await page.call("get_orders", {}, advice);
    page.expect(
      failed && /sign.in/i.test(text),
      `The server refused, but the agent got ${text}. ${advice}`,
    );
  },

  async "Reviews are marked as untrusted"(page) {
    const { annotations } = await page.tool("getReviews");
    page.expect(
      annotations?.untrustedContentHint,
      "Give `getReviews` `untrustedContentHint: true`, inside its `annotations`.",
    );
    const { text } = await page.call("getReviews");
    page.expect(text.includes("Pours well"), "Keep returning the reviews from `api/reviews`.");
  },
};
