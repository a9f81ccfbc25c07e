# Publishes the web client. In a fork, set Settings > Pages > Source to "GitHub Actions".
name: Site

on:
  # Once a tag has become a release, so that the site never runs ahead of the programs that link to it.
  # A run of the tag's own would be refused: the `github-pages` environment admits only the default branch.
  workflow_run:
    workflows: [Archives]
    types: [completed]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    if: >-
      github.event_name == 'workflow_dispatch'
      || (github.event.workflow_run.event == 'push' && github.event.workflow_run.conclusion == 'success')
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.workflow_run.head_sha || github.sha }}
      - run: rustup update stable && rustup default stable
      - run: cargo xtask web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web
      - id: deploy
        uses: actions/deploy-pages@v4
