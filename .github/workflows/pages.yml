# Publishes the static site. In the repository's Settings → Pages, choose "GitHub Actions" first.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install .
      - name: Write the site
        env:
          # Optional, such as: --ice turn:USER:PASSWORD@HOST:3478
          SITE_FLAGS: ${{ vars.SITE_FLAGS }}
        run: |
          read -ra flags <<<"$SITE_FLAGS"
          cheppalle site "$RUNNER_TEMP/site" "${flags[@]}"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
