/** @typedef {import("../../page.js").Page} Page */

const BUTTON = "form :is(button, [type=submit])";
const KEEP = "Keep the `name` and `guests` fields and the submit button.";
const PAINT =
  /^(outline|border|background|color|box-shadow|text-|font-|filter|opacity|scale|rotate|translate|transform$|animation-name|content$|padding)/;

/**
 * Everything about an element that a person could see change.
 * @param {Page} page
 * @param {string} selector
 */
function look(page, selector) {
  // The browser focuses the button for the person, and its focus ring is not the learner's work.
  page.find(selector).blur();
  const styles = [null, "::before", "::after"].map((part) =>
    page.window.getComputedStyle(page.find(selector), part),
  );
  return styles
    .flatMap((style) =>
      [...style].filter((p) => PAINT.test(p)).map((p) => style.getPropertyValue(p)),
    )
    .join();
}

/** @param {Page} page */
function hintShows(page) {
  for (const animation of page.find(".hint").getAnimations()) animation.cancel();
  return page.find(".hint").checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

/**
 * Has an agent fill in the form, waits for `condition`, and then confirms as the person.
 * @param {Page} page
 * @param {() => boolean} condition
 * @param {string} advice
 */
async function review(page, condition, advice) {
  const name = /** @type {HTMLInputElement} */ (page.find("[name=name]"));
  name.value = "";
  const call = await page.start("bookTable", { name: "Ada", guests: 2 });
  await page.until(() => name.value, KEEP);
  await page.until(condition, advice);
  await page.submit();
  return call.answer(KEEP);
}

/**
 * @param {Page} page
 * @param {string} selector
 * @param {string} advice
 */
async function expectMarked(page, selector, advice) {
  const before = look(page, selector);
  await review(page, () => look(page, selector) !== before, advice);
}

/** @type {import("../../checks.js").Checks} */
export default {
  async "The call waits until the person confirms"(page) {
    const waits = () => !page.text("#bookings");
    await review(page, waits, "The table was booked at once. Remove `toolautosubmit`.");
    page.expect(!waits(), "Pressing the button booked nothing. Keep the form's submit button.");
  },

  async "The form stands out while the agent waits"(page) {
    const advice = "The form looks the same. Add a rule for `form:tool-form-active`.";
    await expectMarked(page, "form", advice);
  },

  async "So does the button"(page) {
    const advice = "The button looks the same. Add a rule for `button:tool-submit-active`.";
    await expectMarked(page, BUTTON, advice);
  },

  async "The hint shows only while the agent waits"(page) {
    const hide = "The hint shows when no agent is waiting. Keep `.hint { display: none; }`.";
    await page.until(() => !hintShows(page), hide);
    const show = "The hint stays hidden. Give `form:tool-form-active .hint` `display: block`.";
    await review(page, () => hintShows(page), show);
    await page.until(() => !hintShows(page), hide);
  },
};
