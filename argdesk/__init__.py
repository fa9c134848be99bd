"""Map the arguments of a judgment, starting from suggestions, offline."""

import os

# onnxruntime reports to its maker unless this is set before it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
