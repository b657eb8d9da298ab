"""Fits the weights that tell commands apart by meaning, from the language's examples.

Run it after changing `examples.toml`: python -m tools.training.meaning
"""

import hashlib
import random
import re
import tomllib
from collections import Counter, defaultdict

import numpy as np
from safetensors.numpy import save
from scipy import optimize, sparse, special

from voiceclock.dialogue.commands import FAMILIES, ROWS
from voiceclock.dialogue.intents import Context, NoCommand, Term
from voiceclock.game.cards import HOURS, PILES, SUITS, ordered_deck
from voiceclock.hearing.meaning import model as meaning_model
from voiceclock.hearing.meaning.interpreter import FITTED, NEGATED, Embedder, terms
from voiceclock.languages.language import expand

from .english import ENGLISH
from .script import clauses

ASIDE, DECLINED, MEANT = NoCommand.ASIDE.value, NoCommand.DECLINED.value, "meant"
EXAMPLES = ENGLISH.folder / "examples.toml"
A_LINE, A_LINE_OF_ASIDES = 14, 40  # at most, so that a pattern with many readings does not drown the rest
DENIALS = 120  # of each command
SCALE, TERM_SCALE, PENALTY = 4.0, 0.5, 0.5
_HOURS = [ENGLISH.words("number", which=hour) for hour in HOURS]
SLOTS = {
    "hour": _HOURS,
    "pile": [
        *(
            way.format(hour)
            for hour in _HOURS
            for way in ("{}", "{} o'clock", "pile {}", "number {}", "the {} pile")
        ),
        *["the middle", "the centre", "the middle pile"] * 4,
    ],
    "card": [ENGLISH.words("name.card", card=card) for card in ordered_deck()],
    "rank": [ENGLISH.words("rank", which=rank, it=rank) for rank in PILES],
    "suit": [ENGLISH.words(form, which=suit) for suit in SUITS for form in ("suits", "suit")],
    "term": [*Term, "clubs", "spades", "hearts", "diamonds", "suits"],
}


def fingerprint():
    return hashlib.sha256(repr(tomllib.loads(EXAMPLES.read_text("utf-8"))).encode()).hexdigest()


def examples():
    """Pairs of words and the name of their row in the table."""
    data, chance = tomllib.loads(EXAMPLES.read_text("utf-8")), random.Random(0)
    named = data["examples"] | data["no_commands"]
    lines = [(line, name) for name, text in named.items() for line in text.strip().splitlines()]
    lines += [(line, ASIDE) for text in data["asides"].values() for line in text.strip().splitlines()]
    found = []
    for line, name in lines:
        ways = expand(line) * (3 if "<" in line else 1)
        most = A_LINE_OF_ASIDES if name == ASIDE else A_LINE
        # A plain list of ways is kept whole: each of those is different.
        for way in chance.sample(ways, min(len(ways), max(most, line.count("|") + 1))):
            way = re.sub("<(.+?)>", lambda slot: chance.choice(SLOTS[slot[1]]), way)
            found.append((way, name))
            if chance.random() < 0.25:
                before, after = (chance.choice(expand(data[side])) for side in ("before", "after"))
                found.append((chance.choice([f"{before} {way}", f"{way} {after}"]), name))
    for intent, row in ROWS.items():
        if row.name in data["examples"]:
            ways = ENGLISH.ways(intent)
            found += [(way, row.name) for way in (ways if len(row.intents) == 1 else [chance.choice(ways)])]
    # A screen reader says the game's own words into the microphone.
    own = [(clause, "own") for clause in sorted(clauses())]
    return list(dict.fromkeys((ENGLISH.reader.tidy(text), name) for text, name in found + own))


def denials(pairs):
    """Requests that have been turned into their opposites, as evenly among the commands as may be."""
    data, chance = tomllib.loads(EXAMPLES.read_text("utf-8")), random.Random(0)
    openings, (unwanted, wanted) = expand(data["denials"]), data["wants"]
    no_request = r"(i|you|it|that|this|the|what|how|which|where|is|are|can|could)\b"
    requests, known = defaultdict(list), dict(pairs)
    for text, name in pairs:
        if name in FAMILIES and name not in ("no", "don't know", "hour N", "card CARD") and not negated(text):
            if found := re.match(f"({wanted.lower()}) (?=a|the|some)", text):
                requests[name].append(f"{chance.choice(unwanted.split('|'))} {text[found.end() :]}")
            if not re.match(no_request, text):
                requests[name] += [f"{opening} {text}" for opening in ("don't", chance.choice(openings))]
    texts = (text for each in requests.values() for text in chance.sample(each, min(len(each), DENIALS)))
    return [(text, DECLINED) for text in map(ENGLISH.reader.tidy, texts) if text not in known]


def negated(text):
    return re.search(ENGLISH.sentences["negation"], text)


def labels_in(context, pairs):
    """What cannot be said here counts as an aside, unless the same words also mean something that can."""
    if context == NEGATED:
        for text, name in pairs:
            yield (
                name
                if name == DECLINED
                else MEANT
                if name in FAMILIES and name not in ("no", "stop") and negated(text)
                else None
            )
        return
    allowed = {name for name, row in FAMILIES.items() if context in row.spoken}
    meant = {text for text, name in pairs if name in allowed}
    # These are near in sense to what can be said here, so they are left out and not taught as asides.
    unclear = {
        Context.PLAY: {"yes", "no", "don't know"},
        Context.CONFIRM: {"flip", "new game", "don't know"},
        Context.HOUR: {"pile N", "card CARD", "own", "yes", "no"},
        Context.CARD: {"where CARD", "hour N", "own", "yes", "no"},
    }[context]
    answers = {text for text, name in pairs if name in allowed and Context.PLAY not in FAMILIES[name].spoken}
    for text, name in pairs:
        if name in list(NoCommand) and name != ASIDE:
            yield name if context == Context.PLAY and name != DECLINED else None
        elif name in allowed:
            yield None if text in answers and Context.PLAY in FAMILIES[name].spoken else name
        else:
            yield None if text in meant or name in unclear else ASIDE


def fit(features, labels):
    """Multinomial logistic regression, in which rare classes count for more."""
    classes, counts = sorted(set(labels)), Counter(labels)
    truth = np.array([classes.index(label) for label in labels])
    weight = np.array(
        [max(1, (150 / counts[label]) ** 0.5, 3 * (label == MEANT)) for label in labels], np.float32
    )
    (dense, rare), rows = features, np.arange(len(truth))
    split = dense.shape[1]

    def loss(flat):
        weights = flat.reshape(-1, len(classes)).astype(np.float32)
        logs = special.log_softmax(dense @ weights[:split] + rare @ weights[split:], axis=1)
        error = np.exp(logs)
        error[rows, truth] -= 1
        error *= weight[:, None]
        slope = np.vstack((dense.T @ error, rare.T @ error)).ravel() + PENALTY * flat
        return -float(weight @ logs[rows, truth]) + PENALTY * flat @ flat / 2, slope

    start = np.zeros((split + rare.shape[1]) * len(classes))
    best = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 120}).x
    weights = best.reshape(-1, len(classes))
    return classes, weights[:split] * SCALE, weights[split:] * TERM_SCALE


def main():
    pairs, embed = examples(), Embedder(meaning_model.prepare(None, False, print))
    pairs += denials(pairs)
    counts = Counter(term for text, _ in pairs for term in terms(text))
    known = {term: place for place, term in enumerate(sorted(term for term, n in counts.items() if n >= 4))}
    dense = SCALE * np.array([np.append(embed(text), 1) for text, _ in pairs], np.float32)
    cells = [(row, known[term]) for row, (text, _) in enumerate(pairs) for term in terms(text) & known.keys()]
    rare = sparse.csr_array(
        (np.full(len(cells), TERM_SCALE, np.float32), np.transpose(cells)), (len(pairs), len(known))
    )
    tensors, notes = {}, {"terms": "|".join(known), "examples": fingerprint()}
    for context in (*FITTED, NEGATED):
        labels = list(labels_in(context, pairs))
        kept = [row for row, label in enumerate(labels) if label]
        classes, *weights = fit((dense[kept], rare[kept]), [labels[row] for row in kept])
        notes[str(context)] = "|".join(classes)
        for part, values in zip(("embedding", "terms"), weights, strict=True):
            tensors[f"{context} {part}"] = values.astype(np.float16)
    (ENGLISH.folder / "meaning.safetensors").write_bytes(save(tensors, notes))
    print(
        f"{len(pairs)} examples, {sum(name == ASIDE for _, name in pairs)} of them asides, {len(known)} terms"
    )


if __name__ == "__main__":
    main()
