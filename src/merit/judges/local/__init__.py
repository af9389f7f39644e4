"""The embedded judge: entailment models on ONNX Runtime, and the rules around them."""
