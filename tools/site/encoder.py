"""Writes Whisper tiny's encoder for ONNX Runtime, from the published weights, for a window of any length."""

import itertools
import json

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.numpy import load_file


def write(published, target):
    config, weights = (
        json.loads((published / "config.json").read_bytes()),
        load_file(published / "model.safetensors"),
    )
    width, heads = config["d_model"], config["encoder_attention_heads"]
    nodes, constants, names = [], [], map(str, itertools.count())

    def do(operation, *inputs, **attributes):
        given = []
        for each in inputs:
            given.append(each if isinstance(each, str) else next(names))
            if not isinstance(each, str):
                constants.append(numpy_helper.from_array(np.asarray(each), given[-1]))
        nodes.append(helper.make_node(operation, given, [result := next(names)], **attributes))
        return result

    def part(name):
        weight = weights[f"model.encoder.{name}.weight"]
        return weight, weights.get(f"model.encoder.{name}.bias", np.zeros(len(weight), np.float32))

    def linear(x, name):
        weight, bias = part(name)
        return do("Add", do("MatMul", x, weight.T), bias)

    def attention(x, name):
        shape = np.array([1, -1, heads, width // heads], np.int64)
        q, k, v = (
            do("Transpose", do("Reshape", linear(x, f"{name}.{each}_proj"), shape), perm=order)
            for each, order in (("q", (0, 2, 1, 3)), ("k", (0, 2, 3, 1)), ("v", (0, 2, 1, 3)))
        )
        heed = do("Softmax", do("Mul", do("MatMul", q, k), np.float32((width // heads) ** -0.5)))
        mixed = do("Transpose", do("MatMul", heed, v), perm=(0, 2, 1, 3))
        return linear(do("Reshape", mixed, np.array([1, -1, width], np.int64)), f"{name}.out_proj")

    x = do("Gelu", do("Conv", "features", *part("conv1"), pads=(1, 1)))
    x = do("Transpose", do("Gelu", do("Conv", x, *part("conv2"), pads=(1, 1), strides=(2,))), perm=(0, 2, 1))
    places = weights["model.encoder.embed_positions.weight"][:150]  # three seconds
    x = do("Add", x, do("Slice", places, np.zeros(1, np.int64), do("Shape", x, start=1, end=2)))
    for layer in (f"layers.{number}" for number in range(config["encoder_layers"])):
        x = do(
            "Add",
            x,
            attention(
                do("LayerNormalization", x, *part(f"{layer}.self_attn_layer_norm")), f"{layer}.self_attn"
            ),
        )
        wide = do(
            "Gelu", linear(do("LayerNormalization", x, *part(f"{layer}.final_layer_norm")), f"{layer}.fc1")
        )
        x = do("Add", x, linear(wide, f"{layer}.fc2"))
    do("LayerNormalization", x, *part("layer_norm"))
    nodes[-1].output[0] = "states"
    ends = [
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)]
        for name, shape in (
            ("features", (1, config["num_mel_bins"], "frames")),
            ("states", (1, "places", width)),
        )
    ]
    model = helper.make_model(
        helper.make_graph(nodes, "encoder", *ends, constants),
        opset_imports=[helper.make_opsetid("", 20)],
        ir_version=9,
    )
    onnx.checker.check_model(model)
    quantize_dynamic(
        model,
        target,
        ["MatMul"],
        per_channel=True,
        reduce_range=True,
        weight_type=QuantType.QInt8,
        extra_options={"MatMulConstBOnly": True},
    )
