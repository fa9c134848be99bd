"""The parts of full training that need PyTorch."""
