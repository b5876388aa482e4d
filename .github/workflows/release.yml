name: Release

on:
  push:
    tags: ["v*"]
  # A rehearsal: all but the draft.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  installers:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu with WebKitGTK 4.1, so that the programs need no newer C library.
          - { os: ubuntu-24.04, container: "ubuntu:22.04" }
          - { os: windows-latest }
          - { os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    steps:
      - name: Give the container Rust and what the bundler needs
        if: matrix.container
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install -y --no-install-recommends build-essential ca-certificates curl file git patchelf xdg-utils \
            libwebkit2gtk-4.1-dev librsvg2-dev gstreamer1.0-plugins-base gstreamer1.0-plugins-good
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"

      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable --no-self-update
      - name: The tag is the version
        if: github.ref_type == 'tag'
        run: grep -qx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

      - name: Import the Windows certificate, if there is one
        if: runner.os == 'Windows'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
          TIMESTAMP_URL: ${{ vars.WINDOWS_TIMESTAMP_URL }}
        run: |
          if (-not $env:CERTIFICATE) { 'No certificate: the installer is unsigned.'; exit 0 }
          $file = Join-Path $env:RUNNER_TEMP signing.pfx
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $imported = Import-PfxCertificate -FilePath $file -CertStoreLocation Cert:\CurrentUser\My -Password $password
          "WINDOWS_CERTIFICATE_THUMBPRINT=$($imported.Thumbprint)" >> $env:GITHUB_ENV
          if ($env:TIMESTAMP_URL) { "WINDOWS_TIMESTAMP_URL=$env:TIMESTAMP_URL" >> $env:GITHUB_ENV }

      - name: Build
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          # The bundler takes an empty variable for a request to sign.
          for name in "${!APPLE_@}"; do [ -n "${!name}" ] || unset "$name"; done
          cargo xtask package

      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          path: target/package/Bobing*
          if-no-files-found: error

  # Each on a fresh machine, which has nothing that the build installed.
  prove:
    needs: installers
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, ending: deb }
          - { os: ubuntu-24.04, ending: rpm }
          - { os: ubuntu-24.04, ending: AppImage }
          - { os: windows-latest, ending: en-US.msi }
          - { os: windows-latest, ending: zh-CN.msi }
          - { os: macos-latest, ending: dmg }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    env:
      ENDING: ${{ matrix.ending }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: installers-${{ runner.os }}
          path: installers

      - name: Install it and play a game, on a virtual screen
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb openbox xdotool imagemagick dbus libegl1 libgles2 libfuse2t64
          xvfb-run -s '-screen 0 1366x900x24' dbus-run-session .github/prove/installer.sh installers/*"$ENDING" proof
      - name: Install it and play a game
        if: runner.os != 'Linux'
        run: .github/prove/installer.sh installers/*"$ENDING" proof

      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: proof-${{ matrix.ending }}
          path: proof

  draft:
    needs: prove
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: installers-*
          merge-multiple: true
      - name: Attach the installers and their checksums to a draft
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum Bobing* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes --title "Bobing $GITHUB_REF_NAME" Bobing* SHA256SUMS
