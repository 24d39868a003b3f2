"""Each network's one definition. Training imports it, and `export.py` makes its ONNX graph."""
