# While main has changesets, this keeps a pull request open that raises the versions. Merging it publishes.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write

jobs:
  release:
    # Nothing is published until the repository's owner sets this variable, and the NPM_TOKEN secret.
    if: vars.PUBLISH == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm test
      - run: npm run test:packages
      - uses: changesets/action@v1
        with:
          publish: npm run release
          title: Raise the versions
          commit: Raise the versions
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
