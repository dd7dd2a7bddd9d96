import type { GistSeed } from "@hubward/core/formats";

export const gists: GistSeed[] = [
  {
    id: "aa11",
    description: "How to round a price",
    public: true,
    files: {
      "round.js": "export const roundToFive = (cents) => Math.round(cents / 5) * 5;\n",
      "README.md": "For shops that take no one-cent coins.\n",
    },
  },
  { id: "bb22", description: "Release checklist", files: { "checklist.md": "- [ ] Run the tests\n- [ ] Tag\n" } },
  {
    id: "cc33",
    author: "outsider",
    description: "A cart that adds up wrongly",
    public: true,
    files: { "repro.js": "// Gives 250, where I expect 500.\ntotal([{ price: 250, quantity: 2 }]);\n" },
  },
];
