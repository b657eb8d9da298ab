"""Turns OpenAI's published Whisper weights into CTranslate2's 8-bit form, without PyTorch.

Runs as a worker, so that the memory it needs is given back.
"""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file

from ...system.worker import Pipe


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    weights = load_file(source / "model.safetensors")
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )

    def linear(part: Any, *names: str) -> None:
        matrices = [weights[f"model.{name}.weight"] for name in names]
        part.weight = np.concatenate(matrices)
        no_bias = np.zeros(len(matrices[0]), np.float32)  # attention keys have none
        part.bias = np.concatenate([weights.get(f"model.{name}.bias", no_bias) for name in names])

    def norm(part: Any, name: str) -> None:
        part.gamma, part.beta = weights[f"model.{name}.weight"], weights[f"model.{name}.bias"]

    for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.position_encodings.encodings = weights[f"model.{side}.embed_positions.weight"]
        norm(stack.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(stack.layer):
            at = f"{side}.layers.{number}"
            linear(layer.self_attention.linear[0], *(f"{at}.self_attn.{x}_proj" for x in "qkv"))
            linear(layer.self_attention.linear[1], f"{at}.self_attn.out_proj")
            norm(layer.self_attention.layer_norm, f"{at}.self_attn_layer_norm")
            linear(layer.ffn.linear_0, f"{at}.fc1")
            linear(layer.ffn.linear_1, f"{at}.fc2")
            norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")
            if side == "decoder":
                for part, names in zip(layer.attention.linear, (["q"], ["k", "v"], ["out"]), strict=True):
                    linear(part, *(f"{at}.encoder_attn.{x}_proj" for x in names))
                norm(layer.attention.layer_norm, f"{at}.encoder_attn_layer_norm")
    linear(spec.encoder.conv1, "encoder.conv1")
    linear(spec.encoder.conv2, "encoder.conv2")
    embeddings = weights["model.decoder.embed_tokens.weight"]
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = embeddings

    ids: dict[str, int] = {}
    for name in ("vocab.json", "added_tokens.json"):
        ids |= json.loads((source / name).read_bytes())
    spec.register_vocabulary(sorted(ids, key=ids.__getitem__))
    spec.config.suppress_ids = spec.config.suppress_ids_begin = []
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "preprocessor_config.json", target / "preprocessor_config.json")


def serve(pipe: Pipe, source: Path, target: Path) -> None:
    try:
        convert(source, target)
    except OSError as error:  # the disk's fault, and no reason to download again
        pipe.send(error)
    else:
        pipe.send(None)
