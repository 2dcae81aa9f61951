const TOOL = "add_current_product_to_cart";
const TIE =
  "Register with the signal of a new `AbortController` in `connectedCallback`, and abort it in `disconnectedCallback`.";

/**
 * @param {import("../../page.js").Page} page
 * @param {string} product
 */
async function expectToAdd(page, product) {
  await page.tool(TOOL, TIE);
  const before = page.text("#cart");
  await page.call(TOOL);
  const added = page.text("#cart").slice(before.length) || "nothing";
  page.expect(added === product, `The page shows ${product}, but the tool added ${added}. ${TIE}`);
}

/** @type {import("../../checks.js").Checks} */
export default {
  async "The tool adds the first product"(page) {
    await expectToAdd(page, "Mug");
  },

  async "After a swap, it adds the new product"(page) {
    await page.click("#teapot");
    await expectToAdd(page, "Teapot");
  },

  async "With no product, there is no tool"(page) {
    await page.click("#close");
    await page.toolsBecome([], `No product is on show, so the tool should be gone. ${TIE}`);
  },

  async "It comes back with the next product"(page) {
    await page.click("#mug");
    await expectToAdd(page, "Mug");
  },
};
