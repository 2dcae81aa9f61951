-- No price is stored: prices come only from the catalog.
CREATE TABLE cart_lines (
    id INTEGER PRIMARY KEY,
    sandbox INTEGER NOT NULL REFERENCES sandboxes ON DELETE CASCADE,
    sku TEXT NOT NULL,
    quantity INTEGER NOT NULL CHECK (quantity > 0),
    UNIQUE (sandbox, sku)
);

-- A product has a row once some of it has been sold. Until then the catalog gives its stock.
CREATE TABLE stock (
    sandbox INTEGER NOT NULL REFERENCES sandboxes ON DELETE CASCADE,
    sku TEXT NOT NULL,
    remaining INTEGER NOT NULL CHECK (remaining >= 0),
    PRIMARY KEY (sandbox, sku)
) WITHOUT ROWID;

CREATE TABLE shop_settings (
    sandbox INTEGER PRIMARY KEY REFERENCES sandboxes ON DELETE CASCADE,
    ask_before_adding INTEGER NOT NULL
);
