"""A pretrained transformer's vectors of words in their context.

`Encoder` takes texts with marked spans. It cuts them into `windows`, has a runtime turn each
window into hidden states, and pools those into one vector a span. The runtime is ONNX Runtime
where that will do, and otherwise PyTorch. Importing this package imports neither.
"""

from .pooling import Pool
from .runtimes import is_installed
from .vectors import DEFAULT_ENCODER, Encoder, MarkedText

__all__ = ["DEFAULT_ENCODER", "Encoder", "MarkedText", "Pool", "is_installed"]
