# Publishes the web client. In a fork, set Settings > Pages > Source to "GitHub Actions".
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: cargo xtask web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web
      - id: deploy
        uses: actions/deploy-pages@v4
