/** What the jobs' prompts say, and so all that a route knows before its first call. */

export const SHOP = { owner: "acme", repo: "shop" };

export const STALE_COMMENT = "Closing for lack of information. Please reopen with details.";

export const REVIEW = {
  body: "The limit is documented as exclusive.",
  comments: [
    { path: "src/cart/module-0.ts", line: 8, body: "This lets the limit through." },
    { path: "src/orders/module-1.ts", line: 8, body: "Please add a test for this case." },
    { path: "src/payments/module-2.ts", line: 8, body: "Refunds rely on the old comparison." },
  ],
};
