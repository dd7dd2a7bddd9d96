import type { CheckRunSeed, CommitSeed, ReleaseSeed, TagSeed } from "@hubward/core/formats";
import {
  CART,
  CART_TEST,
  DISCOUNT,
  FORMAT,
  GUIDE,
  LOGO,
  PACKAGE,
  README,
  RELEASE_SCRIPT,
  WORKFLOW,
} from "./app-files.ts";

export const PASSING: CheckRunSeed[] = [
  { name: "test", conclusion: "success", title: "All tests passed" },
  { name: "lint", conclusion: "success" },
];

export const commits: CommitSeed[] = [
  {
    message: "Add up a cart",
    files: { "README.md": README, "package.json": PACKAGE, "src/cart.js": CART, "test/cart.test.js": CART_TEST },
  },
  { message: "Format prices", author: "contributor", files: { "src/format.js": FORMAT } },
  {
    message: "Test every push, and script the release",
    files: { ".github/workflows/ci.yml": WORKFLOW, "scripts/release.sh": { text: RELEASE_SCRIPT, executable: true } },
  },
  {
    message: "Add discount codes\n\nA code takes a percentage off the whole cart.",
    author: "contributor",
    files: { "src/discount.js": DISCOUNT, "package.json": PACKAGE.replace("1.0.0", "1.1.0") },
  },
  {
    message: "Write a guide",
    files: { "docs/guide.md": GUIDE, "docs/logo.png": { base64: LOGO }, "docs/README.md": { symlink: "../README.md" } },
    checks: PASSING,
  },
  {
    message: "Try free shipping",
    author: "contributor",
    branch: "feature/free-shipping",
    files: { "src/shipping.js": "export const shipping = (cents) => (cents >= 5000 ? 0 : 499);\n" },
  },
];

export const tags: TagSeed[] = [
  { name: "v1.0.0", target: "main~2" },
  { name: "v1.1.0", message: "Version 1.1.0" },
];

export const releases: ReleaseSeed[] = [
  { tag: "v1.0.0", name: "1.0.0", body: "The first release: totals and formatted prices." },
  { tag: "v1.1.0", name: "1.1.0", body: "## New\n\n- Discount codes\n- A guide" },
  { tag: "v1.2.0", name: "1.2.0", body: "To be written.", draft: true },
];
