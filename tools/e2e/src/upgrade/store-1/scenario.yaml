# The GitHub that the store was made on. Its approvals are pinned to these ids and SHAs, so do not edit it.
version: 1
users:
  - login: maintainer
  - login: contributor
repositories:
  - name: maintainer/shop
    collaborators: { contributor: write }
    protection: { main: { requiredChecks: [test] } }
    labels: [{ name: bug }]
    commits:
      - message: Start
        files: { README.md: "# Shop\n" }
    issues:
      - title: The first
      - title: The second
      - title: The third
    pulls:
      - title: Change 4
        author: contributor
        head: change-4
        commits:
          - message: Change 4
            files: { change-4.txt: "4\n" }
            checks: [{ name: test, conclusion: success }]
      - title: Change 5
        author: contributor
        head: change-5
        commits:
          - message: Change 5
            files: { change-5.txt: "5\n" }
            checks: [{ name: test, conclusion: success }]
      - title: Change 6
        author: contributor
        head: change-6
        commits:
          - message: Change 6
            files: { change-6.txt: "6\n" }
            checks: [{ name: test, conclusion: success }]
      - title: Change 7
        author: contributor
        head: change-7
        commits:
          - message: Change 7
            files: { change-7.txt: "7\n" }
            checks: [{ name: test, conclusion: success }]
      - title: Change 8
        author: contributor
        head: change-8
        commits:
          - message: Change 8
            files: { change-8.txt: "8\n" }
            checks: [{ name: test, conclusion: failure }]
  - name: maintainer/books
    private: true
    issues:
      - title: The accounts
