"""libFuzzer on the whole pipeline, once for each language."""
