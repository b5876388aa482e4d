name: Release

on:
  push:
    tags: ["v*"]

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
        # The oldest Ubuntu with WebKitGTK 4.1, so that the AppImage runs widely.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - name: The tag is the version
        run: grep -qx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

      - name: Install what the Linux bundles and their trial need
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb libfuse2 librsvg2-dev patchelf gstreamer1.0-plugins-base gstreamer1.0-plugins-good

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

      - name: Install and launch
        run: .github/try-installers.sh

      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          path: target/package/Bobing*
          if-no-files-found: error

  draft:
    needs: installers
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Attach the installers and their checksums to a draft
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum Bobing* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes --title "Bobing $GITHUB_REF_NAME" Bobing* SHA256SUMS
