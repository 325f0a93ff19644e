"""Asset builders, benchmarks and screenshots. Run each as `python -m tools.NAME`. Never shipped."""
