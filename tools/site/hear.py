"""`voiceclock hear`, through the built site's own worker. `run` runs this."""

import base64
import hashlib
import sys

from filelock import FileLock

from voiceclock.app.attention import Cue
from voiceclock.browser.letters import EndOfRecording, OwnWordsOf, opened, sealed
from voiceclock.browser.microphone import models_for
from voiceclock.desktop.cli.computer import open_home, worded
from voiceclock.desktop.cli.hear import report
from voiceclock.desktop.cli.options import Refusal, parse
from voiceclock.desktop.output import note
from voiceclock.dialogue.events import Ear
from voiceclock.player.word_file import WordFile
from voiceclock.sound.sources import frames

from .assemble import ENGLISH, HERE, PACKAGE, build
from .serving import chromium, serve

SITE = PACKAGE.parent / ".tools/site"
START = """async ([models, letters]) => {
  window.ear = await import("./ear.js");
  await new Promise((ready, failed) => {
    window.on = { loading() {}, ready, failed };
    ear.startEar(models, on);
    letters.forEach(ear.tellEar);
  });
}"""
HEAR = """([sound, end]) => new Promise((resolve, failed) => {
  const samples = new Int16Array(Uint8Array.from(atob(sound), (each) => each.charCodeAt(0)).buffer);
  const letters = [];
  on.failed = failed;
  on.letter = (letter) => (letter === end ? resolve(letters) : letters.push(letter));
  for (let at = 0; at < samples.length; at += 512) ear.giveEar(samples.slice(at, at + 512));
  ear.tellEar(end);
})"""


def built():
    """The site is built again only when one of its sources has changed."""
    sources = sorted(file for folder in (PACKAGE, HERE) for file in folder.rglob("*") if file.is_file())
    digest = hashlib.sha256()
    for file in sources:
        if "__pycache__" not in file.parts:
            digest.update(bytes(file) + file.read_bytes())
    stamp = SITE.with_suffix(".sources")
    SITE.parent.mkdir(exist_ok=True)
    with FileLock(SITE.with_suffix(".lock")):
        if not (SITE.exists() and stamp.exists() and stamp.read_text() == digest.hexdigest()):
            stamp.unlink(missing_ok=True)
            build(SITE)
            stamp.write_text(digest.hexdigest())
    return SITE


def hear(site, options):
    if options.recogniser == Ear.SPHINX or options.model:
        raise Refusal("The site has only its own models.")
    language = ENGLISH.called(options.language or ENGLISH.code)
    words = open_home(options, worded(language, note)).profile.words.read() or WordFile()
    cue = Cue(language.code, options.context, options.unhurried, has_own_words=bool(words.words))
    server, url = serve(site())
    with chromium() as browser:
        page = browser.new_page()
        page.on("console", lambda line: line.type == "error" and "404" not in line.text and note(line.text))
        page.goto(f"{url}licences.txt")
        letters = [sealed(OwnWordsOf(cue.player, words)), sealed(cue)]
        page.evaluate(START, [models_for(language, cue.has_own_words), letters])

        def heard_in(source):
            sound = base64.b64encode(b"".join(frame.heard for frame in frames(source))).decode()
            return map(opened, page.evaluate(HEAR, [sound, sealed(EndOfRecording())]))

        status = report(options, language, heard_in)
    server.shutdown()
    return status


if __name__ == "__main__":
    try:
        sys.exit(hear(built, parse(ENGLISH)))
    except Refusal as refusal:
        note(f"voiceclock: {refusal}")
        sys.exit(2)
