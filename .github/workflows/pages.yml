# Publishes the `content` folder to GitHub Pages. In Settings, Pages, set Source to "GitHub Actions".
# In a repository of your own lessons, also set the Actions variable KRESTIKI_GIT to krestiki's Git URL.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/configure-pages@v6
        id: pages
      - run: rustup update --no-self-update stable
      - name: Build the site
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
          KRESTIKI_GIT: ${{ vars.KRESTIKI_GIT }}
        run: |
          if [ -d xtask ]; then
            cargo xtask build --base-url "$BASE_URL"
            cargo xtask editor --out dist/editor.html
          else
            cargo install --locked --git "${KRESTIKI_GIT:?set this Actions variable}" krestiki
            krestiki build --base-url "$BASE_URL"
          fi
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          # For `.well-known`.
          include-hidden-files: true
      - uses: actions/deploy-pages@v5
        id: deployment
