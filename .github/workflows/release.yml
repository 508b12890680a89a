name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  # Pinned, so that a tag builds the same whenever it is built, and a newer clippy cannot fail it.
  RUSTUP_TOOLCHAIN: "1.95.0"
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
      - name: The tag is the crate's version, from which Android's rising version code is made
        run: |
          source platforms/tools.sh
          [[ $GITHUB_REF_NAME == "v$(crate_version)" ]] || fail "The tag is $GITHUB_REF_NAME, and Cargo.toml says $(crate_version)."
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: CHROMIUM=$(command -v google-chrome) FIREFOX=$(command -v firefox) tests/run

  android:
    needs: test
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 17 }
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          FACEDOWN_KEYSTORE: ${{ runner.temp }}/facedown.jks
          FACEDOWN_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          FACEDOWN_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          FACEDOWN_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          base64 --decode <<<"$KEYSTORE_BASE64" >"$FACEDOWN_KEYSTORE"
          platforms/android/build out
      - uses: actions/upload-artifact@v4
        with: { name: facedown-android, path: out, if-no-files-found: error }

  # A package needs the libraries that it was built against, or later ones. So it is built on the oldest system.
  debian:
    needs: test
    runs-on: ubuntu-24.04
    container: rust:1.95.0-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: platforms/desktop/deb out
      - uses: actions/upload-artifact@v4
        with: { name: facedown-debian, path: out, if-no-files-found: error }

  apps:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: ios-simulator, system: macos-15, build: platforms/ios/build app && mkdir out && ditto -c -k --keepParent app/Facedown.app out/Facedown-ios-simulator.zip }
          - { name: macos, system: macos-15, build: platforms/desktop/bundle dmg out }
          - { name: windows, system: windows-2025, build: platforms/desktop/bundle nsis out }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: ${{ matrix.build }}
      - uses: actions/upload-artifact@v4
        with:
          name: facedown-${{ matrix.name }}
          # A dmg's bundle lies beside it as a folder, which a release cannot hold.
          path: |
            out/*.zip
            out/*.dmg
            out/*.exe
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
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: platforms/web/build site
      - uses: actions/upload-pages-artifact@v3
        with: { path: site }
      - id: pages
        uses: actions/deploy-pages@v4

  publish:
    needs: [android, debian, apps]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { pattern: facedown-*, merge-multiple: true, path: out }
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" out/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
