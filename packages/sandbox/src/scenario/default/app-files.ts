export const README = `# app

Works out the total of a shopping cart. Prices are whole cents.

\`\`\`js
import { total } from "./src/cart.js";

total([{ price: 250, quantity: 2 }]); // 500
\`\`\`

Run the tests with \`npm test\`.
`;

export const PACKAGE = `{
  "name": "@acme/app",
  "version": "1.0.0",
  "type": "module",
  "scripts": { "test": "node --test" }
}
`;

/** The bug of issue 1 is here: the sum leaves out the quantity. */
export const CART = `/** The price of everything in the cart, in cents. */
export function total(items) {
  return items.reduce((sum, item) => sum + item.price, 0);
}

/** How many things are in the cart. */
export function count(items) {
  return items.reduce((sum, item) => sum + item.quantity, 0);
}
`;

export const CART_TEST = `import assert from "node:assert/strict";
import { test } from "node:test";
import { total } from "../src/cart.js";

test("adds up the prices", () => {
  assert.equal(total([{ price: 250, quantity: 1 }, { price: 100, quantity: 1 }]), 350);
});
`;

export const FORMAT = `/** Cents as text: 1050 is "$10.50". */
export function formatPrice(cents) {
  return "$" + (cents / 100).toFixed(2);
}
`;

export const DISCOUNT = `const CODES = { WELCOME: 10, SPRING: 25 };

/** The price after a discount code, in cents. An unknown code changes nothing. */
export function applyDiscount(cents, code) {
  const percent = CODES[code] ?? 0;
  return Math.round((cents * (100 - percent)) / 100);
}
`;

export const TAX = `const RATES = { DE: 0.19, FR: 0.2 };

/** The price with sales tax, in cents. */
export function withTax(cents, country) {
  const rate = RATES[country];
  return cents + cents * rate;
}
`;

export const GUIDE = `# Guide

Add up a cart with \`total\`, take off a discount with \`applyDiscount\`, and show the result with \`formatPrice\`.

You recieve every amount in cents.
`;

export const RELEASE_SCRIPT = `#!/bin/sh
set -e
npm test
npm publish
`;

export const WORKFLOW = `name: CI
on: [push, pull_request, workflow_dispatch]
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: npm test
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: npx eslint .
`;

/** A blue square, 8 pixels wide. */
export const LOGO =
  "iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mPgzLyFFTEMLQkAOmhTASYhMZYAAAAASUVORK5CYII=";
