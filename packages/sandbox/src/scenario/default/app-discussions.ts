import type { DiscussionCategorySeed, DiscussionSeed } from "@hubward/core/formats";

export const discussionCategories: DiscussionCategorySeed[] = [
  { name: "Announcements", description: "News from the maintainers" },
  { name: "Ideas", description: "What the library could do next" },
  { name: "Q&A", description: "Ask how to do something", answerable: true },
];

export const discussions: DiscussionSeed[] = [
  {
    title: "Version 1.1 brings discount codes",
    body: "Pass a code to `applyDiscount`. Please report faults as issues.",
    category: "Announcements",
    locked: true,
  },
  {
    title: "Why are prices whole numbers?",
    body: "I passed 2.5 as a price and the total came out as three cents.",
    category: "Q&A",
    author: "outsider",
    comments: [
      {
        author: "contributor",
        body: "Prices are in cents, so that sums are exact. Pass 250.",
        answer: true,
        replies: [
          { author: "outsider", body: "That did it, thank you." },
          { body: "The guide should say so near the top." },
        ],
      },
      { author: "outsider", body: "For anyone else: `Math.round(dollars * 100)` converts them." },
    ],
  },
  {
    title: "Free shipping above a threshold",
    body: "Shops could name a total above which shipping costs nothing.",
    category: "Ideas",
    author: "contributor",
    comments: [
      { author: "outsider", body: "We would use this, with a threshold for each country." },
      { author: "departed", body: "Shipping belongs in another library." },
    ],
  },
];
