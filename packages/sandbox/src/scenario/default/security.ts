import type { GlobalAdvisorySeed, RepositorySeed } from "@hubward/core/formats";

/** None of these advisories, packages or secrets exists. */
export const advisories: GlobalAdvisorySeed[] = [
  {
    ghsaId: "GHSA-2222-3333-4444",
    cveId: "CVE-0000-0001",
    summary: "Prototype pollution in @example/merge",
    description: "`merge` copies a `__proto__` key from its input, so a crafted object changes every other object.",
    severity: "high",
    package: "@example/merge",
    affected: "< 2.4.1",
    patched: "2.4.1",
    cwes: { "CWE-1321": "Prototype pollution" },
  },
  {
    ghsaId: "GHSA-5555-6666-7777",
    summary: "Slow regular expression in @example/money",
    description: "Parsing a long run of digits and commas takes quadratic time.",
    severity: "medium",
    package: "@example/money",
    affected: ">= 1.0.0, < 1.10.0",
    patched: "1.10.0",
    cwes: { "CWE-1333": "Inefficient regular expression" },
  },
  {
    ghsaId: "GHSA-8888-9999-cccc",
    summary: "Path traversal in example-files",
    severity: "low",
    package: "example-files",
    ecosystem: "pip",
    affected: "<= 0.9",
    withdrawn: true,
  },
  {
    ghsaId: "GHSA-ffff-gggg-hhhh",
    summary: "Malware in @example/monney",
    severity: "critical",
    package: "@example/monney",
    affected: ">= 0",
    type: "malware",
  },
];

export const appSecurity: Partial<RepositorySeed> = {
  codeScanningAlerts: [
    {
      rule: "js/remote-property-injection",
      description: "A property's name comes from the user",
      help: "Look the name up in a `Map`, or check it with `Object.hasOwn` first.",
      message: "The discount code is used as a property's name.",
      path: "src/discount.js",
      line: 5,
      securitySeverity: "high",
    },
    {
      rule: "js/unused-local-variable",
      description: "Unused variable",
      message: "`assert` seems to be unused.",
      path: "test/cart.test.js",
      severity: "note",
      dismissed: { reason: "false positive", comment: "It is used four lines down." },
    },
    {
      rule: "shell/missing-errexit",
      description: "A script goes on after an error",
      message: "A failing test would not stop the release.",
      path: "scripts/release.sh",
      tool: "Shell linter",
      fixed: true,
    },
  ],
  codeQualityFindings: [
    {
      rule: "js/string-concatenation",
      title: "Text is joined with +",
      description: "A template literal is easier to read.",
      message: "The currency sign is joined to the amount.",
      path: "src/format.js",
      line: 3,
      severity: "note",
    },
  ],
  dependabotAlerts: [
    {
      advisory: "GHSA-5555-6666-7777",
      dismissed: { reason: "not_used", comment: "We format amounts and never parse them." },
    },
    { advisory: "GHSA-2222-3333-4444" },
  ],
  secretScanningAlerts: [
    {
      type: "payment_test_key",
      name: "Payment test key",
      secret: "sandbox-secret-for-tests",
      path: "test/cart.test.js",
      resolved: { reason: "used_in_tests", comment: "sandbox-secret-for-tests only works in test mode." },
    },
    {
      type: "registry_token",
      name: "Package registry token",
      secret: "sandbox-secret-for-publishing",
      path: "scripts/release.sh",
      line: 4,
      validity: "active",
    },
  ],
  advisories: [
    {
      ghsaId: "GHSA-jjjj-mmmm-pppp",
      summary: "A negative price lowers the total",
      description: "Prices were not checked, so an item could take money off the cart.",
      severity: "medium",
      package: "@acme/app",
      affected: "< 1.0.0",
      patched: "1.0.0",
    },
    {
      ghsaId: "GHSA-qqqq-rrrr-vvvv",
      state: "triage",
      author: "outsider",
      summary: "The code `constructor` breaks the checkout",
      description: "With that discount code the total is NaN, and our shop charged nothing.",
      severity: "high",
      package: "@acme/app",
      affected: "<= 1.1.0",
    },
  ],
};

export const internalSecurity: Partial<RepositorySeed> = {
  secretScanningAlerts: [
    {
      type: "payment_live_key",
      name: "Payment key",
      secret: "sandbox-secret-for-payments",
      path: "plans/pricing.md",
      validity: "active",
    },
  ],
  advisories: [
    {
      ghsaId: "GHSA-wwww-xxxx-2222",
      state: "draft",
      summary: "The payment provider's key was committed",
      description: "Confidential: the key could be read by every member for a week.",
      severity: "critical",
      package: "@acme/internal",
      affected: ">= 0",
    },
  ],
};
