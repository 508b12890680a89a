name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  # Where the native apps' QR codes lead. Without this repository variable they are facedown:// links.
  FACEDOWN_WEB_ADDRESS: ${{ vars.FACEDOWN_WEB_ADDRESS }}

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: CHROMIUM=$(command -v google-chrome) tests/run

  apps:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: android, system: ubuntu-24.04, build: platforms/android/build out }
          - { name: ios-simulator, system: macos-15, build: platforms/ios/build app && mkdir out && ditto -c -k --keepParent app/Facedown.app out/Facedown.zip }
          - { name: debian, system: ubuntu-22.04, build: platforms/desktop/deb out }
          - { name: macos, system: macos-15, build: platforms/desktop/bundle dmg out }
          - { name: windows, system: windows-2025, build: platforms/desktop/bundle nsis out }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - if: matrix.name == 'android'
        uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 17 }
      - run: rustup update stable && rustup default stable
      - run: ${{ matrix.build }}
      - uses: actions/upload-artifact@v4
        with:
          name: facedown-${{ matrix.name }}
          path: out
          if-no-files-found: error

  web:
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: platforms/web/build site
      - uses: actions/upload-pages-artifact@v3
        with: { path: site }
      - id: pages
        uses: actions/deploy-pages@v4
