# What cannot be tried on Linux or under Wine: the file to double-click, the system's voice and the icon.
name: Real systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  play:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4

      - name: Double-click, on Windows
        if: runner.os == 'Windows'
        shell: cmd
        run: |
          echo flip> flip.txt
          call "Play on Windows.bat" --text --deal 1 <flip.txt >said.txt
          echo %CD%\.venv\Scripts>>"%GITHUB_PATH%"
          echo %CD%\.tools\bin>>"%GITHUB_PATH%"

      - name: Double-click, on a Mac
        if: runner.os == 'macOS'
        run: |
          echo flip | "./Play on Mac.command" --text --deal 1 >said.txt
          printf '%s\n' "$PWD/.venv/bin" "$PWD/.tools/bin" >>"$GITHUB_PATH"

      - name: A card was turned
        run: grep "Five of hearts" said.txt

      - name: Render a sentence with the system's voice
        run: |
          python - <<'END'
          from voiceclock.languages import FOLDER, language
          from voiceclock.desktop.speech.system_voice import SystemVoice
          samples, rate = SystemVoice(language.Language(FOLDER / "en").voices).render("Five of hearts. Five o'clock.", "", 175)
          assert len(samples) > rate
          END

      - name: Make the icon, and then update it
        run: |
          python -m voiceclock shortcut
          python -m voiceclock shortcut

      - name: The Mac's icon is signed, and may ask for the microphone
        if: runner.os == 'macOS'
        run: |
          codesign --verify --strict "$HOME/Applications/Clock Patience.app"
          plutil -extract NSMicrophoneUsageDescription raw "$HOME/Applications/Clock Patience.app/Contents/Info.plist"

      - name: Run the tests
        env:
          CI: "" # so that those which need Linux's sound server skip
        run: |
          uv pip install --python .venv -c constraints.txt -e ".[natural]" --group dev
          python -m pytest --all
