# Publishes the edition for tablets. In the repository's settings, Pages must have GitHub Actions as its source.
name: Site

on:
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployed.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: tools/site/build dist/site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site
      - id: deployed
        uses: actions/deploy-pages@v4
