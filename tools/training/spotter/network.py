"""The network that `voiceclock.hearing.whisper.spotter` runs, and its training."""

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from voiceclock.hearing.at_once import at_once
from voiceclock.hearing.whisper.spotter import LAYERS

from .sayings import scorer
from .texts import WORDS, phones

WIDTH, BATCH = 128, 64


class Network(nn.Module):
    def __init__(self, sounds):
        super().__init__()
        self.pairs = nn.Linear(768, WIDTH)
        self.layers = nn.ModuleList(nn.Linear(3 * WIDTH, WIDTH) for _ in range(LAYERS))
        self.words = nn.Linear(WIDTH, 1 + len(WORDS))
        self.heed = nn.Linear(WIDTH, 1)
        self.sounds = nn.Linear(WIDTH, 1 + sounds)  # only for training: it must learn every sound of English

    def forward(self, states, present):
        frames = self.pairs(functional.dropout(states, 0.15, self.training)) * present
        for depth, layer in enumerate(self.layers):
            step = 2**depth
            padded = functional.pad(functional.layer_norm(frames, (WIDTH,)), (0, 0, step, step))
            around = torch.cat([padded[:, at * step :][:, : frames.shape[1]] for at in range(3)], 2)
            frames = (frames + functional.dropout(layer(around).relu(), 0.1, self.training)) * present
        heed = self.heed(frames).masked_fill(present == 0, -1e9).softmax(1)
        return self.words((heed * frames).sum(1)), self.sounds(frames).log_softmax(2)


def stacked(all_states, mean, spread):
    lengths = torch.tensor([len(states) // 2 for states in all_states])
    batch = np.zeros((len(all_states), 2 * lengths.max(), 384), np.float32)
    for row, states in zip(batch, all_states, strict=True):
        row[: len(states)] = states[: len(row)]
    present = (torch.arange(lengths.max()) < lengths[:, None]).float()[..., None]
    return ((torch.from_numpy(batch) - mean) / spread).reshape(len(batch), -1, 768), present, lengths


def train(sayings, rounds):
    """`sayings` are pairs of a text and the encoder's states."""
    torch.manual_seed(0)
    chance, sounds = np.random.default_rng(0), sorted({sound for each in phones().values() for sound in each})
    some = torch.from_numpy(np.concatenate([states for _, states in sayings[::20]])).float()
    mean, spread = some.mean(0), some.std(0)
    labels = torch.tensor([1 + WORDS.index(text) if text in WORDS else 0 for text, _ in sayings])
    spelt = [
        [1 + sounds.index(sound) for word in text.split() for sound in phones()[word]] for text, _ in sayings
    ]
    network, batches = Network(len(sounds)), len(sayings) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 3e-3, total_steps=rounds * batches, pct_start=0.15
    )
    for _ in range(rounds):
        alike = np.argsort([len(states) + chance.uniform(0, 12) for _, states in sayings])  # less padding
        for chosen in chance.permutation(alike[: batches * BATCH].reshape(batches, BATCH)):
            states, present, lengths = stacked([sayings[each][1] for each in chosen], mean, spread)
            words, heard = network(states, present)
            loss = functional.cross_entropy(
                words, labels[chosen], label_smoothing=0.02
            ) + functional.ctc_loss(
                heard.transpose(0, 1),
                torch.tensor([sound for each in chosen for sound in spelt[each]]),
                lengths,
                torch.tensor([len(spelt[each]) for each in chosen]),
                zero_infinity=True,
            )
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 2)
            optimiser.step()
            schedule.step()
    return network.eval(), mean, spread


def save(network, mean, spread, file):
    weights = {
        **network.state_dict(),
        "mean": mean,
        "spread": spread,
        "signature": torch.from_numpy(at_once(scorer().signature())),
    }
    halved = {name: each.half().numpy() for name, each in weights.items() if not name.startswith("sounds")}
    np.savez(file, words=WORDS, **halved)
