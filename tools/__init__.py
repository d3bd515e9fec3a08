"""What developers run: measurements, the demo, the benchmark, the sweep and the GPU test."""
