"""Writes OpenAI's published Whisper weights as three graphs for ONNX Runtime, with 8-bit weights.

The graphs that others publish take only a window of 30 seconds. This runs as a worker, so that the memory it
needs is given back.
"""

import json
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

from ...sound.samples import Samples
from ...system.worker import Pipe

Value = str  # This is the name of one in the graph.
ZERO = np.uint8(128)


class Network:
    """One graph as it is being built. Each value is a table with a row for every frame or token."""

    def __init__(self, weights: Mapping[str, Samples], side: str, config: Mapping[str, Any]) -> None:
        self._weights, self._side = weights, side
        self.layers = [f"layers.{number}" for number in range(config[f"{side}_layers"])]
        self._heads, self._width = config[f"{side}_attention_heads"], config["d_model"]
        self._names = map(str, count())
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._inputs: list[Any] = []
        self._outputs: list[Any] = []

    def takes(self, name: str, kind: int = TensorProto.FLOAT) -> Value:
        self._inputs.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def gives(self, name: str, value: Value) -> None:
        self._nodes.append(helper.make_node("Identity", [value], [name]))
        self._outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def constant(self, value: Any) -> Value:
        self._constants.append(numpy_helper.from_array(np.asarray(value), name := next(self._names)))
        return name

    def do(self, operation: str, *inputs: Any, **attributes: Any) -> Value:
        given = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        self._nodes.append(helper.make_node(operation, given, [result := next(self._names)], **attributes))
        return result

    def weight(self, name: str) -> Samples:
        return self._weights[f"model.{self._side}.{name}.weight"].astype(np.float32)

    def part(self, name: str) -> tuple[Samples, Samples]:
        weight = self.weight(name)
        bias = self._weights.get(f"model.{self._side}.{name}.bias", np.zeros(len(weight)))  # Keys have none.
        return weight, bias.astype(np.float32)

    def in_8_bits(self, weight: Samples) -> tuple[Value, Value]:
        """A column for each output, and its scale. Signed bytes would overflow on many processors."""
        scales = np.maximum(np.abs(weight).max(axis=1), 1e-9) / 127
        return self.constant((np.round(weight.T / scales) + ZERO).astype(np.uint8)), self.constant(scales)

    def times(self, x: Value, *weight: Value) -> Value:
        """The runtime rounds all rows on one scale, so each is first brought to the same size."""
        size = self.do("Max", self.do("ReduceMax", self.do("Abs", x), _whole(-1)), np.float32(1e-9))
        product = self.do(
            "DynamicQuantizeMatMul", self.do("Div", x, size), *weight, ZERO, domain="com.microsoft"
        )
        return self.do("Mul", product, size)

    def linear(self, x: Value, name: str, by: float = 1) -> Value:
        weight, bias = self.part(name)
        return self.do("Add", self.times(x, *self.in_8_bits(weight * by)), bias * by)

    def norm(self, x: Value, name: str) -> Value:
        return self.do("LayerNormalization", x, *self.part(name))

    def in_heads(self, x: Value, attention: str, role: str) -> Value:
        """Queries, keys or values. The keys are transposed, ready to be multiplied."""
        rows = self.linear(
            x, f"{attention}.{role}_proj", (self._heads / self._width) ** 0.5 if role == "q" else 1
        )
        split = self.do("Reshape", rows, _whole(0, self._heads, -1))
        return self.do("Transpose", split, perm=(1, 2, 0) if role == "k" else (1, 0, 2))

    def attend(self, x: Value, attention: str, keys: Value, values: Value, mask: Value = "") -> Value:
        likeness = self.do("MatMul", self.in_heads(x, attention, "q"), keys)
        heed = self.do("Softmax", self.do("Add", likeness, mask) if mask else likeness)
        mixed = self.do("Transpose", self.do("MatMul", heed, values), perm=(1, 0, 2))
        return self.linear(self.do("Reshape", mixed, _whole(0, -1)), f"{attention}.out_proj")

    def feed_forward(self, x: Value, layer: str) -> Value:
        wide = self.do("Gelu", self.linear(self.norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        return self.do("Add", x, self.linear(wide, f"{layer}.fc2"))

    def save(self, file: Path) -> None:
        graph = helper.make_graph(self._nodes, file.stem, self._inputs, self._outputs, self._constants)
        sets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        onnx.save(helper.make_model(graph, opset_imports=sets, ir_version=9), file)


def _whole(*numbers: int) -> Any:
    return np.array(numbers, np.int64)


def encoder(net: Network) -> Network:
    """From the bands of a window of any length to a state for each 20 ms."""
    x = net.do("Gelu", net.do("Conv", net.takes("features"), *net.part("conv1"), pads=(1, 1)))
    x = net.do("Gelu", net.do("Conv", x, *net.part("conv2"), pads=(1, 1), strides=(2,)))
    x = net.do("Transpose", net.do("Squeeze", x, _whole(0)))
    places = net.do(
        "Slice", net.weight("embed_positions").astype(np.float16), _whole(0), net.do("Shape", x, end=1)
    )
    x = net.do("Add", x, net.do("Cast", places, to=TensorProto.FLOAT))
    for layer in net.layers:
        normal, attention = net.norm(x, f"{layer}.self_attn_layer_norm"), f"{layer}.self_attn"
        x = net.do(
            "Add", x, net.attend(normal, attention, *(net.in_heads(normal, attention, role) for role in "kv"))
        )
        x = net.feed_forward(x, layer)
    net.gives("states", net.norm(x, "layer_norm"))
    return net


def keys(net: Network) -> Network:
    """What each layer of the decoder reads of the states. It is worked out once for a window."""
    states = net.takes("states")
    for number, layer in enumerate(net.layers):
        for role in "kv":
            net.gives(f"sound_{role}{number}", net.in_heads(states, f"{layer}.encoder_attn", role))
    return net


def decoder(net: Network) -> Network:
    """Takes new tokens, each of which sees what its row of the mask allows. So one cache can hold a tree."""
    tokens, places, wanted = (net.takes(name, TensorProto.INT32) for name in ("tokens", "places", "wanted"))
    mask, (table, scales) = net.takes("mask"), net.in_8_bits(net.weight("embed_tokens"))
    columns = net.do("DequantizeLinear", net.do("Gather", table, tokens, axis=1), np.float32(1), ZERO)
    x = net.do("Transpose", net.do("Mul", columns, net.do("Gather", scales, tokens)))
    x = net.do("Add", x, net.do("Gather", net.weight("embed_positions"), places))
    for number, layer in enumerate(net.layers):
        normal, attention = net.norm(x, f"{layer}.self_attn_layer_norm"), f"{layer}.self_attn"
        cache: Sequence[Value] = [
            net.do(
                "Concat", net.takes(f"old_{role}{number}"), net.in_heads(normal, attention, role), axis=axis
            )
            for role, axis in (("k", 2), ("v", 1))
        ]
        for role, value in zip("kv", cache, strict=True):
            net.gives(f"new_{role}{number}", value)
        x = net.do("Add", x, net.attend(normal, attention, cache[0], cache[1], mask))
        normal = net.norm(x, f"{layer}.encoder_attn_layer_norm")
        sound = [net.takes(f"sound_{role}{number}") for role in "kv"]
        x = net.feed_forward(net.do("Add", x, net.attend(normal, f"{layer}.encoder_attn", *sound)), layer)
    last = net.norm(net.do("Gather", x, wanted), "layer_norm")
    net.gives("scores", net.do("LogSoftmax", net.times(last, table, scales)))
    return net


def convert(source: Path, target: Path) -> None:
    config, weights = (
        json.loads((source / "config.json").read_bytes()),
        load_file(source / "model.safetensors"),
    )
    for build, side in ((encoder, "encoder"), (keys, "decoder"), (decoder, "decoder")):
        build(Network(weights, side, config)).save(target / f"{build.__name__}.onnx")
    ids: dict[str, int] = {}
    for name in ("vocab.json", "added_tokens.json"):
        ids |= json.loads((source / name).read_bytes())
    (target / "vocabulary.json").write_text(json.dumps(sorted(ids, key=ids.__getitem__)))
    shape = {name: config[name] for name in ("d_model", "decoder_layers", "decoder_attention_heads")}
    bands = json.loads((source / "preprocessor_config.json").read_bytes())["mel_filters"]
    (target / "preprocessor_config.json").write_text(json.dumps({"mel_filters": bands, **shape}))


def serve(pipe: Pipe, source: Path, target: Path) -> None:
    try:
        convert(source, target)
    except OSError as error:  # This is the disk's fault, and no reason to download again.
        pipe.send(error)
    else:
        pipe.send(None)
