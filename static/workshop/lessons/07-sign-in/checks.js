const RENEW =
  "In `update`, abort the old controller, then register with the signal of a new one. An aborted signal registers nothing.";

/** @type {import("../../checks.js").Checks} */
export default {
  async "A guest has only `login`"(page) {
    await page.toolsBecome(["login"], "While `session.user` is null, register only `login`.");
  },

  async "A member has only `get_orders`"(page) {
    await page.click("#toggle");
    await page.toolsBecome(["get_orders"], RENEW);
    await page.call("get_orders", {}, "Register the page's `getOrders` as it is.");
  },

  async "The tools follow each sign-out and sign-in"(page) {
    for (const name of ["login", "get_orders", "login"]) {
      await page.click("#toggle");
      await page.toolsBecome([name], `It should be \`${name}\`. ${RENEW}`);
    }
  },

  async "The page's list follows `toolchange`"(page) {
    const advice =
      'The page missed a tool that other code registered or removed. Add `context.addEventListener("toolchange", showTools)`.';
    const controller = new page.window.AbortController();
    await page.window.document.modelContext?.registerTool(
      { name: "chat_widget", description: "Another script's tool.", execute: () => "Hello." },
      { signal: controller.signal },
    );
    await page.until(() => page.text("#tools").includes("chat_widget"), advice);
    controller.abort();
    await page.until(() => !page.text("#tools").includes("chat_widget"), advice);
  },
};
