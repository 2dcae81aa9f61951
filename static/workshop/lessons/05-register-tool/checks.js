const USE_INPUT =
  "`execute` receives one object: write `execute({ columnId, title })`, call `board.add(columnId, title)` and return a result.";

/** @type {import("../../checks.js").Checks} */
export default {
  async "The browser lists `addCard`, with a description"(page) {
    const { description } = await page.tool("addCard", 'Give your tool `name: "addCard"`.');
    page.expect(
      description.trim().length >= 6 && !/change me|sets the volume/i.test(description),
      "Write a `description` that tells an agent what this tool does.",
    );
  },

  async "`columnId` and `title` are described and required"(page) {
    const { inputSchema } = await page.tool("addCard");
    for (const name of ["columnId", "title"]) {
      const schema = inputSchema?.properties?.[name];
      page.expect(schema, `Add \`${name}\` to \`inputSchema.properties\`.`);
      page.expect(schema.description, `Give \`${name}\` a \`description\`.`);
      page.expect(
        inputSchema.required?.includes?.(name),
        `List \`"${name}"\` in a \`required\` array, beside \`properties\` and not inside it.`,
      );
    }
    page.expect(inputSchema.properties.title.type === "string", 'Give `title` `type: "string"`.');
  },

  async "The schema names the three columns"(page) {
    const { columnId } = (await page.tool("addCard")).inputSchema.properties;
    /** @type {{const: string}[]} */
    const options = columnId.oneOf ?? columnId.anyOf ?? [];
    const columns = [...(columnId.enum ?? options.map((option) => option.const))];
    page.expect(
      columns.sort().join() === "doing,done,todo",
      'An agent cannot guess the columns. Give `columnId` `enum: ["todo", "doing", "done"]`.',
    );
  },

  async "A call puts one card in the right column"(page) {
    for (const [columnId, title] of Object.entries({ doing: "Bake bread", todo: "Buy wine" })) {
      const before = page.window.board.cards.length;
      await page.call("addCard", { columnId, title }, USE_INPUT);
      page.expect(
        page.text(`#${columnId}`).includes(title),
        `“${title}” is not in \`${columnId}\`. ${USE_INPUT}`,
      );
      page.expect(page.window.board.cards.length === before + 1, "Call `board.add` only once.");
    }
  },

  async "The result has the new card's id"(page) {
    const { text, failed } = await page.call("addCard", { columnId: "done", title: "Invite Sam" });
    page.expect(
      !failed && text.includes(page.window.board.cards.at(-1).id),
      `The agent got ${text}. Keep what \`board.add\` returns, and put its \`id\` in your result.`,
    );
  },
};
